// The game ids of Simon Tatham's Solo: `3x3:` and then the cells, in which a letter stands for a
// run of blanks, and `_` between two numbers. After commas follow a jigsaw's borders, and a
// killer's borders and totals.
#include <fmt/core.h>

#include <charconv>
#include <numeric>

#include "formats/characters.hpp"
#include "formats/links/links.hpp"
#include "formats/variants/variants.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

int take_number(std::string_view& text) {
  int number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(end - text.data());
  return number;
}

std::vector<int> read_numbers(std::string_view text, int count, int highest) {
  std::vector<int> cells;
  while (!text.empty() && std::ssize(cells) <= count) {
    if (is_digit(text[0])) {
      cells.push_back(take_number(text));
      if (cells.back() < 1 || cells.back() > highest)
        throw Error(fmt::format("the id has a number that is not from 1 to {}", highest));
      continue;
    }
    if (text[0] != '_') cells.resize(cells.size() + (text[0] - 'a' + 1));
    text.remove_prefix(1);
  }
  if (std::ssize(cells) != count)
    throw Error(fmt::format("the id has {} cells than the {} of its grid",
                            std::ssize(cells) < count ? "fewer" : "more", count));
  return cells;
}

/// Each cell's area, named by one of its cells. The text walks the inner edges, first between the
/// columns and then between the rows: a letter is that many open ones and a wall, and `z` is 25 and
/// no wall.
std::vector<int> read_areas(std::string_view text, int size) {
  const int half = size * (size - 1);
  std::vector<int> areas(static_cast<std::size_t>(size) * size);
  std::iota(areas.begin(), areas.end(), 0);
  int edge = 0;
  for (const char symbol : text) {
    const int open = symbol == '_' ? 0 : std::min(symbol - 'a' + 1, 25);
    if (open < 0 || edge + open > 2 * half) throw Error("the id's borders do not fit its grid");
    for (const int end = edge + open; edge < end; ++edge) {
      const int line = edge % half / (size - 1);
      const int along = edge % (size - 1);
      const int cell = edge < half ? line * size + along : along * size + line;
      std::replace(areas.begin(), areas.end(), int{areas[cell + (edge < half ? 1 : size)]},
                   int{areas[cell]});
    }
    edge += symbol == 'z' ? 0 : 1;
  }
  if (edge != 2 * half + 1) throw Error("the id's borders do not fit its grid");
  return areas;
}

}  // namespace

bool is_solo_id(std::string_view word) {
  const std::size_t end = word.find_first_of(":#");
  if (end > 12 || end < 2 || word.size() < end + 2 || !is_digit(word[0])) return false;
  const std::string_view shape = trim(word.substr(0, end), "0123456789");
  const std::string_view cells = word.substr(end + 1);
  const auto is_plain = [](char c) { return is_lower(c) || is_digit(c) || c == '_' || c == ','; };
  return !shape.empty() && contains("xj", shape[0]) && all(shape, is_plain) &&
         all(cells, is_plain) &&
         (word[end] == '#' || any(cells, [](char c) { return is_lower(c) && c != 'x'; }) ||
          (contains(cells, '_') && !contains(cells, "__") && cells.size() != 81));
}

Record read_solo_id(std::string_view id) {
  std::string_view parameters = id.substr(0, id.find_first_of(":#"));
  if (!contains(id, ':'))
    throw Error("this is a seed for Solo's own generator; copy the puzzle's game ID from Solo");
  const int box_rows = take_number(parameters);
  const bool has_columns = parameters.size() > 1 && parameters[0] == 'x' && is_digit(parameters[1]);
  if (has_columns) parameters.remove_prefix(1);
  const int box_columns = has_columns ? take_number(parameters) : 1;
  const bool is_jigsaw = contains(parameters, 'j');
  const bool is_killer = contains(parameters, 'k');
  const int size = std::clamp(box_rows, 0, 99) * std::clamp(box_columns, 0, 99);
  Puzzle puzzle =
      Puzzle::blank(is_jigsaw ? Shape::without_boxes(size) : Shape(box_rows, box_columns));
  const std::vector<std::string_view> parts = split(*after(id, ":"), ",");
  const std::size_t wanted = 1 + (is_jigsaw ? 1 : 0) + (is_killer ? 2 : 0);
  if (parts.size() != wanted)
    throw Error(fmt::format("the id has {}, but its kind of puzzle has {}",
                            counted(parts.size(), "part"), wanted));

  const std::vector<int> givens = read_numbers(parts[0], size * size, size);
  puzzle.givens.assign(givens.begin(), givens.end());
  if (contains(parameters, 'x')) add_diagonals(puzzle);
  if (is_jigsaw) {
    std::vector<std::string> labels;
    for (const int area : read_areas(parts[1], size)) labels.push_back(std::to_string(area));
    set_regions(puzzle, labels);
  }
  if (is_killer)
    add_cages(read_areas(parts[wanted - 2], size),
              read_numbers(parts[wanted - 1], size * size, size * (size + 1) / 2), puzzle);
  return {{std::move(puzzle)}};
}

}  // namespace ninefold::formats
