// Where a puzzle in ISS text starts and ends among the lines.
//
// ISS itself takes all its text for one puzzle, while our lists have one on each line. So a line
// that starts with a shape starts a puzzle, and a line of one item is a part of the puzzle around
// it. Any other line goes on the one before if the two fit together, and it is no sound puzzle
// itself.

#include <algorithm>
#include <set>

#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

/// The rules and the givens, one by one.
std::set<std::string_view> statements_in(std::string_view text) {
  std::set<std::string_view> statements;
  for (const std::string_view item : words(text, ".")) {
    const std::vector<std::string_view> parts =
        item.starts_with('~') ? words(item, "~") : std::vector{item};
    statements.insert(parts.begin(), parts.end());
  }
  for (const std::string_view bracket : {"Or", "And", "End"}) statements.erase(bracket);
  return statements;
}

class IssParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return first_line_ != 0; }

  bool take(const Line& line) override {
    const std::string_view whole = trim(line.text);
    if (whole.empty()) return is_open();
    const bool goes_on = is_open() && continues_item(whole);
    if (!goes_on && !starts_iss(whole)) return take_grid(whole, line.number);
    const auto [text, rest] = split_iss(whole);
    // A line with another puzzle or a tag on it has a parser of its own.
    if (!goes_on &&
        (contains(rest, "alphabet=") || any(words(rest, " \t,;\""), is_grid_or_variant)))
      return false;
    const bool has_shape = starts_with_shape(text);
    const bool is_part = goes_on || text.find('.', text.find_first_not_of('.')) == text.npos;
    if (is_open() && has_shape && (has_shape_ || !is_part)) close();
    if (is_open() && !is_part && !in_parts_) {
      if ((is_wrapped_ || fits_with(text)) && solutions_in(text) != 1) {
        is_wrapped_ = true;
      } else {
        close();
      }
    }
    if (!is_open()) {
      first_line_ = line.number;
      follows_doubtfully_ = is_part && !has_shape && output().found_puzzle && output().in_list;
    }
    in_parts_ |= is_part;
    has_shape_ |= has_shape;
    if (text_.size() <= kLongestLine) text_ += text;
    if (note_.empty()) note_ = trim(rest, " \t,;#");
    return true;
  }

  void close() override {
    read_into(output());
    text_.clear();
    grid_.clear();
    note_.clear();
    first_line_ = 0;
    in_parts_ = is_wrapped_ = has_shape_ = follows_doubtfully_ = false;
  }

  void preview(Output& scratch, bool is_late) const override {
    if (is_late || (!in_parts_ && !is_wrapped_)) read_into(scratch);
  }

 private:
  /// Whether the text before was broken off inside an item, as a mail program does at any column.
  bool continues_item(std::string_view line) const {
    const auto is_item_character = [](char c) {
      return is_letter(c) || is_digit(c) || contains("~._-%=", c);
    };
    if (text_.empty()) return false;
    return line[0] == '~' || contains("~_RC", text_.back()) ||
           (line[0] != '.' && all(line, is_item_character) &&
            (contains(line, '~') ||
             (line.size() <= 6 && is_digit(line.back()) && !to_number(line))));
  }

  Puzzle puzzle_of(std::string_view text) const {
    std::optional<Puzzle> grid;
    if (!grid_.empty()) grid = read_grid_or_variant(grid_);
    return text.empty() ? *grid : read_iss(text, grid);
  }

  /// How many solutions were found for a text: 0, 1, or 2. A text that cannot be read has none.
  std::uint64_t solutions_in(const std::string& text) const {
    try {
      return output().count_solutions ? output().count_solutions(puzzle_of(text)).count : 0;
    } catch (const Error&) {
      return 0;
    }
  }

  /// Whether a line can be more of the same puzzle: it repeats nothing, and leaves a solution.
  bool fits_with(const std::string& text) const {
    const std::set<std::string_view> before = statements_in(text_);
    return !any(statements_in(text), [&](std::string_view one) { return before.contains(one); }) &&
           solutions_in(text_ + text) > 0;
  }

  /// A grid in another format may come before the parts or after them. A classic one that comes
  /// first is answered at once, unless this format was named.
  bool take_grid(std::string_view text, std::uint64_t line) {
    const bool joins = in_parts_ && grid_.empty() && !contains(text_, ".~");
    if (!is_grid_or_variant(text) ||
        (!is_variant_text(text) && !joins && output().options.format != "iss"))
      return false;
    if (is_open() && !joins) close();
    if (!is_open()) first_line_ = line;
    grid_ = text;
    return true;
  }

  void read_into(Output& target) const {
    target.attempt(first_line_, [&] {
      if (text_.size() > kLongestLine) throw Error("the text is longer than 1 MiB");
      Record record = {.position = {puzzle_of(text_)}, .note = note_};
      if (is_wrapped_ && solutions_of(record.position.puzzle, target.count_solutions) != 1)
        throw Error(
            "this line and the next may be one puzzle, which then has no single solution, or "
            "several puzzles; put each puzzle on one line, and start it with .Shape~9x9");
      if (follows_doubtfully_)
        target.weigh({{"this is read as a puzzle of its own; if it is a part of the one before, "
                       "give --from iss",
                       Leftover::Counts::if_several}},
                     record);
      return record;
    });
    target.in_list = !in_parts_;
  }

  std::string text_;
  std::string grid_;
  std::string note_;
  std::uint64_t first_line_ = 0;
  /// Whether some line had a single item; and whether lines of several items were joined.
  bool in_parts_ = false;
  bool is_wrapped_ = false;
  bool has_shape_ = false;
  bool follows_doubtfully_ = false;
};

}  // namespace

bool starts_iss(std::string_view line) {
  return line.starts_with('.') && is_iss(split_iss(line.substr(0, kEnoughToTellIss)).items);
}

bool starts_with_shape(std::string_view items) {
  return lower_case(trim(items.substr(0, 12), ".")).starts_with("shape~");
}

SplitIss split_iss(std::string_view line) {
  const std::string_view field = line.substr(0, line.find_first_of(",;\"#"));
  SplitIss split = {"", line.substr(field.size())};
  for (const std::string_view word : words(field)) {
    const bool is_cell = word.size() >= 4 && to_lower(word[0]) == 'r' && to_lower(word[2]) == 'c' &&
                         is_digit(word[1]);
    const bool goes_on = split.items.empty() || contains(".~_", split.items.back()) ||
                         contains(".~_", word[0]) || contains(word, '~') || is_cell;
    if (!split.items.empty() &&
        (!goes_on || starts_with_shape(word) || (!is_iss(word) && is_grid_or_variant(word)))) {
      split.rest = line.substr(word.data() - line.data());
      break;
    }
    split.items += word;
  }
  return split;
}

std::unique_ptr<Parser> make_iss_parser(Output& output) {
  return std::make_unique<IssParser>(output);
}

}  // namespace ninefold::formats
