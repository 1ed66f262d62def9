// A cage: its digits all differ, and add up to its total if it has one.
#include "rules/kind.hpp"

namespace ninefold::rules {

extern const Kind kKiller = {
    .id = "killer",
    .fewest_cells = 1,
    .most_cells = kMostCells,
    .words =
        [](const Rule& rule) {
          return Words{
              rule.value == 0 ? "the cage at {first}" : "the {value} cage at {first}",
              "The digits in a dashed cage differ, and add up to the number in its corner."};
        },
    .fault = [](const Rule& rule, const Puzzle& puzzle) -> std::string {
      const int count = static_cast<int>(rule.cells.size());
      const int size = puzzle.shape.size();
      if (count > size) return "it has more cells than there are digits";
      const int least = count * (count + 1) / 2;
      return rule.value == 0 ? "" : unless_within(rule, "total", least, count * (size + 1) - least);
    },
    .compile =
        [](const Rule& rule, Compiler& compiler) {
          compiler.group(rule.cells);
          if (rule.value != 0) compiler.sum(terms_of(rule.cells), rule.value);
        },
};

extern const Kind kSum = {
    .id = "sum",
    .fewest_cells = 1,
    .most_cells = kMostCells,
    .may_revisit = true,
    .words =
        [](const Rule& rule) {
          if (without_repeats(rule.cells).size() != rule.cells.size())
            return Words{"the total of {value} at {first}",
                         "In a dotted outline, {terms} = {value}."};
          return Words{
              "the total of {value} at {first}",
              "The digits in a dotted outline add up to the number in its corner, and may repeat."};
        },
    .fault = [](const Rule& rule, const Puzzle& puzzle) -> std::string {
      const int count = static_cast<int>(rule.cells.size());
      return unless_within(rule, "total", count, count * puzzle.shape.size());
    },
    .compile = [](const Rule& rule,
                  Compiler& compiler) { compiler.sum(terms_of(rule.cells), rule.value); },
};

}  // namespace ninefold::rules
