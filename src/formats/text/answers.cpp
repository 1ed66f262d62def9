// The readers of puzzles refuse what they understand only in part. An answer is the opposite case:
// its size is known, and it stands among reasoning that means nothing here. So each line is cut at
// its words, and what lies between them counts if it has just a row's cells, or a whole grid's.
#include "formats/text/answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"

namespace ninefold::formats {
namespace {

constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c); }
constexpr bool marks_a_blank(char c) { return contains("._?", c); }

/// Runs of letters and digits, and each mark of a blank by itself.
std::vector<std::string_view> tokens_in(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1;
         is_word_character(text[at]) && end < text.size() && is_word_character(text[end]);)
      ++end;
    if (is_word_character(text[at]) || marks_a_blank(text[at]))
      tokens.push_back(text.substr(at, end - at));
  }
  return tokens;
}

/// The value of one symbol or number, or 0 for a blank.
std::optional<int> value_in(std::string_view token, const Puzzle& puzzle) {
  const std::size_t place =
      token.size() == 1 ? lower_case(puzzle.alphabet).find(to_lower(token[0])) : token.npos;
  if (place != token.npos) return static_cast<int>(place) + 1;
  if (is_among(lower_case(token), ". _ ? x none null")) return 0;
  const std::optional<int> number = to_number(token);
  return number && *number <= puzzle.shape.size() && !token.starts_with("00") &&
                 (*number == 0 || token[0] != '0')
             ? number
             : std::nullopt;
}

/// What stands between two words of a line, read with a cell for each token and for each character.
struct Stretch {
  Grid by_tokens = {};
  Grid by_characters = {};
  bool has_long_tokens = false;
};

class GridFinder {
 public:
  explicit GridFinder(const Puzzle& puzzle) : puzzle_(puzzle), size_(puzzle.shape.size()) {}

  void take_line(std::string_view line) {
    const std::vector<Stretch> stretches =
        stretches_in(with_blanks_of_a_table(without_list_number(line)));
    // A frame or an empty line may stand between the rows of a grid.
    if (stretches.empty() && !any(line, is_word_character)) return;
    bool has_a_row = false;
    for (const Stretch& stretch : stretches) {
      if (const std::optional<Grid> whole = cells_of(stretch, size_ * size_)) {
        end_block();
        last_ = *whole;
        fault_.clear();
      } else if (const std::optional<Grid> row = cells_of(stretch, size_)) {
        rows_.push_back(*row);
        has_a_row = true;
      }
    }
    if (!has_a_row) end_block();
  }

  Grid finish() {
    end_block();
    // Rows that follow a full grid only check it. After the puzzle itself, they were meant as its
    // answer.
    if (!fault_.empty() && (last_.empty() || has(last_, 0))) throw Error(fault_);
    if (last_.empty()) throw Error(fmt::format("it has no grid of {0} by {0} cells", size_));
    return last_;
  }

 private:
  /// "3. 5 3 4" and "3) 5 3 4" start with the number of their item.
  std::string_view without_list_number(std::string_view line) const {
    const std::string_view text = trim(line);
    const std::string number = std::to_string(rows_.size() + 1);
    const bool is_item = text.starts_with(number + ". ") || text.starts_with(number + ") ");
    const std::string_view rest = is_item ? text.substr(number.size() + 2) : text;
    const std::vector<Stretch> stretches = is_item ? stretches_in(rest) : std::vector<Stretch>();
    return stretches.size() == 1 && cells_of(stretches[0], size_) ? rest : line;
  }

  /// In a table with a field for each cell, an empty field is a blank.
  std::string with_blanks_of_a_table(std::string_view line) const {
    const std::string_view text = trim(line);
    if (text.size() < 2 || !text.starts_with('|') || !text.ends_with('|')) return std::string(line);
    const std::vector<std::string_view> fields = split(text.substr(1, text.size() - 2), "|");
    if (std::ssize(fields) != size_ && std::ssize(fields) != size_ + 1) return std::string(line);
    std::string cells;
    for (const std::string_view field : fields)
      cells.append(trim(field).empty() ? "." : field) += ' ';
    return cells;
  }

  std::vector<Stretch> stretches_in(std::string_view line) const {
    std::vector<Stretch> stretches(1);
    // A model that checks its answer lists columns and boxes as it would rows.
    bool is_of_no_row = false;
    for (const std::string_view token : tokens_in(line)) {
      Grid symbols;
      for (const char c : token)
        if (const std::optional<int> value = value_in({&c, 1}, puzzle_))
          symbols.push_back(static_cast<std::uint8_t>(*value));
      const std::optional<int> value = value_in(token, puzzle_);
      if (!value && symbols.size() < token.size()) {
        const std::string word = lower_case(trim(token, "0123456789"));
        if (is_among(word, "c col column box block square")) is_of_no_row = true;
        if (word == "r" || word == "row") is_of_no_row = false;
        if (!stretches.back().by_tokens.empty()) stretches.emplace_back();
      } else if (!is_of_no_row) {
        Stretch& stretch = stretches.back();
        stretch.has_long_tokens |= !value;
        stretch.by_tokens.push_back(static_cast<std::uint8_t>(value.value_or(0)));
        if (symbols.size() < token.size()) symbols = {stretch.by_tokens.back()};
        stretch.by_characters.insert(stretch.by_characters.end(), symbols.begin(), symbols.end());
      }
    }
    if (stretches.back().by_tokens.empty()) stretches.pop_back();
    return stretches;
  }

  /// So many cells, less a row's own number before them, or the full stop of a sentence after them.
  std::optional<Grid> cells_of(const Stretch& stretch, int count) const {
    for (Grid cells :
         {stretch.has_long_tokens ? Grid() : stretch.by_tokens, stretch.by_characters}) {
      const bool has_a_header = !rows_.empty() && is_header(rows_[0]);
      const int number = static_cast<int>(rows_.size()) + 1;
      if (count == size_ && std::ssize(cells) > count &&
          (cells[0] == number || (has_a_header && cells[0] == number - 1)))
        cells.erase(cells.begin());
      if (rows_.empty() && std::ssize(cells) == count + 1 && cells[0] == 0 &&
          is_header({cells.begin() + 1, cells.end()}))
        cells.erase(cells.begin());
      if (std::ssize(cells) == count + 1 && cells.back() == 0) cells.pop_back();
      if (std::ssize(cells) == count) return cells;
    }
    return std::nullopt;
  }

  static bool is_header(const Grid& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      if (row[i] != i + 1) return false;
    return true;
  }

  void end_block() {
    if (std::ssize(rows_) % size_ == 1 && is_header(rows_[0])) rows_.erase(rows_.begin());
    if (!rows_.empty() && std::ssize(rows_) % size_ == 0) {
      last_.clear();
      fault_.clear();
      for (const Grid& row : std::span(rows_).last(size_))
        last_.insert(last_.end(), row.begin(), row.end());
    } else if (2 * std::ssize(rows_) >= size_ - 1) {
      fault_ = fmt::format("its last grid has {} of {} cells in a run, where {} are needed",
                           counted(rows_.size(), "row"), size_, size_);
    }
    rows_.clear();
  }

  const Puzzle& puzzle_;
  int size_;
  std::vector<Grid> rows_;
  Grid last_;
  std::string fault_;
};

/// What a model has marked as its answer, or else what follows its thinking.
std::string_view final_part(std::string_view text) {
  constexpr std::string_view kOpening = "<answer>";
  constexpr std::string_view kEndOfThought = "</think>";
  if (const std::size_t at = text.rfind(kEndOfThought); at != text.npos)
    text.remove_prefix(at + kEndOfThought.size());
  if (const std::size_t at = text.rfind(kOpening); at != text.npos)
    text.remove_prefix(at + kOpening.size());
  return text.substr(0, text.find("</answer>"));
}

/// Reads a list of moves from left to right.
class MoveReader {
 public:
  MoveReader(std::string_view text, const Puzzle& puzzle) : rest_(text), puzzle_(puzzle) {}

  std::vector<WrittenMove> all() {
    std::vector<WrittenMove> moves;
    while (!skip(kBetweenMoves).empty()) {
      start_ = rest_;
      moves.push_back(next());
    }
    return moves;
  }

 private:
  static constexpr std::string_view kBetweenMoves = " \t\r\n,;[]()\"'.";

  std::string_view skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
    return rest_;
  }
  bool take(std::string_view sign) {
    const bool is_next = lower_case(rest_.substr(0, sign.size())) == sign;
    if (is_next) rest_.remove_prefix(sign.size());
    return is_next;
  }
  [[noreturn]] void refuse() const {
    throw Error(quote(start_.substr(0, start_.find_first_of(";\n"))) +
                " is not a move on this grid; write r4c5=3, or r4c5<>3");
  }

  /// A row, a column or a value, from 1.
  int number(bool may_be_a_symbol) {
    const std::size_t digits = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    const std::string_view token =
        rest_.substr(0, std::max<std::size_t>(digits, may_be_a_symbol ? 1 : 0));
    const int value = (may_be_a_symbol ? value_in(token, puzzle_) : to_number(token)).value_or(0);
    if (value < 1 || value > puzzle_.shape.size()) refuse();
    rest_.remove_prefix(token.size());
    return value;
  }

  int cell() {
    const int row = number(false);
    if (!take("c") && skip(", ").empty()) refuse();
    return (row - 1) * puzzle_.shape.size() + number(false) - 1;
  }

  WrittenMove next() {
    const bool is_struck = take("-");
    take("+");
    if (const std::size_t after = rest_.find_first_not_of("0123456789");
        after > 0 && after != rest_.npos && to_lower(rest_[after]) == 'r') {
      const int value = number(false);
      take("r");
      return {{cell(), value}, !is_struck};
    }
    take("r");
    const int at = cell();
    skip(" ,)");
    const bool strikes = take("<>") || take("!=") || take("≠");
    if (!strikes && !take("=") && !take(":") && !take("->")) take("is");
    skip(" ");
    if (is_struck) refuse();
    return {{at, number(true)}, !strikes};
  }

  std::string_view rest_;
  std::string_view start_;
  const Puzzle& puzzle_;
};

}  // namespace

Grid read_answer_grid(std::string_view text, const Puzzle& puzzle) {
  std::string lines = to_plain_punctuation(final_part(text));
  // LaTeX ends a row with two backslashes, and draws its frame by words.
  for (const std::string_view end_of_row : {"\\\\", "\\hline", "\\n"})
    for (std::size_t at = 0; (at = lines.find(end_of_row, at)) != lines.npos;)
      lines.replace(at, end_of_row.size(), end_of_row.size(), '\n');
  GridFinder finder(puzzle);
  for (const std::string_view line : split(lines, "\r\n")) finder.take_line(line);
  return finder.finish();
}

std::vector<WrittenMove> read_moves(std::string_view text, const Puzzle& puzzle) {
  // JSON spells ≠ by its number.
  std::string moves(final_part(text));
  for (std::size_t at = 0; (at = moves.find("\\u2260", at)) != moves.npos;)
    moves.replace(at, 6, "    <>");
  return MoveReader(moves, puzzle).all();
}

}  // namespace ninefold::formats
