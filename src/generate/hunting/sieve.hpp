// A Filter that has been checked, for many puzzles.
#pragma once

#include "generate/brief.hpp"
#include "ninefold/hunt.hpp"

namespace ninefold::hunting {

class Sieve {
 public:
  /// Throws for an unknown name or an empty range.
  explicit Sieve(Filter filter);

  Sifted operator()(const Puzzle& puzzle, Engine fallback, const Stop& stop) const;

 private:
  Filter filter_;
  std::vector<std::string> techniques_;
  std::optional<generator::Brief> need_;
};

}  // namespace ninefold::hunting
