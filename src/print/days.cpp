// A newspaper's run: each day's puzzle, with a small answer to the one before.
#include "print/days.hpp"

#include <fmt/core.h>

#include <array>

#include "formats/characters.hpp"
#include "print/grid_pages.hpp"

namespace ninefold::print {
namespace {

namespace chrono = std::chrono;

// clang-format off
constexpr std::array<std::string_view, 7> kWeekdays = {
    N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday"), N_("Friday"), N_("Saturday"), N_("Sunday")};
constexpr std::array<std::string_view, 12> kMonths = {
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December")};
// clang-format on

std::size_t weekday_of(chrono::sys_days day) { return chrono::weekday(day).iso_encoding() - 1; }

/// From 0 for Monday. Three letters of its English name are enough.
std::size_t weekday_named(std::string_view name) {
  const std::string start = formats::lower_case(formats::trim(name));
  for (std::size_t i = 0; i < kWeekdays.size(); ++i)
    if (start.size() >= 3 && formats::lower_case(kWeekdays[i]).starts_with(start)) return i;
  throw Error(formats::quote(name) + " is not a weekday; write such as mon..sat, or wed,sun");
}

}  // namespace

void Calendar::start_on(std::string_view date) {
  const std::vector<std::string_view> parts = formats::split(formats::trim(date), "-");
  const auto part = [&](std::size_t i, int most) {
    const int number = parts.size() == 3 ? formats::to_number(parts[i]).value_or(0) : 0;
    return number <= most ? number : 0;
  };
  const chrono::year_month_day day = chrono::year(part(0, 9999)) / part(1, 12) / part(2, 31);
  if (!day.ok() || part(0, 9999) < 1000)
    throw Error(formats::quote(date) + " is not a date; write the year first, as in 2027-01-31");
  first_ = day;
}

void Calendar::keep_to(std::string_view weekdays) {
  appears_.reset();
  for (const std::string_view span : formats::split(weekdays, ",")) {
    const std::vector<std::string_view> ends = formats::words(span, ".-");
    if (ends.empty() || ends.size() > 2) weekday_named(span);  // for its refusal
    const std::size_t last = weekday_named(ends.back());
    for (std::size_t day = weekday_named(ends[0]); day != last; day = (day + 1) % 7)
      appears_.set(day);
    appears_.set(last);
  }
}

std::vector<std::string> Calendar::dates(std::size_t count, const Language& language) const {
  std::vector<std::string> names;
  for (chrono::sys_days day = first_.value_or(chrono::sys_days()); names.size() < count;
       day += chrono::days(1)) {
    if (!appears_[weekday_of(day)]) continue;
    const chrono::year_month_day date = day;
    const unsigned number(date.day());
    names.push_back(
        language.say_for(number, "{Weekday} 1 {month} {year}", "{Weekday} {count} {month} {year}",
                         {{"weekday", language.say(kWeekdays[weekday_of(day)])},
                          {"month", language.say(kMonths[static_cast<unsigned>(date.month()) - 1])},
                          {"year", std::to_string(static_cast<int>(date.year()))}}));
  }
  return names;
}

void GridPages::add_days(std::vector<Page>& pages, Size body) {
  constexpr double kGap = 12;
  // The answer stands below the puzzle on an upright page, and beside it on a wide one.
  const bool is_upright = body.height >= body.width;
  const Size room =
      is_upright ? Size{body.width, 0.62 * body.height} : Size{0.64 * body.width, body.height};
  const Slots slots = puzzle_slots(items_, room, 1);
  const Font font = design_.font(8.5, true);
  const int count = static_cast<int>(items_.size());
  for (int day = 0; day <= count; ++day) {
    const auto draw = [=, this](Box box) {
      const Box square = slots.square(0, box);
      if (day == 0) warn_if_illegible(items_, slots, true);
      if (day < count) {
        draw_labels(day, square, text_height(items_),
                    rules_height(items_.subspan(day, 1), square.width));
        draw_puzzle(items_[day], square);
      }
      if (day == 0) return;
      Box rest =
          is_upright ? Box{square.x, square.bottom() + kGap} : Box{square.right() + kGap, box.y};
      rest.width = (is_upright ? square.right() : box.right()) - rest.x;
      const std::string caption = say("Answer for {date}", {{"date", items_[day - 1].name}});
      rest.y = draw_lines(canvas_, canvas_.wrap(caption, font, rest.width), rest, font) + 3;
      const double side =
          std::min({rest.width - 2, box.bottom() - rest.y - 2, 0.58 * square.width});
      if (!is_legible(items_.subspan(day - 1, 1), side, 0, false)) warn_of_small_digits("");
      draw_answer(day - 1, {rest.x, rest.y, side, side});
    };
    pages.push_back({draw});
    if (day < count) places_[day] = {day + 1, day + 2};
  }
}

}  // namespace ninefold::print
