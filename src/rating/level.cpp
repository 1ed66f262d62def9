#include "rating/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "formats/characters.hpp"
#include "grid/suggestion.hpp"

namespace ninefold::rating {
namespace {

/// Where most puzzles of each number of stars lie. The slices are equal parts of this.
constexpr std::array<EffortWindow, kMostStars> kUsualEfforts = {
    {{160, 280}, {280, 345}, {345, 440}, {440, 800}, {800, 1400}, {1200, 2000}}};
/// Thinner slices would be about a second wide, so neighbouring parts then share one.
constexpr int kMostSlices = 40;

[[noreturn]] void refuse_level(std::string_view text, std::string_view word) {
  throw Error(formats::quote(text) + " is not a level" +
              suggestion(word, kLevelNames,
                         ": give easy, medium, hard, expert, fiendish, extreme, or their stars "
                         "from 1 to 6; a range such as 3..4; or K/N with K from 1 to N"));
}

/// `word` is one end of the level `text`.
int stars_named(std::string_view word, std::string_view text) {
  const std::string bare = formats::lower_case(formats::trim(word));
  for (int stars = 1; stars <= kMostStars; ++stars) {
    const std::string number = std::to_string(stars);
    if (bare == level_name(stars) || bare == number || bare == counted(stars, "star")) return stars;
  }
  refuse_level(text, word);
}

/// The part number `part`, from 0, of `parts`. Up to six parts have whole numbers of stars.
Level part_of_scale(std::int64_t part, std::int64_t parts) {
  const auto stars_below = [&](std::int64_t i) { return static_cast<int>(i * kMostStars / parts); };
  const int stars = stars_below(part) + 1;
  if (parts <= kMostStars) return {stars, stars_below(part + 1)};
  const auto first_part_above = [&](int count) {
    return (count * parts + kMostStars - 1) / kMostStars;
  };
  const std::int64_t first = first_part_above(stars - 1);
  const std::int64_t sharing = first_part_above(stars) - first;
  const int slices = static_cast<int>(std::min<std::int64_t>(sharing, kMostSlices));
  return {stars, stars, static_cast<int>((part - first) * slices / sharing), slices};
}

}  // namespace

EffortWindow Level::effort(Shape shape) const {
  EffortWindow window;
  if (shape.size() == 4) return window;
  const EffortWindow usual = kUsualEfforts[fewest - 1];
  const auto border = [&](int i) { return usual.least + (usual.below - usual.least) * i / slices; };
  if (slice > 0) window.least = border(slice);
  if (slice + 1 < slices) window.below = border(slice + 1);
  return window;
}

Level parse_level(std::string_view text) {
  if (const std::vector<std::string_view> sides = formats::split(text, "/"); sides.size() == 2) {
    const int part = formats::to_number(formats::trim(sides[0])).value_or(0);
    const int parts = formats::to_number(formats::trim(sides[1])).value_or(0);
    if (part < 1 || part > parts) refuse_level(text, "");
    return part_of_scale(part - 1, parts);
  }
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {stars_named(text, text), stars_named(text, text)};
  const auto end = [&](std::string_view word, int open) {
    return formats::trim(word).empty() ? open : stars_named(word, text);
  };
  const Level level = {end(text.substr(0, dots), 1), end(text.substr(dots + 2), kMostStars)};
  if (level.fewest > level.most)
    throw Error(formats::quote(text) + " is empty: give the easier end first");
  return level;
}

std::string common_level(const std::string& level, const std::string& stars) {
  if (level.empty() || stars.empty()) return level + stars;
  const Level first = parse_level(level);
  const Level second = parse_level(stars);
  const int fewest = std::max(first.fewest, second.fewest);
  const int most = std::min(first.most, second.most);
  if (fewest > most || (first.slices > 1 && second.slices > 1 && first != second))
    throw Error(
        fmt::format("the level {} and the stars {} disagree: a level is the name of a number of "
                    "stars, from easy for 1 to extreme for 6, so give just one of them",
                    formats::quote(level), formats::quote(stars)));
  if (first.slices > 1) return level;
  return second.slices > 1 ? stars : fmt::format("{}..{}", fewest, most);
}

}  // namespace ninefold::rating
