// The one source of randomness: SplitMix64 with our own range reduction, because the standard
// distributions differ between libraries and a seed must mean the same everywhere.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace ninefold {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  /// A number from 0 to bound - 1. The bias is below bound / 2^64.
  int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

  template <class Range>
  void shuffle(Range& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i)
      std::swap(range[i], range[below(i + 1)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace ninefold
