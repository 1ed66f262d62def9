// What several formats do to a record.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/text.hpp"

namespace ninefold::formats {

using About = decltype(Record::about);

/// Stores a text, such as a title, under its key, unless the text is empty.
void set_about(About& about, const std::string& key, std::string_view text);
/// Printable; empty if it is not set.
std::string about(const Record& record, const std::string& key);

std::vector<int> values_in(std::uint64_t digits);

template <class Values>
bool is_unused(const Values& values) {
  for (const auto value : values)
    if (value != 0) return false;
  return true;
}

/// Whether `grid` has all the givens.
bool extends(const Grid& grid, const Puzzle& puzzle);
/// Whether `grid` is full and has all the givens of a puzzle that is not.
bool is_answer_to(const Puzzle& puzzle, const Grid& grid);
/// Keeps it if it is full and of the puzzle's size; warns if it is not, unless it is blank.
void offer_solution(Record& record, Grid grid);
/// Finds the solution among the other fields of its line.
void take_solution_from_note(Record& record);
/// The cells in which the stored solution breaks a rule or leaves the puzzle.
std::vector<int> faults_in_solution(const Record& record);
/// Whether a column or key of this name holds solutions.
bool names_solutions(std::string_view name);

/// Printable, and without the solution if that came from it.
std::string note_without_solution(const Record& record);

/// The candidates for these lists of digits, where a cell without a list may have any.
CandidateGrid allowed_by(CandidateGrid lists, Shape shape);
/// The candidates that these centre marks stand for. Until every empty cell has some, a digit may
/// be missing only because it is not yet written, so they rule nothing out and the result is empty.
CandidateGrid marks_of(const CandidateGrid& centre, const Position& position);
/// Throws if an entry stands on a given, and is another digit.
void require_givens_kept(const Position& position);
/// Empties the grids of a player's work that hold nothing, and lets finished centre marks narrow
/// the candidates.
Record settled(Record record);

/// Whether the marks, or the puzzle's own candidates, rule out more than the filled cells do.
bool has_struck_candidates(const Position& position);
/// The candidates for a format that lists every cell's: as they were read, if they were.
CandidateGrid candidates_to_write(const Position& position);
/// The candidate of each empty cell that has just one, which such a format cannot tell from a
/// given.
Grid lone_candidates(const Position& position);
/// The centre marks for a format that has them: the player's, or else the candidates, if some are
/// struck.
CandidateGrid centre_marks_to_write(const Record& record);

}  // namespace ninefold::formats
