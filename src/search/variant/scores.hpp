// Where to branch: on the cell with the most recent dead ends for the digits that it has left.
#pragma once

#include <algorithm>
#include <vector>

#include "search/variant/network.hpp"

namespace ninefold::variant {

class Scores {
 public:
  /// The weights say how much the rules tell about each cell.
  explicit Scores(std::span<const int> weights) : scores_(weights.size(), kPlainWeight * kOfGuess) {
    for (std::size_t cell = 0; cell < weights.size(); ++cell) add_weight(cell, weights[cell]);
  }

  std::uint32_t operator[](int cell) const { return scores_[cell]; }
  void add_weight(std::size_t cell, int weight) { scores_[cell] += weight * kOfGuess; }

  /// How much a guess among so many choices is worth at this cell; nothing if there is just one.
  std::uint64_t worth(int cell, std::size_t choices) const {
    // 65536 / choices^1.5
    static constexpr std::array<std::uint32_t, 17> kShares = {0,    0,    23170, 12612, 8192, 5862,
                                                              4459, 3539, 2896,  2427,  2072, 1796,
                                                              1577, 1398, 1251,  1128,  1024};
    return std::uint64_t{scores_[cell] + 1} * kShares[choices];
  }

  /// The open cell that is worth most, or -1 if all are filled.
  int best_cell(const Mask* cells) const {
    int best = -1;
    std::uint64_t best_worth = 0;
    for (int cell = 0; cell < std::ssize(scores_); ++cell) {
      const std::uint64_t own = worth(cell, digit_count(cells[cell]));
      best = own > best_worth ? cell : best;
      best_worth = std::max(own, best_worth);
    }
    return best;
  }

  void begin_search() {
    dead_ends_ = 0;
    next_decay_ = kShortestMemory;
  }
  /// How many dead ends this search has met.
  std::uint64_t dead_ends() const { return dead_ends_; }

  /// A dead end adds to the score of the last guess, and more to the cells of the check that
  /// failed.
  void blame(int guessed, std::span<const int> culprits) {
    scores_[guessed] += kOfGuess;
    for (const int cell : culprits) scores_[cell] += kOfCulprits / culprits.size();
    if (++dead_ends_ < next_decay_) return;
    // The longer the search, the longer its memory; but the scores must not overflow.
    next_decay_ += std::clamp(dead_ends_ / 8, kShortestMemory, kLongestMemory);
    for (std::uint32_t& score : scores_) score /= 2;
  }

 private:
  static constexpr std::uint32_t kOfGuess = 16;
  static constexpr std::uint32_t kOfCulprits = 64;
  static constexpr int kPlainWeight = 27;
  static constexpr std::uint64_t kShortestMemory = 256;
  static constexpr std::uint64_t kLongestMemory = 1 << 14;

  std::vector<std::uint32_t> scores_;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t next_decay_ = kShortestMemory;
};

}  // namespace ninefold::variant
