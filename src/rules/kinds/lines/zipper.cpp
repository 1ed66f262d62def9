// Cells equally far from the middle of a line have one total, which is the middle digit if there is
// one.
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::zipper>() {
  return {
      .id = "zipper",
      .title = "Zipper",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words =
          {N_("the zipper from {first} to {last}"),
           N_("On a lavender zipper line, digits equally far from the middle add up to the same "
              "total, which is the middle digit if there is one.")},
      .look = {.colour = 0xb48fe3,
               .stroke = Stroke::plain,
               .middle = Mark::disc,
               .steps = Mark::tick},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            const std::vector<int>& cells = rule.cells;
            Segments pairs;
            for (std::size_t i = 0; i < cells.size() / 2; ++i)
              pairs.push_back({cells[i], cells[cells.size() - 1 - i]});
            if (cells.size() % 2 == 0) return compiler.equal_sums(pairs);
            for (const std::vector<int>& pair : pairs)
              compiler.balance(pair, std::span(cells).subspan(pairs.size(), 1));
          },
      .teaching = {"sum-bounds"},
      .spellings = {.iss = {{"Zipper cells"}},
                    .fpuzzles = {{"zipperline Zipper Line"}},
                    .names = "zipper*"},
      .setting = {.names = "zipper", .longest = 7},
      .tool = {.name = "Zipper line"},
  };
}

}  // namespace ninefold::rules
