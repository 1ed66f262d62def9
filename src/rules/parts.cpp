#include "rules/parts.hpp"

#include "grid/puzzle.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {

Tie Tie::reversed() const {
  Tie other = {second, first, {}, rule};
  for (int digit = 0; digit < Rule::kMaxSize; ++digit)
    for (const Digit partner : DigitSet::from_bits(allowed[digit]))
      other.allowed[partner.index] |= 1U << digit;
  return other;
}

Relation Tie::among(std::span<const Cells> peers) const {
  Relation narrower = allowed;
  for (int value = 1; peers[first].has(Cell(second)) && value <= Rule::kMaxSize; ++value)
    narrower[value - 1] &= ~bit_of(value);
  return narrower;
}

Mask Tie::partners(Mask digits) const {
  Mask found = 0;
  for (const Digit digit : DigitSet::from_bits(digits)) found |= allowed[digit.index];
  return found;
}

Parts compile(const Puzzle& puzzle) {
  require_sound_rules(puzzle);
  Compiler compiler(puzzle);
  compiler.classic_houses();
  for (const Rule& rule : puzzle.rules) compiler.add(rule);
  return compiler.take();
}

Parts compile_alone(const Rule& rule, const Puzzle& puzzle) {
  Compiler compiler(puzzle);
  compiler.add(rule);
  return compiler.take();
}

Cells set_of(std::span<const int> cells) {
  Cells set;
  for (const int cell : cells) set.add(Cell(cell));
  return set;
}

std::vector<Cells> peers_in(const Parts& parts) {
  std::vector<Cells> peers(parts.cell_count());
  for (const Group& group : parts.groups) {
    if (group.is_implied) continue;
    const Cells members = set_of(group.cells);
    for (const int cell : group.cells) peers[cell] |= members - Cell(cell);
  }
  return peers;
}

std::vector<int> houses_in(const Parts& parts) {
  std::vector<int> houses;
  for (int i = 0; i < std::ssize(parts.groups); ++i)
    if (parts.is_house(parts.groups[i]) && !parts.groups[i].is_implied) houses.push_back(i);
  return houses;
}

}  // namespace ninefold::rules
