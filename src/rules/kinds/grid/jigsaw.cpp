// A region that holds every digit once, mostly in place of the boxes.
#include <fmt/core.h>

#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

std::string jigsaw_fault(const Rule& rule, const Puzzle& puzzle) {
  if (std::ssize(rule.cells) != puzzle.shape.size())
    return fmt::format("it has {} cells, but needs {}", rule.cells.size(), puzzle.shape.size());
  const Cells own = set_of(rule.cells);
  for (const Rule& other : puzzle.rules)
    if (&other != &rule && other.kind == rule.kind && own.meets(set_of(other.cells)))
      return "it overlaps another region";
  return "";
}

}  // namespace

template <>
Kind describe<Rule::Kind::jigsaw>() {
  return {
      .id = "jigsaw",
      .title = "Jigsaw",
      .layout = Layout::region,
      .cells = kSomeCells,
      .words = {N_("the region at {first}"),
                N_("Each region with a thick border holds every digit once.")},
      .fault = jigsaw_fault,
      .compile = [](const Rule& rule, Compiler& compiler) { compiler.group(rule.cells); },
      .spellings = {.names = "jigsaw* irregular squiggly nonomino*"},
      .setting = {"jigsaw"},
      .tool = {.name = "Region"},
  };
}

}  // namespace ninefold::rules
