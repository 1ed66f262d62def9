// A grid drawn over several lines, with or without a frame.
//
// Rows are gathered until there are as many as most of them are wide. So a row with a cell too few
// is reported as such, and the grid after it is still read.
#include <fmt/core.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/drawn_grids.hpp"
#include "formats/text/frame.hpp"
#include "formats/text/margins.hpp"
#include "formats/text/row.hpp"
#include "formats/text/window.hpp"
#include "formats/variants/maps.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

// A framed row that is wider has a margin or another grid beside it; one with more is a whole
// puzzle.
constexpr std::size_t kMostBoxesInARow = 8;
constexpr int kFewestCellsOfAPuzzle = 64;
using Rows = std::vector<Row>;

int commonest_width(const Rows& rows) {
  std::map<int, int> votes;
  int best = 0;
  for (const Row& row : rows) {
    const int count = ++votes[row.width()];
    if (count > votes[best] || (count == votes[best] && row.width() > best)) best = row.width();
  }
  return best;
}

bool uses_dashes(const Row& row) {
  return any(row.cells, [](std::string_view cell) { return cell == "-"; });
}

/// A row of 16 or 36 cells may be a whole 4×4 or 6×6.
bool fits_small_puzzle(const Row& row) {
  const int side = side_of(row.cells.size());
  return (side == 4 || side == 6) && all(row.cells, [&](std::string_view cell) {
           return cell.size() == 1 && is_cell_character(cell[0]) &&
                  to_number(cell).value_or(0) <= side;
         });
}

/// A row of a larger grid would not hold a digit twice.
bool is_small_puzzle(const Row& row) {
  return fits_small_puzzle(row) && any(row.cells, [&](const std::string& cell) {
           return to_number(cell) > 0 && std::count(row.cells.begin(), row.cells.end(), cell) > 1;
         });
}

class BlockParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return !rows_.empty() || !frame_.empty(); }

  bool take(const Line& line) override {
    if (!belongs_to_frame(line.text)) {
      const bool ends_frame = !frame_.empty();
      finish_frame();
      // After a whole grid, the other formats see the line first.
      return !(ends_frame && rows_.empty()) && take_line(line.text, line.number);
    }
    // Two rules in a row end one frame and start the next.
    if (frame_.size() > kMostFramedLines ||
        (!frame_.empty() && is_rule(line.text) && is_rule(frame_.back().text) &&
         contains(line.text, '+')))
      finish_frame();
    frame_.push_back({std::string(line.text), line.number});
    return true;
  }

  void close() override {
    finish_frame();
    while (!rows_.empty()) close_grid();
  }

  void preview(Output& scratch, bool is_late) const override {
    BlockParser copy(scratch);
    copy.rows_ = rows_;
    copy.gaps_ = gaps_;
    copy.frame_ = frame_;
    copy.finish_frame();
    const bool are_lines =
        !copy.rows_.empty() && (copy.is_list() || all(copy.rows_, [](const Row& row) {
                                  return !is_grid_size(row.width()) && !row.spaced;
                                }));
    const bool is_whole = copy.height() >= commonest_width(copy.rows_);
    if (!are_lines && !(is_late && is_whole)) return;
    copy.close();
    scratch.release();
  }

 private:
  static constexpr std::size_t kMostFramedLines = 400;
  static constexpr std::size_t kLongestFramedLine = 2000;

  static bool is_empty(const Row& row) {
    return all(row.cells, [](std::string_view cell) { return cell == "."; });
  }

  int height() const { return static_cast<int>(rows_.size()); }
  bool is_full() const {
    const int settled = height() - optional_rows(rows_);
    return settled >= 4 && settled >= commonest_width(rows_);
  }

  bool belongs_to_frame(std::string_view text) const {
    if (!frame_.empty() && (is_rule(text) || is_rule_among_text(text))) return true;
    if (!contains(text, '|') || is_rule(text) || text.size() > kLongestFramedLine) return false;
    // It may also be a line with a whole puzzle, or a table's row with one among its fields.
    if (words(text, "|").size() == 9 && count(text, is_cell_character) >= kClassicCells - 1)
      return false;
    const std::optional<Row> row = split_row(text, {});
    const auto is_long = [](std::string_view word) { return word.size() > kLongWord; };
    if (row)
      return row->width() <= Shape::kMaxSize ||
             (words(text, "|").size() <= kMostBoxesInARow && !any(words(text, " |"), is_long) &&
              row->width() < kFewestCellsOfAPuzzle);
    return !any(words(text, " |"), is_long) && any(split(text, "|"), [](std::string_view box) {
      return count(box, is_letter) < 2 && box.size() > 1;
    });
  }

  void finish_frame() {
    for (const FramedLine& line :
         read_by_frame(std::exchange(frame_, {}), output().grid_options().alphabet))
      if (!take_line(line.text, line.number)) close();
  }

  bool take_line(std::string_view whole, std::uint64_t number) {
    const std::string_view text = trim(whole, " ");
    if (trim(text).empty() &&
        (rows_.empty() || static_cast<int>(text.size()) + 1 != rows_.back().width())) {
      note_gap();
      if (!rows_.empty() || text.size() < 3) return true;
    }
    std::optional<Row> row = is_rule(text) ? split_row(whole, {}) : row_in(whole);
    if (row) row->line = number;
    if (is_rule(text) || (!row && is_rule_among_text(text))) return take_rule(std::move(row));
    if (!row) return all(text, [](char c) { return contains("[](){}|, \t`", c); });
    // A longer line among shorter rows is a record of its own.
    if (row->width() > Shape::kMaxSize && !rows_.empty() && row->width() != rows_[0].width())
      return false;

    row->ruled = std::exchange(after_rule_, false);
    if (has_row_to_spare() && !counts_up(row->cells)) split_after(height() - 1);
    if (is_full() && (!may_have_heading() || has_row_to_spare()))
      split_after(gaps_.empty() || has_row_to_spare() ? height() : gaps_.back());
    for (Row& blank_row : std::exchange(output().leading_dashes, {}))
      if (uses_dashes(*row) && blank_row.width() == row->width())
        rows_.push_back(std::move(blank_row));
    add(std::move(*row));
    return true;
  }

  /// The whole line if it is a row like the others; else a stretch of it that is.
  std::optional<Row> row_in(std::string_view line) {
    const std::string& alphabet = output().grid_options().alphabet;
    std::optional<Row> row = split_row(line, alphabet);
    const int width = rows_.empty() || is_full() ? 9 : commonest_width(rows_);
    if ((row && row->width() == width) || (rows_.empty() && output().in_list)) return row;
    if (row && rows_.empty() && is_grid_size(row->width()) && row->width() > 12) return row;
    std::optional<Row> cut = row_among_text(line, width, alphabet);
    return cut ? cut : row;
  }

  /// Lines of 16 or 36 cells are small puzzles, unless they make one large grid.
  bool is_list() const {
    if (count(rows_, fits_small_puzzle) * 4 <= height() * 3) return false;
    const int width = commonest_width(rows_);
    const ReadOptions& asked = output().grid_options();
    if (std::ssize(asked.alphabet) == width || (asked.box && asked.box->size() == width) ||
        (output().tagged && height() == width))
      return false;
    if (any(rows_, [&](const Row& row) {
          return row.ruled && &row != rows_.data() && row.box_width != 0;
        }))
      return false;
    if (height() != width || any(rows_, [&](const Row& row) { return row.width() != width; }))
      return true;
    // No large puzzle has only the symbols of a small one, and a clue in every row.
    const auto has_clue = [](const Row& row) {
      return any(row.cells, [](const std::string& cell) { return to_number(cell) > 0; });
    };
    if (all(rows_, fits_small_puzzle) && all(rows_, has_clue)) return true;
    Grid grid;
    for (const Row& row : rows_)
      for (const std::string& cell : row.cells)
        grid.push_back(std::clamp(to_number(cell).value_or(0), 0, width));
    return !find_clashes(Shape::of_size(width), grid).empty();
  }

  /// Emits the first grid of the rows, and keeps those after it.
  void close_grid() {
    if (has_row_to_spare()) {
      const bool is_heading =
          !rows_.back().spacer || rows_[0].cells[0] != "1" || clashes_with_rest(rows_);
      rows_.erase(is_heading ? rows_.begin() : rows_.end() - 1);
    }
    Rows rest = take_rows_after_window();
    if (!rows_.empty()) emit_rows();
    rows_ = std::move(rest);
    gaps_.clear();
  }

  /// Leaves the rows of the grid, without what is around them.
  Rows take_rows_after_window() {
    const int width = commonest_width(rows_);
    const bool is_blank = all(rows_, is_empty);
    const std::vector<Window> windows =
        is_blank ? std::vector<Window>() : find_windows(rows_, width, output().grid_options());
    if (windows.empty()) {
      if (height() != width || (is_blank && rows_[0].spacer && output().follows_grid))
        drop_outer_spacers();
      return {};
    }
    const auto [top, left, size] = windows[0];
    Rows rest(rows_.begin() + windows.back().top + size, rows_.end());
    rows_ = Rows(rows_.begin() + top, rows_.begin() + top + size);
    for (Row& row : rows_)
      row.cells = CellTexts(row.cells.begin() + left, row.cells.begin() + left + size);
    if (windows.size() > 1) {
      output().reject(
          rows_[0].line,
          "it is unclear which of the empty rows or columns belong to the grid; write 0 "
          "or . in its blank cells");
      rows_.clear();
    }
    return rest;
  }

  void drop_outer_spacers() {
    const auto is_spacer = [](const Row& row) { return row.spacer; };
    if (height() > commonest_width(rows_) || all(rows_, is_spacer) || output().in_list)
      std::erase_if(rows_, is_spacer);
  }

  void emit_rows() {
    drop_empty_columns();
    const int width = commonest_width(rows_);
    const int regular = count(rows_, [&](const Row& row) { return row.width() == width; });
    // Numbers in a text can look like a row or two.
    if (height() != width && all(rows_, [](const Row& row) { return row.cut || row.spacer; }) &&
        height() * 2 < width)
      return;
    // Short lines in a list are each a bad record, not the start of a grid.
    const bool separate_lines = regular < 2 || (output().in_list && height() * 2 < width);
    if (separate_lines || is_list()) {
      for (const Row& row : rows_) emit_line(row);
    } else if (!all(rows_, is_empty) || height() == width) {
      emit_grid();
    }
  }

  /// `1 2 3 ...` on top may be a row or the columns' numbers; the count of rows will tell.
  bool may_have_heading() const {
    return !rows_.empty() && rows_[0].spaced && !rows_[0].labelled && counts_up(rows_[0].cells);
  }
  bool has_row_to_spare() const { return may_have_heading() && height() == rows_[0].width() + 1; }

  void note_gap() {
    output().leading_dashes.clear();
    if (height() >= 4 && height() >= commonest_width(rows_)) close();
    if (!rows_.empty() && (gaps_.empty() || gaps_.back() != height())) gaps_.push_back(height());
    output().follows_grid = false;
  }

  /// Where `-` is the blank, a line of dashes as wide as the grid is an empty row.
  bool take_rule(std::optional<Row> row) {
    if (!row || !all(row->cells, [](std::string_view cell) { return cell == "-"; })) {
      after_rule_ = true;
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
    } else if (!is_full() && any(rows_, uses_dashes) && row->width() == rows_[0].width()) {
      add(std::move(*row));
    }
    return true;
  }

  void add(Row row) {
    if (height() == 1 && is_heading(rows_[0], row)) {
      rows_.clear();
      gaps_.clear();
    }
    // A title and empty rows may stand above a table's column names, or above a narrower table.
    const bool names_columns = row.sparse && row.cells[0] == "." &&
                               counts_up({row.cells.begin() + 1, row.cells.end()}) &&
                               !is_grid_size(row.width() == 10 ? 0 : row.width());
    if (!rows_.empty() && optional_rows(rows_) == height() &&
        (names_columns || (row.width() != rows_.back().width() && !rows_.back().cut)))
      rows_.clear();
    if (row.spacer && optional_rows(rows_) == height() && height() > 2 * row.width())
      rows_.erase(rows_.begin());
    if (!rows_.empty() && row.width() != rows_[0].width() && all(rows_, fits_small_puzzle) &&
        is_list())
      close();
    if (is_small_puzzle(row) && (rows_.empty() || any(rows_, fits_small_puzzle) || height() == 1)) {
      close();
      emit_line(row);
      return;
    }
    rows_.push_back(std::move(row));
    drop_label_column(rows_);
    if (is_full() && has_regular_gaps() && !may_have_heading()) close_grid();
  }

  /// Column numbers above labelled rows, or a date or a puzzle's number above its grid.
  bool is_heading(const Row& first, const Row& second) {
    if (second.labelled && !first.labelled) return true;
    if (first.like_date && second.width() != first.width()) return true;
    return !output().in_list && first.width() * 2 < second.width() && all(first.cells, to_number);
  }

  bool has_regular_gaps() const {
    return gaps_.empty() || static_cast<int>(gaps_.size() + 1) * gaps_[0] == height();
  }

  void split_after(int row_count) {
    Rows rest(rows_.begin() + row_count, rows_.end());
    rows_.resize(row_count);
    while (!rows_.empty()) close_grid();
    rows_ = std::move(rest);
  }

  /// A separator at the end of every row, or a spreadsheet's empty first column, adds no cell.
  void drop_empty_columns() {
    if (!all(rows_, [](const Row& row) { return row.spaced; }) || all(rows_, fits_small_puzzle))
      return;
    const auto drop = [&](auto end) {
      const auto spare = [&](const Row& row) { return row.width() > height() && *end(row) == "."; };
      while (is_grid_size(height()) && all(rows_, spare))
        for (Row& row : rows_) row.cells.erase(end(row));
    };
    drop([](const Row& row) { return row.cells.end() - 1; });
    drop([](const Row& row) { return row.cells.begin(); });
  }

  void emit_line(const Row& row) {
    if (row.spacer || (is_empty(row) && !fits_small_puzzle(row) && !output().in_list)) return;
    if (side_of(row.cells.size()) != 4 && side_of(row.cells.size()) != 6) {
      output().reject(row.line, wrong_cell_count(row.cells.size()));
      return;
    }
    output().in_list = true;
    try {
      output().add({read_cells(row.cells, output().grid_options()), row.line});
    } catch (const Error& error) {
      output().reject(row.line,
                      fmt::format("{} ({} cells; a 9×9 has 81)", error.what(), row.width()));
    }
  }

  void emit_grid() {
    output().in_list = false;
    output().follows_grid = true;
    const int width = commonest_width(rows_);
    CellTexts cells;
    for (const Row& row : rows_) {
      if (row.width() != width) {
        const bool is_staggered =
            has(std::array{width, row.width()}, 18) && has(std::array{width, row.width()}, 21);
        output().reject(
            row.line,
            fmt::format("this row has {} cells, but the others have {}{}", row.width(), width,
                        is_staggered ? "; a samurai's grids overlap, and cannot be read" : ""));
        return;
      }
      cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    const std::uint64_t line = rows_[0].line;
    if (height() != width) {
      output().reject(line, fmt::format("the grid has {0} rows of {1} cells; it needs {1} rows",
                                        height(), width));
      return;
    }
    try {
      if (is_region_map(cells)) return add_region_map(cells, line, output());
      ReadOptions options = output().grid_options();
      const int drawn = rows_[0].box_width;
      if (!options.box && drawn != 0) options.box = Shape(width / drawn, drawn);
      add_drawn_grid({read_cells(cells, options), line}, output());
    } catch (const CellError& error) {
      output().reject(rows_[error.cell() / width].line, error.what());
    } catch (const Error& error) {
      output().reject(line, error.what());
    }
  }

  std::vector<FramedLine> frame_;
  Rows rows_;
  bool after_rule_ = false;
  std::vector<int> gaps_;  // how many rows stood before each empty line
};

}  // namespace

std::unique_ptr<Parser> make_block_parser(Output& output) {
  return std::make_unique<BlockParser>(output);
}

}  // namespace ninefold::formats
