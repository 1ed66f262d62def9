#include "formats/markup.hpp"

#include <fmt/core.h>

#include <charconv>

#include "formats/characters.hpp"
#include "formats/codecs.hpp"
#include "formats/stream/encoding.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t kLongestTag = 40;
/// Editors of HTML write this for an ordinary space.
constexpr std::string_view kHardSpace = "&nbsp;";

/// Whether a forum puts this tag around a paste, as it does `[code]`, `</pre>` or `[quote="Ann"]`.
bool is_wrapping_tag(std::string_view tag) {
  if (tag.size() < 5 || !contains("[<", tag.front()) || !contains("]>", tag.back())) return false;
  const std::string name = lower_case(trim(tag.substr(0, tag.find_first_of("= ")), "[]<>/"));
  return is_among(name, "code pre quote font tt");
}

}  // namespace

std::string escaped_markup(std::string_view text) {
  std::string xml;
  for (const char c : text)
    xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  return xml;
}

std::string html_to_text(std::string_view html) {
  std::string text;
  const std::size_t last_closing = html.rfind('>');
  for (std::size_t at = 0; at < html.size(); ++at) {
    if (html[at] == '<' && last_closing != std::string_view::npos && at < last_closing &&
        (is_letter(html[at + 1]) || html[at + 1] == '/')) {
      if (lower_case(html.substr(at + 1, 2)) == "br") text += ' ';
      at = html.find('>', at);
    } else if (html.substr(at).starts_with(kHardSpace)) {
      text += ' ';
      at += kHardSpace.size() - 1;
    } else {
      text += html[at];
    }
  }
  return contains(text, '&') ? decode_entities(to_utf8(text)) : text;
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain = is_digit(c) || is_letter(c) || contains("-._/", c);
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* const digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

std::string_view unwrapped(std::string_view line) {
  constexpr int kMostLayers = 32;
  for (int layer = 0; layer < kMostLayers; ++layer) {
    const std::string_view bare = trim(line, " ");
    const std::size_t start = bare.data() - line.data();
    const std::string_view front = bare.substr(0, kLongestTag);
    const std::string_view head = front.substr(0, std::min(front.find(']'), front.find('>')) + 1);
    const std::string_view end = bare.substr(bare.size() - front.size());
    const std::string_view tail = end.ends_with(']') || end.ends_with('>')
                                      ? end.substr(std::min(end.find_last_of("[<"), end.size()))
                                      : "";
    if (bare.starts_with('>')) {
      line.remove_prefix(start + (line.substr(start).starts_with("> ") ? 2 : 1));
    } else if (bare.starts_with('`')) {
      line.remove_prefix(start + 1);
    } else if (is_wrapping_tag(head)) {
      line.remove_prefix(start + head.size());
    } else if (bare.ends_with('`')) {
      line = line.substr(0, start + bare.size() - 1);
    } else if (is_wrapping_tag(tail)) {
      line = line.substr(0, start + bare.size() - tail.size());
    } else {
      break;
    }
  }
  return line;
}

}  // namespace ninefold::formats
