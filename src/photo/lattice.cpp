#include "photo/lattice.hpp"

namespace ninefold::photo {
namespace {

template <std::size_t kUnknowns>
class LeastSquares {
 public:
  using Row = std::array<double, kUnknowns>;

  void add(const Row& row, double target, double weight = 1) {
    for (std::size_t i = 0; i < kUnknowns; ++i) {
      for (std::size_t j = 0; j < kUnknowns; ++j) normal_[i][j] += weight * row[i] * row[j];
      normal_[i][kUnknowns] += weight * row[i] * target;
    }
  }

  /// `damping` pulls the unknowns towards 0, and keeps the equations solvable.
  Row solve(double damping) {
    for (std::size_t i = 0; i < kUnknowns; ++i) normal_[i][i] += damping;
    for (std::size_t i = 0; i < kUnknowns; ++i)
      for (std::size_t other = 0; other < kUnknowns; ++other) {
        const double factor = other == i ? 0 : normal_[other][i] / normal_[i][i];
        for (std::size_t j = i; j <= kUnknowns; ++j) normal_[other][j] -= factor * normal_[i][j];
      }
    Row unknowns;
    for (std::size_t i = 0; i < kUnknowns; ++i) unknowns[i] = normal_[i][kUnknowns] / normal_[i][i];
    return unknowns;
  }

 private:
  std::array<std::array<double, kUnknowns + 1>, kUnknowns> normal_ = {};
};

constexpr Corners kGridCorners = {{{0, 0}, {9, 0}, {9, 9}, {0, 9}}};

std::array<double, 10> terms_at(Spot in_grid, int degree = 3) {
  const double x = in_grid.x / 4.5 - 1;
  const double y = in_grid.y / 4.5 - 1;
  std::array<double, 10> terms = {1,     x,         y,         x * x,     x * y,
                                  y * y, x * x * x, x * x * y, x * y * y, y * y * y};
  std::fill(terms.begin() + (degree + 1) * (degree + 2) / 2, terms.end(), 0);
  return terms;
}

double dot(const std::array<double, 10>& a, const std::array<double, 10>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

std::array<Match, 4> matches_of(const Corners& corners) {
  std::array<Match, 4> matches;
  for (std::size_t i = 0; i < 4; ++i) matches[i] = {kGridCorners[i], corners[i]};
  return matches;
}

}  // namespace

Lattice::Lattice(std::span<const Match> matches) {
  LeastSquares<8> fit;
  for (const auto& [from, to] : matches) {
    fit.add({from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x}, to.x);
    fit.add({0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y}, to.y);
  }
  perspective_ = fit.solve(1e-9);
}

Lattice::Lattice(const Corners& corners) : Lattice(std::span<const Match>(matches_of(corners))) {}

Spot Lattice::operator()(Spot in_grid) const {
  for (int turn = 0; turn < quarters_; ++turn) in_grid = {9 - in_grid.y, in_grid.x};
  const auto terms = terms_at(in_grid);
  const auto [x, y] = in_grid + Spot{dot(bends_[0], terms), dot(bends_[1], terms)};
  const std::array<double, 8>& h = perspective_;
  return Spot{h[0] * x + h[1] * y + h[2], h[3] * x + h[4] * y + h[5]} *
         (1 / (h[6] * x + h[7] * y + 1));
}

Corners Lattice::corners() const {
  Corners corners;
  std::transform(kGridCorners.begin(), kGridCorners.end(), corners.begin(), *this);
  return corners;
}

double Lattice::cell_side() const {
  const Corners at = corners();
  return ((at[2] - at[0]).length() + (at[3] - at[1]).length()) / 2 / std::sqrt(2.0) / 9;
}

bool Lattice::is_plausible() const {
  const Corners at = corners();
  const double side = 9 * cell_side();
  for (std::size_t i = 0; i < 4; ++i) {
    const Spot along = at[(i + 1) % 4] - at[i];
    const Spot next = at[(i + 2) % 4] - at[(i + 1) % 4];
    const double spanned = cross(along, next);
    if (!(spanned > 0.3 * side * side && along.length() > 0.45 * side)) return false;
  }
  return true;
}

void Lattice::bend(int axis, std::span<const Offset> offsets, int degree) {
  std::array<double, kTerms> change = {};
  // In cells: an offset this far from the last fit counts half.
  for (const double tolerance : {1.0, 0.15, 0.08, 0.05}) {
    LeastSquares<kTerms> fit;
    for (const Offset& offset : offsets) {
      const auto terms = terms_at(offset.in_grid, degree);
      const double miss = (offset.cells - dot(change, terms)) / tolerance;
      fit.add(terms, offset.cells, offset.weight / (1 + miss * miss * miss * miss));
    }
    change = fit.solve(0.1);
  }
  for (std::size_t i = 0; i < kTerms; ++i) bends_[axis][i] += change[i];
}

Lattice Lattice::turned(int quarters) const {
  Lattice other = *this;
  other.quarters_ = (quarters_ + quarters) % 4;
  return other;
}

}  // namespace ninefold::photo
