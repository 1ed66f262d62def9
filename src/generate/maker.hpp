// Makes the puzzles of a run. Puzzle number n depends only on the order, the seed and n, so threads
// and machines can share the numbers out in any way.
#pragma once

#include <unordered_set>

#include "generate/judge.hpp"

namespace ninefold::generator {

struct Made {
  std::uint64_t number;
  Puzzle puzzle;
  /// A line of text that all isomorphs of the puzzle share.
  std::string key;
};

class Maker {
 public:
  Maker(const Order& order, std::uint64_t seed) : checked_(order), seed_(seed) {}

  /// How many numbers are worth making together.
  std::size_t batch_size() const;
  /// Makes `count` puzzles from number `first` on, and returns those that were finished before the
  /// deadline. Each `version` of a number is a different draw.
  std::vector<Made> make(std::uint64_t first, std::size_t count, const Deadline& deadline,
                         int version = 0) const;

  const CheckedOrder& checked() const { return checked_; }

 private:
  CheckedOrder checked_;
  std::uint64_t seed_;
};

/// Keeps isomorphs out of a run. Puzzles must pass through it in the order of their numbers.
class IsomorphGuard {
 public:
  explicit IsomorphGuard(const Maker& maker);

  /// The puzzle, or a later version if it is known already. Returns nothing if all versions are
  /// known, or time is up.
  std::optional<Puzzle> admit(Made made, const Deadline& deadline);

 private:
  const Maker& maker_;
  std::unordered_set<std::string> known_;
};

/// A whole run on one thread, as generate() gives it.
std::vector<Puzzle> make_run(const Maker& maker, std::size_t count, const Deadline& deadline);

}  // namespace ninefold::generator
