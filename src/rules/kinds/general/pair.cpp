// Any relation between neighbours on a line, or between all of its cells, as a list of the pairs
// that it allows.
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

std::string table_fault(const Rule& rule, const Puzzle& puzzle) {
  const auto most = static_cast<std::size_t>(puzzle.shape.cell_count());
  return rule.digits.size() % 2 == 0 && rule.digits.size() / 2 <= most
             ? ""
             : "its digits must come in pairs, each once";
}

}  // namespace

Relation table_of(const Rule& rule) {
  Relation allowed = {};
  for (std::size_t i = 1; i < rule.digits.size(); i += 2)
    allowed[rule.digits[i - 1] - 1] |= bit_of(rule.digits[i]);
  return allowed;
}

template <>
Kind describe<Rule::Kind::pair>() {
  return {
      .id = "pair",
      .title = "Custom line",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words = {N_("the line{called} from {first} to {last}"),
                N_("Each two neighbours on this line{called}, read from its dot, are {pairs}.")},
      .look = {.stroke = Stroke::dotted, .mark = Mark::spot, .is_lettered = true},
      .fault = table_fault,
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.chain(rule.cells, table_of(rule)); },
      .teaching = {.technique = "custom-rule", .is_by_pairs = true},
      .spellings = {.iss = {{"Pair table named"}, {"Binary oldtable named"}}},
      .tool = {.name = "Custom line, by neighbours", .digits = "Pairs that may follow each other"},
  };
}

template <>
Kind describe<Rule::Kind::all_pairs>() {
  return {
      .id = "allpairs",
      .title = "Custom line",
      .layout = Layout::line,
      .cells = kAnyLine,
      .words = {N_("the line{called} from {first} to {last}"),
                N_("Any two digits on this line{called}, read from its dot, are {pairs}.")},
      .look = {.stroke = Stroke::dotted,
               .mark = Mark::spot,
               .steps = Mark::cross,
               .is_lettered = true},
      .fault = table_fault,
      // A tie takes as much room as some hundred moves.
      .effort = [](const Rule& rule, int) { return 50 * rule.cells.size() * rule.cells.size(); },
      .relates_all = true,
      .compile = [](const Rule& rule,
                    Compiler& compiler) { compiler.clique(rule.cells, table_of(rule)); },
      .teaching = {.technique = "custom-rule", .is_by_pairs = true},
      .spellings = {.iss = {{"PairX table named"}, {"BinaryX oldtable named"}}},
      .tool = {.name = "Custom line, by all pairs", .digits = "Pairs that any two cells may hold"},
  };
}

}  // namespace ninefold::rules
