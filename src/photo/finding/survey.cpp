#include "photo/finding/survey.hpp"

#include <utility>

namespace ninefold::photo {
namespace {

// The photo is sampled on a square of whole thirds of cells, with a margin.
constexpr int kPerThird = 8;
constexpr int kPerCell = 3 * kPerThird;
constexpr int kMarginThirds = 4;
constexpr int kThirds = 27 + 2 * kMarginThirds;
constexpr int kSamples = kThirds * kPerThird;
/// From the middle of a line to the paper beside it.
constexpr int kFlank = 4;
/// A line this many levels of grey deep counts half.
constexpr double kFaintLine = 2;
constexpr double kFaintLineOnAScreen = 0.7;
constexpr double kSnug = 0.1;

/// Of a line at this place of a profile.
float depth_at(const float* across, Lines lines) {
  const auto dark = [&](int flank) { return std::min(across[-flank], across[flank]) - across[0]; };
  const auto light = [&](int flank) { return across[0] - std::max(across[-flank], across[flank]); };
  if (lines != Lines::mixed) return lines == Lines::dark ? dark(kFlank) : light(kFlank);
  // A disc may lie close to a line. An edge counts for less, so that a line's middle wins.
  return std::max(
      {dark(kFlank), light(kFlank), dark(1), light(1), std::abs(across[1] - across[-1]) / 3});
}

}  // namespace

Survey::Survey(const Pyramid& photo, const Lattice& lattice, Lines lines) : lines_(lines) {
  const Plane& grey = photo.level(lattice.cell_side(), 1.6 * kPerCell).grey;
  for (std::vector<float>& profile : profiles_) profile.resize(kThirds * kSamples);
  const auto place = [](int sample) {
    return 1.0 * (sample - kMarginThirds * kPerThird) / kPerCell;
  };
  for (int y = 0; y < kSamples; ++y)
    for (int third = 0; third < kThirds; ++third) {
      // Within a third the lattice is as good as straight.
      const Spot start = lattice({place(third * kPerThird), place(y)});
      const Spot step =
          (lattice({place((third + 1) * kPerThird), place(y)}) - start) * (1.0 / kPerThird);
      // Well outside the photo, the lines that reach its edge must not seem to go on.
      if (!grey.is_near(start + step * (kPerThird / 2.0), step.length() * kPerThird)) continue;
      for (int i = 0; i < kPerThird; ++i) {
        const float value = grey.at(start + step * i) / kPerThird;
        profiles_[0][y / kPerThird * kSamples + third * kPerThird + i] += value;
        profiles_[1][third * kSamples + y] += value;
      }
    }
}

/// A digit's stroke is too short to run through all three thirds.
Survey::Ridge Survey::ridge(int axis, double line, int along, double reach) const {
  const int middle = kMarginThirds * kPerThird + static_cast<int>(line * kPerCell);
  const int most = static_cast<int>(reach * kPerCell);
  Ridge best;
  for (int off = -most; off <= most; ++off) {
    float depth = 255;
    for (int third = 0; third < 3; ++third) {
      const int row = kMarginThirds + 3 * along + third;
      depth = std::min(depth, depth_at(&profiles_[axis][row * kSamples + middle + off], lines_));
    }
    const double faint = lines_ == Lines::mixed ? kFaintLineOnAScreen : kFaintLine;
    if (const double presence = depth / (std::abs(depth) + faint); presence > best.presence)
      best = {off, presence};
  }
  return best;
}

/// Where any edge counts, so does a digit, and the place beside it may be clearer.
double Survey::clutter(int axis, int line, int along) const {
  const double middle = ridge(axis, line + 0.5, along, kSnug).presence;
  if (lines_ != Lines::mixed) return middle;
  return std::min(middle, ridge(axis, line + 0.25, along, kSnug).presence);
}

double Survey::score(double reach) const {
  double sum = 0;
  for (const int axis : {0, 1})
    for (int along = 0; along < 9; ++along)
      for (int line = 0; line <= 9; ++line)
        sum +=
            ridge(axis, line, along, reach).presence - (line < 9 ? clutter(axis, line, along) : 0);
  return sum / 180;
}

bool Survey::shows_boxes() const {
  for (const int axis : {0, 1}) {
    std::array<double, 9> strengths = {};
    for (int line = 1; line < 9; ++line)
      for (int along = 0; along < 9; ++along)
        strengths[line] += ridge(axis, line, along, kSnug).presence;
    const double of_boxes =
        std::min(std::exchange(strengths[3], 0), std::exchange(strengths[6], 0));
    if (of_boxes <= *std::max_element(strengths.begin(), strengths.end())) return false;
  }
  return true;
}

bool Survey::is_whole_grid() const {
  for (const int axis : {0, 1}) {
    std::array<double, 11> through = {};
    for (int along = -1; along <= 9; ++along)
      for (int line = 1; line < 9; ++line)
        through[along + 1] += ridge(axis, line, along, kSnug).presence;
    const auto [weakest, strongest] = std::minmax_element(through.begin() + 1, through.end() - 1);
    if (*weakest < 0.25 * *strongest) return false;
    // Text beside a grid has edges everywhere, so mixed lines may only seem to go on.
    const bool goes_on = through[0] > 0.75 * through[1] || through[10] > 0.75 * through[9];
    if (goes_on && !(lines_ == Lines::mixed && shows_boxes())) return false;
  }
  return true;
}

std::vector<Offset> Survey::offsets(int axis, double reach) const {
  std::vector<Offset> found;
  // A screen's grid may have no frame.
  const int first = lines_ == Lines::mixed ? 1 : 0;
  for (int along = 0; along < 9; ++along)
    for (int line = first; line <= 9 - first; ++line) {
      const auto [pixels, presence] = ridge(axis, line, along, reach);
      const Spot spot = axis == 0 ? Spot{1.0 * line, along + 0.5} : Spot{along + 0.5, 1.0 * line};
      found.push_back({spot, 1.0 * pixels / kPerCell, presence * presence});
    }
  return found;
}

Lattice fitted(Lattice lattice, const Pyramid& photo, Lines lines) {
  // Each step has a reach and a degree. A screen does not curl, and its digits would pull a supple
  // lattice off faint lines.
  using Steps = std::array<std::pair<double, int>, 3>;
  constexpr Steps kOnPaper = {{{0.4, 2}, {0.3, 3}, {0.17, 3}}};
  constexpr Steps kOnAScreen = {{{0.17, 1}, {0.13, 1}, {0.09, 1}}};
  for (const auto& [reach, degree] : lines == Lines::mixed ? kOnAScreen : kOnPaper) {
    const Survey survey(photo, lattice, lines);
    for (const int axis : {0, 1}) lattice.bend(axis, survey.offsets(axis, reach), degree);
  }
  return lattice;
}

}  // namespace ninefold::photo
