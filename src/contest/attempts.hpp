// Reads a table of timed attempts, and groups them by puzzle.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::contest {

/// Seconds from `3:22`, `3'22"`, `0:03:22`, `3m22s` or `202`. Throws.
double parse_time(std::string_view text);
/// "3:22", or "1:03:22".
std::string time_text(double seconds);

/// The attempts on one puzzle and its isomorphs.
struct Series {
  /// Its label; or "#1", "#2", ... for puzzles that are written out.
  std::string name;
  /// The first of those, as a line.
  std::string puzzle = {};
  std::vector<double> seconds = {};
  /// Attempts that were erased and restarted, and are not among those.
  int erased = 0;
};

struct Attempts {
  struct Remark {
    std::uint64_t line = 0;
    std::string text;
    /// Whether the row was left out for it.
    bool is_error = true;
  };

  std::vector<Series> series;
  std::vector<Remark> remarks;
};

/// `column` names the one that tells the puzzle; empty finds it. Throws if that cannot be done.
Attempts read_attempts(std::string_view bytes, std::string_view column);

}  // namespace ninefold::contest
