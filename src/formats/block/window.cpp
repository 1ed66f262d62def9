#include "formats/block/window.hpp"

#include <map>

#include <tuple>

#include "formats/characters.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

bool is_blank_text(std::string_view cell) { return cell == "." || cell == "-"; }
bool has_no_clue(const Row& row) { return all(row.cells, is_blank_text); }

/// The side of the grid in a table this wide, where up to two columns are only its margins.
int likely_side(const Rows& rows, int width) {
  const int side = width == 5 ? 4 : width == 7 ? 6 : width == 10 || width == 11 ? 9 : width;
  const auto fits = [&](const Row& row) {
    return row.sparse && row.width() == width && all(row.cells, [&](const std::string& cell) {
             return cell == "." || (row.optional || to_number(cell).value_or(99) <= side);
           });
  };
  return all(rows, fits) ? side : width;
}

/// The cells inside a window; none if a clue stands beside it.
std::optional<CellTexts> cells_in(const Rows& rows, Window window, int width) {
  CellTexts cells;
  for (int i = window.top; i < window.top + window.size; ++i) {
    if (rows[i].width() != width) return std::nullopt;
    const auto begin = rows[i].cells.begin() + window.left;
    const auto end = begin + window.size;
    if (!std::all_of(rows[i].cells.begin(), begin, is_blank_text) ||
        !std::all_of(end, rows[i].cells.end(), is_blank_text))
      return std::nullopt;
    cells.insert(cells.end(), begin, end);
  }
  return cells;
}

/// 2 for a grid without clashes, 1 for one that can be read, 0 for any other.
int soundness(const CellTexts& cells, const ReadOptions& options) {
  try {
    const Puzzle puzzle = read_cells(cells, options).puzzle;
    return find_clashes(puzzle.shape, puzzle.givens).empty() ? 2 : 1;
  } catch (const Error&) {
    return 0;
  }
}

std::vector<Window> best_windows(const Rows& rows, int size, int width,
                                 const ReadOptions& options) {
  const int height = static_cast<int>(rows.size());
  std::vector<Window> best;
  std::tuple<int, bool, bool> best_rank;
  for (int top = 0; top <= optional_rows(rows) && top + size <= height; ++top)
    for (int left = 0; left + size <= width; ++left) {
      const Window window = {top, left, size};
      const std::optional<CellTexts> cells = cells_in(rows, window, width);
      if (!cells) continue;
      const bool ends_cleanly = top + size == height || has_no_clue(rows[top + size]);
      const bool skips_no_clue = std::all_of(rows.begin(), rows.begin() + top, has_no_clue);
      const std::tuple rank(soundness(*cells, options), ends_cleanly, skips_no_clue);
      if (best.empty() || rank > best_rank) best.clear();
      if (best.empty() || rank == best_rank) best.push_back(window);
      best_rank = std::max(best_rank, rank);
    }
  // With a clash wherever it lies, the puzzle is refused anyway; its cause should be the clash.
  if (std::get<0>(best_rank) < 2 && !best.empty()) best.resize(1);
  return best;
}

}  // namespace

int commonest_width(const Rows& rows) {
  std::map<int, int> votes;
  int best = 0;
  for (const Row& row : rows) {
    const int count = ++votes[row.width()];
    if (count > votes[best] || (count == votes[best] && row.width() > best)) best = row.width();
  }
  return best;
}

int optional_rows(const Rows& rows) {
  constexpr int kMostTitles = 2;
  int count = 0;
  for (int titles = 0; count < static_cast<int>(rows.size()) && rows[count].optional; ++count)
    if (!has_no_clue(rows[count]) && ++titles > kMostTitles) break;
  return count;
}

std::vector<Window> find_windows(const Rows& rows, int width, const ReadOptions& options) {
  if (const int side = likely_side(rows, width); side != width)
    if (std::vector<Window> found = best_windows(rows, side, width, options); !found.empty())
      return found;
  if (optional_rows(rows) == 0 || !is_grid_size(width)) return {};
  return best_windows(rows, width, width, options);
}

}  // namespace ninefold::formats
