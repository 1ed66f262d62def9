#include "photo/survey.hpp"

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
constexpr double kSnug = 0.1;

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
    float dark = 255;
    float light = 255;
    float rise = 255;
    float fall = 255;
    for (int third = 0; third < 3; ++third) {
      const float* const across =
          &profiles_[axis][(kMarginThirds + 3 * along + third) * kSamples + middle + off];
      dark = std::min(dark, std::min(across[-kFlank], across[kFlank]) - across[0]);
      light = std::min(light, across[0] - std::max(across[-kFlank], across[kFlank]));
      rise = std::min(rise, across[1] - across[-1]);
      fall = std::min(fall, across[-1] - across[1]);
    }
    // An edge counts for less, so that the middle of a line wins over its sides.
    const float any = std::max({dark, light, rise / 3, fall / 3});
    const float depth = lines_ == Lines::dark ? dark : lines_ == Lines::light ? light : any;
    if (const double presence = depth / (std::abs(depth) + kFaintLine); presence > best.presence)
      best = {off, presence};
  }
  return best;
}

double Survey::score(double reach) const {
  double sum = 0;
  for (const int axis : {0, 1})
    for (int along = 0; along < 9; ++along)
      for (int line = 0; line <= 9; ++line)
        sum += ridge(axis, line, along, reach).presence -
               (line < 9 ? ridge(axis, line + 0.5, along, kSnug).presence : 0);
  return sum / 180;
}

bool Survey::is_whole_grid() const {
  for (const int axis : {0, 1}) {
    std::array<double, 11> through = {};
    for (int along = -1; along <= 9; ++along)
      for (int line = 1; line < 9; ++line)
        through[along + 1] += ridge(axis, line, along, kSnug).presence;
    const auto [weakest, strongest] = std::minmax_element(through.begin() + 1, through.end() - 1);
    if (*weakest < 0.25 * *strongest || through[0] > 0.75 * through[1] ||
        through[10] > 0.75 * through[9])
      return false;
  }
  return true;
}

std::vector<Offset> Survey::offsets(int axis, double reach) const {
  std::vector<Offset> found;
  for (int along = 0; along < 9; ++along)
    for (int line = 0; line <= 9; ++line) {
      const auto [pixels, presence] = ridge(axis, line, along, reach);
      const Spot spot = axis == 0 ? Spot{1.0 * line, along + 0.5} : Spot{along + 0.5, 1.0 * line};
      found.push_back({spot, 1.0 * pixels / kPerCell, presence * presence});
    }
  return found;
}

Lattice fitted(Lattice lattice, const Pyramid& photo, Lines lines) {
  for (const double reach : {0.4, 0.3, 0.17}) {
    const Survey survey(photo, lattice, lines);
    for (const int axis : {0, 1}) lattice.bend(axis, survey.offsets(axis, reach), reach < 0.35);
  }
  return lattice;
}

}  // namespace ninefold::photo
