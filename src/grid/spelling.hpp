// What to tell someone who mistyped a name, such as that of a technique, a format or a rule.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/words.hpp"

namespace ninefold {

/// A name in lower case and without its punctuation, so that "X Wing" and "x-wing" are equal.
inline std::string bare_name(std::string_view name) {
  std::string bare;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z') bare += static_cast<char>(c - 'A' + 'a');
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) bare += c;
  }
  return bare;
}

/// The fewest letters to add, drop or change, and neighbours to swap, that turn one text into the
/// other.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> last(to.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  std::vector<std::size_t> before_last = last;
  for (std::size_t i = 0; i < from.size(); ++i) {
    std::vector<std::size_t> row = {i + 1};
    for (std::size_t j = 0; j < to.size(); ++j) {
      row.push_back(std::min({row[j] + 1, last[j + 1] + 1, last[j] + (from[i] == to[j] ? 0 : 1)}));
      if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j])
        row.back() = std::min(row.back(), before_last[j - 1] + 1);
    }
    before_last = std::exchange(last, std::move(row));
  }
  return last.back();
}

/// A question such as "did you mean x-wing or xy-wing?" with the names that are nearest to what was
/// typed. It is empty if none is near.
template <class Names>
std::string did_you_mean(std::string_view typed, const Names& names) {
  constexpr std::size_t kLongestName = 60;
  constexpr std::size_t kMostOffered = 3;
  const std::string bare = bare_name(typed.substr(0, kLongestName));
  const std::size_t farthest = std::max<std::size_t>(bare.size() / 3, 1);
  std::vector<std::pair<std::size_t, std::string>> near;
  for (const auto& name : names) {
    const std::string known = bare_name(name);
    // A part of a name, such as "rectangle", ranks after every slip of the finger.
    const bool is_part = bare.size() > 2 && known.find(bare) != std::string::npos;
    const std::size_t distance = edit_distance(bare, known);
    if (distance <= farthest || is_part) near.emplace_back(distance, name);
  }
  std::sort(near.begin(), near.end());
  std::vector<std::string> offered;
  for (const auto& [distance, name] : near)
    if (offered.size() < kMostOffered && (distance == 0 || near[0].first > 0))
      offered.push_back(name);
  return offered.empty() ? "" : "did you mean " + listing(offered, "or") + "?";
}

}  // namespace ninefold
