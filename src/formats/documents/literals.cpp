#include "formats/documents/literals.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/documents/packed_values.hpp"
#include "formats/stream/limits.hpp"

namespace ninefold::formats {
namespace {

Json value_of_word(std::string_view word) {
  // A longer number may be a row of cells.
  if (word.size() <= 3 && (word[0] != '0' || word == "0"))
    if (const std::optional<int> number = to_number(word)) return *number;
  if (is_among(word, "None null nil undefined")) return nullptr;
  if (is_among(word, "True true False false")) return to_lower(word[0]) == 't';
  return word;
}

std::string unquoted(std::string_view quoted) {
  std::string text(quoted.substr(1, std::max<std::size_t>(quoted.size(), 2) - 2));
  for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;)
    text.replace(at, 2, "\n");
  return text;
}

/// Takes a list or an object off the front.
Json take_brackets(std::string_view& text, std::size_t depth) {
  if (depth == kDeepestNesting)
    throw Error(fmt::format("the list is nested more than {} deep", kDeepestNesting));
  const bool may_have_keys = text[0] == '{';
  text.remove_prefix(1);
  // After a packed grid, only the closing bracket is left.
  std::optional<Json> grid = take_packed_grid(text);
  Json whole = grid ? std::move(*grid) : Json::array();
  std::optional<std::string> key;
  const auto add = [&](Json item) {
    if (!whole.is_object()) return append_packed(whole, std::move(item));
    if (!key) throw Error("an item of this object has no key");
    if (!whole.emplace(*key, std::move(item)).second)
      throw Error("the object has the key " + quote(*key) + " twice");
    if (whole.size() > kMostKeys)
      throw Error(fmt::format("an object has more than {} keys", kMostKeys));
    key.reset();
  };
  while (!text.empty() && !is_closer(text[0])) {
    std::size_t length = 1;
    if (is_opener(text[0])) {
      add(take_brackets(text, depth + 1));
      continue;
    }
    if (starts_comment(text)) {
      length = text.find('\n');
    } else if (may_have_keys && !key && (whole.is_object() || whole.empty()) &&
               key_length(text) != 0) {
      length = key_length(text);
      key = trim(text.substr(0, length - 1), " \t\"'");
      if (whole.empty()) whole = Json::object();
    } else if (text[0] == '"' || text[0] == '\'') {
      length = quoted_length(text);
      add(unquoted(text.substr(0, length)));
    } else if (!contains(" \t\n,;", text[0])) {
      length = text.find_first_of(" \t\n,;[]{}()");
      // `vec![`, `array(` and their like only introduce a list.
      if (length >= text.size() || !is_opener(text[length]))
        add(value_of_word(text.substr(0, length)));
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  if (text.empty()) throw Error("a bracket of this list is never closed");
  text.remove_prefix(1);
  return whole;
}

}  // namespace

std::size_t quoted_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

std::size_t key_length(std::string_view text) {
  std::size_t at = 0;
  if (text.starts_with('"') || text.starts_with('\'')) {
    at = quoted_length(text);
  } else {
    while (at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_')) ++at;
  }
  const std::size_t colon = at == 0 ? text.size() : text.find_first_not_of(" \t", at);
  return colon < text.size() && text[colon] == ':' ? colon + 1 : 0;
}

Json parse_literal(std::string_view text) { return take_brackets(text, 0); }

}  // namespace ninefold::formats
