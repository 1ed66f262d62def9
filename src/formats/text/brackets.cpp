// Text from an opening bracket to its partner: JSON, or a nested list as any language writes it.
#include <fmt/core.h>

#include <array>
#include <utility>

#include "formats/characters.hpp"
#include "formats/documents/document.hpp"
#include "formats/documents/json_puzzles.hpp"
#include "formats/documents/literals.hpp"

namespace ninefold::formats {
namespace {

/// Whether a brace opens a quoted key, and not a row as C writes it.
bool holds_object(std::string_view text) {
  if (!contains(text, '{')) return false;
  // The last two tokens, by their first characters. Comments and quoted braces do not count.
  for (char before = 0, last = 0; !text.empty();) {
    std::size_t length = 1;
    if (starts_comment(text)) {
      length = text.find('\n');
    } else if (!contains(" \t\n", text[0])) {
      if (before == '{' && last == '"' && text[0] == ':') return true;
      if (text[0] == '"' || text[0] == '\'') length = quoted_length(text);
      before = std::exchange(last, text[0]);
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  return false;
}

/// Where a document opens in a line, after an optional `board = array(`; npos if none does.
std::size_t find_opening(std::string_view line) {
  constexpr std::size_t kLongestIntroduction = 100;
  for (std::size_t at = 0; at < std::min(line.size(), kLongestIntroduction); ++at) {
    if (!is_opener(line[at])) continue;
    const std::string_view before = trim(line.substr(0, at));
    const std::string_view rest = trim(line.substr(at + 1, 200));
    const bool is_introduced = before.empty() || before == "," || contains(before, '=') ||
                               before.ends_with('(') || before.ends_with(':');
    const bool is_call = line[at] == '(' && !before.empty() && !before.ends_with('=');
    if (!is_introduced || is_call || count(before, is_digit) > 8) continue;
    if (rest.empty() || is_opener(rest[0])) return at;
    // A quoted row or puzzle is longer than a quoted cell, whose list is one row of a drawn grid.
    if (line[at] == '{' ? key_length(rest) != 0 && !is_digit(rest[0])
                        : contains("\"'", rest[0]) && quoted_length(rest) > 6)
      return at;
  }
  return std::string_view::npos;
}

/// The characters that open or close a list, a quotation or a comment.
constexpr auto kMatters = [] {
  std::array<bool, 256> matters = {};
  for (const char c : std::string_view("[]{}()\"'#/")) matters[c] = true;
  return matters;
}();

class BracketParser : public DocumentParser {
 public:
  using DocumentParser::DocumentParser;

  bool take(const Line& line) override {
    std::string_view text = line.raw;
    if (is_open() && ends_document(trim(line.text), line.text)) return false;
    for (bool taken = false;; taken = true) {
      if (!is_open()) {
        const std::size_t opening = find_opening(text);
        if (opening == std::string_view::npos) return taken;
        text.remove_prefix(opening);
        depth_ = 0;
        lines_ = 0;
        opens_with_key_ = text.starts_with("{\"");
        is_bare_ = trim(text) == "[";
      }
      ++lines_;
      const std::size_t length = scan(text);
      if (depth_ == 0 && !is_open()) {
        read_line(text.substr(0, length), line.number);
      } else {
        gather(text.substr(0, length), line.number);
        if (depth_ > 0) return true;
        close();
      }
      text.remove_prefix(length);
    }
  }

 private:
  /// Whether the line starts another record, although the brackets are still open.
  bool ends_document(std::string_view trimmed, std::string_view line) {
    const std::string_view field = trim(trimmed, "\"',");
    const bool is_puzzle = field.size() == 81 && all(field, is_cell_character);
    // A list of one-line puzzles can be streamed, whatever its size.
    if (is_puzzle && is_bare_ && lines_ == 1) {
      forget();
      return true;
    }
    return (is_puzzle && field.size() == trimmed.size()) ||
           (opens_with_key_ && line.starts_with("{\"") && depth_ == 1) ||
           line.starts_with("{\"format\":") ||
           (opens_with_key_ && lines_ == 1 && line.starts_with("{\"") && line.ends_with('}'));
  }

  /// How much of the line belongs to the document.
  std::size_t scan(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      at =
          std::find_if(text.begin() + at, text.end(), [](unsigned char c) { return kMatters[c]; }) -
          text.begin();
      if (at == text.size() || starts_comment(text.substr(at))) break;
      if (text[at] == '"' || text[at] == '\'')
        at += quoted_length(text.substr(at)) - 1;
      else if (is_opener(text[at]))
        ++depth_;
      else if (is_closer(text[at]) && --depth_ == 0)
        return at + 1;
    }
    return text.size();
  }

  void read(std::string_view text) override {
    if (text.empty()) return;
    const std::string_view head = trim(text, " \t\n[");
    const bool is_json = holds_object(text) ||
                         (head.starts_with('{') && trim(head.substr(1), " \t\n").starts_with('/'));
    add_puzzles_in(is_json          ? parse_json(text, Values::packed)
                   : is_ascii(text) ? parse_literal(text)
                                    : parse_literal(to_plain_punctuation(text)),
                   line_at(0), output());
  }

  int depth_ = 0;
  std::size_t lines_ = 0;
  bool opens_with_key_ = false;
  bool is_bare_ = false;
};

}  // namespace

std::unique_ptr<Parser> make_bracket_parser(Output& output) {
  return std::make_unique<BracketParser>(output);
}

}  // namespace ninefold::formats
