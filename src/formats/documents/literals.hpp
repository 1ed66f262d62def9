// Lists and objects as programming languages write them: Python, JavaScript, C, Rust and the like.
#pragma once

#include <string_view>

#include "formats/documents/json_values.hpp"

namespace ninefold::formats {

constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }

constexpr bool starts_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//");
}
/// The length of the quoted text at the start, with its quotes; all of the line if it has no end.
std::size_t quoted_length(std::string_view text);
/// The length of a key and its colon at the start, or 0. The key may be bare, or in any quotes.
std::size_t key_length(std::string_view text);

/// Reads text that starts with a bracket. A bare word becomes a string, unless it is a small number
/// or a constant such as `None`. Throws.
Json parse_literal(std::string_view text);

}  // namespace ninefold::formats
