// A Filter that has been checked, for many puzzles.
#pragma once

#include "generate/need.hpp"
#include "ninefold/hunt.hpp"
#include "rating/level.hpp"

namespace ninefold::hunting {

class Sieve {
 public:
  /// Throws for an unknown name, an empty range, or a technique that no path has.
  explicit Sieve(Filter filter);

  Sifted operator()(const Puzzle& puzzle, Engine fallback, const Stop& stop) const;

 private:
  Filter filter_;
  std::optional<rating::Level> level_;
  std::vector<std::string> techniques_;
  std::optional<generator::Need> need_;
};

}  // namespace ninefold::hunting
