#include "rules/filters/digit_sets.hpp"

#include <algorithm>
#include <memory>

#include "grid/puzzle.hpp"
#include "rules/combinations.hpp"

namespace ninefold::rules {
namespace {

std::vector<Mask> allowed_sets(const Rule& rule, int size, AllowsSet* allows) {
  const int count = set_of(rule.cells).size();
  std::vector<Mask> sets;
  for (int total = 0; total <= count * size; ++total)
    for (const Mask digits : combinations(size, count, total))
      if (allows(digits, rule, size)) sets.push_back(digits);
  return sets;
}

bool narrow_to_sets(std::span<const Mask> sets, std::span<Mask> cells, Mask& required) {
  Mask placed = 0;
  Mask available = 0;
  for (const Mask cell : cells) {
    placed |= is_single(cell) ? cell : 0;
    available |= cell;
  }
  Mask possible = 0;
  Mask common = 0xffff;
  for (const Mask digits : sets) {
    if (((placed & ~digits) | (digits & ~available)) != 0 || !can_hold(cells, digits)) continue;
    possible |= digits;
    common &= digits;
  }
  if (possible == 0) return false;
  for (Mask& cell : cells) cell &= possible;
  required |= common;
  return true;
}

/// The digits that are still lacking may need all the empty cells that could take them.
bool leave_room(std::span<const Tally> tallies, std::span<Mask> cells) {
  Mask wanted = 0;
  std::ptrdiff_t lacking = 0;
  for (const Tally& tally : tallies)
    if (const auto placed = std::count(cells.begin(), cells.end(), bit_of(tally.digit));
        placed < tally.least) {
      wanted |= bit_of(tally.digit);
      lacking += tally.least - placed;
    }
  const auto is_room = [&](Mask cell) { return !is_single(cell) && (cell & wanted) != 0; };
  const auto room = std::count_if(cells.begin(), cells.end(), is_room);
  for (Mask& cell : cells)
    if (room == lacking && is_room(cell)) cell &= wanted;
  return room >= lacking;
}

bool narrow_to_tallies(std::span<const Tally> tallies, std::span<Mask> cells, Mask& required) {
  for (const Tally& tally : tallies) {
    if (!keep_tally(tally, cells)) return false;
    if (tally.least > 0) required |= bit_of(tally.digit);
  }
  return leave_room(tallies, cells);
}

}  // namespace

void hold_a_set(const Rule& rule, Compiler& compiler, AllowsSet* allows) {
  const std::vector<int> cells = without_repeats(rule.cells);
  compiler.group(cells);
  // The sets are listed when they are first needed, since most who compile a puzzle never need
  // them.
  compiler.filter(cells, [rule, allows, size = compiler.size(),
                          sets = std::make_shared<std::optional<std::vector<Mask>>>()](
                             std::span<Mask> digits, Mask& required) {
    if (!*sets) *sets = allowed_sets(rule, size, allows);
    return narrow_to_sets(**sets, digits, required);
  });
}

std::string digits_in_words(Mask digits, std::string_view joint, const Puzzle& puzzle) {
  std::string text;
  for (const Digit digit : DigitSet::from_bits(digits))
    text.append(text.empty() ? "" : joint) += symbol_of(value_of(digit), puzzle);
  return text;
}

std::vector<Way> ways_of_sets(const Rule& rule, const Puzzle& puzzle, AllowsSet* allows) {
  std::vector<Way> ways;
  for (const Mask digits : allowed_sets(rule, puzzle.shape.size(), allows)) {
    const bool is_run = digits == (up_to(highest(digits)) & ~up_to(lowest(digits) - 1));
    const Mask ends = bit_of(lowest(digits)) | bit_of(highest(digits));
    Way& way = ways.emplace_back();
    way.name = digits_in_words(is_run ? ends : digits, is_run ? " to " : "/", puzzle);
    for (const int cell : rule.cells) way.limits.emplace_back(cell, digits);
  }
  return ways;
}

Census census_of(std::span<const Mask> cells, int digit) {
  Census census;
  for (const Mask cell : cells) {
    census.placed += cell == bit_of(digit) ? 1 : 0;
    census.possible += cell >> (digit - 1) & 1;
  }
  return census;
}

bool keep_tally(Tally tally, std::span<Mask> cells) {
  const auto [placed, possible] = census_of(cells, tally.digit);
  if (placed > tally.most || possible < tally.least) return false;
  if (placed == possible || (possible > tally.least && placed < tally.most)) return true;
  const Mask digit = bit_of(tally.digit);
  for (Mask& cell : cells)
    if (cell != digit && (cell & digit) != 0) cell &= possible == tally.least ? digit : ~digit;
  return true;
}

Narrow keep_tallies(std::vector<Tally> tallies) {
  return [tallies = std::move(tallies)](std::span<Mask> cells, Mask& required) {
    return narrow_to_tallies(tallies, cells, required);
  };
}

}  // namespace ninefold::rules
