// A grid drawn over several lines, with or without a frame.
//
// Rows are gathered until there are as many as most of them are wide. So a row with a cell too few
// is reported as such, and the grid after it is still read.
#include <fmt/core.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/drawn_grids.hpp"
#include "formats/format.hpp"
#include "formats/margins.hpp"
#include "formats/row.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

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

class BlockFormat : public Format {
 public:
  using Format::Format;

  bool is_open() const override { return !rows_.empty(); }

  bool take(const Line& line) override {
    const std::string_view text = trim(line.text, " ");
    if (trim(text).empty() &&
        (!is_open() || static_cast<int>(text.size()) + 1 != rows_[0].width())) {
      note_gap();
      if (is_open() || text.size() < 3) return true;
    }
    std::optional<Row> row = split_row(line.text, output().options.alphabet);
    if (row) row->line = line.number;
    if (is_rule(text)) return take_rule(std::move(row));
    if (!row) return all(text, [](char c) { return contains("[](){}|, \t`", c); });
    // A longer line among shorter rows is a record of its own.
    if (row->width() > Shape::kMaxSize && is_open() && row->width() != rows_[0].width())
      return false;

    if (has_row_to_spare() && !counts_up(row->cells)) split_after(height() - 1);
    if (is_full() && (!may_have_heading() || has_row_to_spare())) settle_doubtful_start();
    for (Row& blank_row : std::exchange(leading_dashes_, {}))
      if (uses_dashes(*row) && blank_row.width() == row->width())
        rows_.push_back(std::move(blank_row));
    add(std::move(*row));
    return true;
  }

  void close() override {
    if (has_row_to_spare()) {
      const bool is_heading =
          !rows_.back().spacer || rows_[0].cells[0] != "1" || clashes_with_rest(rows_);
      rows_.erase(is_heading ? rows_.begin() : rows_.end() - 1);
    }
    drop_empty_columns();
    const int width = commonest_width(rows_);
    const int regular = count(rows_, [&](const Row& row) { return row.width() == width; });
    // Short lines in a list are each a bad record, not the start of a grid.
    const bool separate_lines = regular < 2 || (output().in_list && height() * 2 < width);
    if (separate_lines || count(rows_, fits_small_puzzle) * 4 > height() * 3) {
      for (const Row& row : rows_) emit_line(row);
    } else if (!all(rows_, is_empty) || is_full()) {
      emit_grid();
    }
    rows_.clear();
    gaps_.clear();
  }

  void pause() override {
    if (is_full() || all(rows_, fits_small_puzzle) ||
        (height() == 1 && !is_grid_size(rows_[0].width())))
      close();
  }

 private:
  static bool is_empty(const Row& row) {
    return all(row.cells, [](std::string_view cell) { return cell == "."; });
  }

  int height() const { return static_cast<int>(rows_.size()); }
  bool is_full() const { return height() >= 4 && height() >= commonest_width(rows_); }

  /// `1 2 3 ...` on top may be a row or the columns' numbers; the count of rows will tell.
  bool may_have_heading() const {
    return is_open() && rows_[0].spaced && !rows_[0].labelled && counts_up(rows_[0].cells);
  }
  bool has_row_to_spare() const { return may_have_heading() && height() == rows_[0].width() + 1; }

  void note_gap() {
    leading_dashes_.clear();
    if (is_full()) close();
    if (is_open() && (gaps_.empty() || gaps_.back() != height())) gaps_.push_back(height());
  }

  /// Where `-` is the blank, a line of dashes as wide as the grid is an empty row.
  bool take_rule(std::optional<Row> row) {
    if (!row || !all(row->cells, [](std::string_view cell) { return cell == "-"; })) return true;
    if (!is_open()) {
      if (leading_dashes_.size() < Shape::kMaxSize) leading_dashes_.push_back(std::move(*row));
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
    if (is_small_puzzle(row) && (!is_open() || any(rows_, fits_small_puzzle) || height() == 1)) {
      close();
      emit_line(row);
      return;
    }
    rows_.push_back(std::move(row));
    drop_label_column(rows_);
    if (is_full() && has_regular_gaps() && !rows_[0].spacer && !may_have_heading()) close();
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

  /// The grid is full, yet another row follows at once: it began with an empty row of the
  /// spreadsheet, or with a grid that was cut short.
  void settle_doubtful_start() {
    if (gaps_.empty() && rows_[0].spacer) {
      rows_.erase(rows_.begin());
      return;
    }
    split_after(gaps_.empty() || has_row_to_spare() ? height() : gaps_.back());
  }

  void split_after(int row_count) {
    Rows rest(rows_.begin() + row_count, rows_.end());
    rows_.resize(row_count);
    close();
    rows_ = std::move(rest);
  }

  /// A separator at the end of every row, or a spreadsheet's empty first column, adds no cell.
  void drop_empty_columns() {
    const auto drop = [&](auto end) {
      const auto spare = [&](const Row& row) { return row.width() > height() && *end(row) == "."; };
      while (is_grid_size(height()) && all(rows_, spare))
        for (Row& row : rows_) row.cells.erase(end(row));
    };
    drop([](const Row& row) { return row.cells.end() - 1; });
    drop([](const Row& row) { return row.cells.begin(); });
  }

  void emit_line(const Row& row) {
    if (is_empty(row) && !fits_small_puzzle(row) && !output().in_list) return;
    if (side_of(row.cells.size()) != 4 && side_of(row.cells.size()) != 6) {
      output().reject(row.line, wrong_cell_count(row.cells.size()));
      return;
    }
    output().in_list = true;
    try {
      output().add({read_cells(row.cells, output().options), row.line});
    } catch (const Error& error) {
      output().reject(row.line,
                      fmt::format("{} ({} cells; a 9×9 has 81)", error.what(), row.width()));
    }
  }

  void emit_grid() {
    output().in_list = false;
    const int width = commonest_width(rows_);
    CellTexts cells;
    for (const Row& row : rows_) {
      if (row.width() != width) {
        output().reject(row.line, fmt::format("this row has {} cells, but the others have {}",
                                              row.width(), width));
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
      ReadOptions options = output().options;
      const int drawn = rows_[0].box_width;
      if (!options.box && drawn != 0) options.box = Shape(width / drawn, drawn);
      add_drawn_grid({read_cells(cells, options), line}, output());
    } catch (const CellError& error) {
      output().reject(rows_[error.cell() / width].line, error.what());
    } catch (const Error& error) {
      output().reject(line, error.what());
    }
  }

  Rows rows_;
  std::vector<int> gaps_;  // how many rows stood before each empty line
  Rows leading_dashes_;    // a frame or empty rows: the first real row will tell
};

}  // namespace

std::unique_ptr<Format> make_block_format(Output& output) {
  return std::make_unique<BlockFormat>(output);
}

}  // namespace ninefold::formats
