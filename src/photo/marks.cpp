// Marks stand in lines, so a cell is cut into bands of ink, and each band into glyphs. Where most
// glyphs stand at their digit's place on a keypad, the place names them all.
#include "photo/marks.hpp"

#include <functional>

namespace ninefold::photo {
namespace {

// Lengths in the pixels of a cell's picture.
constexpr int kCellPixels = 72;
constexpr int kHalfOfWidestStroke = 4;
constexpr int kBorder = 9;
constexpr int kLowestMark = 6;
constexpr int kTallestMark = 26;

/// Of the deepest ink in the cell.
constexpr float kInkShare = 0.36F;
constexpr float kClearChance = 0.9F;
constexpr double kShareOnAKeypad = 0.6;

/// For each pixel the one that comes first in `order`, of the square around it.
template <typename Order>
Plane spread(Plane plane, Order order) {
  for (int pass = 0; pass < 2; ++pass) {
    const std::vector<std::uint8_t> before = plane.values;
    for (int y = 0; y < kCellPixels; ++y) {
      std::array<std::uint8_t, kCellPixels> row;
      std::copy_n(&before[y * kCellPixels], kCellPixels, row.begin());
      const int last = std::min(y + kHalfOfWidestStroke, kCellPixels - 1);
      for (int near = std::max(y - kHalfOfWidestStroke, 0); near <= last; ++near)
        std::transform(row.begin(), row.end(), &before[near * kCellPixels], row.begin(),
                       [&](std::uint8_t a, std::uint8_t b) { return std::min(a, b, order); });
      // Each pass also transposes.
      for (int x = 0; x < kCellPixels; ++x) plane.values[x * kCellPixels + y] = row[x];
    }
  }
  return plane;
}

/// Takes out of each row and column near the border what runs along nearly all of it.
void erase_lines(Plane& ink) {
  for (const auto& [along, across] : {std::pair{1, kCellPixels}, {kCellPixels, 1}})
    for (int line = 0; line < kCellPixels; ++line) {
      if (line >= kBorder && line < kCellPixels - kBorder) continue;
      std::array<std::uint8_t, kCellPixels> levels;
      for (int i = 0; i < kCellPixels; ++i) levels[i] = ink.values[line * across + i * along];
      std::sort(levels.begin(), levels.end());
      const bool is_edge = line < 2 || line >= kCellPixels - 2;
      const int least = is_edge ? 255 : 2 * levels[kCellPixels / 4];
      for (int i = 0; i < kCellPixels; ++i) {
        std::uint8_t& level = ink.values[line * across + i * along];
        level = std::max(level - least, 0);
      }
    }
}

/// How much each pixel differs from what lies around its stroke, which may be any fill.
Plane strokes_in(const Plane& grey, const Window& window) {
  Plane cell = {kCellPixels, kCellPixels};
  std::vector<float> inner;
  for (int y = 0; y < kCellPixels; ++y)
    for (int x = 0; x < kCellPixels; ++x) {
      const float level = grey.at(window(x, y));
      cell.values[y * kCellPixels + x] = static_cast<std::uint8_t>(level);
      if (std::min(x, y) >= kBorder && std::max(x, y) < kCellPixels - kBorder)
        inner.push_back(level);
    }
  const auto [darkest, lightest] = std::minmax_element(inner.begin(), inner.end());
  if (2 * median_of(inner) < *darkest + *lightest)
    for (std::uint8_t& level : cell.values) level = 255 - level;
  Plane ink = spread(spread(cell, std::greater()), std::less());
  std::transform(ink.values.begin(), ink.values.end(), cell.values.begin(), ink.values.begin(),
                 std::minus());
  erase_lines(ink);
  return ink;
}

struct Span {
  double from = 0;
  double to = kCellPixels;

  double length() const { return to - from; }
  double middle() const { return (from + to) / 2; }
  Span part(int index, int parts) const {
    return {from + length() * index / parts, from + length() * (index + 1) / parts};
  }
};

struct Glyph {
  int digit;
  float chance;
  /// Its digit if it stands on a keypad.
  int key;
  double height;
};

class MarkedCell {
 public:
  MarkedCell(Plane ink, const Classifier& classifier)
      : ink_(std::move(ink)),
        threshold_(kInkShare * *std::max_element(ink_.values.begin(), ink_.values.end())),
        classifier_(classifier) {}

  std::vector<Glyph> glyphs() const {
    std::vector<Glyph> found;
    for (const Span band : runs(Axis::down, {}, {})) {
      const int lines = 1 + static_cast<int>(band.length() / kTallestMark);
      for (int line = 0; line < lines; ++line)
        for (const Span columns : runs(Axis::across, {}, band.part(line, lines))) {
          const std::vector<Span> rows = runs(Axis::down, band.part(line, lines), columns);
          if (!rows.empty()) add_word(columns, {rows.front().from, rows.back().to}, found);
        }
    }
    return found;
  }

 private:
  enum class Axis : std::uint8_t { across, down };

  /// The stretches of `along` that have ink somewhere in `other`.
  std::vector<Span> runs(Axis axis, Span along, Span other) const {
    std::vector<Span> found;
    for (int i = static_cast<int>(along.from); i < along.to; ++i) {
      bool has_ink = false;
      for (int j = static_cast<int>(other.from); j < other.to; ++j)
        has_ink |= ink_.values[axis == Axis::down ? i * kCellPixels + j : j * kCellPixels + i] >
                   threshold_;
      if (!has_ink) continue;
      if (found.empty() || found.back().to < i) found.push_back({1.0 * i, 0});
      found.back().to = i + 1;
    }
    return found;
  }

  /// Digits that touch are cut into equal parts, in the number that reads best.
  void add_word(Span columns, Span rows, std::vector<Glyph>& found) const {
    if (rows.length() < kLowestMark) return;
    const double widths = columns.length() / rows.length();
    const int fewest = 1 + static_cast<int>(widths / 1.02);
    std::vector<Glyph> best;
    float best_chance = -1;
    for (int parts = fewest; parts <= std::max(1.0 * fewest, widths / 0.55); ++parts) {
      std::vector<Glyph> word;
      float chance = 1;
      for (int i = 0; i < parts; ++i) {
        const Glyph glyph = glyph_at(columns.part(i, parts), rows);
        // An app lists marks in order.
        chance *= glyph.chance * (i > 0 && glyph.digit <= word.back().digit ? 0.01F : 1);
        word.push_back(glyph);
      }
      if (chance > best_chance) best = word;
      best_chance = std::max(best_chance, chance);
    }
    found.insert(found.end(), best.begin(), best.end());
  }

  /// train/cells.py prepares the same view.
  Glyph glyph_at(Span columns, Span rows) const {
    const double pixel = rows.length() * 4 / 3 / kMarkSide;
    Features view = {kMarkSide, 1};
    for (int y = 0; y < kMarkSide; ++y)
      for (int x = 0; x < kMarkSide; ++x) {
        const Spot off = Spot{x + 0.5 - kMarkSide / 2.0, y + 0.5 - kMarkSide / 2.0} * pixel;
        if (std::abs(off.x) < columns.length() / 2 + pixel)
          *view.at(y, x) = ink_.at(Spot{columns.middle(), rows.middle()} + off);
      }
    const float deepest = *std::max_element(view.values.begin(), view.values.end());
    for (float& value : view.values) value *= 2 / (deepest + 1);
    const std::vector<float> chances = classifier_.read_mark(view);
    const auto best = std::max_element(chances.begin(), chances.end());
    const auto third = [](Span span) {
      return (span.middle() > 0.36 * kCellPixels) + (span.middle() > 0.64 * kCellPixels);
    };
    return {static_cast<int>(best - chances.begin()) + 1, *best,
            3 * third(rows) + third(columns) + 1, rows.length()};
  }

  Plane ink_;
  float threshold_;
  const Classifier& classifier_;
};

}  // namespace

std::vector<Marks> read_marks(const Pyramid& photo, const Lattice& lattice,
                              std::span<const int> cells, const Classifier& classifier) {
  const Plane& grey = photo.level(lattice.cell_side(), 1.8 * kCellPixels).grey;
  std::vector<std::vector<Glyph>> glyphs;
  std::vector<float> heights;
  int on_their_keys = 0;
  for (const int cell : cells) {
    const MarkedCell marked(strokes_in(grey, Window(lattice, cell, kCellPixels, 1)), classifier);
    for (const Glyph& glyph : glyphs.emplace_back(marked.glyphs())) {
      heights.push_back(glyph.height);
      on_their_keys += glyph.digit == glyph.key ? 1 : 0;
    }
  }
  std::vector<Marks> marks(cells.size());
  if (heights.empty()) return marks;
  const bool is_keypad = on_their_keys > kShareOnAKeypad * heights.size();
  const float usual_height = median_of(heights);
  for (std::size_t i = 0; i < cells.size(); ++i)
    for (const Glyph& glyph : glyphs[i]) {
      const std::uint64_t bit = std::uint64_t{1} << ((is_keypad ? glyph.key : glyph.digit) - 1);
      if (is_keypad && glyph.digit != glyph.key && glyph.height < 0.7 * usual_height) continue;
      marks[i].is_clear &= is_keypad ? glyph.digit == glyph.key
                                     : glyph.chance > kClearChance && (marks[i].digits & bit) == 0;
      marks[i].digits |= bit;
    }
  return marks;
}

}  // namespace ninefold::photo
