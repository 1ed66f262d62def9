// train/cells.py prepares the same views.
#include "photo/patches.hpp"

#include <functional>

namespace ninefold::photo {
namespace {

constexpr double kPatchReach = 1.08;
/// Of a patch: where its borders are not.
constexpr int kInnerFrom = kPatchSide / 4;
constexpr int kInnerTo = kPatchSide - kInnerFrom;
/// Every puzzle has more clues, so the cell of this rank in contrast holds one.
constexpr int kRankOfAClue = 11;

/// The levels of grey in the middle of a patch.
struct Range {
  explicit Range(const Patch& patch) {
    for (int y = kInnerFrom; y < kInnerTo; ++y)
      for (int x = kInnerFrom; x < kInnerTo; ++x) {
        darkest = std::min(darkest, patch[y * kPatchSide + x].grey);
        lightest = std::max(lightest, patch[y * kPatchSide + x].grey);
      }
  }

  float contrast() const { return lightest - darkest; }
  float light(float polarity) const { return 20 + (polarity > 0 ? lightest : 255 - darkest); }

  float darkest = 255;
  float lightest = 0;
};

}  // namespace

Window::Window(const Lattice& lattice, int cell, int side, double reach, Spot shift) {
  const int row = cell / 9;
  const Spot centre = Spot{cell % 9 + 0.5, row + 0.5} + shift;
  right = (lattice(centre + Spot{0.5, 0}) - lattice(centre - Spot{0.5, 0})) * (reach / side);
  down = (lattice(centre + Spot{0, 0.5}) - lattice(centre - Spot{0, 0.5})) * (reach / side);
  first = lattice(centre) - (right + down) * ((side - 1) / 2.0);
}

float median_of(std::vector<float> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

Colour median_of(const std::vector<Colour>& colours) {
  const auto median = [&](float Colour::* channel) {
    std::vector<float> values(colours.size());
    std::transform(colours.begin(), colours.end(), values.begin(), std::mem_fn(channel));
    return median_of(std::move(values));
  };
  return {median(&Colour::grey), median(&Colour::red), median(&Colour::blue)};
}

Colour ground_of(const Patch& patch) {
  constexpr int kMargin = 5;
  std::vector<Colour> colours;
  for (int y = kMargin; y < kPatchSide - kMargin; y += 2)
    for (int x = kMargin; x < kPatchSide - kMargin; x += 2)
      colours.push_back(patch[y * kPatchSide + x]);
  return median_of(colours);
}

CellCutter::CellCutter(const Pyramid& photo, const Lattice& lattice)
    : level_(photo.level(lattice.cell_side(), 2.5 * kPatchSide)) {
  std::vector<Range> ranges;
  float darker_than_paper = 0;
  for (int cell = 0; cell < 81; ++cell) {
    const Patch patch = cut(lattice, cell);
    const Range& range = ranges.emplace_back(patch);
    darker_than_paper += 2 * ground_of(patch).grey - range.darkest - range.lightest;
  }
  polarity_ = darker_than_paper < 0 ? -1 : 1;
  const auto depth = [&](int cell) {
    return ranges[cell].contrast() / ranges[cell].light(polarity_);
  };
  std::iota(by_contrast_.begin(), by_contrast_.end(), 0);
  std::stable_sort(by_contrast_.begin(), by_contrast_.end(),
                   [&](int a, int b) { return depth(a) > depth(b); });
  usual_depth_ = depth(by_contrast_[kRankOfAClue]);
}

Patch CellCutter::cut(const Lattice& lattice, int cell, Spot shift) const {
  const Window window(lattice, cell, kPatchSide, kPatchReach, shift);
  Patch patch;
  for (int y = 0; y < kPatchSide; ++y)
    for (int x = 0; x < kPatchSide; ++x) {
      Colour& colour = patch[y * kPatchSide + x] = level_.at(window(x, y));
      colour.grey = 0;
      for (const double down : {-0.25, 0.25})
        for (const double right : {-0.25, 0.25})
          colour.grey += level_.grey.at(window(x + right, y + down)) / 4;
    }
  return patch;
}

Features CellCutter::view_of(const Patch& patch) const {
  const Range range(patch);
  const Colour ground = ground_of(patch);
  const float usual = usual_depth_ * range.light(polarity_);
  Features view = {kPatchSide, 3};
  float* next = view.values.data();
  for (const Colour colour : patch) {
    const float ink = polarity_ * (ground.grey - colour.grey);
    // The additions keep the noise of an empty cell small.
    for (const float value : {ink / (range.contrast() / 2 + 6), ink / (usual / 2 + 2),
                              (colour - ground).tint() / (usual / 2 + 20)})
      *next++ = std::clamp(value, -3.0F, 3.0F);
  }
  return view;
}

}  // namespace ninefold::photo
