// The search for the row-minlex form of a grid of up to 9×9: the isomorph that sorts first when it
// is read row by row.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "ninefold/puzzle.hpp"

namespace ninefold {

constexpr int kLargestMinlex = 9;

/// Where the rows, columns and digits of a form come from.
struct Arrangement {
  /// The mark of a digit without a label yet. It sorts after every label, as the next to be given
  /// does.
  static constexpr std::uint8_t kUnlabelled = 15;

  /// The source of each row and column, in the grid as it is after any transposition.
  std::array<std::uint8_t, kLargestMinlex> rows = {};
  std::array<std::uint8_t, kLargestMinlex> columns = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// The new value of each value; a blank stays 0.
  std::array<std::uint8_t, kLargestMinlex + 1> labels = {0, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  bool transposed = false;
};

struct Minlex {
  /// The form's cells, row by row. A smaller grid fills only the start.
  std::array<std::uint8_t, std::size_t{kLargestMinlex} * kLargestMinlex> cells = {};
  Arrangement arrangement = {};
  /// The number of moves of rows and columns that a relabelling undoes, the identity included.
  std::uint64_t automorphisms = 0;

  Grid grid(Shape shape) const { return {cells.begin(), cells.begin() + shape.cell_count()}; }
};

/// The grid's form, or nothing if values clash. The grid must be well formed and at most 9×9.
std::optional<Minlex> find_minlex(Shape shape, std::span<const std::uint8_t> cells);

}  // namespace ninefold
