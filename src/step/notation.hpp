// How candidates and truths are written in JSON: `5r1c2`, `r4c5`, `2r1`, `2c5`, `2b9`.
#pragma once

#include <string>
#include <string_view>

#include "grid/geometry.hpp"
#include "ninefold/step.hpp"

namespace ninefold {

constexpr Candidate candidate_at(Cell cell, Digit digit) { return {cell.index, value_of(digit)}; }
constexpr Cell cell_of(Candidate candidate) { return Cell(candidate.cell); }
constexpr Digit digit_of(Candidate candidate) { return digit_of(candidate.value); }

constexpr Truth truth_of(Cell cell) { return {.kind = Truth::Kind::cell, .index = cell.index}; }
constexpr Truth truth_of(House house, Digit digit, const Geometry& geometry) {
  return {static_cast<Truth::Kind>(geometry.type(house)), geometry.number(house), value_of(digit)};
}
/// The house of a truth, which must not be that of a cell.
constexpr House house_of(Truth truth, const Geometry& geometry) {
  return geometry.house(static_cast<HouseType>(truth.kind), truth.index);
}

void append(std::string& text, Candidate candidate, const Geometry& geometry);
void append(std::string& text, Truth truth, const Geometry& geometry);

template <class Item>
std::string notation(Item item, const Geometry& geometry) {
  std::string text;
  append(text, item, geometry);
  return text;
}

/// The three parsers throw unless the text names something in the grid.
Candidate parse_candidate(std::string_view text, const Geometry& geometry);
/// In a variant, the number of a box may be that of a further house.
Truth parse_truth(std::string_view text, const Geometry& geometry, bool is_variant = false);
/// `r1`, `c5` or `b9` of a variant: a truth whose value is 0.
Truth parse_house(std::string_view text, const Geometry& geometry);

}  // namespace ninefold
