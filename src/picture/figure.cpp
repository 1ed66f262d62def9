#include "picture/figure.hpp"

#include <algorithm>
#include <array>

namespace ninefold::picture {

void sort_for_painting(Figures& figures) {
  std::stable_sort(figures.begin(), figures.end(),
                   [](const Figure& a, const Figure& b) { return a.role < b.role; });
}

void shift(Figures& figures, Point by) {
  for (Figure& figure : figures)
    for (Point& point : figure.points) point = {point.x + by.x, point.y + by.y};
}

std::string_view name_of(Role role) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"shade",   "underlay", "pattern",  "loop",    "blocker",   "wash",    "band",
       "core",    "line",     "stroke",   "thin",    "thick",     "overlay", "cage",
       "total",   "blank",    "ring",     "hollow",  "dot",       "sign",    "clue",
       "strong",  "weak",     "supposed", "off",     "on",        "extra",   "placed",
       "removed", "given",    "entry",    "unknown", "candidate", "ruler"});
  return kNames.at(static_cast<int>(role));
}

std::string_view name_of(Form form) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"square", "disc", "line", "curve", "text", "path", "area"});
  return kNames.at(static_cast<int>(form));
}

}  // namespace ninefold::picture
