// What the rules alone say of a puzzle: its clashes, and what each cell may hold.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "grid/puzzle.hpp"
#include "rules/table.hpp"

namespace ninefold {

/// Two cells of one house with the same value.
struct Clash {
  Cell first;
  Cell second;
  House house;
};

/// Each repeat of a value in a house, paired with its first occurrence there.
std::vector<Clash> find_clashes(Shape shape, const Grid& grid);

/// Whether a 9×9 has any, in a fraction of the time.
bool has_clash(const std::array<std::uint8_t, 81>& grid);

/// "r1c2 and r1c3 both hold 9 in row 1"
std::string describe(const Clash& clash, const Puzzle& puzzle);

/// The first clash or broken rule among the givens, in words; empty if there is none.
std::string first_clash(const Puzzle& puzzle);

/// What each cell may hold: its given, or else its candidates less the values given in its houses,
/// and in the other cells that a variant makes it differ from.
CandidateGrid starting_candidates(const Puzzle& puzzle);
CandidateGrid starting_candidates(const Puzzle& puzzle, const rules::Table& table);

/// Whether the candidates rule out more than the givens do.
bool candidates_matter(const Puzzle& puzzle);

/// The value of each filled cell; for the others, the marks that no filled cell rules out.
CandidateGrid current_candidates(const Position& position);

/// The number of cells in which a player has entered a digit or struck a candidate.
int touched_cells(const Position& position);

}  // namespace ninefold
