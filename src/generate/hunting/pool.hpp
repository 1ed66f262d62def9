// Solutions as a column of bits for each of some candidates, so that those which hold several
// candidates are the AND of their columns.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::hunting {

class Pool {
 public:
  /// The columns are cut into tiles, each a line of the cache.
  using Tile = std::array<std::uint64_t, 8>;
  /// Some solutions of one tile.
  struct Share {
    std::size_t tile;
    Tile bits;
  };
  using Subset = std::vector<Share>;

  Pool(Shape shape, std::vector<Candidate> candidates);

  std::span<const Candidate> candidates() const { return candidates_; }
  std::size_t size() const { return size_; }

  void add(std::span<const std::uint8_t> solution);
  /// Sets `all` to the solutions that were added so far.
  void take_all(Subset& all);
  /// Sets `fewer` to the solutions of `some` that hold the candidate at this place in candidates().
  void narrow(const Subset& some, std::size_t place, Subset& fewer) const;
  /// The number of solutions that narrow() would keep, or 2 for more.
  int count(const Subset& some, std::size_t place) const;

 private:
  static constexpr std::size_t kTileSize = 512;

  void file_word();

  int values_;
  std::vector<Candidate> candidates_;
  std::vector<std::vector<Tile>> columns_;
  /// The newest solutions, up to 64, by cell and value.
  std::vector<std::uint64_t> word_;
  std::size_t size_ = 0;
};

}  // namespace ninefold::hunting
