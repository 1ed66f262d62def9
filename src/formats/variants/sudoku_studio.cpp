// SudokuStudio's board: a `grid`, its `meta`, and `elements` that each have a `type` and a `value`.
// A kind's spelling is the type, and for a switch among several, the key of that switch.
//
// Lists and sets come as objects whose keys are numbers. Those numbers stand for cells, row by row;
// for corners and edges; and for the places outside the grid.
#include <fmt/core.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

/// The entries that are set, by the numbers in their keys.
std::map<int, const Json*> entries_of(const Json& object) {
  std::map<int, const Json*> entries;
  if (!object.is_structured()) return entries;
  for (const auto& item : object.items()) {
    const std::optional<int> key = to_number(item.key());
    if (!key || *key < 0) throw Error(quote(item.key()) + " is not a number");
    if (!item.value().is_null() && item.value() != false) entries[*key] = &item.value();
  }
  return entries;
}

class StudioReader {
 public:
  explicit StudioReader(const Json& board)
      : board_(board),
        size_(number_of(member(required(board, "grid"), "width"), "width", 4, Rule::kMaxSize)) {
    if (number_of(member(board["grid"], "height"), "height", 1, INT16_MAX) != size_)
      throw unknown_rule("a grid that is not square");
    puzzle_ = blank_of_size(size_);
  }

  Record read() {
    // The regions come first, since disjoint groups depend on them.
    for (const bool are_regions : {true, false})
      for (const Json& element : required(board_, "elements")) {
        const std::string type = text_of(required(element, "type"), "type");
        if ((type == "gridRegion") == are_regions)
          within(quote(type), [&] { read_element(type, member(element, "value")); });
      }
    recognise_groups(puzzle_);
    for (const auto& [key, name] :
         {std::pair{"title", "title"}, {"author", "author"}, {"rules", "description"}})
      set_about(record_.about, key, text_of(member(member(board_, "meta"), name), name));
    return settled(std::move(record_));
  }

 private:
  int checked(int cell) const {
    return cell_at(cell / size_, cell % size_, size_, std::to_string(cell));
  }
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }

  std::vector<int> cells_in_set(const Json& set) const {
    std::vector<int> cells;
    for (const auto& entry : entries_of(set)) cells.push_back(checked(entry.first));
    return cells;
  }
  static std::vector<int> numbers_in_list(const Json& list, int lowest, int highest) {
    std::vector<int> numbers;
    for (const auto& entry : entries_of(list))
      numbers.push_back(number_of(*entry.second, "value", lowest, highest));
    return numbers;
  }
  std::vector<int> cells_in_list(const Json& list) const {
    return numbers_in_list(list, 0, size_ * size_ - 1);
  }

  void read_element(const std::string& type, const Json& value) {
    if (type == "grid" || type == "colors" || !is_set(value)) return;
    if (type == "gridRegion") return read_regions(value);
    if (type == "givens" || type == "filled")
      return read_digits(value, type == "givens" ? puzzle_.givens : record_.position.entries);
    if (type == "corner" || type == "center")
      return read_marks(value, type == "corner" ? record_.play.corner : record_.play.centre);
    const std::vector<Spelled> known = spelled_as(&rules::Spellings::sudoku_studio, type);
    if (known.empty()) {
      record_.unread.emplace_back(unknown_rule(type).what());
    } else if (rules::kind_of(known[0].kind).cells.fewest == 0) {
      read_switches(known, value);
    } else {
      read_rules_of({known[0].kind, {}, known[0].spelling.value_on(size_)}, value);
    }
  }

  void read_regions(const Json& regions) {
    std::vector<std::string> labels(puzzle_.givens.size());
    for (const auto& [number, cells] : entries_of(regions))
      for (const int cell : cells_in_set(*cells)) labels[cell] = std::to_string(number);
    set_regions(puzzle_, labels);
  }

  void read_digits(const Json& digits, Grid& grid) const {
    grid.resize(static_cast<std::size_t>(size_) * size_);
    for (const auto& [cell, digit] : entries_of(digits))
      grid[checked(cell)] = number_of(*digit, "value", 1, size_);
  }

  void read_marks(const Json& marks, CandidateGrid& grid) const {
    grid.resize(static_cast<std::size_t>(size_) * size_);
    for (const auto& [cell, digits] : entries_of(marks))
      for (const auto& digit : entries_of(*digits))
        if (digit.first >= 1 && digit.first <= size_)
          grid[checked(cell)] |= rules::bit_of(digit.first);
  }

  void read_switches(std::span<const Spelled> known, const Json& value) {
    if (known[0].kind == Rule::Kind::disjoint) return add_disjoint_by_regions(puzzle_);
    if (known[0].spelling.rest().empty()) return add({known[0].kind, {}, known[0].spelling.value});
    for (const auto& item : value.items()) {
      if (!is_set(item.value())) continue;
      const auto one = std::find_if(known.begin(), known.end(), [&](const Spelled& each) {
        return each.spelling.rest() == item.key();
      });
      if (one == known.end()) {
        record_.unread.emplace_back(
            unknown_rule(fmt::format("{} {}", known[0].spelling.name(), item.key())).what());
      } else {
        add({one->kind, {}, one->spelling.value});
      }
    }
  }

  void read_rules_of(const Rule& sort, const Json& value) {
    const Rule::Kind kind = sort.kind;
    using enum rules::Layout;
    switch (rules::kind_of(kind).layout) {
      case line:
        for (const Json& one : value) add_line(puzzle_, {kind, cells_in_list(one), sort.value});
        return;
      case arrow:
        for (const Json& one : value)
          add_arrow(puzzle_, kind, cells_in_list(member(one, "bulb")),
                    cells_in_list(member(one, "body")));
        return;
      case cage:
        for (const Json& one : value)
          add_line(puzzle_,
                   {kind, cells_in_set(member(one, "cells")), clue_of(member(one, "sum"), 0)});
        return;
      case shapes:
        for (const Json& one : value)
          read_shapes(kind, cells_in_list(member(one, "a")), cells_in_list(member(one, "b")));
        return;
      case cell:
      case neighbours:
        return add_marked(puzzle_, kind, cells_in_set(value));
      default:
        for (const auto& [place, clue] : entries_of(value)) read_clue(sort, place, *clue);
    }
  }

  void read_shapes(Rule::Kind kind, std::vector<int> cells, std::span<const int> copy) {
    if (copy.empty()) return;
    if (cells.size() != copy.size()) throw Error("its two shapes differ in size");
    cells.insert(cells.end(), copy.begin(), copy.end());
    add({kind, std::move(cells)});
  }

  /// A clue that is just `true` has the usual value, or none yet.
  void read_clue(Rule rule, int place, const Json& clue) {
    const rules::Layout layout = rules::kind_of(rule).layout;
    if (clue == true && rule.value == 0) return;
    if (layout == rules::Layout::corner) {
      rule.cells = cells_at_corner(place, size_);
      rule.digits = numbers_in_list(clue, 1, size_);
      return add(std::move(rule));
    }
    if (clue != true) rule.value = clue_of(clue, 0);
    rule.cells = layout == rules::Layout::edge      ? cells_of_edge(place)
                 : layout == rules::Layout::outside ? cells_of_line(place)
                                                    : cells_of_diagonal(place);
    if (rule.cells.empty()) throw Error("a clue does not point into the grid from outside");
    add(std::move(rule));
  }

  /// Odd numbers are below a cell. Even ones are to its right, and skip the last column.
  std::vector<int> cells_of_edge(int edge) const {
    const int first = checked(edge % 2 == 1 ? edge / 2 : edge / 2 + edge / 2 / (size_ - 1));
    return {first, checked(first + (edge % 2 == 1 ? size_ : 1))};
  }

  /// Above the number of the line, a bit says that it is a row, and the lowest that the clue is at
  /// its far end.
  std::vector<int> cells_of_line(int place) const {
    const int end = place % 2 == 1 ? size_ : -1;
    return (place & 2) != 0 ? line_seen_from(place / 4, end, size_)
                            : line_seen_from(end, place / 4, size_);
  }

  /// The lowest bit says leftwards, and the next upwards. The rest counts along the top or bottom,
  /// and then up a side.
  std::vector<int> cells_of_diagonal(int place) const {
    const int leftwards = place & 1;
    const int upwards = place >> 1 & 1;
    const int along = place / 4;
    const int row = along < size_ ? upwards * (size_ - 1) : 2 * size_ - along - 1 - upwards;
    return ray_from(row, along < size_ ? along : leftwards * (size_ - 1), 1 - 2 * upwards,
                    1 - 2 * leftwards, size_);
  }

  const Json& board_;
  int size_;
  Record record_;
  Puzzle& puzzle_ = record_.position.puzzle;
};

}  // namespace

Record read_sudoku_studio(const Json& board) { return StudioReader(board).read(); }

}  // namespace ninefold::formats
