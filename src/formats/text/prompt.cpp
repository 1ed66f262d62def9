// A kind's meaning speaks of what is drawn, such as a bulb. So each rule is listed with what its
// drawing would show: its cells, their roles, and its numbers.
#include "formats/text/prompt.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/state_machine.hpp"
#include "grid/words.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

using rules::Layout;

class Prompter {
 public:
  explicit Prompter(const Puzzle& puzzle) : puzzle_(puzzle), geometry_(puzzle.shape) {}

  std::string opening() const {
    const Shape shape = puzzle_.shape;
    std::string text = fmt::format(
        "Solve this {0}x{0} Sudoku. A cell is named by its row and column, counted from the top "
        "left: r2c3 is in row 2 and column 3.\n\n"
        "Rules:\n- Each row{1} holds each of {2} exactly once.",
        shape.size(), shape.has_boxes() ? ", each column and each box" : " and each column",
        fmt::join(symbols(geometry_.all_digits()), " "));
    if (shape.has_boxes())
      text += fmt::format(" The grid is divided into boxes of {} rows by {} columns.",
                          shape.box_rows(), shape.box_columns());
    if (!puzzle_.rules.empty() && symbol_of(shape.size(), puzzle_) != std::to_string(shape.size()))
      text += fmt::format(" These count as 1 to {}, in that order.", shape.size());
    return text + '\n';
  }

  /// The rules, under the meaning that they share. They are indented by `margin`.
  std::string rules_of(const std::vector<Rule>& list, const std::string& margin) const {
    std::vector<std::pair<std::string, std::string>> groups;
    for (const Rule& rule : list) {
      const std::string meaning = meaning_of(rule);
      auto group = std::find_if(groups.begin(), groups.end(),
                                [&](const auto& one) { return one.first == meaning; });
      // Within a choice, each rule is an alternative of its own.
      if (group == groups.end() || !margin.empty() || !rule.parts.empty())
        group = groups.insert(groups.end(), {meaning, ""});
      group->second += rules_of(rule.parts, margin + "  ");
      for (const std::string& item : items_of(rule))
        group->second += fmt::format("{}  - {}\n", margin, item);
    }
    std::string text;
    for (const auto& [meaning, items] : groups)
      text += fmt::format("{}- {}\n{}", margin, meaning, items);
    return text;
  }

  std::string grid(const Grid& values) const {
    std::string text;
    for (const Cell cell : geometry_.cells())
      text += (values[cell.index] == 0 ? "." : symbol_of(values[cell.index], puzzle_)) +
              (geometry_.column(cell) + 1 == geometry_.size() ? '\n' : ' ');
    return text;
  }

  std::string own_candidates() const {
    std::string text = "- These cells can hold only the digits that are listed.\n";
    for (const Cell cell : geometry_.cells())
      if (const std::uint64_t digits = puzzle_.candidates[cell.index];
          puzzle_.givens[cell.index] == 0 && digits != geometry_.all_digits())
        text += fmt::format("  - {}: {}\n", geometry_.name(cell), fmt::join(symbols(digits), " "));
    return text;
  }

 private:
  std::vector<std::string> symbols(std::uint64_t digits) const {
    std::vector<std::string> names;
    for (; digits != 0; digits &= digits - 1)
      names.push_back(symbol_of(std::countr_zero(digits) + 1, puzzle_));
    return names;
  }

  std::string cells(std::span<const int> list, std::string_view joint = " ") const {
    return fmt::to_string(
        fmt::join(texts_of(list, [this](int cell) { return geometry_.name(Cell(cell)); }), joint));
  }

  std::string meaning_of(const Rule& rule) const {
    if (rule.kind == Rule::Kind::any_of) return "At least one of the following holds.";
    if (rule.kind == Rule::Kind::all_of) return "All of the following hold.";
    if (rule.kind == Rule::Kind::automaton)
      return "An automaton reads the digits of a line in order. From one of its start states, some "
             "path must end in an accepting state.";
    const rules::Kind& kind = rules::kind_of(rule);
    const std::string_view remark = kind.remark == nullptr ? "" : kind.remark(puzzle_);
    return fmt::format("{}{}{}", rules::meaning_of(rule, geometry_), remark.empty() ? "" : " ",
                       remark);
  }

  /// Where the rule lies, with the roles of its cells.
  std::string place_of(const Rule& rule) const {
    const rules::Look look = rules::look_of(rule);
    const std::span<const int> all = rule.cells;
    const auto pairs = [&](std::size_t stride, std::size_t gap, std::string_view joint) {
      std::vector<std::string> texts;
      for (std::size_t i = 0; texts.size() < all.size() / 2; i += stride)
        texts.push_back(cells(std::array{all[i], all[i + gap]}, joint));
      return fmt::to_string(fmt::join(texts, ", "));
    };
    switch (rules::kind_of(rule).layout) {
      case Layout::ban:
        return "the marked pairs, for which this does not hold: " + pairs(2, 1, "/");
      case Layout::neighbours:
        return cells(all.first(1)) + ", against " + cells(all.subspan(1));
      case Layout::edge:
        return cells(all, look.mark == rules::Mark::onwards ? " > " : " and ");
      case Layout::line:
        if (look.mark == rules::Mark::none) return cells(all, "-");
        return cells(all, "-") + (look.mark == look.last
                                      ? ", whose first and last cells are its marked ends"
                                  : look.mark == rules::Mark::disc ? ", from the bulb"
                                                                   : ", from its start");
      case Layout::loop:
        return cells(all, "-") + ", and back to the first";
      case Layout::arrow:
        return fmt::format("{} {}; arrow {}",
                           rule.value == 1 ? "circle" : "pill, from its highest place,",
                           cells(all.first(rule.value)), cells(all.subspan(rule.value)));
      case Layout::cage:
        if (look.mark == rules::Mark::none) return cells(all);
        return "diamond " + cells(all.first(1)) + "; outline " + cells(all.subspan(1));
      case Layout::cages:
        return listing_of(rules::segments_of(rule),
                          [this](const auto& set) { return "(" + cells(set) + ")"; });
      case Layout::shapes:
        return pairs(1, all.size() / 2, " = ");
      case Layout::outside:
      case Layout::diagonal:
        return cells(all) + ", from the clue inwards";
      default:
        return cells(all);
    }
  }

  std::vector<std::string> moves_of(const Rule& rule) const {
    const StateMachine machine = unpack_machine(rule.pattern);
    std::vector<std::string> items;
    if (!rule.numbers.empty())
      items.push_back(fmt::format("it reads a `break` between its segments, whose lengths are {}",
                                  fmt::join(rule.numbers, ", ")));
    for (int state = 0; state < std::ssize(machine.moves); ++state) {
      std::map<int, std::vector<std::string>> symbols_by_target;
      for (const StateMachine::Move move : machine.moves[state])
        symbols_by_target[move.to].push_back(
            move.symbol > geometry_.size() ? "break" : std::to_string(move.symbol));
      const auto told = [](const auto& entry) {
        return fmt::format("on {} to {}", fmt::join(entry.second, "/"), entry.first);
      };
      items.push_back(
          fmt::format("state {}{}{}: {}", state, state < machine.start_count ? ", a start" : "",
                      machine.accepts[state] ? ", accepting" : "",
                      symbols_by_target.empty()
                          ? "no moves"
                          : fmt::to_string(fmt::join(texts_of(symbols_by_target, told), "; "))));
    }
    return items;
  }

  std::vector<std::string> items_of(const Rule& rule) const {
    const rules::Kind& kind = rules::kind_of(rule);
    std::vector<std::string> items;
    if (kind.layout == Layout::grid)
      for (const rules::Group& group : rules::compile_alone(rule, puzzle_).groups)
        if (std::ssize(group.cells) == geometry_.size() && !group.is_implied)
          items.push_back(cells(group.cells));
    if (rule.cells.empty()) return items;
    std::string text = place_of(rule);
    const std::string label = rules::label_of(rule, geometry_);
    if (rule.kind == Rule::Kind::killer && rule.value == 0) {
      text += ", without a total";
    } else if (any(label, is_digit)) {
      text += ", marked " + label;
    } else if (kind.layout == Layout::corner) {
      text += fmt::format(", with {}", fmt::join(rule.digits, " "));
    }
    items.push_back(text);
    if (rule.kind == Rule::Kind::automaton)
      for (std::string& move : moves_of(rule)) items.push_back(std::move(move));
    return items;
  }

  const Puzzle& puzzle_;
  Geometry geometry_;
};

}  // namespace

std::string write_prompt(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  require_well_formed(record.position);
  if (!puzzle.rules.empty()) rules::require_sound_rules(puzzle);
  const Prompter prompter(puzzle);
  std::string text = prompter.opening() + prompter.rules_of(puzzle.rules, "");
  if (candidates_matter(puzzle)) text += prompter.own_candidates();
  text += "\nThe grid, a row to a line, with . for an empty cell:\n" + prompter.grid(puzzle.givens);
  if (const Grid filled = filled_cells(record.position); filled != puzzle.givens)
    text += "\nThe same with the digits that have been entered so far:\n" + prompter.grid(filled);
  return text + "\nEnd your reply with the completed grid, in the same form.\n";
}

}  // namespace ninefold::formats
