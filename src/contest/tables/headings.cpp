#include "contest/tables/headings.hpp"

#include <array>

#include "formats/characters.hpp"

namespace ninefold::contest {
namespace {

constexpr std::string_view kTimeNames =
    "time times duration elapsed zeit dauer temps durée duree tiempo duración duracion tempo "
    "durata tijd tid czas";
constexpr std::string_view kSecondNames = "seconds secs sec sekunden secondes segundos secondi";
constexpr std::string_view kMinuteNames = "minutes mins min minuten minutos minuti";
constexpr std::string_view kHourNames = "hours hrs stunden heures horas";
/// These name a unit only beside a word for time, as in `Time (h:mm)`.
constexpr std::string_view kUnitSigns = "s ss m mm h hh hr ms milliseconds";
constexpr std::string_view kPlainQualifiers =
    "total taken spent used needed solve solved solving solution finish finished finishing "
    "complete completion round puzzle net final official player contestant your the in of to for";

std::vector<std::string_view> words_of_heading(const std::string& lower) {
  return formats::words(lower, " _-()[]/#?.,:*'0123456789");
}

}  // namespace

bool names_any(const std::string& heading, std::string_view list) {
  const std::string lower = formats::lower_case(heading);
  const std::vector<std::string_view> parts = words_of_heading(lower);
  return formats::any(formats::words(list),
                      [&](std::string_view word) { return formats::has(parts, word); });
}

bool speaks_of_time(const std::string& heading) {
  return formats::any(std::array{kTimeNames, kSecondNames, kMinuteNames, kHourNames},
                      [&](std::string_view list) { return names_any(heading, list); });
}

bool names_time_taken(const std::string& heading) {
  const auto is_known = [](std::string_view word) {
    return speaks_of_time(std::string(word)) ||
           formats::any(std::array{kUnitSigns, kPlainQualifiers, kAttemptNames, kOrdinals},
                        [&](std::string_view list) { return names_any(std::string(word), list); });
  };
  const std::string lower = formats::lower_case(heading);
  return speaks_of_time(heading) && formats::all(words_of_heading(lower), is_known);
}

TimeUnit unit_named(const std::string& heading) {
  const bool has_seconds = names_any(heading, kSecondNames) || names_any(heading, "s ss");
  const bool has_minutes = names_any(heading, kMinuteNames) || names_any(heading, "m mm");
  const bool has_hours = names_any(heading, kHourNames) || names_any(heading, "h hh hr");
  if (names_any(heading, "ms milliseconds")) return TimeUnit::milliseconds;
  if (has_seconds) return has_minutes || has_hours ? TimeUnit::unstated : TimeUnit::seconds;
  if (has_hours) return TimeUnit::hours;
  return has_minutes ? TimeUnit::minutes : TimeUnit::unstated;
}

}  // namespace ninefold::contest
