// A line, or a loop, splits into runs that each have a total. With 10 it is a ten line.
#include "rules/filters/automaton.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

constexpr int kLargestRun = 30;

std::string unless_run_total(const Rule& rule, const Puzzle& /*puzzle*/) {
  return unless_within(rule, "total", 1, kLargestRun);
}

/// A state has what the run has so far. A loop may start in the middle of a run, so a state also
/// has what that run had then, and the loop must come back to it.
Automaton runs_automaton(int total, bool is_loop) {
  std::vector<int> starts(is_loop ? total : 1);
  for (int start = 0; start < std::ssize(starts); ++start) starts[start] = start * total + start;
  return {.state_count = total * total,
          .starts = starts,
          .moves = by_function([total](int state, int, int digit) {
            const int so_far = state % total + digit;
            return so_far > total ? kBroken : state - state % total + so_far % total;
          }),
          .accepts = [total](int state) { return state % total == state / total; }};
}

void compile_runs(const Rule& rule, Compiler& compiler) {
  const bool is_loop = rule.kind == Rule::Kind::sum_loop;
  compiler.filter(rule.cells,
                  read_by([is_loop, total = rule.value] { return runs_automaton(total, is_loop); },
                          rule.cells.size(), compiler.size()));
}

}  // namespace

template <>
Kind describe<Rule::Kind::sum_line>() {
  return {
      .id = "sumline",
      .title = "Ten line",
      .layout = Layout::line,
      .cells = {1, kMostCells, true},
      .words =
          {N_("the {value} line from {first} to {last}"),
           N_("A brown line marked {value} splits into runs of cells that each add up to {value}."),
           "A run can neither pass that total nor end short of it."},
      .look = {.colour = 0xa8774a, .stroke = Stroke::dotted, .label = "{value}"},
      .fault = unless_run_total,
      .compile = compile_runs,
      .spellings = {.iss = {{"SumLine value cells"}}, .names = "tenline*"},
      .setting = {"tenline ten sumline", {10}},
      .tool = {.value = "Total of each run", .usual = 10},
  };
}

template <>
Kind describe<Rule::Kind::sum_loop>() {
  return {
      .id = "sumloop",
      .title = "Ten line",
      .layout = Layout::loop,
      .cells = kAnyLine,
      .words =
          {N_("the {value} loop at {first}"),
           N_("A brown loop marked {value} splits into runs of cells that each add up to {value}."),
           "A run can neither pass that total nor end short of it."},
      .look = {.colour = 0xa8774a, .stroke = Stroke::dotted, .label = "{value}"},
      .fault = unless_run_total,
      .compile = compile_runs,
      .spellings = {.iss = {{"SumLine value cells LOOP"}}, .names = "tenline*"},
      .tool = {.name = "Ten loop", .value = "Total of each run", .usual = 10},
  };
}

}  // namespace ninefold::rules
