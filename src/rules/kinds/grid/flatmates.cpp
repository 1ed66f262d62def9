// Dutch flatmates: the middle digit has the lowest above it, or the highest below it.
#include "rules/filters/automaton.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

Automaton flatmates_automaton(int size) {
  // What the cell above says of this one.
  constexpr int kFree = 0;
  constexpr int kUnderOne = 1;
  constexpr int kMustBeHighest = 2;
  return {.state_count = 3,
          .moves = by_function([size](int state, int, int digit) {
            if (state == kMustBeHighest && digit != size) return kBroken;
            if (digit == (size + 1) / 2 && state != kUnderOne) return kMustBeHighest;
            return digit == 1 ? kUnderOne : kFree;
          }),
          .accepts = [](int state) { return state != kMustBeHighest; }};
}

}  // namespace

template <>
Kind describe<Rule::Kind::flatmates>() {
  return {
      .id = "flatmates",
      .title = "Dutch flatmates",
      .layout = Layout::grid,
      .words = {N_("the flatmates rule"),
                N_("Each {middle} has a 1 right above it or a {size} right below it, or both.")},
      .compile =
          [](const Rule&, Compiler& compiler) {
            const int size = compiler.size();
            const Narrow narrow = read_by([size] { return flatmates_automaton(size); }, size, size);
            for (int column = 0; column < size; ++column)
              compiler.filter(cells_of(compiler.geometry().house(HouseType::column, column),
                                       compiler.geometry()),
                              narrow);
          },
      .symmetry = {.flips = false},
      .teaching = {"indexing"},
      .spellings = {.iss = {{"DutchFlatmates"}}, .names = "flatmate*"},
  };
}

}  // namespace ninefold::rules
