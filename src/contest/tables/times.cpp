#include "contest/tables/times.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <map>
#include <vector>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::contest {
namespace {

constexpr double kHour = 3600;
constexpr double kLongestAttempt = 100 * kHour;
// No round lasts so long, so H:MM:SS is more likely the clock's from here on.
constexpr double kEarliestTimeOfDay = 5 * kHour;
// Few puzzles are solved faster, so a smaller number may well count minutes.
constexpr double kFewestBareSeconds = 30;
constexpr std::string_view kUnfinished =
    "dnf,d.n.f.,d.n.f,did not finish,didn't finish,didnt finish,not finished,never finished,"
    "unfinished,not solved,unsolved,incomplete,gave up,given up,give up,abandoned,timed out,"
    "timeout,time out,out of time,failed";

/// Primes and curly quotes, as word processors make them, become ' and ".
std::string with_plain_primes(std::string text) {
  const std::map<std::string_view, std::string_view> primes = {
      {"′", "'"}, {"’", "'"}, {"‘", "'"}, {"″", "\""}, {"”", "\""}, {"“", "\""}, {"''", "\""}};
  for (int pass = 0; pass < 2; ++pass)
    for (const auto& [from, to] : primes)
      for (std::size_t at = 0; (at = text.find(from, at)) != text.npos;)
        text.replace(at, from.size(), to);
  return text;
}

/// What one of each number is worth in seconds, by the signs that follow them. Empty if unknown.
std::vector<double> units_of(const std::string& signs) {
  const std::map<std::string_view, std::vector<double>> forms = {{"_", {1}},
                                                                 {"s", {1}},
                                                                 {"\"", {1}},
                                                                 {"'", {60}},
                                                                 {"m", {60}},
                                                                 {":_", {60, 1}},
                                                                 {"'\"", {60, 1}},
                                                                 {"'_", {60, 1}},
                                                                 {"ms", {60, 1}},
                                                                 {"m_", {60, 1}},
                                                                 {"::_", {3600, 60, 1}},
                                                                 {"h", {3600}},
                                                                 {"hm", {3600, 60}},
                                                                 {"hms", {3600, 60, 1}},
                                                                 {"h'\"", {3600, 60, 1}}};
  return forms.contains(signs) ? forms.at(signs) : std::vector<double>();
}

/// A text as its numbers, and the first character after each; `_` stands for none.
struct Spelling {
  std::vector<double> numbers;
  std::string signs;
  std::string rest;
};

Spelling spelling_of(std::string_view text) {
  using formats::trim;
  const std::string plain = formats::lower_case(with_plain_primes(std::string(trim(text))));
  Spelling spelling;
  std::string_view rest = plain;
  while (!rest.empty() && formats::is_digit(rest[0])) {
    double& number = spelling.numbers.emplace_back(-1);
    rest.remove_prefix(
        std::from_chars(rest.begin(), rest.end(), number, std::chars_format::fixed).ptr -
        rest.begin());
    rest = trim(rest);
    spelling.signs += rest.empty() ? '_' : rest[0];
    rest = trim(rest.substr(rest.empty() ? 0 : 1));
  }
  spelling.rest = rest;
  return spelling;
}

/// The unit of the column decides what a bare number counts, and what 1:05 means.
std::vector<double> units_in_column(const std::string& signs, TimeUnit unit) {
  if (signs == "_" && unit == TimeUnit::milliseconds) return {0.001};
  if (signs == "_" && unit == TimeUnit::minutes) return units_of("m");
  if (signs == "_" && unit == TimeUnit::hours) return units_of("h");
  return units_of(signs == ":_" && unit == TimeUnit::hours ? "hm" : signs);
}

bool has_am_or_pm(const Spelling& spelling) {
  return spelling.signs.starts_with(':') &&
         (spelling.signs.ends_with('a') || spelling.signs.ends_with('p')) &&
         formats::trim(spelling.rest, ". ") == "m";
}

/// `3.22` may be 3:22, and a spreadsheet shortens `3.20` to `3.2`.
void require_one_reading(std::string_view text, double number, TimeUnit unit) {
  const std::size_t decimals = formats::after(text, ".").value_or("").size();
  if (number > 0 && number < 1 && (decimals > 2 || unit == TimeUnit::unstated))
    throw Error(formats::quote(text) +
                " may be a spreadsheet's fraction of a day; format the column as text, and write "
                "it as M:SS");
  const double hundredths = std::round((number - std::floor(number)) * 100);
  const bool may_be_clock = unit == TimeUnit::minutes || unit == TimeUnit::hours
                                ? decimals == 2 && hundredths < 60
                                : unit == TimeUnit::unstated && number < 100;
  if (hundredths > 0 && may_be_clock)
    throw Error(fmt::format(
        "{0} is ambiguous: it may be minutes and seconds, minutes or seconds; write it as M:SS",
        formats::quote(text)));
}

/// The place and length of the phrase, as whole words.
std::optional<std::pair<std::size_t, std::size_t>> find_unfinished(std::string_view lower) {
  const auto is_edge = [&](std::size_t at) {
    return at >= lower.size() || !formats::is_letter(lower[at]);
  };
  for (const std::string_view phrase : formats::words(kUnfinished, ","))
    if (const std::size_t at = lower.find(phrase);
        at != std::string_view::npos && is_edge(at - 1) && is_edge(at + phrase.size()))
      return std::pair(at, phrase.size());
  return std::nullopt;
}

/// The time in a field, without what says that the attempt was not finished.
struct BareTime {
  std::string text;
  bool finished = true;
};

BareTime bare_time_in(std::string_view field) {
  std::string rest = formats::lower_case(with_plain_primes(std::string(formats::trim(field))));
  if (const auto phrase = find_unfinished(rest)) {
    rest.erase(phrase->first, phrase->second);
    std::string_view bound = formats::trim(rest, " ()[]-:,@>+");
    for (const std::string_view word : {"at ", "after "})
      if (bound.starts_with(word)) bound.remove_prefix(word.size());
    return {std::string(bound), false};
  }
  for (const std::string_view sign : {">=", ">", "≥", "over ", "more than "})
    if (rest.starts_with(sign) && rest != sign) return {rest.substr(sign.size()), false};
  if (rest.size() > 1 && rest.ends_with('+')) return {rest.substr(0, rest.size() - 1), false};
  return {std::string(field)};
}

enum class Doubt : std::uint8_t { none, minutes_as_hours, time_of_day, minutes_as_seconds };

/// How else a field might be meant that parse_timing() takes for so many seconds.
Doubt doubt_about(std::string_view field, TimeUnit unit, double seconds) {
  const Spelling spelling = spelling_of(bare_time_in(field).text);
  if (spelling.signs == "_" && unit == TimeUnit::unstated) return Doubt::minutes_as_seconds;
  if (spelling.signs == "::_" && seconds >= kHour && spelling.numbers[2] == 0)
    return Doubt::minutes_as_hours;
  const bool has_hours =
      spelling.signs == "::_" || (spelling.signs == ":_" && unit == TimeUnit::hours);
  return has_hours && seconds >= kEarliestTimeOfDay ? Doubt::time_of_day : Doubt::none;
}

}  // namespace

double parse_time(std::string_view text, TimeUnit unit) {
  using formats::quote;
  const Spelling spelling = spelling_of(text);
  const auto& [numbers, signs, rest] = spelling;
  if (has_am_or_pm(spelling))
    throw Error(quote(text) +
                " is a time of day, or a spreadsheet has made one of it; write the time taken, "
                "with hours, as in 0:16:15");
  if (signs == "_") require_one_reading(formats::trim(text), numbers[0], unit);
  const std::vector<double> units = units_in_column(signs, unit);
  bool is_sound = rest.empty() && !units.empty();
  double seconds = 0;
  for (std::size_t i = 0; is_sound && i < units.size(); ++i) {
    is_sound = (i == 0 || numbers[i] < 60) &&
               (i + 1 == units.size() || numbers[i] == std::floor(numbers[i]));
    seconds += numbers[i] * units[i];
  }
  if (!is_sound)
    throw Error(quote(text) + " is not a time such as 3:22, 3'22\", 0:03:22 or 202 (seconds)");
  if (seconds < 1 || seconds > kLongestAttempt)
    throw Error(quote(text) + " is not a time from a second to 100 hours");
  return seconds;
}

std::string time_text(double seconds) {
  const long whole = std::lround(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

bool says_unfinished(std::string_view text) {
  return find_unfinished(formats::lower_case(with_plain_primes(std::string(text)))).has_value();
}

Timing parse_timing(std::string_view text, TimeUnit unit) {
  const auto [time, finished] = bare_time_in(text);
  if (!finished && time.empty()) return {std::nullopt, false};
  const double seconds = parse_time(time, unit);
  if (seconds < kFewestBareSeconds && doubt_about(text, unit, seconds) == Doubt::minutes_as_seconds)
    throw Error(formats::quote(text) +
                " is ambiguous: it may be minutes or seconds; write it as M:SS, or name its column "
                "`seconds` or `minutes`");
  return {seconds, finished};
}

bool has_form_of_time(std::string_view text) {
  const Spelling spelling = spelling_of(bare_time_in(text).text);
  // Longer numbers are rows of an answer, which may stand between quotes.
  const auto is_short = [](double number) { return number < 1000; };
  return has_am_or_pm(spelling) ||
         (spelling.signs != "_" && spelling.rest.empty() && !units_of(spelling.signs).empty() &&
          formats::all(spelling.numbers, is_short));
}

void TimeReader::survey(std::string_view text, TimeUnit unit) {
  try {
    const std::optional<double> seconds = parse_timing(text, unit).seconds;
    if (!seconds || doubt_about(text, unit, *seconds) != Doubt::none) return;
    shortest_ = std::min(shortest_, *seconds);
    longest_ = std::max(longest_, *seconds);
  } catch (const Error&) {
    return;  // read() reports it, with its place
  }
}

Timing TimeReader::read(std::string_view text, TimeUnit unit) const {
  const Timing timing = parse_timing(text, unit);
  if (!timing.seconds) return timing;
  const double seconds = *timing.seconds;
  const auto whole = static_cast<long>(seconds);
  const std::string in_hours = fmt::format("{}h{:02}m", whole / 3600, whole / 60 % 60);
  switch (doubt_about(text, unit, seconds)) {
    case Doubt::minutes_as_hours:
      // The text counts hours only if it then lies near the other times, and else far from them.
      if (seconds < kEarliestTimeOfDay && seconds <= 2 * longest_ && seconds / 60 < shortest_ / 4)
        break;
      throw Error(fmt::format(
          "{} may be a spreadsheet's {}; write 0:{:02}:{:02} for minutes, or {} for hours",
          formats::quote(text), time_text(seconds / 60), whole / 3600, whole / 60 % 60, in_hours));
    case Doubt::time_of_day:
      throw Error(fmt::format(
          "{} may be a time of day; write the time taken, or {}{:02}s if it took so long",
          formats::quote(text), in_hours, whole % 60));
    case Doubt::minutes_as_seconds:
      // As minutes it would lie nearer to the other times, by ratio.
      if (longest_ == 0 || shortest_ / seconds <= std::max(1.0, seconds * 60 / longest_)) break;
      throw Error(
          formats::quote(text) +
          " is ambiguous beside the other times: it may be minutes or seconds; write it as M:SS");
    case Doubt::none:
      break;
  }
  return timing;
}

}  // namespace ninefold::contest
