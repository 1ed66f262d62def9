// Cells at the same place within their boxes all differ.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

void compile_disjoint(const Rule& /*rule*/, Compiler& compiler) {
  const Shape shape = compiler.puzzle().shape;
  const Geometry boxes(boxes_of(shape).value_or(shape));
  for (int place = 0; place < compiler.size(); ++place) {
    std::vector<int> cells(compiler.size());
    for (int box = 0; box < compiler.size(); ++box)
      cells[box] = boxes.cell_in(boxes.house(HouseType::box, box), place).index;
    compiler.group(std::move(cells));
  }
}

}  // namespace

template <>
Kind describe<Rule::Kind::disjoint>() {
  return {
      .id = "disjoint",
      .title = "Disjoint groups",
      .layout = Layout::grid,
      .words = {.name = N_("the rule of disjoint groups"),
                .meaning = N_("Cells at the same place within their boxes hold different digits."),
                .house = "the disjoint group of"},
      .fault = unless_boxed,
      .compile = compile_disjoint,
      .spellings = {.iss = {{"DisjointSets"}},
                    .fpuzzles = {{"disjointgroups"}},
                    .sudoku_maker = {{"14"}},
                    .sudoku_studio = {{"disjointGroups"}},
                    .names = "disjoint*"},
      .setting = {"disjoint"},
  };
}

}  // namespace ninefold::rules
