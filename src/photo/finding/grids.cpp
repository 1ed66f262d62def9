// A guess is the outline of some ink, or a lattice through neighbouring holes in it. The first
// needs no thin lines, and the second no clear border.
#include "photo/finding/grids.hpp"

#include <map>
#include <numeric>

#include "photo/finding/blobs.hpp"

namespace ninefold::photo {
namespace {

// Reaches in cells, and scores, as Survey has them.
constexpr double kRough = 0.21;
constexpr double kClose = 0.09;
constexpr double kPromising = 0.15;
constexpr double kConvincing = 0.3;
constexpr double kBeyondDoubt = 0.55;
constexpr double kDoubtWithoutBoxes = 0.2;

constexpr std::array kAllLines = {Lines::dark, Lines::light, Lines::mixed};
constexpr int kFirstSearchSide = 1100;
constexpr std::size_t kMostClusters = 8;

/// Holes by their column and row.
using Cluster = std::map<std::pair<int, int>, const Blob*>;

/// Takes the holes that it joins out of `free`.
Cluster cluster_around(const Blob* seed, std::vector<const Blob*>& free) {
  Cluster cluster = {{{0, 0}, seed}};
  for (std::vector<std::pair<int, int>> open = {{0, 0}}; !open.empty();) {
    const auto [column, row] = open.back();
    open.pop_back();
    const Blob& blob = *cluster[{column, row}];
    const Corners& at = blob.corners;
    const Spot right = (at[1] - at[0] + at[2] - at[3]) * 0.6;
    const Spot down = (at[3] - at[0] + at[2] - at[1]) * 0.6;
    for (const auto& [x, y] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Spot expected = blob.centre() + right * x + down * y;
      const auto next = std::find_if(free.begin(), free.end(), [&](const Blob* other) {
        return other->area < 1.6 * blob.area && blob.area < 1.6 * other->area &&
               (other->centre() - expected).length() < 0.27 * right.length();
      });
      if (next == free.end() || !cluster.emplace(std::pair{column + x, row + y}, *next).second)
        continue;
      open.emplace_back(column + x, row + y);
      free.erase(next);
    }
  }
  return cluster;
}

/// Each way to lay a grid of so many holes a side over the cluster, or within it.
std::vector<Lattice> lattices_on(const Cluster& cluster, int across) {
  const int left = cluster.begin()->first.first;
  const int right = cluster.rbegin()->first.first;
  const auto [highest, lowest] =
      std::minmax_element(cluster.begin(), cluster.end(),
                          [](auto a, auto b) { return a.first.second < b.first.second; });
  const int top = highest->first.second;
  const int bottom = lowest->first.second;
  // Of where the grid may start; too few holes say too little, and too many are another pattern.
  const int spare_columns = right - left + 1 - across;
  const int spare_rows = bottom - top + 1 - across;
  if (std::max(std::abs(spare_columns), std::abs(spare_rows)) > across / 2 ||
      std::ssize(cluster) < 5 * across / 3)
    return {};
  std::vector<Lattice> lattices;
  for (int x = std::min(spare_columns, 0); x <= std::max(spare_columns, 0); ++x)
    for (int y = std::min(spare_rows, 0); y <= std::max(spare_rows, 0); ++y) {
      std::vector<Match> matches;
      for (const auto& [place, blob] : cluster)
        matches.push_back(
            {Spot{place.first - left - x + 0.5, place.second - top - y + 0.5} * (9.0 / across),
             blob->centre()});
      lattices.emplace_back(matches);
    }
  return lattices;
}

struct Sighting {
  Lattice lattice;
  double score;
};

class GridSearch {
 public:
  GridSearch(const Pyramid& photo, double least_score) : photo_(photo), least_score_(least_score) {}

  void look(const Plane& grey, Lines lines, int contrast) {
    const Blobs blobs = find_blobs(grey, lines, contrast);
    for (const Blob& frame : blobs.frames) try_best({Lattice(frame.corners)}, lines);
    std::vector<const Blob*> free(blobs.holes.size());
    std::iota(free.rbegin(), free.rend(), blobs.holes.data());
    for (std::size_t tried = 0; !free.empty() && tried < kMostClusters;) {
      const Blob* const seed = free.back();
      free.pop_back();
      const Cluster cluster = cluster_around(seed, free);
      if (is_settled(seed->centre())) continue;
      for (const int across : {9, 3})
        tried += try_best(lattices_on(cluster, across), lines) ? 1 : 0;
    }
  }

  /// Whether a grid is certain, and so large that no other is likely to be the one that was meant.
  bool is_done() const {
    const Plane& whole = photo_.finest();
    return std::any_of(found_.begin(), found_.end(), [&](const Sighting& one) {
      return one.score > kBeyondDoubt &&
             9 * one.lattice.cell_side() > 0.4 * whole.step * std::min(whole.width, whole.height);
    });
  }

  std::vector<Lattice> by_prominence() {
    const Plane& whole = photo_.finest();
    const Spot middle = Spot{0.5 * whole.width, 0.5 * whole.height} * whole.step;
    // Grids that are alike come in reading order.
    const auto prominence = [&](const Sighting& one) {
      const Spot centre = one.lattice({4.5, 4.5});
      const double away = (centre - middle).length() + 0.1 * centre.x + 0.3 * centre.y;
      return one.lattice.cell_side() / (1 + away / middle.length());
    };
    std::stable_sort(found_.begin(), found_.end(), [&](const Sighting& a, const Sighting& b) {
      return prominence(a) > prominence(b);
    });
    std::vector<Lattice> lattices;
    lattices.reserve(found_.size());
    for (const Sighting& one : found_) lattices.push_back(one.lattice);
    return lattices;
  }

 private:
  static bool covers(const Sighting& one, Spot spot) {
    return (one.lattice({4.5, 4.5}) - spot).length() < 4.5 * one.lattice.cell_side();
  }

  bool is_settled(Spot spot) const {
    return std::any_of(found_.begin(), found_.end(), [&](const Sighting& one) {
      return one.score > kBeyondDoubt && covers(one, spot);
    });
  }

  /// Returns whether there was any guess.
  bool try_best(const std::vector<Lattice>& guesses, Lines lines) {
    const Lattice* best = nullptr;
    double best_score = kPromising;
    for (const Lattice& guess : guesses) {
      const double score = guess.is_plausible() ? Survey(photo_, guess, lines).score(kRough) : 0;
      if (score > best_score) best = &guess;
      best_score = std::max(best_score, score);
    }
    if (best == nullptr) return !guesses.empty();
    consider(fitted(*best, photo_, lines), lines);
    return true;
  }

  void consider(const Lattice& lattice, Lines lines) {
    const Survey survey(photo_, lattice, lines);
    // Mixed lines are easily seen where there are none, so they count in full only with boxes.
    const double doubt = lines == Lines::mixed && !survey.shows_boxes() ? kDoubtWithoutBoxes : 0;
    const Sighting sighting = {lattice, survey.score(kClose) - doubt};
    if (sighting.score < least_score_ || !survey.is_whole_grid() || !lattice.is_plausible()) return;
    const auto same = std::find_if(found_.begin(), found_.end(), [&](const Sighting& one) {
      return covers(one, lattice({4.5, 4.5}));
    });
    if (same == found_.end()) {
      found_.push_back(sighting);
    } else if (sighting.score > same->score) {
      *same = sighting;
    }
  }

  const Pyramid& photo_;
  double least_score_;
  std::vector<Sighting> found_;
};

}  // namespace

std::vector<Lattice> find_grids(const Pyramid& photo, Search effort) {
  const Plane& finest = photo.finest();
  const Plane& usual =
      photo.level(finest.step * std::max(finest.width, finest.height), kFirstSearchSide).grey;
  const bool is_thorough = effort == Search::thorough;
  GridSearch search(photo, is_thorough ? kPromising : kConvincing);
  for (const int contrast : {2, 7})
    for (const Lines lines : {Lines::dark, Lines::light})
      if (is_thorough || !search.is_done()) search.look(usual, lines, contrast);
  for (const int contrast : {7, 2})
    if (is_thorough || !search.is_done()) search.look(usual, Lines::mixed, contrast);
  for (const Lines lines : kAllLines)
    if (&usual != &finest && (is_thorough || search.by_prominence().empty()))
      search.look(finest, lines, lines == Lines::mixed ? 2 : 5);
  return search.by_prominence();
}

Lattice grid_at(const Corners& corners, const Pyramid& photo) {
  Lattice best(corners);
  if (!best.is_plausible()) throw Error("those corners do not make a square");
  double best_score = kConvincing;
  for (const Lines lines : kAllLines) {
    const Lattice lattice = fitted(Lattice(corners), photo, lines);
    const double score = Survey(photo, lattice, lines).score(kClose);
    if (score > best_score) best = lattice;
    best_score = std::max(best_score, score);
  }
  return best;
}

}  // namespace ninefold::photo
