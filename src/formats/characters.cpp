#include "formats/characters.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

namespace ninefold::formats {
namespace {

struct Respelling {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

// The first match wins, so the lines come before the rest of the box-drawing block.
constexpr auto kRespellings = std::to_array<Respelling>({
    {0x00a0, 0x00a0, " "},   {0x00b7, 0x00b7, "."}, {0x2000, 0x200a, " "},  {0x200b, 0x200f, ""},
    {0x2010, 0x2015, "-"},   {0x2018, 0x2019, "'"}, {0x201c, 0x201d, "\""}, {0x2022, 0x2022, "."},
    {0x2026, 0x2026, "..."}, {0x202f, 0x202f, " "}, {0x205f, 0x205f, " "},  {0x2060, 0x2060, ""},
    {0x2212, 0x2212, "-"},   {0x2500, 0x2501, "-"}, {0x2502, 0x2503, "|"},  {0x2550, 0x2550, "-"},
    {0x2551, 0x2551, "|"},   {0x2504, 0x257f, "+"}, {0x25a1, 0x25a2, "."},  {0x3000, 0x3000, " "},
    {0xfeff, 0xfeff, ""},
});

struct Character {
  char32_t code;
  std::size_t length;
};

/// Where Windows-1252 differs from Latin-1, from 0x80 on.
constexpr std::u32string_view kWindows1252 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// A byte that does not start a valid sequence is taken as Windows-1252.
Character first_character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead >= 0x80 && lead < 0xa0) return {kWindows1252[lead - 0x80], 1};
  const std::size_t tail = lead < 0xc2 ? 0U : 1U + unsigned{lead >= 0xe0} + unsigned{lead >= 0xf0};
  if (tail == 0 || text.size() <= tail) return {lead, 1};
  char32_t code = lead & (0x3fU >> tail);
  for (const char c : text.substr(1, tail)) {
    if ((c & 0xc0) != 0x80) return {lead, 1};
    code = code << 6 | (c & 0x3f);
  }
  constexpr std::array<char32_t, 4> kLowest = {0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >> 11 == 0xd800 >> 11;
  if (code < kLowest[tail] || code > 0x10ffff || lead > 0xf4 || is_surrogate) return {lead, 1};
  return {code, tail + 1};
}

template <class Change>
std::string recoded(std::string_view text, Change change) {
  std::string result;
  while (!text.empty()) {
    const Character character = first_character(text);
    append_utf8(change(character.code), result);
    text.remove_prefix(character.length);
  }
  return result;
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
  while (!text.empty() && contains(unwanted, text.front())) text.remove_prefix(1);
  while (!text.empty() && contains(unwanted, text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces = split(text, separators);
  std::erase(pieces, std::string_view());
  return pieces;
}

std::optional<int> to_number(std::string_view text) {
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(), to_lower);
  return lower;
}

std::optional<std::string_view> after(std::string_view text, std::string_view part) {
  const std::size_t at = text.find(part);
  if (at == std::string_view::npos) return std::nullopt;
  return text.substr(at + part.size());
}

void append_utf8(char32_t code, std::string& out) {
  const int tail = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  const unsigned lead = tail == 0 ? 0 : 0xff80U >> tail;
  out += static_cast<char>(lead | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

std::string to_utf8(std::string_view text) {
  return recoded(text, [](char32_t code) { return code; });
}

std::string printable(std::string_view text) {
  return recoded(text, [](char32_t code) {
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    const bool ends_line = code == 0x2028 || code == 0x2029;
    return is_control || ends_line || code == 0xfffe || code == 0xffff ? U' ' : code;
  });
}

std::string to_plain_punctuation(std::string_view text) {
  if (all(text, [](char c) { return (c & 0x80) == 0; })) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const Character character = first_character(text);
    std::string_view spelling = text.substr(0, character.length);
    const char narrow = static_cast<char>(character.code - 0xfee0);
    if (character.code >= 0xff01 && character.code <= 0xff5e) {  // full-width forms
      spelling = {&narrow, 1};
    } else if (character.code >= 0x80) {
      const auto* const match =
          std::find_if(kRespellings.begin(), kRespellings.end(), [&](const Respelling& r) {
            return character.code >= r.first && character.code <= r.last;
          });
      if (match != kRespellings.end()) spelling = match->plain;
    }
    plain += spelling;
    text.remove_prefix(character.length);
  }
  return plain;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  std::string quoted = "'";
  for (const char c : text.substr(0, kLongest)) {
    const auto byte = static_cast<unsigned char>(c);
    quoted += byte >= ' ' && byte <= '~' ? std::string(1, c) : fmt::format("\\x{:02x}", byte);
  }
  return quoted + (text.size() > kLongest ? "'..." : "'");
}

}  // namespace ninefold::formats
