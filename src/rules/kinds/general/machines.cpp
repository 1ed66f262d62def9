// A line whose digits an automaton must accept, or a regular expression match.
#include "rules/filters/automaton.hpp"
#include "rules/filters/regex.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

StateMachine machine_of(const Rule& rule, int size) {
  return rule.kind == Rule::Kind::regex ? regex_machine(rule.pattern, size)
                                        : unpack_machine(rule.pattern);
}

std::string machine_fault(const Rule& rule, const Puzzle& puzzle) {
  try {
    machine_of(rule, puzzle.shape.size());
  } catch (const Error& error) {
    return error.what();
  }
  return rule.numbers.empty() ? "" : unless_segmented(rule, 0);
}

std::size_t machine_effort(const Rule& rule, int size) {
  const StateMachine machine = machine_of(rule, size);
  return (machine.move_count() + machine.moves.size()) * (rule.cells.size() + rule.numbers.size());
}

void compile_machine(const Rule& rule, Compiler& compiler) {
  const auto make = [rule, size = compiler.size()] {
    const std::vector<int> whole = {static_cast<int>(rule.cells.size())};
    return automaton_of(machine_of(rule, size), rule.numbers.empty() ? whole : rule.numbers, size);
  };
  compiler.filter(rule.cells, read_by(make, rule.cells.size(), compiler.size()));
}

}  // namespace

template <>
Kind describe<Rule::Kind::automaton>() {
  return {
      .id = "automaton",
      .title = "Custom line",
      .layout = Layout::line,
      .cells = {1, kMostCells, true},
      .fields = "numbers pattern",
      .words =
          {N_("the line{called} from {first} to {last}"),
           N_("The digits on this line{called}, read from its dot, keep a rule that the setter "
              "gave as an automaton.")},
      .look = {.stroke = Stroke::dotted,
               .mark = Mark::spot,
               .steps = Mark::onwards,
               .is_lettered = true},
      .fault = machine_fault,
      .effort = machine_effort,
      .compile = compile_machine,
      .teaching = {"custom-rule"},
      .spellings = {.iss = {{"NFA code named"}}},
      .tool = {.name = "Automaton",
               .numbers = "Lengths of any segments",
               .pattern = "Its code in ISS"},
  };
}

template <>
Kind describe<Rule::Kind::regex>() {
  return {
      .id = "regex",
      .title = "Regex line",
      .layout = Layout::line,
      .cells = {1, kMostCells, true},
      .fields = "pattern",
      .words = {N_("the regex line from {first} to {last}"),
                N_("The digits on this line, read from its dot, match \"{pattern}\".")},
      .look = {.stroke = Stroke::dotted,
               .mark = Mark::spot,
               .last = Mark::onwards,
               .is_lettered = true},
      .fault = machine_fault,
      .effort = machine_effort,
      .compile = compile_machine,
      .teaching = {"custom-rule"},
      .spellings = {.iss = {{"Regex base64 named"}}},
      .tool = {.pattern = "Regular expression"},
  };
}

}  // namespace ninefold::rules
