// Rules made of rules: at least one of the parts holds, or all do. Each part narrows a copy of the
// cells, and a digit stays if some part that may hold keeps it.
#include <algorithm>
#include <deque>
#include <memory>

#include "rules/filters/conjunction.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

using Branches = std::deque<Conjunction>;

void add_conjuncts(const Rule& rule, Compiler& compiler) {
  if (rule.kind != Rule::Kind::all_of) return compiler.add(rule);
  for (const Rule& part : rule.parts) add_conjuncts(part, compiler);
}

void add_branch(const Rule& rule, const Puzzle& puzzle, Branches& branches) {
  Compiler compiler(puzzle);
  compiler.classic_houses();
  add_conjuncts(rule, compiler);
  branches.emplace_back(compiler.take());
}

bool narrow_branches(const Branches& branches, std::span<const int> members,
                     std::span<Mask> cells) {
  Sheet sheet;
  std::array<Mask, kMostCells> supported;
  std::fill_n(supported.begin(), cells.size(), 0);
  for (const Conjunction& branch : branches) {
    for (std::size_t i = 0; i < cells.size(); ++i) sheet[members[i]] = cells[i];
    if (!branch.narrow(sheet)) continue;
    for (std::size_t i = 0; i < cells.size(); ++i) supported[i] |= sheet[members[i]];
    if (std::equal(cells.begin(), cells.end(), supported.begin())) return true;
  }
  std::copy_n(supported.begin(), cells.size(), cells.begin());
  return cells[0] != 0;
}

void compile_choice(const Rule& rule, Compiler& compiler) {
  const auto branches = std::make_shared<Branches>();
  for (const Rule& branch :
       rule.kind == Rule::Kind::any_of ? std::span(rule.parts) : std::span(&rule, 1))
    add_branch(branch, compiler.puzzle(), *branches);
  Cells all;
  for (const Conjunction& branch : *branches) all |= branch.members();
  std::vector<int> members;
  for (const Cell cell : all) members.push_back(cell.index);
  if (members.empty()) return;
  compiler.filter(members, [branches, members](std::span<Mask> cells, Mask&) {
    return narrow_branches(*branches, members, cells);
  });
}

}  // namespace

template <>
Kind describe<Rule::Kind::any_of>() {
  return {
      .id = "anyof",
      .title = "Choice of rules",
      .layout = Layout::nest,
      .words = {N_("the choice of rules at {start}"),
                N_("At least one of these holds: {alternatives}.")},
      .look = {.label = "{alternatives}"},
      .compile = compile_choice,
      .teaching = {"custom-rule"},
      .spellings = {.iss = {{"Or parts"}}},
      .tool = {.name = "One of these rules"},
  };
}

template <>
Kind describe<Rule::Kind::all_of>() {
  return {
      .id = "allof",
      .title = "Choice of rules",
      .layout = Layout::nest,
      .words = {N_("the group of rules at {start}"), N_("All of these hold: {parts}.")},
      .look = {.label = "{parts}"},
      .compile = compile_choice,
      .teaching = {"custom-rule"},
      .spellings = {.iss = {{"And parts"}}},
      .tool = {.name = "All of these rules"},
  };
}

}  // namespace ninefold::rules
