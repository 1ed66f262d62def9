#include "coach/setter.hpp"

#include "rules/kind.hpp"

namespace ninefold {
namespace {

bool is_part_of_the_grid(const Rule& rule, const Puzzle& puzzle) {
  return rule.kind == Rule::Kind::jigsaw && !puzzle.shape.has_boxes();
}

bool is_excepted(const Rule& mark, const Puzzle& puzzle) {
  if (rules::kind_of(mark).layout != rules::Layout::edge) return false;
  for (const Rule& ban : puzzle.rules)
    for (std::size_t i = 0;
         rules::kind_of(ban).layout == rules::Layout::ban && i < ban.cells.size(); i += 2)
      if (std::minmax(ban.cells[i], ban.cells[i + 1]) == std::minmax(mark.cells[0], mark.cells[1]))
        return true;
  return false;
}

bool has_count(const Puzzle& puzzle, std::uint64_t count, Prober& prober) {
  const std::optional<Solutions> found = prober.probe(puzzle, count + 1);
  return found && found->count == count;
}

}  // namespace

std::optional<Puzzle> without_rule(Puzzle puzzle, int rule) {
  if (is_part_of_the_grid(puzzle.rules[rule], puzzle) || is_excepted(puzzle.rules[rule], puzzle))
    return std::nullopt;
  puzzle.rules.erase(puzzle.rules.begin() + rule);
  return puzzle;
}

/// A clue is redundant if no solution has another value in its cell.
std::vector<Candidate> redundant_clues(const Puzzle& puzzle, Prober& prober) {
  std::vector<Candidate> redundant;
  for (const Candidate clue : clues_of(puzzle)) {
    Puzzle other = puzzle;
    other.givens[clue.cell] = 0;
    other.candidates.resize(other.givens.size(), Geometry(puzzle.shape).all_digits());
    other.candidates[clue.cell] &= ~(std::uint64_t{1} << (clue.value - 1));
    if (has_count(other, 0, prober)) redundant.push_back(clue);
  }
  return redundant;
}

std::vector<int> redundant_rules(const Puzzle& puzzle, std::uint64_t solutions, Prober& prober) {
  std::vector<int> redundant;
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule)
    if (const std::optional<Puzzle> rest = without_rule(puzzle, rule);
        rest && has_count(*rest, solutions, prober))
      redundant.push_back(rule);
  return redundant;
}

std::vector<int> keep_blamed_rules(Puzzle& puzzle, Prober& prober) {
  std::vector<int> blamed;
  for (int rule = static_cast<int>(puzzle.rules.size()) - 1; rule >= 0; --rule) {
    if (is_part_of_the_grid(puzzle.rules[rule], puzzle)) continue;
    Puzzle rest = puzzle;
    rest.rules.erase(rest.rules.begin() + rule);
    if (has_count(rest, 0, prober)) {
      puzzle = std::move(rest);
    } else {
      blamed.insert(blamed.begin(), rule);
    }
  }
  return blamed;
}

}  // namespace ninefold
