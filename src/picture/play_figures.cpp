#include "picture/play_figures.hpp"

#include <array>
#include <bit>

#include "grid/puzzle.hpp"

namespace ninefold::picture {
namespace {

// clang-format off
/// Those of the page's light theme.
constexpr std::array<Colour, 9> kPlayersColours = {
    0xffc0bf, 0xb8e7ae, 0xaaddff, 0xe5d994, 0xe0cbff, 0xffca9b, 0x92ebda, 0xffc1ea, 0x8fe7fd};
/// The places of corner marks, in cells from the centre: the corners first, and then the edges.
constexpr std::array<Point, 8> kCornerPlaces = {{{-0.34, -0.33}, {0.34, -0.33}, {-0.34, 0.33}, {0.34, 0.33},
                                                 {0, -0.33}, {0, 0.33}, {-0.34, 0}, {0.34, 0}}};
// clang-format on

std::vector<int> values_in(const CandidateGrid& marks, int cell) {
  std::vector<int> values;
  for (std::uint64_t digits = marks.empty() ? 0 : marks[cell]; digits != 0; digits &= digits - 1)
    values.push_back(std::countr_zero(digits) + 1);
  return values;
}

}  // namespace

Figures colour_figures(const Play& play, const GridLayout& grid) {
  Figures figures;
  for (int cell = 0; cell < std::ssize(play.colours); ++cell)
    if (play.colours[cell] != 0)
      figures.push_back({Role::wash,
                         Form::square,
                         {grid.centre_of(cell)},
                         grid.cell_side() / 2,
                         "",
                         Style{kPlayersColours[play.colours[cell] - 1]}});
  return figures;
}

Figures mark_figures(const Play& play, const Grid& filled, const GridLayout& grid) {
  const double side = grid.cell_side();
  Figures figures;
  const auto add = [&](Candidate mark, Point offset, double size) {
    const Point centre = grid.centre_of(mark.cell);
    const Point at = {centre.x + offset.x * side, centre.y + offset.y * side};
    if (const auto colour = play.mark_colours.find(mark); colour != play.mark_colours.end())
      figures.push_back({Role::wash,
                         Form::disc,
                         {at},
                         0.55 * size * side,
                         "",
                         Style{kPlayersColours[colour->second - 1]}});
    figures.push_back(
        {Role::candidate, Form::text, {at}, size * side, symbol_of(mark.value, grid.puzzle())});
  };
  for (int cell = 0; cell < std::ssize(filled); ++cell) {
    if (filled[cell] != 0) continue;
    const std::vector<int> corner = values_in(play.corner, cell);
    for (std::size_t i = 0; i < corner.size(); ++i) {
      // Further rounds of marks move inwards.
      const std::size_t round = i / kCornerPlaces.size();
      const double reach = 1.0 / static_cast<double>(1 + round);
      const Point place = kCornerPlaces[i % kCornerPlaces.size()];
      add({cell, corner[i]}, {place.x * reach, place.y * reach}, 0.24);
    }
    const std::vector<int> centre = values_in(play.centre, cell);
    const auto count = static_cast<double>(centre.size());
    const double pitch = std::min(0.17, 0.9 / std::max(count, 1.0));
    for (std::size_t i = 0; i < centre.size(); ++i)
      add({cell, centre[i]}, {(static_cast<double>(i) - (count - 1) / 2) * pitch, 0}, 1.6 * pitch);
  }
  return figures;
}

}  // namespace ninefold::picture
