#include "formats/text/sdk.hpp"

#include <fmt/core.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/stream/format.hpp"
#include "formats/text/drawing.hpp"

namespace ninefold::formats {
namespace {

constexpr auto kHeaders = std::to_array<std::pair<char, std::string_view>>({
    {'A', "author"},
    {'D', "title"},
    {'C', "comment"},
    {'B', "date"},
    {'S', "source"},
    {'L', "level"},
    {'U', "url"},
});

std::string key_of(char letter) {
  for (const auto& [known, key] : kHeaders)
    if (known == letter) return std::string(key);
  return fmt::format("sdk-{}", letter);
}

/// SudoCue puts the day first, and we the year.
std::string turned_date(std::string_view date, std::size_t length_of_first) {
  const std::vector<std::string_view> parts = split(date, "-");
  if (date.size() != 10 || parts.size() != 3 || parts[0].size() != length_of_first ||
      !all(parts, to_number))
    return std::string(date);
  return fmt::format("{}-{}-{}", parts[2], parts[1], parts[0]);
}

/// Passes over the parts of a saved game whose layout is not published, and says so.
class SectionParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return skipping_; }
  void close() override { skipping_ = false; }

  bool take(const Line& line) override {
    const std::string_view text = trim(line.text);
    if (text.size() < 30 && lower_case(text) == "[puzzle]") {
      output().has_sections = true;
      skipping_ = false;
      return true;
    }
    if (output().has_sections && text.size() > 4 && text.starts_with('[') && text.ends_with(']') &&
        all(trim(text, "[] "), is_letter)) {
      skipping_ = true;
      warn(fmt::format("the section {} is not read", quote(text)));
    } else if (!skipping_ && !output().in_list && output().found_puzzle && is_move(text)) {
      warn("the moves after the grid are not read");
      return true;
    }
    return skipping_;
  }

 private:
  /// Simple Sudoku's `I0508` and `E12003`.
  static bool is_move(std::string_view text) {
    return text.size() >= 4 && text.size() <= 6 && contains("IE", text[0]) &&
           all(text.substr(1), is_digit);
  }

  void warn(std::string warning) {
    if (output().held.empty()) return;
    std::vector<std::string>& warnings = output().held.back().warnings;
    if (warnings.size() < 8 && !has(warnings, warning)) warnings.push_back(std::move(warning));
  }

  bool skipping_ = false;
};

}  // namespace

void read_header_line(std::string_view line, About& about) {
  if (line.starts_with('%')) set_about(about, "title", line.substr(1));
  if (line.size() < 3 || line[0] != '#' || !is_upper(line[1])) return;
  const std::string_view text = trim(line.substr(2));
  set_about(about, key_of(line[1]), line[1] == 'B' ? turned_date(text, 2) : std::string(text));
}

std::string write_sdk(const Record& record) {
  std::string letters;
  for (const auto& header : kHeaders) letters += header.first;
  for (char letter = 'A'; letter <= 'Z'; ++letter)
    if (!contains(letters, letter)) letters += letter;
  std::string text;
  for (const char letter : letters) {
    const std::string value = about(record, key_of(letter));
    if (!value.empty())
      text += fmt::format("#{}{}\n", letter, letter == 'B' ? turned_date(value, 4) : value);
  }
  const Puzzle& puzzle = record.position.puzzle;
  return text + draw_rows(cell_texts(puzzle.givens, puzzle, "."), puzzle.shape, {});
}

std::unique_ptr<Parser> make_section_parser(Output& output) {
  return std::make_unique<SectionParser>(output);
}

std::vector<std::string> sdk_caveats(const Record& record) {
  const std::string text = write_sdk(record);
  for (const std::string_view line : split(text, "\n"))
    if (line.starts_with('#') && any(line, [](char c) { return is_digit(c) || c == '.'; }))
      return {
          "qqwing and HoDoKu take the digits and dots of a title or other heading for cells; "
          "--bare leaves it out"};
  return {};
}

}  // namespace ninefold::formats
