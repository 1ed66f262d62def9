// The killers and jigsaws of one line: `3x3::k:`, SumoCue, short killers and jigsaw text.
#include <fmt/core.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

/// The signs that point at a cell's eight neighbours, in reading order, with the cell itself in the
/// middle.
constexpr std::string_view kPointers = "`^'< >,v.";
constexpr std::string_view kTotals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

std::string classic_name(int cell) { return Geometry(Shape()).name(Cell(cell)); }

class Cages {
 public:
  void add(int cell, int id, int total) {
    const auto [cage, is_new] = cages_.emplace(id, Rule{Rule::Kind::killer, {}, total});
    if (cage->second.value != total)
      throw Error(fmt::format("{} has the total {}, but its cage has {}", classic_name(cell), total,
                              cage->second.value));
    cage->second.cells.push_back(cell);
  }
  void add_to(Puzzle& puzzle) const {
    std::map<int, Rule> in_order;
    for (const auto& [id, cage] : cages_)
      if (cage.value != 0 || cage.cells.size() > 1) in_order[cage.cells[0]] = cage;
    for (const auto& [first, cage] : in_order) add_rule(puzzle, cage);
  }

 private:
  std::map<int, Rule> cages_;
};

Error wrong_length(std::size_t cells) {
  return Error(fmt::format("the killer has {} cells, but a puzzle has 81", cells));
}

bool is_long_killer(std::string_view word) {
  const std::string head = lower_case(word.substr(0, 8));
  return head.starts_with("3x3::k:") || head.starts_with("3x3:d:k:");
}

Puzzle read_long_killer(std::string_view word) {
  const std::vector<std::string_view> fields = split(trim(word, ":"), ":");
  if (fields.size() != kClassicCells + 3) throw wrong_length(fields.size() - 3);
  Puzzle puzzle;
  if (!fields[1].empty()) add_diagonals(puzzle);
  Cages cages;
  for (int cell = 0; cell < kClassicCells; ++cell) {
    const int code = to_number(fields[cell + 3]).value_or(-1);
    if (code < 0)
      throw Error(
          fmt::format("{} at {} is not a number", quote(fields[cell + 3]), classic_name(cell)));
    // Here a cell without a total is in no cage.
    if (code >= 256) cages.add(cell, code % 256, code / 256);
  }
  cages.add_to(puzzle);
  return puzzle;
}

bool is_sumocue(std::string_view word) { return lower_case(word.substr(0, 8)) == "sumocuev"; }

Puzzle read_sumocue(std::string_view word) {
  const std::string_view head = word.substr(0, word.find_first_of("=+"));
  const std::string version = lower_case(head.substr(8));
  if (version != "1" && version != "1d") throw unknown_rule(head);
  Puzzle puzzle;
  if (version == "1d") add_diagonals(puzzle);
  const std::vector<std::string_view> entries = split(word.substr(head.size()), "=+");
  if (entries.size() != kClassicCells + 1) throw wrong_length(entries.size() - 1);
  std::vector<int> cage_of(kClassicCells);
  std::vector<int> totals(kClassicCells);
  std::vector<std::string> labels;
  for (int cell = 0; cell < kClassicCells; ++cell) {
    const std::string_view entry = entries[cell + 1];
    const std::vector<std::string_view> parts = split(entry, "Jj");
    const int number = to_number(parts[0]).value_or(-1);
    const bool opens = word[entry.data() - word.data() - 1] == '=';
    if (number < 0 || parts.size() > 2 || (!opens && number >= cell))
      throw Error(fmt::format("{} at {} is neither a total nor an earlier cell", quote(entry),
                              classic_name(cell)));
    cage_of[cell] = opens ? cell : cage_of[number];
    totals[cell] = opens ? number : totals[number];
    if (parts.size() == 2) labels.emplace_back(parts[1]);
  }
  Cages cages;
  for (int cell = 0; cell < kClassicCells; ++cell) {
    // A jigsaw's givens are written as cages of one cell.
    if (totals[cell] <= 9 && std::count(cage_of.begin(), cage_of.end(), cage_of[cell]) == 1) {
      puzzle.givens[cell] = totals[cell];
    } else {
      cages.add(cell, cage_of[cell], totals[cell]);
    }
  }
  cages.add_to(puzzle);
  if (!labels.empty()) set_regions(puzzle, labels);
  return puzzle;
}

/// A slip in one must not make it pass for prose, so a few wrong symbols or cells are allowed.
bool is_short_killer(std::string_view word) {
  constexpr int kFewestPointers = 8;
  constexpr int kMostSlips = 3;
  const auto is_unknown = [](char c) {
    return c == ' ' || (!contains(kPointers, c) && !contains(kTotals, c));
  };
  return std::abs(static_cast<int>(word.size()) - kClassicCells) <= kMostSlips &&
         count(word, [](char c) { return contains("<>^`", c); }) >= kFewestPointers &&
         count(word, is_unknown) <= kMostSlips &&
         count(word, [](char c) { return contains(kTotals, c); }) >= kMostSlips;
}

Puzzle read_short_killer(std::string_view word) {
  if (word.size() != kClassicCells) throw wrong_length(word.size());
  Cages cages;
  for (int cell = 0; cell < kClassicCells; ++cell) {
    int at = cell;
    for (int steps = 0; contains(kPointers, word[at]); ++steps) {
      const int way = static_cast<int>(kPointers.find(word[at]));
      const int row = at / 9 + way / 3 - 1;
      const int column = at % 9 + way % 3 - 1;
      if (row < 0 || row > 8 || column < 0 || column > 8)
        throw Error(classic_name(at) + " points off the grid");
      if (steps == kClassicCells)
        throw Error("the pointers from " + classic_name(cell) + " run in a circle");
      at = row * 9 + column;
    }
    if (!contains(kTotals, word[at]))
      throw Error(fmt::format("{} at {} is neither a total nor a pointer",
                              quote(word.substr(at, 1)), classic_name(at)));
    cages.add(cell, at, static_cast<int>(kTotals.find(word[at])));
  }
  Puzzle puzzle;
  cages.add_to(puzzle);
  return puzzle;
}

/// A solved grid is a layout too, but one in which no two neighbours share a label.
bool is_jigsaw_line(std::string_view word) {
  const std::string_view labels = word.substr(word.size() / 2);
  return word.size() == 2 * std::size_t{kClassicCells} &&
         std::adjacent_find(labels.begin(), labels.end()) != labels.end() &&
         all(word.substr(0, kClassicCells), is_cell_character) && layout_size(labels) != 0;
}

}  // namespace

int layout_size(std::string_view labels) {
  const int size = side_of(labels.size());
  const auto fills_a_region = [&](char label) {
    return std::count(labels.begin(), labels.end(), label) == size;
  };
  return size >= 4 && size <= Rule::kMaxSize && all(labels, fills_a_region) ? size : 0;
}

Puzzle read_jigsaw(std::string_view text) {
  const bool has_givens = side_of(text.size()) == 0;
  const std::string_view labels = text.substr(has_givens ? text.size() / 2 : 0);
  const int size = side_of(labels.size());
  if (size < 4 || size > Rule::kMaxSize || (has_givens && text.size() % 2 != 0))
    throw Error(fmt::format(
        "the jigsaw has {} symbols, but a 9×9 has 81 givens and then 81 labels of regions",
        text.size()));
  for (const char label : labels)
    if (const auto cells = std::count(labels.begin(), labels.end(), label); cells != size)
      throw Error(
          fmt::format("the region {} has {} cells, but needs {}", quote({&label, 1}), cells, size));
  Puzzle puzzle = blank_of_size(size);
  for (int cell = 0; has_givens && cell < size * size; ++cell) {
    const std::size_t digit = puzzle.alphabet.find(to_upper(text[cell]));
    if (digit == std::string::npos &&
        (!is_cell_character(text[cell]) || (is_digit(text[cell]) && text[cell] != '0')))
      throw Error(fmt::format("{} at {} is not a digit of this grid", quote(text.substr(cell, 1)),
                              Geometry(puzzle.shape).name(Cell(cell))));
    puzzle.givens[cell] = digit + 1;
  }
  set_regions(puzzle, to_cells(labels));
  return puzzle;
}

bool is_variant_text(std::string_view word) {
  return is_iss(word) || starts_iss(word) || is_long_killer(word) || is_sumocue(word) ||
         is_short_killer(word) || is_jigsaw_line(word);
}

bool is_grid_or_variant(std::string_view word) {
  return (word.size() == kClassicCells && all(word, is_cell_character)) || is_variant_text(word);
}

Puzzle read_grid_or_variant(std::string_view word) {
  return is_variant_text(word) ? read_variant_text(word) : read_cells(to_cells(word), {}).puzzle;
}

Puzzle read_variant_text(std::string_view word) {
  if (is_long_killer(word)) return read_long_killer(word);
  if (is_sumocue(word)) return read_sumocue(word);
  if (is_short_killer(word)) return read_short_killer(word);
  return is_iss(word) || starts_iss(word) ? read_iss(word) : read_jigsaw(word);
}

}  // namespace ninefold::formats
