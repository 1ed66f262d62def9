#include "symmetry/canonical.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "ninefold/symmetry.hpp"
#include "rules/candidates.hpp"
#include "support/puzzles.hpp"
#include "symmetry/minlex/search.hpp"

namespace ninefold::test {
namespace {

using Order = std::vector<int>;

/// The orders of `size` lines that keep groups of `width` together.
std::vector<Order> line_orders(int size, int width) {
  std::vector<Order> orders;
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  do {
    bool together = true;
    for (int i = 0; i < size && together; ++i)
      together = order[i] / width == order[i - i % width] / width;
    if (together) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

/// Tries every arrangement.
class BruteForce {
 public:
  explicit BruteForce(Shape shape)
      : size_(shape.size()),
        views_(shape.box_rows() == shape.box_columns() ? 2 : 1),
        row_orders_(line_orders(size_, shape.box_rows())),
        column_orders_(line_orders(size_, shape.box_columns())) {}

  void expect_agreement(const Puzzle& puzzle) {
    least_.assign(puzzle.givens.size(), 99);
    for (int view = 0; view < views_; ++view)
      for (const Order& columns : column_orders_) {
        int hopeless_first_row = -1;
        for (const Order& rows : row_orders_)
          if (rows[0] != hopeless_first_row && offer(puzzle.givens, view == 1, rows, columns) == 0)
            hopeless_first_row = rows[0];
      }
    EXPECT_EQ(to_line(canonical(puzzle).givens, puzzle), to_line(least_, puzzle))
        << to_line(puzzle);
    EXPECT_EQ(minlex_of(puzzle).automorphisms, ties_) << to_line(puzzle);
  }

 private:
  /// Returns the number of rows before the one that lost.
  int offer(const Grid& grid, bool transposed, const Order& rows, const Order& columns) {
    std::array<std::uint8_t, 10> labels = {};
    int labelled = 0;
    bool is_less = false;
    std::uint8_t* least = least_.data();
    for (const int row : rows)
      for (const int column : columns) {
        const int value = grid[transposed ? column * size_ + row : row * size_ + column];
        if (value != 0 && labels[value] == 0) labels[value] = ++labelled;
        if (!is_less && labels[value] > *least) return (least - least_.data()) / size_;
        is_less |= labels[value] < *least;
        *least++ = labels[value];
      }
    ties_ = is_less ? 1 : ties_ + 1;
    return size_;
  }

  int size_;
  int views_;
  std::vector<Order> row_orders_;
  std::vector<Order> column_orders_;
  Grid least_;
  std::uint64_t ties_ = 0;
};

const std::string kMostSymmetric =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

TEST(Canonical, EqualsBruteForceOn9x9) {
  BruteForce brute_force({});
  Random random(1);
  for (const int clues : {12, 17, 26, 45, 72, 80, 81})
    brute_force.expect_agreement(random_puzzle({}, clues, random));
  for (const std::string& line : {kLoki, kMostSymmetric.substr(0, 27) + std::string(54, '.')})
    brute_force.expect_agreement(puzzle_of(line));
}

TEST(Canonical, EqualsBruteForceOnSmallerShapes) {
  Random random(2);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(2, 4), Shape(4, 2)}) {
    BruteForce brute_force(shape);
    for (int clues = shape.cell_count(); clues >= 0; clues -= shape.size() == 8 ? 18 : 1)
      brute_force.expect_agreement(random_puzzle(shape, clues, random));
  }
}

TEST(Canonical, IsTheSameForAllIsomorphs) {
  Random random(3);
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = random_puzzle({}, std::min(round % 100, 81), random);
    ASSERT_EQ(canonical(random_isomorph(puzzle, random)), canonical(puzzle)) << to_line(puzzle);
  }
}

TEST(Canonical, SeesEveryClashAndIsTheSameInTheBaselineBuild) {
  Random random(4);
  for (int round = 0; round < 3000 / kThinning; ++round) {
    const Shape shape = std::array{Shape(), Shape(2, 3), Shape(2, 4), Shape(4, 2)}[round % 4];
    Puzzle puzzle = random_puzzle(
        shape, shape.cell_count() - random.below(round % 8 == 0 ? 1 : shape.cell_count()), random);
    if (round % 3 == 0)
      puzzle.givens[random.below(shape.cell_count())] = 1 + random.below(shape.size());
    const std::optional<Minlex> form = find_minlex(shape, puzzle.givens);
    const std::optional<Minlex> plain = minlex::baseline::search(shape, puzzle.givens);
    ASSERT_EQ(form.has_value(), find_clashes(shape, puzzle.givens).empty()) << to_line(puzzle);
    ASSERT_EQ(plain.has_value(), form.has_value()) << to_line(puzzle);
    if (form && plain) {
      ASSERT_EQ(plain->cells, form->cells) << to_line(puzzle);
    }
  }
}

TEST(Canonical, CountsKnownAutomorphisms) {
  EXPECT_EQ(minlex_of(Puzzle()).automorphisms, 3359232U);
  EXPECT_EQ(minlex_of(puzzle_of(kMostSymmetric)).automorphisms, 648U);
}

TEST(Canonical, RefusesWhatItCannotOrder) {
  Puzzle marked = puzzle_of(kClassic);
  marked.candidates = starting_candidates(marked);
  EXPECT_EQ(canonical(marked), canonical(puzzle_of(kClassic)));
  marked.candidates[2] &= marked.candidates[2] - 1;
  std::vector<Puzzle> refused = {marked, Puzzle::blank(Shape(4, 4))};
  for (const int cell : {8, 10, 72}) {  // in the row, the box and the column of the first
    Puzzle& clashing = refused.emplace_back();
    clashing.givens[0] = clashing.givens[cell] = 9;
  }
  for (const Puzzle& puzzle : refused) {
    EXPECT_FALSE(has_canonical_form(puzzle));
    EXPECT_THROW(canonical(puzzle), Error);
  }
}

}  // namespace
}  // namespace ninefold::test
