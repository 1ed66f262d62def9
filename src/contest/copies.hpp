// Finds the copy that a wrong answer was taken from, without comparing it with every copy.
//
// An answer that differs from a solution in at most k cells agrees with it throughout one of any
// k + 1 groups of cells. The solutions that have a value in a cell are kept as a set of bits, so a
// few intersections for each group leave only a handful to compare.
#pragma once

#include <boost/dynamic_bitset.hpp>
#include <map>
#include <optional>
#include <span>

#include "contest/manifest.hpp"

namespace ninefold::contest {

/// Seats and puzzles count from 0.
struct Sheet {
  std::size_t seat = 0;
  std::size_t puzzle = 0;
};

class Copies {
 public:
  struct Solution {
    Sheet sheet;
    Grid grid;
  };

  /// The manifest must outlive the copies.
  explicit Copies(const Manifest& manifest);

  const Manifest& manifest() const { return manifest_; }
  /// The first seat whose copy of the puzzle has this key_text().
  std::optional<std::size_t> seat_with_key(std::size_t puzzle, const std::string& key) const;
  /// All solutions of the puzzle's shape that differ from the answer in at most `slips` of these
  /// cells, and perhaps a few more, in the order of the seats. There must be more cells than slips.
  std::vector<const Solution*> near(std::size_t puzzle, const Grid& answer,
                                    std::span<const int> cells, int slips) const;

 private:
  /// The different solutions of one shape.
  struct Family {
    std::vector<Solution> solutions;
    /// For each cell and value, a bit for each solution: whether it has that value there.
    std::vector<boost::dynamic_bitset<>> holders;
  };

  const Manifest& manifest_;
  std::vector<std::map<std::string, std::size_t>> seats_by_key_;
  /// The families, by the rows and columns of their boxes.
  std::map<std::pair<int, int>, Family> families_;
};

}  // namespace ninefold::contest
