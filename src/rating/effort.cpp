#include "rating/effort.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

#include "rating/player.hpp"

namespace ninefold::rating {
namespace {

// In milliseconds, as bench/fit_effort.py prints them.
constexpr std::int64_t kPositive = 2506;
constexpr std::int64_t kNegative = 20174;
constexpr std::int64_t kLook = 1071;
constexpr std::int64_t kNotes = 32498;
// Not fitted: the middle of the 30 to 180 seconds that the expert waits before a guess.
constexpr std::int64_t kStall = 105000;

/// Tenths of a second are fine enough, and their squares cannot overflow.
std::int64_t tenths_of(const Tally& run) {
  return (kPositive * run.positive + kNegative * run.negative +
          kLook * run.scanned / Tally::kPartsOfLook + kNotes * run.notes + kStall * run.guesses) /
         100;
}

/// A run counts each scan at its expected length, which steadies the mean. The real length is a
/// wait for a chance event, whose variance is the square of its mean.
std::int64_t scan_variance(const Tally& run) {
  return run.scanned_squares / Tally::kPartsOfLook / Tally::kPartsOfLook * kLook * kLook / 10'000;
}

double ratio(std::int64_t sum, std::int64_t count) {
  return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

}  // namespace

std::optional<Effort> estimate_effort(const Puzzle& puzzle, const Deadline& deadline) {
  const std::optional<std::vector<Tally>> runs = play(puzzle, Habits(), kEffortRuns, deadline);
  if (!runs) return std::nullopt;
  std::int64_t tenths = 0;
  std::int64_t steps = 0;
  std::int64_t ways = 0;
  std::int64_t fewest_ways = 0;
  for (const Tally& run : *runs) {
    tenths += tenths_of(run);
    steps += run.steps;
    ways += run.ways;
    fewest_ways += run.fewest_ways;
  }
  std::int64_t squares = 0;
  for (const Tally& run : *runs) {
    const std::int64_t deviation = tenths_of(run) - tenths / kEffortRuns;
    squares += deviation * deviation + scan_variance(run);
  }
  // IEEE 754 fixes the result of a division and of a square root to the last bit.
  return Effort{.seconds = ratio(tenths, 10 * kEffortRuns),
                .spread = std::sqrt(ratio(squares, 100 * kEffortRuns)),
                .breadth = ratio(ways, steps),
                .narrowest = ratio(fewest_ways, kEffortRuns)};
}

}  // namespace ninefold::rating
