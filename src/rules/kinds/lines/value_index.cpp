// A line's second digit says how many cells further on its first digit comes again.
#include "rules/filters/automaton.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// A state has the first digit, and how many cells away it must come again. It is 0 once it has.
Automaton pointer_automaton() {
  constexpr int kBase = Rule::kMaxSize + 1;
  return {.state_count = kBase * kBase,
          .moves = by_function([](int state, int place, int digit) {
            if (place < 2) return state * kBase + digit;
            if (state % kBase != 1) return std::max(state - 1, 0);
            return digit == state / kBase ? 0 : kBroken;
          }),
          .accepts = [](int state) { return state == 0; }};
}

std::vector<Way> ways_of_distance(const Rule& rule, const Puzzle& puzzle) {
  std::vector<Way> ways;
  for (int distance = 1; distance <= puzzle.shape.size(); ++distance)
    ways.push_back({std::to_string(distance), {{rule.cells[1], bit_of(distance)}}});
  return ways;
}

}  // namespace

template <>
Kind describe<Rule::Kind::value_index>() {
  return {
      .id = "valueindex",
      .title = "Value indexing",
      .layout = Layout::line,
      .cells = {3, Rule::kMaxSize + 2, true},
      .words = {N_("the pointer from {first} to {last}"),
                N_("On a purple pointer, the second digit says how many cells further on the first "
                   "digit comes again.")},
      .look = {.colour = 0x8a5fc2,
               .stroke = Stroke::hair,
               .mark = Mark::spot,
               .last = Mark::onwards},
      .compile =
          [](const Rule& rule, Compiler& compiler) {
            compiler.filter(rule.cells,
                            read_by(pointer_automaton, rule.cells.size(), compiler.size()));
          },
      .teaching = {.technique = "indexing",
                   .ways = ways_of_distance,
                   .lead = "the distance can only be"},
      .spellings = {.iss = {{"ValueIndexing cells"}}, .borrows = "indexing indexer* arrow*"},
      .tool = {.order = "The digit comes first, then its distance."},
  };
}

}  // namespace ninefold::rules
