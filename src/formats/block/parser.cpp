// Reads a block: a grid drawn over several lines, with or without a frame.
//
//     lines --> frame.hpp --> text/row.hpp --> this file --> records.hpp --> puzzles
//               strips a      cuts a line      finds where   checks and
//               frame         into cells       a grid ends   reads the grid
//
// Nothing says in advance how large a grid is, so rows are gathered until there are as many as most
// of them are wide. A row with a cell too few is thus reported as such, and the next grid is still
// read.
#include "formats/block/frame.hpp"
#include "formats/block/records.hpp"
#include "formats/block/small_puzzles.hpp"
#include "formats/block/trimmed_rows.hpp"
#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/text/margins.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t kMostFramedLines = 400;

bool uses_dashes(const Row& row) {
  return any(row.cells, [](std::string_view cell) { return cell == "-"; });
}

class BlockParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return !rows_.empty() || !frame_.empty() || !table_.empty(); }

  bool take(const Line& line) override {
    const std::string_view row = trim(line.text, " ");
    if (table_.empty() ? !output().in_list && is_sparse_row(row)
                       : row.empty() || is_sparse_row(row)) {
      finish_frame();
      if (table_.size() > kMostFramedLines) finish_table();
      table_.push_back({std::string(row), line.number});
      return true;
    }
    if (!table_.empty()) {
      finish_table();
      if (rows_.empty()) return false;  // after a whole grid, the other formats see the line first
    }
    const bool divides_frame =
        !frame_.empty() && (is_divider(line.text) || is_divider_among_text(line.text));
    if (!divides_frame && !is_framed_row(line.text)) {
      const bool ends_frame = !frame_.empty();
      finish_frame();
      // After a whole grid, the other formats see the line first.
      return !(ends_frame && rows_.empty()) && take_line(line.text, line.number);
    }
    // Two dividers in a row end one frame and start the next.
    if (frame_.size() > kMostFramedLines ||
        (!frame_.empty() && is_divider(line.text) && is_divider(frame_.back().text) &&
         contains(line.text, '+')))
      finish_frame();
    frame_.push_back({std::string(line.text), line.number});
    return true;
  }

  void close() override {
    finish_table();
    finish_frame();
    while (!rows_.empty()) close_grid();
  }

  void preview(Output& scratch, bool is_late) const override {
    BlockParser copy(scratch);
    copy.rows_ = rows_;
    copy.empty_lines_ = empty_lines_;
    copy.frame_ = frame_;
    copy.table_ = table_;
    copy.finish_table();
    copy.finish_frame();
    const bool are_lines =
        !copy.rows_.empty() &&
        (is_list_of_puzzles(copy.rows_, scratch) ||
         all(copy.rows_, [](const Row& row) { return !is_grid_size(row.width()) && !row.spaced; }));
    const bool is_whole = height(copy.rows_) >= commonest_width(copy.rows_);
    if (!are_lines && !(is_late && is_whole)) return;
    copy.close();
    scratch.release();
  }

 private:
  /// Whether the rows make a square, even without those that may stand above the grid.
  bool has_enough_rows() const {
    const int settled = height(rows_) - optional_rows(rows_);
    return settled >= 4 && settled >= commonest_width(rows_);
  }

  /// Takes the lines of the frame, which can only be read together.
  void finish_frame() {
    for (const FramedLine& line :
         read_by_frame(std::exchange(frame_, {}), output().grid_options().alphabet))
      if (!take_line(line.text, line.number)) close();
  }

  /// Takes the rows of a spreadsheet, whose width only all of them together show.
  void finish_table() {
    for (const FramedLine& line : with_trimmed_fields(std::exchange(table_, {})))
      if (!take_line(line.text, line.number)) close();
  }

  /// Takes a row, a divider or an empty line. Returns false for a line that is no part of a block.
  bool take_line(std::string_view whole, std::uint64_t number) {
    const std::string_view text = trim(whole, " ");
    if (trim(text).empty() &&
        (rows_.empty() || static_cast<int>(text.size()) + 1 != rows_.back().width())) {
      take_empty_line();
      if (!rows_.empty() || text.size() < 3) return true;
    }
    std::optional<Row> row = is_divider(text) ? split_row(whole, {}) : row_in(whole);
    if (row) row->line = number;
    if (is_divider(text) || (!row && is_divider_among_text(text)))
      return take_divider(std::move(row));
    if (!row) return all(text, [](char c) { return contains("[](){}|, \t`", c); });
    // A longer line among shorter rows is a record of its own.
    if (row->width() > Shape::kMaxSize && !rows_.empty() && row->width() != rows_[0].width())
      return false;

    row->below_divider = std::exchange(after_divider_, false);
    if (has_one_row_too_many() && !counts_up(row->cells)) close_first_rows(height(rows_) - 1);
    if (has_enough_rows() && (!may_have_column_numbers() || has_one_row_too_many()))
      close_first_rows(empty_lines_.empty() || has_one_row_too_many() ? height(rows_)
                                                                      : empty_lines_.back());
    for (Row& blank_row : std::exchange(output().leading_dashes, {}))
      if (uses_dashes(*row) && blank_row.width() == row->width())
        rows_.push_back(std::move(blank_row));
    add_row(std::move(*row));
    return true;
  }

  /// The line's cells, if they are as many as the other rows have; else a stretch of the line that
  /// has as many, with text beside it.
  std::optional<Row> row_in(std::string_view line) {
    const std::string& alphabet = output().grid_options().alphabet;
    std::optional<Row> row = split_row(line, alphabet);
    const int width = rows_.empty() || has_enough_rows() ? 9 : commonest_width(rows_);
    if ((row && row->width() == width) || (rows_.empty() && output().in_list)) return row;
    if (row && rows_.empty() && is_grid_size(row->width()) && row->width() > 12) return row;
    std::optional<Row> cut = row_among_text(line, width, alphabet);
    return cut ? cut : row;
  }

  /// Passes on the first grid among the rows, and keeps the rows after it.
  void close_grid() {
    if (has_one_row_too_many()) {
      const bool is_heading =
          !rows_.back().spacer || rows_[0].cells[0] != "1" || clashes_with_rest(rows_);
      rows_.erase(is_heading ? rows_.begin() : rows_.end() - 1);
    }
    rows_ = read_first_grid(std::move(rows_), output());
    empty_lines_.clear();
  }

  /// Whether the first row is `1 2 3 ...`, which may be cells or the columns' numbers. Only the
  /// count of rows will tell.
  bool may_have_column_numbers() const {
    return !rows_.empty() && rows_[0].spaced && !rows_[0].labelled && counts_up(rows_[0].cells);
  }
  bool has_one_row_too_many() const {
    return may_have_column_numbers() && height(rows_) == rows_[0].width() + 1;
  }

  void take_empty_line() {
    output().leading_dashes.clear();
    if (height(rows_) >= 4 && height(rows_) >= commonest_width(rows_)) close();
    if (!rows_.empty() && (empty_lines_.empty() || empty_lines_.back() != height(rows_)))
      empty_lines_.push_back(height(rows_));
    output().follows_grid = false;
  }

  /// Takes a line such as `---+---`. Where `-` is the blank, a line of dashes as wide as the grid
  /// is no divider but an empty row.
  bool take_divider(std::optional<Row> row) {
    if (!row || !all(row->cells, [](std::string_view cell) { return cell == "-"; })) {
      after_divider_ = true;
      return true;
    }
    row->optional = true;
    if (rows_.empty()) {
      if (output().leading_dashes.size() < Shape::kMaxSize)
        output().leading_dashes.push_back(std::move(*row));
      const int width = commonest_width(output().leading_dashes);
      if (is_grid_size(width) && count(output().leading_dashes, [&](const Row& blank) {
                                   return blank.width() == width;
                                 }) == width)
        rows_ = std::exchange(output().leading_dashes, {});
    } else if (!has_enough_rows() && any(rows_, uses_dashes) && row->width() == rows_[0].width()) {
      add_row(std::move(*row));
    }
    return true;
  }

  /// Appends a row, drops what it shows to be a heading, and closes the grid if it is now whole.
  void add_row(Row row) {
    if (height(rows_) == 1 && is_heading(rows_[0], row)) {
      rows_.clear();
      empty_lines_.clear();
    }
    // A title and empty rows may stand above a table's column names, or above a narrower table.
    const bool names_columns = row.sparse && row.cells[0] == "." &&
                               counts_up({row.cells.begin() + 1, row.cells.end()}) &&
                               !is_grid_size(row.width() == 10 ? 0 : row.width());
    if (!rows_.empty() && optional_rows(rows_) == height(rows_) &&
        (names_columns || (row.width() != rows_.back().width() && !rows_.back().cut)))
      rows_.clear();
    if (row.spacer && optional_rows(rows_) == height(rows_) && height(rows_) > 2 * row.width())
      rows_.erase(rows_.begin());
    if (!rows_.empty() && row.width() != rows_[0].width() && all(rows_, may_be_small_puzzle) &&
        is_list_of_puzzles(rows_, output()))
      close();
    if (must_be_small_puzzle(row) &&
        (rows_.empty() || any(rows_, may_be_small_puzzle) || height(rows_) == 1)) {
      close();
      add_line_record(row, output());
      return;
    }
    rows_.push_back(std::move(row));
    drop_label_column(rows_);
    if (has_enough_rows() && are_empty_lines_regular() && !may_have_column_numbers()) close_grid();
  }

  /// Whether the first row is no part of the grid: it numbers the columns above labelled rows, or
  /// is a date or a puzzle's number.
  bool is_heading(const Row& first, const Row& second) {
    if (second.labelled && !first.labelled) return true;
    if (first.like_date && second.width() != first.width()) return true;
    return !output().in_list && first.width() * 2 < second.width() && all(first.cells, to_number);
  }

  /// Whether the empty lines may just part the bands. If not, one may end a grid that lacks rows.
  bool are_empty_lines_regular() const {
    return empty_lines_.empty() ||
           static_cast<int>(empty_lines_.size() + 1) * empty_lines_[0] == height(rows_);
  }

  /// Passes on the first `row_count` rows, and keeps the others for the next grid.
  void close_first_rows(int row_count) {
    Rows rest(rows_.begin() + row_count, rows_.end());
    rows_.resize(row_count);
    while (!rows_.empty()) close_grid();
    rows_ = std::move(rest);
  }

  /// The lines of the frame that is being drawn. They become rows when it ends.
  std::vector<FramedLine> frame_;
  /// The same for a spreadsheet's rows.
  std::vector<FramedLine> table_;
  Rows rows_;
  bool after_divider_ = false;
  /// For each empty line among the rows, the number of rows above it.
  std::vector<int> empty_lines_;
};

}  // namespace

std::unique_ptr<Parser> make_block_parser(Output& output) {
  return std::make_unique<BlockParser>(output);
}

}  // namespace ninefold::formats
