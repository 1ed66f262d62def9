// Small pieces of English.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold {

/// "a", "a and b", "a, b and c".
inline std::string listing(const std::vector<std::string>& items, std::string_view last = "and") {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " " + std::string(last) + " ";
    text += items[i];
  }
  return text;
}

/// The names that `name` gives the items.
template <class Range, class Name>
std::vector<std::string> texts_of(const Range& range, Name name) {
  std::vector<std::string> items;
  for (const auto& item : range) items.push_back(name(item));  // NOLINT(*-vector-operation)
  return items;
}

template <class Range, class Name>
std::string listing_of(const Range& range, Name name, std::string_view last = "and") {
  return listing(texts_of(range, name), last);
}

/// Joins clauses that have an "and" of their own: "a, and b", "a, b, and c".
inline std::string clauses(const std::vector<std::string>& parts, std::string_view last = "and") {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += i + 1 < parts.size() ? ", " : ", " + std::string(last) + " ";
    text += parts[i];
  }
  return text;
}

/// "1 clue", "2 clues".
inline std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace ninefold
