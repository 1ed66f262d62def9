// A diagnosis in words, for someone who has just copied a puzzle from a newspaper.
#include <fmt/core.h>

#include "coach/prober.hpp"
#include "grid/words.hpp"
#include "ninefold/check.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"

namespace ninefold {
namespace {

class DiagnosisWording {
 public:
  DiagnosisWording(const Diagnosis& diagnosis, const Puzzle& puzzle)
      : diagnosis_(diagnosis), puzzle_(puzzle), geometry_(puzzle.shape) {}

  std::string valid() const {
    const std::vector<Candidate>& redundant = diagnosis_.redundant;
    std::string minimal = diagnosis_.exhaustive ? "minimal" : "perhaps minimal";
    if (!redundant.empty() || !diagnosis_.redundant_rules.empty()) minimal = "not minimal";
    if (!diagnosis_.has_clues) minimal = "needs its candidates";
    std::string text =
        fmt::format("valid: one solution, {}, {}, {}",
                    counted(clues_of(puzzle_).size(), "clue") +
                        (puzzle_.is_classic() ? "" : ", rules (" + rules::kinds_in(puzzle_) + ")"),
                    minimal,
                    diagnosis_.symmetries.empty()
                        ? "not symmetric"
                        : fmt::format("symmetric ({})", listing(diagnosis_.symmetries)));
    if (diagnosis_.automorphisms) text += ", " + counted(*diagnosis_.automorphisms, "automorphism");
    if (!redundant.empty())
      text += fmt::format("\n  Any one of these clues can go: {}.", clues(redundant, "or"));
    if (!diagnosis_.redundant_rules.empty())
      text += fmt::format("\n  Any one of these rules can go: {}.",
                          listing(names_of(diagnosis_.redundant_rules), "or"));
    return text;
  }

  std::string clash() const {
    std::string text;
    for (const Clash& clash : find_clashes(puzzle_.shape, puzzle_.givens))
      text += (text.empty() ? "invalid: " : "; ") + describe(clash, puzzle_);
    for (const rules::Breach& breach : rules::find_breaches(puzzle_, puzzle_.givens))
      text += (text.empty() ? "invalid: " : "; ") + describe(breach, puzzle_, puzzle_.givens);
    return text + corrections();
  }

  std::string no_solution() const {
    if (!diagnosis_.blamed_rules.empty()) return clashing_rules();
    if (diagnosis_.blame.empty() && !puzzle_.shape.has_boxes() && puzzle_.candidates.empty())
      return "no solution: these regions allow none, whatever the clues";
    if (diagnosis_.blame.empty())
      return "no solution: the candidates allow none, whatever the clues";
    std::string quality = diagnosis_.exhaustive ? ", and each is needed for that" : "";
    if (diagnosis_.blame_is_smallest) quality = ", and no smaller set is to blame";
    return fmt::format("no solution: a clue may be miscopied\n  {} cannot stand together{}: {}.{}",
                       counted(diagnosis_.blame.size(), "clue"), quality,
                       clues(diagnosis_.blame, "and"), corrections());
  }

  std::string multiple_solutions() const {
    const auto cell_name = [&](int cell) { return geometry_.name(Cell(cell)); };
    std::string text =
        fmt::format("multiple solutions: {}{} solutions; a clue may be missing or miscopied",
                    diagnosis_.more_solutions ? "more than " : "", diagnosis_.solutions);
    if (!diagnosis_.more_solutions)
      text += fmt::format("\n  They differ in {}.", listing_of(diagnosis_.open_cells, cell_name));
    text += possible_digits();
    if (diagnosis_.mends.empty())
      return text + (diagnosis_.exhaustive
                         ? "\n  No single clue makes it unique, whether added or changed."
                         : "");
    std::vector<Candidate> added;
    std::vector<std::string> changed;
    for (const Mend& mend : diagnosis_.mends) {
      if (mend.remove) changed.push_back(correction(*mend.remove, mend.add));
      if (!mend.remove && mend.add) added.push_back(*mend.add);
    }
    if (!added.empty())
      text += fmt::format("\n  Any one of these clues makes it unique: {}.", clues(added, "or"));
    if (changed.size() > kMostChangesShown) {
      const std::size_t hidden = changed.size() - kMostChangesShown + 1;
      changed.resize(kMostChangesShown);
      changed.back() = fmt::format("one of {} more, which --json lists", hidden);
    }
    return changed.empty() ? text : text + changes(changed);
  }

 private:
  static constexpr std::size_t kMostChangesShown = 40;

  std::vector<std::string> names_of(const std::vector<int>& indices) const {
    std::vector<std::string> names;
    names.reserve(indices.size());
    for (const int index : indices)
      names.push_back(rules::name_of(puzzle_.rules[index], geometry_));
    return names;
  }

  std::string clashing_rules() const {
    std::vector<std::string> names = names_of(diagnosis_.blamed_rules);
    for (const Candidate item : diagnosis_.blame) names.push_back("the " + clue(item));
    return fmt::format(
        "no solution: a rule or clue may be miscopied\n  {}{}: {}.{}",
        names.size() == 1 ? "This cannot hold" : "These cannot stand together",
        diagnosis_.exhaustive && names.size() > 1 ? ", and each is needed for that" : "",
        listing(names), diagnosis_.blame.empty() ? "" : corrections());
  }

  /// A row of the grid on each line.
  std::string possible_digits() const {
    if (diagnosis_.possible.empty()) return "";
    std::vector<std::string> cells;
    std::vector<std::size_t> widths(geometry_.size());
    for (const Cell cell : geometry_.cells()) {
      std::string& text = cells.emplace_back();
      for (const Digit digit : DigitSet::from_bits(diagnosis_.possible[cell.index]))
        text += (text.empty() || !puzzle_.alphabet.empty() ? "" : ",") +
                symbol_of(value_of(digit), puzzle_);
      widths[geometry_.column(cell)] = std::max(widths[geometry_.column(cell)], text.size());
    }
    std::string text = diagnosis_.exhaustive ? "\n  The digits that occur in some solution:"
                                             : "\n  The digits that may occur in some solution:";
    for (const Cell cell : geometry_.cells()) {
      const int column = geometry_.column(cell);
      text += fmt::format("{}{:{}}", column == 0 ? "\n    " : " ", cells[cell.index],
                          column + 1 == geometry_.size() ? 1 : widths[column]);
    }
    return text;
  }

  static std::string changes(const std::vector<std::string>& list) {
    return fmt::format("\n  Any one of these changes leaves exactly one solution: {}.",
                       listing(list, "or"));
  }

  std::string clue(Candidate clue) const {
    return fmt::format("{} at {}", symbol_of(clue.value, puzzle_), geometry_.name(Cell(clue.cell)));
  }

  std::string clues(const std::vector<Candidate>& list, std::string_view last) const {
    return listing_of(list, [&](Candidate item) { return clue(item); }, last);
  }

  std::string correction(Candidate old, const std::optional<Candidate>& replacement) const {
    if (!replacement) return "remove the " + clue(old);
    if (replacement->cell == old.cell)
      return fmt::format("change the {} to {}", clue(old), symbol_of(replacement->value, puzzle_));
    return fmt::format("move the {} to {}", clue(old), geometry_.name(Cell(replacement->cell)));
  }

  std::string corrections() const {
    std::vector<std::string> unique;
    std::vector<Candidate> removals;
    for (const Mend& mend : diagnosis_.mends) {
      if (!mend.remove) continue;
      if (mend.unique) {
        unique.push_back(correction(*mend.remove, mend.add));
      } else {
        removals.push_back(*mend.remove);
      }
    }
    if (!unique.empty()) return changes(unique);
    if (!removals.empty())
      return fmt::format("\n  Removing any one of these leaves several solutions: {}.",
                         clues(removals, "or"));
    return diagnosis_.exhaustive ? "\n  No single change mends it." : "";
  }

  const Diagnosis& diagnosis_;
  const Puzzle& puzzle_;
  Geometry geometry_;
};

std::string findings(const Diagnosis& diagnosis, const Puzzle& puzzle) {
  const DiagnosisWording wording(diagnosis, puzzle);
  switch (diagnosis.verdict) {
    case Diagnosis::Verdict::valid:
      return wording.valid();
    case Diagnosis::Verdict::clash:
      return wording.clash();
    case Diagnosis::Verdict::no_solution:
      return wording.no_solution();
    case Diagnosis::Verdict::multiple_solutions:
      return wording.multiple_solutions();
    case Diagnosis::Verdict::stopped:
      break;
  }
  return "timed out";
}

}  // namespace

std::string describe(const Diagnosis& diagnosis, const Puzzle& puzzle) {
  std::string text = findings(diagnosis, puzzle);
  std::string likeliest;
  if (const std::optional<Shape>& shape = diagnosis.better_shape)
    likeliest = fmt::format(
        "\n  If its boxes are {0} rows by {1} columns, it has one solution: give --box {0}x{1}.",
        shape->box_rows(), shape->box_columns());
  for (const std::string& slip : diagnosis.slips) likeliest += "\n  " + slip;
  text.insert(std::min(text.find('\n'), text.size()), likeliest);
  if (diagnosis.verdict != Diagnosis::Verdict::valid && diagnosis.automorphisms > 1U)
    text += fmt::format("\n  It has {} automorphisms.", *diagnosis.automorphisms);
  return text +
         (diagnosis.exhaustive ? ""
          : puzzle.is_classic()
              ? "\n  The grid is too large to try every clue, so there may be more to say."
              : "\n  Some clues or rules took too long to try, so there may be more to say.");
}

}  // namespace ninefold
