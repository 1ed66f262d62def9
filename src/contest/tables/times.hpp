// Times as people write them.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold::contest {

/// What a bare number counts, if the name of its column says so.
enum class TimeUnit : std::uint8_t { unstated, milliseconds, seconds, minutes, hours };

/// Seconds from `3:22`, `3'22"`, `0:03:22`, `3m22s` or `202`. Throws, also for a time such as
/// `3.22` that could be read in two ways.
double parse_time(std::string_view text, TimeUnit unit = TimeUnit::unstated);
/// "3:22", or "1:03:22".
std::string time_text(double seconds);

/// What stands in a table's column of times.
struct Timing {
  /// The time taken. For an unfinished attempt it is when the attempt ended, if that is known.
  std::optional<double> seconds = {};
  bool finished = true;
};

/// Reads a time, or `DNF`, `>20:00` and their like. Throws for any other text.
Timing parse_timing(std::string_view text, TimeUnit unit);

/// Whether the text is written as a time and not as a mere number, be it in doubt or not.
bool has_form_of_time(std::string_view text);

/// Reads the times of one table, where some forms can be told only by the times around them: a
/// spreadsheet saves a typed 16:15 as `16:15:00`, and `45` beside `38:10` is hardly in seconds.
class TimeReader {
 public:
  /// Every time is surveyed before any is read.
  void survey(std::string_view text, TimeUnit unit);
  /// Reads a time as parse_timing() does, but also throws for one that the table leaves in doubt.
  Timing read(std::string_view text, TimeUnit unit) const;

 private:
  /// The range of the times that have only one reading.
  double shortest_ = std::numeric_limits<double>::infinity();
  double longest_ = 0;
};

/// Whether the text has a phrase such as `DNF` or `gave up`.
bool says_unfinished(std::string_view text);

}  // namespace ninefold::contest
