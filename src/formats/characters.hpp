// Small questions about characters and words, independent of the locale.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats {

constexpr bool contains(std::string_view text, char c) { return text.find(c) != text.npos; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
/// `0` and `X` are blanks too, unless the alphabet uses them.
constexpr bool is_blank(char c) { return c == '.' || c == '-' || c == '*' || c == '_' || c == '?'; }
/// What a 9×9 is written with.
constexpr bool is_cell_character(char c) {
  return is_digit(c) || is_blank(c) || to_upper(c) == 'X';
}

template <class Range, class Test>
bool all(const Range& range, Test test) {
  return std::all_of(range.begin(), range.end(), test);
}
template <class Range, class Test>
bool any(const Range& range, Test test) {
  return std::any_of(range.begin(), range.end(), test);
}
template <class Range, class Item>
bool has(const Range& range, const Item& item) {
  return std::find(range.begin(), range.end(), item) != range.end();
}
template <class Range, class Test>
int count(const Range& range, Test test) {
  return static_cast<int>(std::count_if(range.begin(), range.end(), test));
}

std::string_view trim(std::string_view text, std::string_view unwanted = " \t");
/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The pieces between separators, without the empty ones.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");
/// Whether a word is in a list that has spaces between its words.
bool is_among(std::string_view word, std::string_view list);
/// The number that a text spells; none unless the whole text is a decimal integer.
std::optional<int> to_number(std::string_view text);

std::string lower_case(std::string_view text);
/// The text from where `part` first ends; none if it is not there.
std::optional<std::string_view> after(std::string_view text, std::string_view part);

bool is_ascii(std::string_view text);
/// A user's text as one line of UTF-8, with nothing that a terminal would act on or XML refuse.
std::string printable(std::string_view text);
/// Replaces what editors and web pages make of ASCII: odd spaces, dashes, dots and drawn frames.
std::string to_plain_punctuation(std::string_view text);
/// The refusal of a name, with the nearest ones that are known, or else with all of them.
Error not_one_of(std::string_view name, const std::vector<std::string_view>& known);

/// A user's text for a message: short, and with nothing that a terminal would act on.
std::string quote(std::string_view text);

}  // namespace ninefold::formats
