// Reads a table of timed attempts, and groups them by puzzle. A person is judged by the result, so
// whatever is not understood is an error, and not a guess.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "contest/tables/times.hpp"

namespace ninefold::contest {

struct Attempt {
  Timing timing;
  /// Whether the attempt's note speaks of erasing, without saying that the attempt was restarted.
  bool is_doubtful = false;
};

/// The attempts on one puzzle and its isomorphs.
struct Series {
  /// The puzzle's label in the table; or "#1", "#2", ... for puzzles that are written out.
  std::string name;
  /// The first of the isomorphs that the table writes out, as a line.
  std::string puzzle = {};
  std::vector<Attempt> attempts = {};
  /// Attempts that were erased and restarted, and are not among those.
  int erased = 0;
};

struct Attempts {
  struct Remark {
    std::uint64_t line = 0;
    std::string text;
    /// Whether the row was not understood.
    bool is_error = true;
  };

  std::vector<Series> series;
  std::vector<Remark> remarks;
};

struct AttemptOptions {
  /// The name of the column that tells the puzzle; empty finds it.
  std::string column = {};
  /// Whose attempts to take.
  std::string person = {};
};

/// Throws if the table as a whole is not understood, or has several people and none is chosen.
Attempts read_attempts(std::string_view bytes, const AttemptOptions& options);

/// Equal for labels and names that differ only in case or spacing.
std::string label_key(std::string_view label);

}  // namespace ninefold::contest
