#include "photo/reading.hpp"

#include "photo/finding/grids.hpp"
#include "photo/judgement.hpp"
#include "photo/typed.hpp"

namespace ninefold {
namespace photo {
namespace {

constexpr std::size_t kMostGridsRead = 4;
/// With fewer, it is a crossword, a table or an empty grid.
constexpr int kFewestDigits = 8;
/// With more, it is the answer to a puzzle, even if some of its small digits were not read.
constexpr int kMostClues = 60;
/// Of the side of the grid that is read: another this large may have been meant.
constexpr double kRivalShare = 0.8;
constexpr double kShareOfASmallGrid = 0.65;

Reading reading_at(const Lattice& lattice, const Pyramid& photo, const Puzzle& blank) {
  const SeenGrid seen = see_cells(photo, lattice);
  return {judge(seen.cells, blank), seen.lattice};
}

/// From the least wanted on.
enum class Content : std::uint8_t { nothing, answer, finished_game, open_game };

Content content_of(const Position& position) {
  const auto count = [](const Grid& grid) {
    return std::count_if(grid.begin(), grid.end(), [](int value) { return value != 0; });
  };
  const auto clues = count(position.puzzle.givens);
  if (clues < kFewestDigits) return Content::nothing;
  if (clues > kMostClues) return Content::answer;
  return clues + count(position.entries) == 81 ? Content::finished_game : Content::open_game;
}

/// `size` is that of the new grid against the old. A small answer may be misread as a game, so the
/// far larger of two games wins.
bool is_better(Content fresh, Content old, double size) {
  if (std::min(fresh, old) > Content::answer && std::min(size, 1 / size) < kShareOfASmallGrid)
    return size > 1;
  return fresh > old;
}

}  // namespace

Reading read_grid(const Pyramid& photo, const Puzzle& blank,
                  const std::optional<Corners>& corners) {
  if (corners) return reading_at(grid_at(*corners, photo), photo, blank);
  std::vector<Lattice> grids;
  std::optional<Reading> chosen;
  Content best = Content::nothing;
  bool has_a_grid = false;
  for (const Search effort : {Search::quick, Search::thorough}) {
    if (best > Content::answer) break;
    grids = find_grids(photo, effort);
    if (effort == Search::quick) has_a_grid = !grids.empty();
    for (const Lattice& grid : std::span(grids).first(std::min(grids.size(), kMostGridsRead))) {
      const double size = chosen ? grid.cell_side() / chosen->lattice.cell_side() : 1;
      if (!is_better(Content::open_game, best, size)) continue;
      Reading reading = reading_at(grid, photo, blank);
      const Content content = content_of(reading.record.position);
      if (!is_better(content, best, size)) continue;
      if (effort == Search::thorough && !has_one_solution(reading.record.position.puzzle)) continue;
      chosen = std::move(reading);
      best = content;
    }
  }
  if (!chosen && !has_a_grid) throw Error("no whole 9×9 grid was found in the picture");
  if (!chosen) throw Error("the grid in the picture holds no puzzle that can be read");
  const double side = chosen->lattice.cell_side();
  if (std::count_if(grids.begin(), grids.end(),
                    [&](const Lattice& grid) { return grid.cell_side() > kRivalShare * side; }) > 1)
    chosen->record.warnings.emplace_back(
        "the picture has several grids; crop it to choose another");
  return std::move(*chosen);
}

}  // namespace photo

Record read_photo(const Photo& photo) { return photo::read_grid(photo::Pyramid(photo)).record; }

}  // namespace ninefold
