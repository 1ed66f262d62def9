#include "photo/finding/blobs.hpp"

#include <numeric>

namespace ninefold::photo {
namespace {

constexpr double kSmallestCell = 8;
constexpr std::size_t kMostFrames = 8;
constexpr std::size_t kMostHoles = 1500;

std::vector<std::uint8_t> edges_in(const Plane& grey, int contrast) {
  std::vector<std::uint8_t> edges(grey.values.size());
  for (std::size_t i = 0; i + grey.width + 1 < edges.size(); ++i) {
    const std::uint8_t* const four = &grey.values[i];
    const auto [least, most] =
        std::minmax({four[0], four[1], four[grey.width], four[grey.width + 1]});
    edges[i] = most - least > contrast ? 1 : 0;
  }
  return edges;
}

std::vector<std::uint8_t> ink_in(const Plane& grey, Lines lines, int contrast) {
  if (lines == Lines::mixed) return edges_in(grey, contrast);
  const int stride = grey.width + 1;
  std::vector<int> sums(static_cast<std::size_t>(stride) * (grey.height + 1));
  for (int y = 0; y < grey.height; ++y)
    for (int x = 0, row = 0; x < grey.width; ++x) {
      row += grey.values[y * grey.width + x];
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
    }
  const int reach = 3 + std::max(grey.width, grey.height) / 120;
  const int sign = lines == Lines::dark ? 1 : -1;
  std::vector<std::uint8_t> ink(grey.values.size());
  for (int y = 0, i = 0; y < grey.height; ++y) {
    const int top = std::max(y - reach, 0);
    const int bottom = std::min(y + reach + 1, grey.height);
    for (int x = 0; x < grey.width; ++x, ++i) {
      const int left = std::max(x - reach, 0);
      const int right = std::min(x + reach + 1, grey.width);
      const int count = (bottom - top) * (right - left);
      const int around = sums[bottom * stride + right] - sums[bottom * stride + left] -
                         sums[top * stride + right] + sums[top * stride + left];
      ink[i] = sign * (around - count * grey.values[i]) > count * contrast ? 1 : 0;
    }
  }
  return ink;
}

struct Run {
  int y;
  int left;
  int right;
  bool is_ink;
};

/// The runs of one area all get the number of its first.
std::vector<int> areas_of(const std::vector<Run>& runs) {
  std::vector<int> parents(runs.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto root = [&](int run) {
    while (parents[run] != run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (int i = 0, above = 0; i < std::ssize(runs); ++i) {
    const Run& run = runs[i];
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].right < run.left))
      ++above;
    // Ink also joins at corners, so that a thin slanting line holds together.
    const int slack = run.is_ink ? 1 : 0;
    for (int j = above; runs[j].y < run.y && runs[j].left < run.right + slack; ++j) {
      if (runs[j].is_ink != run.is_ink || runs[j].right + slack <= run.left) continue;
      const int one = root(i);
      const int other = root(j);
      parents[std::max(one, other)] = std::min(one, other);
    }
  }
  for (int i = 0; i < std::ssize(runs); ++i) parents[i] = root(i);
  return parents;
}

/// An area's farthest points in eight directions, clockwise from the top left.
class Extremes {
 public:
  explicit Extremes(const Run& first) : is_ink_(first.is_ink) {
    farthest_.fill({1.0 * first.left, first.y + 0.5});
  }

  bool is_ink() const { return is_ink_; }
  int pixels() const { return pixels_; }

  void add(const Run& run) {
    constexpr std::array<Spot, 8> kDirections = {
        {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
    pixels_ += run.right - run.left;
    for (std::size_t i = 0; i < 8; ++i) {
      const Spot end = {1.0 * (kDirections[i].x < 0 ? run.left : run.right), run.y + 0.5};
      const Spot gain = end - farthest_[i];
      if (gain.x * kDirections[i].x + gain.y * kDirections[i].y > 0) farthest_[i] = end;
    }
  }

  /// The corners are every second of them: those that span more.
  Blob blob() const {
    const auto from = [&](std::size_t first) {
      const Corners at = {farthest_[first], farthest_[first + 2], farthest_[first + 4],
                          farthest_[first + 6]};
      const Spot falling = at[2] - at[0];
      const Spot rising = at[3] - at[1];
      return Blob{at, cross(falling, rising) / 2};
    };
    return from(1).area > 1.15 * from(0).area ? from(1) : from(0);
  }

  /// The upright rectangle around the area. A screen's grid without a frame has no other corners.
  Blob bounds() const {
    const Spot from = {farthest_[7].x, farthest_[1].y};
    const Spot to = {farthest_[3].x, farthest_[5].y};
    return {{{from, {to.x, from.y}, to, {from.x, to.y}}}, (to.x - from.x) * (to.y - from.y)};
  }

 private:
  std::array<Spot, 8> farthest_;
  int pixels_ = 0;
  bool is_ink_;
};

bool is_squarish(const Blob& blob, double shortest) {
  for (std::size_t i = 0; i < 4; ++i) {
    const double side = (blob.corners[(i + 1) % 4] - blob.corners[i]).length();
    if (side < shortest || side * side > 2.2 * blob.area) return false;
  }
  return true;
}

void keep_largest(std::vector<Blob>& blobs, std::size_t count, int step) {
  std::stable_sort(blobs.begin(), blobs.end(),
                   [](const Blob& a, const Blob& b) { return a.area > b.area; });
  blobs.resize(std::min(blobs.size(), count));
  for (Blob& blob : blobs) {
    for (Spot& corner : blob.corners) corner = corner * step;
    blob.area *= step * step;
  }
}

}  // namespace

Blobs find_blobs(const Plane& grey, Lines lines, int contrast) {
  const std::vector<std::uint8_t> ink = ink_in(grey, lines, contrast);
  std::vector<Run> runs;
  for (int y = 0; y < grey.height; ++y) {
    const std::uint8_t* const row = &ink[y * grey.width];
    for (int left = 0, right = 0; left < grey.width; left = right) {
      while (right < grey.width && row[right] == row[left]) ++right;
      runs.push_back({y, left, right, row[left] != 0});
    }
  }
  const std::vector<int> areas = areas_of(runs);
  std::vector<int> heights(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i)
    heights[areas[i]] = runs[i].y - runs[areas[i]].y + 1;
  std::vector<Extremes> found;
  std::vector<std::size_t> places(runs.size());
  for (int i = 0; i < std::ssize(runs); ++i) {
    if (heights[areas[i]] < kSmallestCell) continue;
    if (areas[i] == i) {
      places[i] = found.size();
      found.emplace_back(runs[i]);
    }
    found[places[areas[i]]].add(runs[i]);
  }
  Blobs blobs;
  for (const Extremes& area : found) {
    const Blob blob = area.blob();
    if (area.is_ink() && is_squarish(blob, 9 * kSmallestCell)) blobs.frames.push_back(blob);
    if (area.is_ink() && lines == Lines::mixed && area.bounds().area > 1.05 * blob.area &&
        is_squarish(area.bounds(), 9 * kSmallestCell))
      blobs.frames.push_back(area.bounds());
    if (!area.is_ink() && is_squarish(blob, kSmallestCell) && area.pixels() > 0.5 * blob.area)
      blobs.holes.push_back(blob);
  }
  keep_largest(blobs.frames, kMostFrames, grey.step);
  keep_largest(blobs.holes, kMostHoles, grey.step);
  return blobs;
}

}  // namespace ninefold::photo
