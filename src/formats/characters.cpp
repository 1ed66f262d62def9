#include "formats/characters.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <array>
#include <bitset>
#include <charconv>

#include "formats/stream/encoding.hpp"
#include "formats/stream/plain_line.hpp"
#include "grid/spelling.hpp"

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

/// Calls `visit` with each character's code and bytes.
template <class Visit>
void for_each_character(std::string_view any_text, Visit visit) {
  const std::string text = to_utf8(any_text);
  for (auto at = text.begin(); at != text.end();) {
    const auto start = at;
    const char32_t code = utf8::unchecked::next(at);
    visit(code, std::string_view(&*start, at - start));
  }
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view unwanted) {
  while (!text.empty() && contains(unwanted, text.front())) text.remove_prefix(1);
  while (!text.empty() && contains(unwanted, text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  // find_first_of would search the separators for each character.
  std::bitset<256> separates;
  for (const unsigned char c : separators) separates[c] = true;
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  for (std::size_t end = 0; end <= text.size(); ++end) {
    if (end < text.size() && !separates[static_cast<unsigned char>(text[end])]) continue;
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces = split(text, separators);
  std::erase(pieces, std::string_view());
  return pieces;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || contains(word, ' ')) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1))
    if ((at == 0 || list[at - 1] == ' ') &&
        (at + word.size() == list.size() || list[at + word.size()] == ' '))
      return true;
  return false;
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

bool is_ascii(std::string_view text) {
  return is_plain_text(text) || all(text, [](char c) { return (c & 0x80) == 0; });
}

std::string printable(std::string_view text) {
  std::string result;
  for_each_character(text, [&](char32_t code, std::string_view bytes) {
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    const bool ends_line = code == 0x2028 || code == 0x2029;
    result += is_control || ends_line || code == 0xfffe || code == 0xffff ? " " : bytes;
  });
  return result;
}

std::string to_plain_punctuation(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  for_each_character(text, [&](char32_t code, std::string_view bytes) {
    const auto* const match =
        std::find_if(kRespellings.begin(), kRespellings.end(),
                     [&](const Respelling& r) { return code >= r.first && code <= r.last; });
    if (code >= U'！' && code <= U'～') {  // the full-width forms of ASCII
      plain += static_cast<char>(code - U'！' + '!');
    } else {
      plain += match == kRespellings.end() ? bytes : match->plain;
    }
  });
  return plain;
}

Error not_one_of(std::string_view name, const std::vector<std::string_view>& known) {
  const std::string question = did_you_mean(name, known);
  if (!question.empty()) return Error(fmt::format("{} is not known; {}", quote(name), question));
  return Error(fmt::format("{} is not one of {}", quote(name), fmt::join(known, ", ")));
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
