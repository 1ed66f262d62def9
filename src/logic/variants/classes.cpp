// Two classes of digits, such as low and high, which rules carry from one cell to the next.
#include <optional>

#include "grid/words.hpp"
#include "logic/variants/cases.hpp"

namespace ninefold::logic::variants {
namespace {

constexpr int kFewestCellsOfARun = 3;
constexpr std::size_t kMostRulesOfARun = Citation::kMostRules - 8;
constexpr int kMostCellsOfARun = 24;

struct TwoClasses {
  std::array<std::string_view, 2> names;
  /// A digit may be in neither.
  std::array<Mask, 2> digits;
};

std::array<TwoClasses, 2> classes_on(int size) {
  const Mask all = rules::up_to(size);
  return {{{{"low", "high"},
            {rules::up_to(size / 2), static_cast<Mask>(all & ~rules::up_to((size + 1) / 2))}},
           {{"odd", "even"}, {static_cast<Mask>(all & 0x5555), static_cast<Mask>(all & 0xaaaa)}}}};
}

/// Cells that rules join, so that the class of one tells those of all.
class Run {
 public:
  Run(const Scene& scene, const TwoClasses& classes, Cell start)
      : scene_(scene), classes_(classes) {
    sides_[0].add(start);
    for (Cells done; done != cells();) {
      const Cell cell = (cells() - done).first();
      done.add(cell);
      for (const rules::Bond& bond : scene.book.bonds(cell.index)) follow(cell, bond);
    }
  }

  Cells cells() const { return sides_[0] | sides_[1]; }
  bool is_worth_telling() const {
    return !sides_[1].empty() && (cells() & scene_.open).size() >= kFewestCellsOfARun;
  }

  /// One cell's class is known, and tells the others'.
  Flow report_known(Sink& sink) const {
    for (const int turn : {0, 1})
      for (const Cell witness : cells()) {
        if ((scene_.at(witness) & digits_at(witness, 1 - turn)) != 0) continue;
        Finding finding(scene_, sink.technique(), cites());
        std::array<Cells, 2> told;
        for (const Cell cell : cells() & scene_.open)
          if ((scene_.at(cell) & ~digits_at(cell, turn)) != 0) {
            finding.strike(cell, ~digits_at(cell, turn));
            told[class_at(cell, turn)].add(cell);
          }
        if ((told[0] | told[1]).size() < kFewestCellsOfARun) return Flow::go_on;
        return sink(finding.rests_on(cells()).because([&] {
          return fmt::format("{}{} cannot be {}. So {}.", facts(), scene_.wording.name(witness),
                             classes_.names[class_at(witness, 1 - turn)], tell(told));
        }));
      }
    return Flow::go_on;
  }

  Flow report_clash(Sink& sink) const {
    Cases cases = {cites(), cells(), {}, nullptr, [&] {
                     return fmt::format("{}Either {}, or the other way round.", facts(),
                                        tell(sides_));
                   }};
    for (const int turn : {0, 1}) {
      rules::Way& way =
          cases.ways.emplace_back(rules::Way{turn == 0 ? "the first" : "the second", {}});
      for (const Cell cell : cells()) {
        if ((scene_.at(cell) & digits_at(cell, turn)) == 0) return Flow::go_on;
        way.limits.emplace_back(cell.index, digits_at(cell, turn));
      }
    }
    return report_clashes(scene_, sink, cases);
  }

 private:
  /// Whether the bond's other cell is always in the other class, or always in the same; none if
  /// neither is so.
  std::optional<bool> turns(Cell cell, const rules::Bond& bond) const {
    const bool differs = scene_.book.peers(cell.index).has(Cell(bond.other));
    std::array<bool, 2> holds = {true, true};
    for (const Digit digit : digits_in(rules::up_to(scene_.book.size()))) {
      const Mask partners = rules::up_to(scene_.book.size()) & ~bond.rivals[digit.index] &
                            ~(differs ? mask_of(digit) : 0);
      const int own = (classes_.digits[0] & mask_of(digit)) != 0 ? 0 : 1;
      if ((classes_.digits[own] & mask_of(digit)) == 0 && partners != 0) return std::nullopt;
      for (const int turn : {0, 1}) holds[turn] &= (partners & ~classes_.digits[own ^ turn]) == 0;
    }
    return holds[0] == holds[1] ? std::nullopt : std::optional(holds[1]);
  }

  void follow(Cell cell, const rules::Bond& bond) {
    if (bond.is_sight || cells().has(Cell(bond.other)) || cells().size() == kMostCellsOfARun)
      return;
    const rules::Teaching& teaching = rules::kind_of(scene_.puzzle.rules[bond.rule]).teaching;
    if (!teaching.is_by_pairs || teaching.has_separate_ties) return;
    const std::optional<bool> turn = turns(cell, bond);
    if (!turn) return;
    if (const std::pair used(bond.rule, *turn);
        std::count(rules_.begin(), rules_.end(), used) == 0) {
      if (rules_.size() == kMostRulesOfARun) return;
      rules_.push_back(used);
    }
    sides_[class_at(cell, *turn ? 1 : 0)].add(Cell(bond.other));
  }

  int class_at(Cell cell, int turn) const { return (sides_[1].has(cell) ? 1 : 0) ^ turn; }
  Mask digits_at(Cell cell, int turn) const { return classes_.digits[class_at(cell, turn)]; }

  Citation cites() const {
    Citation all;
    for (const auto& used : rules_)
      if (std::count(all.rules.begin(), all.rules.end(), used.first) == 0)
        all.rules.push_back(used.first);
    return all;
  }

  std::string facts() const {
    const Mask neither =
        rules::up_to(scene_.book.size()) & ~(classes_.digits[0] | classes_.digits[1]);
    std::string text;
    for (const auto& [rule, turn] : rules_) {
      const std::string noun = scene_.noun(rule);
      const std::string fact =
          scene_.meaning(rule) +
          (turn ? fmt::format("{} and {} digits take turns on any {}",
                              capitalised(std::string(classes_.names[0])), classes_.names[1], noun)
                : fmt::format("Neighbours on any {} are both {} or both {}", noun,
                              classes_.names[0], classes_.names[1])) +
          (neither == 0 ? ".\n" : fmt::format(", and it has no {}.\n", scene_.name(neither)));
      if (text.find(fact) == std::string::npos) text += fact;
    }
    return text;
  }

  /// "r1c1 and r1c3 are low, and r1c2 is high"
  std::string tell(const std::array<Cells, 2>& by_class) const {
    std::vector<std::string> parts;
    for (const int one : {0, 1})
      if (!by_class[one].empty())
        parts.push_back(fmt::format("{} {} {}", scene_.name(by_class[one]),
                                    by_class[one].size() == 1 ? "is" : "are", classes_.names[one]));
    return clauses(parts);
  }

  const Scene& scene_;
  const TwoClasses& classes_;
  /// The cells in the class of the first, and those in the other.
  std::array<Cells, 2> sides_;
  /// Each rule that joins them, and whether it changes the class.
  std::vector<std::pair<int, bool>> rules_;
};

Flow for_each_run(const Scene& scene, Sink& sink, Flow (Run::*report)(Sink&) const) {
  if (scene.book.parts().ties.empty()) return Flow::go_on;
  for (const TwoClasses& classes : classes_on(scene.book.size()))
    for (Cells left = scene.open; !left.empty();) {
      const Run run(scene, classes, left.first());
      left = left - run.cells();
      if (run.is_worth_telling()) NINEFOLD_YIELD((run.*report)(sink));
    }
  return Flow::go_on;
}

}  // namespace

Flow find_known_classes(const Scene& scene, Sink& sink) {
  return for_each_run(scene, sink, &Run::report_known);
}

Flow find_class_clashes(const Scene& scene, Sink& sink) {
  return for_each_run(scene, sink, &Run::report_clash);
}

}  // namespace ninefold::logic::variants
