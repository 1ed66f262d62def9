#include "formats/batch.hpp"

#include <algorithm>
#include <utility>

#include "formats/record.hpp"

namespace ninefold::formats {

void Batch::reserve(std::size_t count) {
  grids_.reserve(count);
  slots_.reserve(count);
}

void Batch::add(Record record) {
  const Grid& givens = record.position.puzzle.givens;
  Grid9 grid = {};
  if (record.error.empty() && record.about.empty() && record.play == Play() &&
      record.solution.empty() && record.warnings.empty() &&
      record.position == Position{.puzzle = {.shape = {}, .givens = givens}}) {
    std::copy(givens.begin(), givens.end(), grid.begin());
    add_plain(grid, record.line, record.note);
    return;
  }
  add_plain(grid, record.line, {});
  slots_.back().detail = static_cast<std::int32_t>(details_.size());
  details_.push_back(std::move(record));
}

Record Batch::record(std::size_t i) const {
  const Slot& slot = slots_[i];
  if (!is_plain(i)) return details_[slot.detail];
  Record record = {
      .position = {.puzzle = {.shape = {}, .givens = {grids_[i].begin(), grids_[i].end()}}},
      .line = slot.line,
      .note = std::string(note(i))};
  take_solution_from_note(record);
  return record;
}

std::string_view Batch::note(std::size_t i) const {
  if (!is_plain(i)) return details_[slots_[i].detail].note;
  const std::uint32_t start = i == 0 ? 0 : slots_[i - 1].note_end;
  return std::string_view(notes_).substr(start, slots_[i].note_end - start);
}

}  // namespace ninefold::formats
