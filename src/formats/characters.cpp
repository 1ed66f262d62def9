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
    {0x00a0, 0x00a0, " "},
    {0x00b7, 0x00b7, "."},
    {0x2000, 0x200a, " "},
    {0x200b, 0x200f, ""},
    {0x2010, 0x2015, "-"},
    {0x2018, 0x2019, "'"},
    {0x201c, 0x201d, "\""},
    {0x2022, 0x2022, "."},
    {0x2026, 0x2026, "..."},
    {0x202f, 0x202f, " "},
    {0x2212, 0x2212, "-"},
    {0x2500, 0x2501, "-"},
    {0x2502, 0x2503, "|"},
    {0x2550, 0x2550, "-"},
    {0x2551, 0x2551, "|"},
    {0x2504, 0x257f, "+"},
    {0x3000, 0x3000, " "},
    {0xfeff, 0xfeff, ""},
});

struct Character {
  char32_t code;
  std::size_t length;
};

/// A byte that does not start a valid sequence is taken as Latin-1.
Character first_character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  const std::size_t tail = lead < 0xc2 ? 0U : 1U + unsigned{lead >= 0xe0} + unsigned{lead >= 0xf0};
  if (tail == 0 || text.size() <= tail) return {lead, 1};
  char32_t code = lead & (0x3fU >> tail);
  for (const char c : text.substr(1, tail)) {
    if ((c & 0xc0) != 0x80) return {lead, 1};
    code = code << 6 | (c & 0x3f);
  }
  return {code, tail + 1};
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

std::string to_plain_punctuation(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character character = first_character(text);
    std::string_view spelling = text.substr(0, character.length);
    if (character.code >= 0x80) {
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
