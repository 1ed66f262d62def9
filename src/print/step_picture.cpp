#include "print/step_picture.hpp"

#include <array>
#include <cmath>

#include "grid/puzzle.hpp"
#include "print/grid_picture.hpp"

namespace ninefold::print {
namespace {

constexpr Colour kPatternCell = 0xfff3c4;
constexpr Colour kLinkColour = 0x1c5fb8;
constexpr Colour kLoopColour = 0xf0c95a;

enum class Role : std::uint8_t { on, off, extra, placed, removed };

void draw_badge(Canvas& canvas, Role role, Point at, double radius) {
  if (role == Role::on) {
    canvas.disc(at, radius, 0x8fdc9b);
  } else if (role == Role::off) {
    canvas.disc(at, radius, 0xe3eeff);
    canvas.ring(at, radius - 0.3, {.colour = kLinkColour});
  } else if (role == Role::extra) {
    canvas.fill(square_around(at, radius * 0.95), 0xd8b4f5);
  } else if (role == Role::placed) {
    canvas.disc(at, radius * 1.1, 0x8fdc9b);
    canvas.ring(at, radius * 1.15, {radius / 3.5, 0x11632a});
  } else {
    canvas.disc(at, radius, 0xffb8b0);
    canvas.line({at.x - radius, at.y + radius}, {at.x + radius, at.y - radius},
                {radius / 5, 0xc4170c});
  }
}

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Point towards(Point from, Point to, double length) {
  const double share = length / distance(from, to);
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Between the nearest members of its ends. It bends towards the centre of the grid, so as to miss
/// the candidates in line.
void draw_link(Canvas& canvas, const GridPicture& grid, const Link& link, Point centre) {
  Point from;
  Point to;
  double length = INFINITY;
  for (const Candidate a : link.from)
    for (const Candidate b : link.to)
      if (a != b && distance(grid.centre_of(a), grid.centre_of(b)) < length) {
        from = grid.centre_of(a);
        to = grid.centre_of(b);
        length = distance(from, to);
      }
  const double radius = grid.candidate_radius();
  if (std::isinf(length) || length < 2.5 * radius) return;
  const Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
  const Point aside = {to.y - from.y, from.x - to.x};
  const bool is_inwards = aside.x * (centre.x - middle.x) + aside.y * (centre.y - middle.y) >= 0;
  const double bend = std::min(0.2, 4 * radius / length) * (is_inwards ? 1 : -1);
  const Point pull = {middle.x + aside.x * bend, middle.y + aside.y * bend};
  canvas.curve(towards(from, pull, radius), pull, towards(to, pull, radius),
               {radius / 4.5, kLinkColour, !link.strong});
}

}  // namespace

void draw_step(Canvas& canvas, const Position& before, const Step& step, Box square,
               Colour entries) {
  const GridPicture grid(canvas, before.puzzle, square);
  const Highlights& shown = step.highlights;
  for (const int cell : shown.cells) canvas.fill(grid.box_of(cell), kPatternCell);
  for (const std::vector<int>& loop : shown.loops)
    for (std::size_t i = 0; i < loop.size(); ++i)
      canvas.line(grid.box_of(loop[i]).centre(), grid.box_of(loop[(i + 1) % loop.size()]).centre(),
                  {grid.candidate_radius() / 2, kLoopColour});
  grid.draw_lines();
  for (const Link& link : shown.links) draw_link(canvas, grid, link, square.centre());

  const auto badges = [&](Role role, const std::vector<Candidate>& candidates) {
    for (const Candidate candidate : candidates)
      draw_badge(canvas, role, grid.centre_of(candidate), grid.candidate_radius());
  };
  badges(Role::on, shown.on);
  badges(Role::off, shown.off);
  badges(Role::extra, shown.extras);
  badges(Role::placed, step.place);
  badges(Role::removed, step.eliminate);
  const Grid filled = filled_cells(before);
  grid.draw_digits(filled, entries);
  grid.draw_candidates(filled, current_candidates(before));
}

double draw_key(Canvas& canvas, Box box, const Font& font, bool draws) {
  constexpr auto kLabels = std::to_array<const char*>(
      {"pattern, or true", "false", "fin or guardian", "placed", "removed", "strong", "weak link"});
  constexpr int kBadges = 5;
  const double radius = font.size / 2;
  Point at = {box.x, box.y};
  for (int i = 0; i < static_cast<int>(kLabels.size()); ++i) {
    const double sign = (i < kBadges ? 2 : 4) * radius;
    const double width = sign + radius + canvas.width_of(kLabels[i], font) + 1;
    if (at.x + width > box.right()) at = {box.x, at.y + font.line_height()};
    const double middle = at.y + font.size * 0.7;
    if (draws && i < kBadges) draw_badge(canvas, Role(i), {at.x + radius, middle}, radius);
    if (draws && i >= kBadges)
      canvas.line({at.x, middle}, {at.x + sign, middle}, {1, kLinkColour, i > kBadges});
    if (draws) canvas.text(kLabels[i], {at.x + sign + radius, at.y, width}, font, Align::left);
    at.x += width + font.size;
  }
  return at.y + font.line_height() - box.y;
}

}  // namespace ninefold::print
