// Two formats that open with two short lines.
//   SDKSolve:    the side, the first symbol, then the cells with `.` for a blank.
//   sudoku_acs:  the side of a box, a 1, then separate numbers with -1 for a blank.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/stream/format.hpp"
#include "formats/text/drawing.hpp"
#include "formats/text/row.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kIgnoredBySdkSolve = " \t-|+";

class HeadedParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return expected_ != Part::size; }

  bool take(const Line& line) override {
    const std::string_view text = trim(line.text, " \t,;");
    // With empty fields beside it, a number is a cell of a spreadsheet's row, or its title.
    const auto ends_field = [](char c) { return contains("\t,;", c); };
    const bool is_in_table =
        count(line.text, ends_field) >= 3 || any(line.text.substr(0, 1), ends_field);
    if (expected_ == Part::size) return !is_in_table && take_size(text, line.number);
    if (text.empty()) return true;
    if (expected_ == Part::first_symbol) return take_first_symbol(text);
    return take_cells(text, line.number);
  }

  void close() override {
    if (expected_ == Part::cells) {
      reject(fmt::format("the header announces {} cells, but {} follow", size_ * size_,
                         cells_.size()));
    } else if (expected_ == Part::first_symbol && output().in_list) {
      reject(wrong_cell_count(size_ < 10 ? 1 : 2));
    }  // Elsewhere a lone number is the label of the next grid.
    expected_ = Part::size;
  }

 private:
  enum class Part : std::uint8_t { size, first_symbol, cells };

  bool take_size(std::string_view text, std::uint64_t line) {
    size_ = text.size() <= 2 ? to_number(text).value_or(0) : 0;
    if (size_ < 2) return false;
    expected_ = Part::first_symbol;
    line_ = line;
    return true;
  }

  bool take_first_symbol(std::string_view text) {
    first_symbol_ = kSymbolOrder.find(to_upper(text[0]));
    if (text.size() != 1 || first_symbol_ == std::string_view::npos) return false;
    expected_ = Part::cells;
    cells_.clear();
    numbers_ = false;
    return true;
  }

  bool take_cells(std::string_view text, std::uint64_t line) {
    const std::vector<std::string_view> pieces = words(text);
    if (cells_.empty() && starts_numbers(pieces)) {
      numbers_ = true;
      size_ *= size_;
    }
    CellTexts more(pieces.begin(), pieces.end());
    if (!numbers_) {
      std::string symbols(without_row_label(text));
      // Whatever stands above the row labelled 1 is the column numbers.
      if (symbols.size() != text.size() && text.starts_with("1|")) cells_.clear();
      std::erase_if(symbols, [](char c) { return contains(kIgnoredBySdkSolve, c); });
      more = to_cells(symbols);
    }
    const std::size_t wanted = static_cast<std::size_t>(size_) * size_;
    // A whole puzzle's worth of cells is the next record, not the rest of this one.
    if (!cells_.empty() && more.size() >= wanted) return false;
    cells_.insert(cells_.end(), more.begin(), more.end());
    if (cells_.size() > wanted) {
      line_ = line;
      close();
    } else if (cells_.size() == wanted) {
      finish();
    }
    return true;
  }

  bool starts_numbers(const std::vector<std::string_view>& row) const {
    const auto outside_sdksolve = [&](std::string_view piece) {
      return piece == "-1" || to_number(piece) > size_;
    };
    return static_cast<int>(row.size()) == size_ * size_ && all(row, to_number) &&
           (!is_grid_size(size_) || any(row, outside_sdksolve));
  }

  void finish() {
    ReadOptions options = output().options;
    options.alphabet = numbers_ ? "numbers" : kSymbolOrder.substr(first_symbol_, size_);
    try {
      output().add({read_cells(cells_, options), line_});
    } catch (const Error& error) {
      reject(error.what());
    }
    output().in_list = false;
    expected_ = Part::size;
  }

  void reject(std::string cause) { output().reject(line_, std::move(cause)); }

  Part expected_ = Part::size;
  std::uint64_t line_ = 0;
  int size_ = 0;
  std::size_t first_symbol_ = 0;
  bool numbers_ = false;
  CellTexts cells_;
};

}  // namespace

std::string write_sdksolve(const Record& record) {
  Puzzle puzzle = record.position.puzzle;
  const int size = puzzle.shape.size();
  if (puzzle.alphabet.empty() || !contains(kSymbolOrder, puzzle.alphabet))
    puzzle.alphabet = kSymbolOrder.substr(size == Shape::kMaxSize ? 0 : 1, size);
  return fmt::format("{}\n{}\n{}", size, puzzle.alphabet[0],
                     draw_rows(cell_texts(puzzle.givens, puzzle, "."), puzzle.shape, {}));
}

std::vector<std::string> sdksolve_caveats(const Record& record) {
  if (contains(kSymbolOrder, record.position.puzzle.alphabet)) return {};
  return {"sdksolve has no room for an alphabet that is not a run of 0-9A-Z"};
}

std::string write_acs(const Record& record) {
  Puzzle puzzle = record.position.puzzle;
  if (puzzle.shape.box_rows() != puzzle.shape.box_columns())
    throw Error(fmt::format("acs holds only square boxes, and this grid is cut into {}×{}",
                            puzzle.shape.box_rows(), puzzle.shape.box_columns()));
  puzzle.alphabet.clear();
  return fmt::format("{}\n1\n{}", puzzle.shape.box_rows(),
                     draw_rows(cell_texts(puzzle.givens, puzzle, "-1"), puzzle.shape,
                               {.between_cells = "\t", .between_boxes = "\t"}));
}

std::unique_ptr<Parser> make_headed_parser(Output& output) {
  return std::make_unique<HeadedParser>(output);
}

}  // namespace ninefold::formats
