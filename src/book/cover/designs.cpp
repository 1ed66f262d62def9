#include "book/cover/designs.hpp"

#include <array>
#include <cmath>

#include "grid/geometry.hpp"
#include "print/language/names.hpp"
#include "print/painter.hpp"

namespace ninefold::book {
namespace {

using print::Align;
using print::Box;
using print::Colour;
using print::kBlack;
using print::kWhite;

constexpr std::string_view kDisplayFace = "Noto Sans Display";
constexpr std::string_view kSerifFace = "Noto Serif";

/// Printers refuse transparency, so a tint is mixed instead.
Colour mix(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16})
    mixed |= std::lround(std::lerp(from >> shift & 255, to >> shift & 255, share)) << shift;
  return mixed;
}

/// The unit of a design's type and ornaments, so that a square or wide trim does not crowd them.
double unit_of(Box page) { return std::min(page.width, page.height * 0.7) / 100; }

Box square_in(Box box) {
  return picture::square_around(box.centre(), std::min(box.width, box.height) / 2);
}

/// The sample on a card, with every other box tinted.
void draw_card(const Easel& easel, Box card, Colour paper, Colour tint) {
  const Puzzle& puzzle = easel.sample.puzzle;
  const Box square = inset(card, card.width / 28);
  const print::GridLayout grid(puzzle, square, {}, {easel.symbols, print::kSmallestText});
  const Geometry geometry(puzzle.shape);
  easel.canvas.fill(card, paper);
  const double width = puzzle.shape.box_columns() * grid.cell_side();
  const double height = puzzle.shape.box_rows() * grid.cell_side();
  for (int box = 0; puzzle.shape.has_boxes() && box < geometry.size(); ++box) {
    const int band = box / puzzle.shape.box_rows();
    const int stack = box % puzzle.shape.box_rows();
    if ((band + stack) % 2 == 1)
      easel.canvas.fill(
          {grid.square().x + stack * width, grid.square().y + band * height, width, height}, tint);
  }
  paint(easel.canvas, grid.lines(), grid, kBlack);
  paint(easel.canvas, grid.digits(puzzle.givens), grid, kBlack);
}

/// A large title at the top left, and a tilted puzzle that runs off the page.
namespace bold {

constexpr double kTilt = -8;

Box foot_of(const CoverSheet& sheet) {
  const double top = sheet.front.bottom() - 0.115 * sheet.front.height;
  return {sheet.front.x, top, sheet.whole.width - sheet.front.x, sheet.whole.height - top};
}

CoverLayout lay_out(const CoverSheet& sheet, const Palette& colours) {
  const Box front = sheet.front;
  const double unit = unit_of(front);
  const Box head = part_of(front, 0.085, 0.065, 0.83, 0.35);
  return {.title = {head, {17 * unit, true, colours.ink, kDisplayFace, 1.06}, Align::left},
          .subtitle = {head, {4.3 * unit, false, colours.ink, {}, 1.3}, Align::left},
          .author = {part_of(front, 0.085, 0.905, 0.83, 0.055),
                     {5 * unit, true, ink_on(colours.accent), {}, 1.2},
                     Align::left},
          .badge = picture::square_around(
              {front.x + 0.075 * front.width + 13.5 * unit, front.y + 0.56 * front.height},
              13.5 * unit),
          .panel = part_of(front, 0.085, 0.43, 0.83, 0.42),
          .back = part_of(sheet.back, 0.11, 0.1, 0.78, 0.66)};
}

void draw_ground(const Easel& easel, const CoverLayout& /*layout*/) {
  const Box whole = easel.sheet.whole;
  const double cell = 14 * unit_of(easel.sheet.front);
  const int reach = static_cast<int>((whole.width + whole.height) / cell / 2);
  const print::Point centre = easel.sheet.front.centre();
  const double far = 2 * reach * cell;
  easel.canvas.turned(centre, kTilt, [&] {
    for (int i = -2 * reach; i <= 2 * reach; ++i) {
      const print::Pen pen = {i % 3 == 0 ? 3.0 : 1.0,
                              mix(easel.colours.ground, easel.colours.ink, 0.07)};
      easel.canvas.line({centre.x + i * cell, centre.y - far},
                        {centre.x + i * cell, centre.y + far}, pen);
      easel.canvas.line({centre.x - far, centre.y + i * cell},
                        {centre.x + far, centre.y + i * cell}, pen);
    }
  });
  Box band = foot_of(easel.sheet);
  band.width += std::exchange(band.x, 0);
  easel.canvas.fill(band, easel.colours.accent);
}

void draw_panel(const Easel& easel, const CoverLayout& layout) {
  const Box front = easel.sheet.front;
  const double side = std::min(0.84 * front.width, 0.62 * front.height);
  const Box card = {front.right() - 0.93 * side, layout.panel.y + 0.09 * side, side, side};
  const double shadow = 1.6 * unit_of(front);
  easel.canvas.clipped({0, 0, easel.sheet.whole.width, foot_of(easel.sheet).y}, [&] {
    easel.canvas.turned(card.centre(), kTilt, [&] {
      easel.canvas.fill({card.x - shadow, card.y + shadow, side, side},
                        mix(easel.colours.ground, kBlack, 0.4));
      draw_card(easel, card, kWhite, mix(easel.colours.accent, kWhite, 0.68));
    });
  });
}

}  // namespace bold

/// A gift book: a serif face, centred within a double frame.
namespace classic {

constexpr Colour kIvory = 0xfbf6e9;

CoverLayout lay_out(const CoverSheet& sheet, const Palette& colours) {
  const Box front = sheet.front;
  const double unit = unit_of(front);
  const Box head = part_of(front, 0.14, 0.135, 0.72, 0.285);
  const Box panel = part_of(front, 0.2, 0.44, 0.6, 0.37);
  const Box card = square_in(panel);
  return {
      .title = {head, {12 * unit, true, colours.ink, kSerifFace, 1.12}},
      .subtitle = {head, {3.7 * unit, false, colours.accent, kSerifFace, 1.35}},
      .author = {part_of(front, 0.16, 0.85, 0.68, 0.06),
                 {4.4 * unit, false, colours.ink, kSerifFace, 1.2}},
      .badge = picture::square_around({card.right() + unit, card.bottom() - 6 * unit}, 9 * unit),
      .panel = panel,
      .back = part_of(sheet.back, 0.15, 0.13, 0.7, 0.56)};
}

void draw_diamond(const Easel& easel, print::Point at, double radius) {
  easel.canvas.fill(
      {{at.x, at.y - radius}, {at.x + radius, at.y}, {at.x, at.y + radius}, {at.x - radius, at.y}},
      easel.colours.accent);
}

void draw_frame(const Easel& easel, Box frame) {
  const double unit = unit_of(easel.sheet.front);
  const Box inner = inset(frame, 1.3 * unit);
  easel.canvas.outline(frame, {0.55 * unit, easel.colours.accent});
  easel.canvas.outline(inner, {0.18 * unit, easel.colours.accent});
  for (const double x : {inner.x + 2.6 * unit, inner.right() - 2.6 * unit})
    for (const double y : {inner.y + 2.6 * unit, inner.bottom() - 2.6 * unit})
      draw_diamond(easel, {x, y}, unit);
}

void draw_ground(const Easel& easel, const CoverLayout& /*layout*/) {
  const CoverSheet& sheet = easel.sheet;
  const double unit = unit_of(sheet.front);
  const double margin = std::max(6.5 * unit, 1.3 * kSafeMargin);
  draw_frame(easel, inset(sheet.front, margin));
  Box back = inset(sheet.back, margin);
  back.height = sheet.barcode().y - kSafeMargin - back.y;
  draw_frame(easel, back);
  const print::Point at = {sheet.front.centre().x, sheet.front.y + 0.105 * sheet.front.height};
  draw_diamond(easel, at, 1.5 * unit);
  for (const double side : {-unit, unit}) {
    draw_diamond(easel, {at.x + 3.6 * side, at.y}, 0.8 * unit);
    easel.canvas.line({at.x + 6 * side, at.y}, {at.x + 18 * side, at.y},
                      {0.18 * unit, easel.colours.accent});
  }
}

void draw_panel(const Easel& easel, const CoverLayout& layout) {
  const double unit = unit_of(easel.sheet.front);
  const Box card = square_in(layout.panel);
  easel.canvas.outline(inset(card, -unit), {0.3 * unit, easel.colours.accent});
  draw_card(easel, card, kIvory, mix(easel.colours.accent, kIvory, 0.65));
}

}  // namespace classic

/// Bright tiles with the puzzle's digits or shapes, all round the book, and the type on a plate.
namespace tiles {

constexpr int kAcross = 6;

double tile_side(const CoverSheet& sheet) {
  return std::min(sheet.front.width, 0.7 * sheet.front.height) / kAcross;
}

Box plate_of(const CoverSheet& sheet) { return part_of(sheet.front, 0.085, 0.1, 0.83, 0.42); }

CoverLayout lay_out(const CoverSheet& sheet, const Palette& colours) {
  const double unit = unit_of(sheet.front);
  const Box plate = plate_of(sheet);
  const Box head = part_of(plate, 0.06, 0.07, 0.88, 0.73);
  Box back = part_of(sheet.back, 0.14, 0.135, 0.72, 0.58);
  back.height = std::min(back.height, sheet.barcode().y - 12 * unit - back.y);
  return {.title = {head, {14 * unit, true, colours.ink, kDisplayFace, 1.08}},
          .subtitle = {head, {4.1 * unit, false, colours.ink, {}, 1.3}},
          .author = {part_of(plate, 0.25, 0.84, 0.5, 0.11),
                     {4.3 * unit, true, colours.accent, {}, 1.2}},
          .badge = picture::square_around({plate.right() - 10 * unit, plate.bottom() + 5 * unit},
                                          11 * unit),
          .panel = part_of(sheet.front, 0.14, 0.57, 0.72, 0.36),
          .back = back};
}

void draw_plate(const Easel& easel, Box plate) {
  const double unit = unit_of(easel.sheet.front);
  easel.canvas.fill(inset(plate, -1.1 * unit), kWhite);
  easel.canvas.fill(plate, easel.colours.ground);
}

void draw_ground(const Easel& easel, const CoverLayout& layout) {
  constexpr std::array<Colour, 6> kBright = {0xf2594b, 0x2fb5c4, 0xffc233,
                                             0x6dbf4b, 0xff8f3f, 0xb77fe0};
  const CoverSheet& sheet = easel.sheet;
  const double side = tile_side(sheet);
  const int size = easel.sample.puzzle.shape.size();
  const print::Names names(easel.sample.puzzle, english(), easel.symbols);
  const int columns = static_cast<int>(sheet.front.width / side) + 1;
  easel.canvas.fill(sheet.whole, kWhite);
  // The tiles count outwards from the spine, and from the top of the trimmed page.
  for (int row = -1; row * side < sheet.whole.height; ++row)
    for (int column = -columns - 1; column <= columns; ++column) {
      const Box tile = {(column < 0 ? sheet.spine.x : sheet.front.x) + column * side,
                        kBleed + row * side, side, side};
      const int turn = 2 * (row + 1) + (row + 1) / 3 + column + columns + 1;
      const Colour colour = kBright[turn % kBright.size()];
      const bool has_symbols = !easel.symbols.empty();
      easel.canvas.fill(inset(tile, side / 36), has_symbols ? mix(colour, kWhite, 0.62) : colour);
      if ((turn * turn + row) % 5 == 1) continue;
      const int value = 1 + (3 * (row + 1) + (row + 1) / 2 + column + columns + 1) % size;
      easel.canvas.symbol(names.digit(value), tile.centre(),
                          {(value > 9 ? 0.5 : 0.62) * side, true,
                           has_symbols ? easel.colours.ground : kWhite, kDisplayFace});
    }
  easel.canvas.fill({sheet.spine.x, 0, sheet.spine.width, sheet.whole.height},
                    easel.colours.ground);
  draw_plate(easel, plate_of(sheet));
  draw_plate(easel, inset(layout.back, -5 * unit_of(sheet.front)));
}

/// The tiles are the picture.
void draw_panel(const Easel& /*easel*/, const CoverLayout& /*layout*/) {}

}  // namespace tiles

constexpr auto kDesigns = std::to_array<CoverDesign>({
    {"bold", {0x14406b, kWhite, 0xffc233}, bold::lay_out, bold::draw_ground, bold::draw_panel},
    {"classic",
     {0x173f35, classic::kIvory, 0xd9b866},
     classic::lay_out,
     classic::draw_ground,
     classic::draw_panel},
    {"tiles", {0x23285c, kWhite, 0xffd75e}, tiles::lay_out, tiles::draw_ground, tiles::draw_panel},
});

}  // namespace

std::span<const CoverDesign> cover_designs() { return kDesigns; }

void draw_specimen(const Easel& easel, Box room) {
  room = part_of(room, 0.17, 0, 0.66, 1);
  const Puzzle& puzzle = easel.sample.puzzle;
  const double smallest_cell = puzzle.is_classic() ? 14 : 22;
  if (std::min(room.width, room.height) >=
      std::max(1.6 * print::kInch, smallest_cell * puzzle.shape.size()))
    draw_card(easel, square_in(room), kWhite, mix(easel.colours.accent, kWhite, 0.75));
}

Colour ink_on(Colour ground) {
  const double brightness =
      0.299 * (ground >> 16 & 255) + 0.587 * (ground >> 8 & 255) + 0.114 * (ground & 255);
  return brightness > 150 ? 0x1b1b1f : kWhite;
}

}  // namespace ninefold::book
