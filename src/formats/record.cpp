#include "formats/record.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>

#include "formats/characters.hpp"
#include "formats/stream/encoding.hpp"
#include "formats/variants/mentions.hpp"
#include "grid/geometry.hpp"
#include "grid/puzzle.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {

void set_about(About& about, const std::string& key, std::string_view text) {
  text = trim(text, " \t\r\n");
  if (!text.empty()) about[key] = to_utf8(text);
}

std::string about(const Record& record, const std::string& key) {
  const auto found = record.about.find(key);
  return found == record.about.end() ? "" : printable(found->second);
}

std::vector<int> values_in(std::uint64_t digits) {
  std::vector<int> values;
  for (; digits != 0; digits &= digits - 1) values.push_back(std::countr_zero(digits) + 1);
  return values;
}

bool extends(const Grid& grid, const Puzzle& puzzle) {
  return std::equal(grid.begin(), grid.end(), puzzle.givens.begin(), puzzle.givens.end(),
                    [](int value, int given) { return given == 0 || given == value; });
}

bool is_answer_to(const Puzzle& puzzle, const Grid& grid) {
  return has(puzzle.givens, 0) && !has(grid, 0) && extends(grid, puzzle);
}

void offer_solution(Record& record, Grid grid) {
  if (!has(grid, 0) && grid.size() == record.position.puzzle.givens.size()) {
    record.solution = std::move(grid);
  } else if (!is_unused(grid)) {
    record.warnings.emplace_back("the stored solution does not fill the grid, and is left out");
  }
}

void take_solution_from_note(Record& record) {
  // A solution with a slip still has nearly all the givens; another grid has one in nine.
  constexpr int kGivensPerSlip = 8;
  const Puzzle& puzzle = record.position.puzzle;
  if (record.note.size() < puzzle.givens.size() || !record.solution.empty() ||
      !has(puzzle.givens, 0))
    return;
  for (const std::string_view field : words(record.note, " \t,;#\"|:")) {
    if (field.size() != puzzle.givens.size()) continue;
    Grid grid;
    int clues = 0;
    int slips = 0;
    for (const char symbol : field) {
      const int given = puzzle.givens[grid.size()];
      grid.push_back(puzzle.alphabet.find(symbol) + 1);
      clues += given != 0 ? 1 : 0;
      slips += given != 0 && given != grid.back() ? 1 : 0;
    }
    if (!has(grid, 0) && slips * kGivensPerSlip <= clues) record.solution = std::move(grid);
  }
}

std::vector<int> faults_in_solution(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  const Grid& solution = record.solution;
  if (solution.empty()) return {};
  std::set<int> cells;
  for (const Clash& clash : find_clashes(puzzle.shape, solution))
    cells.insert({clash.first.index, clash.second.index});
  for (const rules::Breach& breach : rules::find_breaches(puzzle, solution))
    cells.insert(breach.cells.begin(), breach.cells.end());
  const CandidateGrid allowed = starting_candidates(puzzle);
  for (int cell = 0; cell < static_cast<int>(solution.size()); ++cell)
    if (solution[cell] == 0 || (allowed[cell] >> (solution[cell] - 1) & 1) == 0) cells.insert(cell);
  return {cells.begin(), cells.end()};
}

bool names_solutions(std::string_view name) {
  return any_word_of_name(name, [](std::string_view word) {
    return word.starts_with("solution") || word.starts_with("answer") || word == "solved";
  });
}

std::string note_without_solution(const Record& record) {
  std::string note = printable(record.note);
  if (!record.solution.empty()) {
    const std::string solution = to_line(record.solution, record.position.puzzle);
    if (const std::size_t at = note.find(solution); at != std::string::npos)
      note.erase(at, solution.size() + 1);
  }
  return std::string(trim(note, " ,;"));
}

CandidateGrid allowed_by(CandidateGrid lists, Shape shape) {
  std::replace(lists.begin(), lists.end(), std::uint64_t{0}, Geometry(shape).all_digits());
  return lists;
}

CandidateGrid marks_of(const CandidateGrid& centre, const Position& position) {
  if (centre.empty()) return {};
  const Grid filled = filled_cells(position);
  for (std::size_t cell = 0; cell < centre.size(); ++cell)
    if (centre[cell] == 0 && filled[cell] == 0) return {};
  return allowed_by(centre, position.puzzle.shape);
}

void require_givens_kept(const Position& position) {
  const Puzzle& puzzle = position.puzzle;
  for (std::size_t cell = 0; cell < std::min(position.entries.size(), puzzle.givens.size()); ++cell)
    if (const int entry = position.entries[cell], given = puzzle.givens[cell];
        entry != 0 && given != 0 && entry != given)
      throw Error(fmt::format("the entry {} overwrites the given {} in {}",
                              symbol_of(entry, puzzle), symbol_of(given, puzzle),
                              Geometry(puzzle.shape).name(Cell(static_cast<int>(cell)))));
}

Record settled(Record record) {
  Position& position = record.position;
  for (std::size_t cell = 0; cell < position.entries.size(); ++cell)
    if (position.puzzle.givens[cell] != 0) position.entries[cell] = 0;
  for (Grid* const grid : {&position.entries, &record.play.colours})
    if (is_unused(*grid)) grid->clear();
  for (CandidateGrid* const grid : {&record.play.corner, &record.play.centre})
    if (is_unused(*grid)) grid->clear();
  const CandidateGrid noted = marks_of(record.play.centre, position);
  if (position.marks.empty()) position.marks = noted;
  for (std::size_t cell = 0; cell < noted.size(); ++cell) position.marks[cell] &= noted[cell];
  return record;
}

bool has_struck_candidates(const Position& position) {
  if (position.marks.empty() && position.puzzle.candidates.empty()) return false;
  return current_candidates(position) != starting_candidates({.shape = position.puzzle.shape,
                                                              .givens = filled_cells(position),
                                                              .alphabet = "",
                                                              .rules = position.puzzle.rules});
}

CandidateGrid candidates_to_write(const Position& position) {
  const bool as_read = !position.givens_known && !position.puzzle.candidates.empty() &&
                       position.marks.empty() && position.entries.empty();
  CandidateGrid candidates = as_read ? position.puzzle.candidates : current_candidates(position);
  const Grid filled = filled_cells(position);
  for (std::size_t cell = 0; cell < filled.size(); ++cell)
    if (filled[cell] != 0) candidates[cell] = std::uint64_t{1} << (filled[cell] - 1);
  return candidates;
}

Grid lone_candidates(const Position& position) {
  Grid lone = filled_cells(position);
  const CandidateGrid candidates = candidates_to_write(position);
  for (std::size_t cell = 0; cell < lone.size(); ++cell)
    lone[cell] = lone[cell] == 0 && std::has_single_bit(candidates[cell])
                     ? std::countr_zero(candidates[cell]) + 1
                     : 0;
  return lone;
}

CandidateGrid centre_marks_to_write(const Record& record) {
  const Position& position = record.position;
  if (CandidateGrid centre = record.play.centre; !centre.empty()) {
    for (std::size_t cell = 0; cell < position.marks.size(); ++cell)
      centre[cell] &= position.marks[cell];
    return centre;
  }
  const Grid filled = filled_cells(position);
  if (!has_struck_candidates(position)) return CandidateGrid(filled.size());
  CandidateGrid marks = current_candidates(position);
  for (std::size_t cell = 0; cell < filled.size(); ++cell)
    if (filled[cell] != 0) marks[cell] = 0;
  return marks;
}

}  // namespace ninefold::formats
