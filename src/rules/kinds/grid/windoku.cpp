// Windows of the size of a box, each one cell in from the edge and from the next.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

void add_windows(Shape box, Compiler& compiler) {
  const int size = box.size();
  for (int top = 1; top + box.box_rows() < size; top += box.box_rows() + 1)
    for (int left = 1; left + box.box_columns() < size; left += box.box_columns() + 1) {
      std::vector<int> window(size);
      for (int i = 0; i < size; ++i)
        window[i] = (top + i / box.box_columns()) * size + left + i % box.box_columns();
      compiler.group(std::move(window));
    }
}

/// With square boxes, the gaps between the windows make houses too: a cell's house is its place in
/// the pattern of windows and gaps, down and across.
void add_gaps(Shape shape, Compiler& compiler) {
  const int side = shape.box_rows();
  if (side != shape.box_columns()) return;
  const auto strip = [&](int line) { return line % (side + 1) == 0 ? 0 : line / (side + 1) + 1; };
  std::vector<std::vector<int>> houses(shape.size());
  for (int cell = 0; cell < shape.cell_count(); ++cell) {
    const int down = strip(cell / shape.size());
    const int across = strip(cell % shape.size());
    if (down == 0 || across == 0) houses[down * side + across].push_back(cell);
  }
  for (std::vector<int>& house : houses)
    if (!house.empty()) compiler.implied_house(std::move(house));
}

}  // namespace

template <>
Kind describe<Rule::Kind::windoku>() {
  return {
      .id = "windoku",
      .title = "Windoku",
      .layout = Layout::grid,
      .words = {.name = N_("the windoku rule"),
                .meaning = N_("No digit repeats in a shaded area."),
                .house = "the shaded area at"},
      .look = {.mark = Mark::shade},
      .fault = unless_boxed,
      .compile =
          [](const Rule&, Compiler& compiler) {
            const Shape shape = compiler.puzzle().shape;
            add_windows(boxes_of(shape).value_or(shape), compiler);
            add_gaps(boxes_of(shape).value_or(shape), compiler);
          },
      .spellings = {.iss = {{"Windoku"}}, .names = "windoku hyper hypersudoku"},
      .setting = {"windoku"},
  };
}

}  // namespace ninefold::rules
