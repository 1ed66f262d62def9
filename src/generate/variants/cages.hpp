// A killer's cages: connected, covering the grid, and without a repeat of the solution's digits.
// They look the same after a half turn, so whatever is done to one is done to its image.
#pragma once

#include "generate/variants/areas.hpp"

namespace ninefold::generator {

class Cages {
 public:
  /// Grows each cage to a size from 2 to `largest`. `areas` and `solution` must outlive the cages.
  Cages(const Areas& areas, const Grid& solution, int largest, Random& random);

  /// Draws the cage of the cell, and one beside it, again.
  void redraw(Cell cell, int largest, Random& random);
  /// Joins the cage of the cell to one beside it, if any fits.
  bool merge(Cell cell, Random& random);
  /// Makes the cell a cage of its own.
  void isolate(Cell cell);

  int single_count() const;
  std::vector<Rule> rules() const;

 private:
  std::size_t cage_of(Cell cell) const;
  Cells image_of(const Cells& cells) const;
  /// The cells, and their image too if it meets them.
  Cells closed(const Cells& cells) const;
  /// Removes the cages that meet the cells or their image, and returns all their cells.
  Cells take(const Cells& cells);
  void put(const Cells& cage);
  bool has_repeat(const Cells& cage) const;
  void cover(Cells free, int largest, Random& random);

  const Areas* areas_;
  const Grid* solution_;
  std::vector<Cells> cages_;
};

}  // namespace ninefold::generator
