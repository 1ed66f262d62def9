// Sets of cells that share edges.
#pragma once

#include "grid/random.hpp"
#include "rules/parts.hpp"

namespace ninefold::generator {

using rules::Cells;

class Areas {
 public:
  explicit Areas(int size);

  int size() const { return size_; }
  const Cells& all() const { return all_; }
  const Cells& beside(Cell cell) const { return beside_[cell.index]; }
  /// The cells outside an area that share an edge with it.
  Cells around(const Cells& area) const;
  bool is_connected(const Cells& area) const;

 private:
  int size_;
  Cells all_;
  std::vector<Cells> beside_;
};

std::vector<int> list_of(const Cells& cells);
/// A random cell of a set, which must not be empty.
Cell any_of(const Cells& cells, Random& random);

}  // namespace ninefold::generator
