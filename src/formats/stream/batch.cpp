#include "formats/stream/batch.hpp"

#include <algorithm>
#include <utility>

#include "formats/record.hpp"
#include "formats/stream/plain_line.hpp"

namespace ninefold::formats {

void Batch::reserve(std::size_t count) {
  grids_.reserve(count);
  slots_.reserve(count);
}

bool Batch::is_plain_puzzle(const Record& record) {
  const auto& [puzzle, entries, marks, givens_known] = record.position;
  return record.error.empty() && record.warnings.empty() && record.unread.empty() &&
         puzzle.shape == Shape() && puzzle.candidates.empty() && puzzle.rules.empty() &&
         puzzle.alphabet == "123456789" && entries.empty() && marks.empty() && givens_known;
}

void Batch::add(Record&& record) {
  Grid9 grid = {};
  if (is_plain_puzzle(record)) {
    const Grid& givens = record.position.puzzle.givens;
    std::copy(givens.begin(), givens.end(), grid.begin());
    if (record.about.empty() && record.play == Play() && !record.unsure &&
        record.drawings.empty() && !record.fog) {
      add_plain(grid, record.line, record.note);
      if (record.columns.empty() && record.solution.empty()) return;
      slots_.back().form = Form::with_fields;
      slots_.back().index = fields_.size();
      fields_.push_back({std::move(record.columns), std::move(record.solution)});
      return;
    }
  }
  add_plain(grid, record.line, {});
  slots_.back().form = Form::whole;
  slots_.back().index = wholes_.size();
  if (record.error.empty()) take_solution_from_note(record);
  wholes_.push_back(std::move(record));
}

std::size_t Batch::take_bare_lines(std::string_view& text, std::uint64_t first_line) {
  const auto note_end = static_cast<std::uint32_t>(notes_.size());
  const char* at = text.data();
  const char* const end = at + text.size();
  std::uint64_t line = first_line;
  while (end - at > 82) {
    const int length = at[81] == '\r' ? 83 : 82;
    if (at[length - 1] != '\n') break;
    // Read in place: a copy would have to wait for the overlapping stores.
    if (!read_plain_line(at, grids_.emplace_back())) {
      grids_.pop_back();
      break;
    }
    Slot& slot = slots_.emplace_back();
    slot.line = line++;
    slot.note_end = note_end;
    at += length;
  }
  text.remove_prefix(at - text.data());
  return line - first_line;
}

Record Batch::record(std::size_t i) const {
  const Slot& slot = slots_[i];
  if (is_whole(i)) return wholes_[slot.index];
  Record record = {
      .position = {.puzzle = {.shape = {}, .givens = {grids_[i].begin(), grids_[i].end()}}},
      .line = slot.line,
      .note = std::string(note(i))};
  if (slot.form == Form::with_fields) {
    record.columns = fields_[slot.index].columns;
    record.solution = fields_[slot.index].solution;
  }
  take_solution_from_note(record);
  return record;
}

Record Batch::pop() {
  Record last = record(size() - 1);
  if (slots_.back().form == Form::with_fields) fields_.pop_back();
  if (slots_.back().form == Form::whole) wholes_.pop_back();
  grids_.pop_back();
  slots_.pop_back();
  notes_.resize(slots_.empty() ? 0 : slots_.back().note_end);
  return last;
}

std::string_view Batch::note(std::size_t i) const {
  if (is_whole(i)) return wholes_[slots_[i].index].note;
  const std::uint32_t start = i == 0 ? 0 : slots_[i - 1].note_end;
  return std::string_view(notes_).substr(start, slots_[i].note_end - start);
}

}  // namespace ninefold::formats
