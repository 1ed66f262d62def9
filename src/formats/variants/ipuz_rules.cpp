// The variants of ipuz: its kinds, `zones`, `cages`, and the signs in a cell's style.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

/// What follows "sudoku/" in each.
std::vector<std::string> sudoku_kinds(const Json& ipuz) {
  std::vector<std::string> kinds;
  for (const Json& kind : member(ipuz, "kind")) {
    const std::string address = lower_case(text_of(kind, "kind"));
    const std::string_view name =
        trim(split(after(address, "ipuz.org/").value_or(address), "#")[0], " /");
    if (name == "sudoku") continue;
    if (!name.starts_with("sudoku/"))
      throw Error("this ipuz file holds " + quote(name) + ", not a Sudoku");
    kinds.emplace_back(name.substr(7));
    if (!is_among(kinds.back(),
                  "wordoku latinsquare diagonalsudoku hypersudoku jigsawsudoku killersudoku"))
      throw unknown_rule(kinds.back());
  }
  return kinds;
}

class IpuzRules {
 public:
  IpuzRules(const Json& ipuz, Puzzle& puzzle)
      : ipuz_(ipuz), puzzle_(puzzle), size_(puzzle.shape.size()), kinds_(sudoku_kinds(ipuz)) {
    // Places are columns and rows from 1, but some programs count from 0.
    for (const char* const key : {"zones", "cages"})
      for (const Json& group : items_of(member(ipuz, key), key))
        if (has(member(group, "rect"), 0) ||
            any(member(group, "cells"), [](const Json& place) { return has(place, 0); }))
          origin_ = 0;
  }

  void read() {
    within("`zones`", [&] { read_zones(); });
    within("`cages`", [&] {
      for (const Json& cage : member(ipuz_, "cages")) {
        const std::string sign = text_of(member(cage, "operator"), "operator");
        if (!sign.empty() && sign != "+") throw unknown_rule("a cage with " + sign);
        add_rule(puzzle_, {Rule::Kind::killer, cells_in(cage), clue_of(member(cage, "value"), 0)});
      }
    });
    if (has(kinds_, "diagonalsudoku")) add_diagonals(puzzle_);
    if (has(kinds_, "hypersudoku") && !is_set(member(ipuz_, "zones")))
      add_rule(puzzle_, {Rule::Kind::windoku});
    if (has(kinds_, "jigsawsudoku") && !is_set(member(ipuz_, "zones")))
      throw Error("this jigsaw has no `zones`");
    if (has(kinds_, "killersudoku") && !is_set(member(ipuz_, "cages")))
      throw Error("this killer has no `cages`");
    const std::vector<const Json*> cells = cells_of(member(ipuz_, "puzzle"), "puzzle");
    for (int cell = 0; cell < std::ssize(cells); ++cell)
      read_style(cell, member(*cells[cell], "style"));
    recognise_groups(puzzle_);
  }

 private:
  int line_at(const Json& value) const {
    return number_of(value, "cells", origin_, size_ - 1 + origin_) - origin_;
  }

  std::vector<int> cells_in(const Json& group) const {
    std::vector<int> cells;
    if (const Json& rect = member(group, "rect"); is_set(rect)) {
      if (!rect.is_array() || rect.size() != 4)
        throw Error("`rect` must hold two columns and rows");
      for (int row = line_at(rect[1]); row <= line_at(rect[3]); ++row)
        for (int column = line_at(rect[0]); column <= line_at(rect[2]); ++column)
          cells.push_back(row * size_ + column);
    }
    for (const Json& place : items_of(member(group, "cells"), "cells")) {
      if (!place.is_array() || place.size() != 2) throw Error("`cells` must list columns and rows");
      cells.push_back(line_at(place[1]) * size_ + line_at(place[0]));
    }
    if (cells.empty()) throw Error("a group has no cells");
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

  /// Without boxes, the first zones that do not overlap are the regions.
  void read_zones() {
    const bool is_boxless = is_boxless_ipuz(ipuz_);
    std::vector<std::string> labels(puzzle_.givens.size());
    for (const Json& zone : member(ipuz_, "zones")) {
      const std::vector<int> cells = cells_in(zone);
      const bool is_falling = cells == rules::diagonal_cells(-1, size_);
      if (is_falling || cells == rules::diagonal_cells(1, size_)) {
        add_rule(puzzle_, {Rule::Kind::diagonal, {}, is_falling ? -1 : 1});
      } else if (is_boxless && std::ssize(cells) == size_ &&
                 all(cells, [&](int cell) { return labels[cell].empty(); })) {
        for (const int cell : cells) labels[cell] = std::to_string(cells[0]);
      } else {
        add_rule(puzzle_, {Rule::Kind::extra_region, cells});
      }
    }
    if (is_boxless) set_regions(puzzle_, labels);
  }

  /// A style may be a name, which `styles` defines. A sign compares its cell with the one on that
  /// side.
  void read_style(int cell, const Json& style) {
    const Json& named =
        style.is_string() ? member(member(ipuz_, "styles"), text_of(style, "style")) : style;
    if (!named.is_object()) return;
    for (const auto& item : named.items()) {
      const std::string& key = item.key();
      if (is_set(item.value()) && is_among(key, "shapebg barred dotted dashed"))
        throw unknown_rule(key);
      if (!is_among(key, "greaterthan lessthan equal")) continue;
      for (const char side : lower_case(text_of(item.value(), key))) {
        const int row = cell / size_ + (side == 'b' ? 1 : side == 't' ? -1 : 0);
        const int column = cell % size_ + (side == 'r' ? 1 : side == 'l' ? -1 : 0);
        const int other = cell_at(row, column, size_,
                                  fmt::format("the {} side {} of {}", key, side,
                                              Geometry(puzzle_.shape).name(Cell(cell))));
        add_rule(puzzle_,
                 {key == "equal" ? Rule::Kind::clone : Rule::Kind::greater_than,
                  key == "lessthan" ? std::vector{other, cell} : std::vector{cell, other}});
      }
    }
  }

  const Json& ipuz_;
  Puzzle& puzzle_;
  int size_;
  std::vector<std::string> kinds_;
  int origin_ = 1;
};

}  // namespace

bool is_boxless_ipuz(const Json& ipuz) {
  const std::vector<std::string> kinds = sudoku_kinds(ipuz);
  const Json& boxes = member(ipuz, "boxes");
  return boxes == false ||
         (boxes.is_null() && (has(kinds, "latinsquare") || has(kinds, "jigsawsudoku")));
}

void read_ipuz_rules(const Json& ipuz, Record& record) {
  IpuzRules(ipuz, record.position.puzzle).read();
}

}  // namespace ninefold::formats
