#include "commands/text/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "rules/kind.hpp"

namespace ninefold::commands {
namespace {

std::size_t width_of(const std::vector<Stroke>& cell) {
  std::size_t width = 0;
  for (const Stroke& stroke : cell) width += stroke.text.size();
  return width;
}

}  // namespace

std::string Terminal::wrap(std::string_view text) const {
  if (columns_ == 0) return std::string(text);
  std::string wrapped;
  for (std::string_view line : formats::split(text, "\n")) {
    const std::size_t indent = std::min(line.find_first_not_of("0123456789.- "), columns_ / 2);
    for (std::size_t room = columns_; line.size() > room; room = columns_ - indent) {
      const std::size_t gap = line.rfind(' ', room);
      if (gap == std::string_view::npos || gap <= indent) break;
      wrapped.append(line.substr(0, gap)).append("\n").append(indent, ' ');
      line.remove_prefix(gap + 1);
    }
    wrapped.append(line) += '\n';
  }
  wrapped.pop_back();
  return wrapped;
}

std::string Terminal::paint(const Stroke& stroke) const {
  constexpr std::array kCodes = {"0", "1", "2", "34", "30;42", "30;43", "97;41", "97;45", "30;46"};
  if (!colour_ || stroke.ink == Ink::plain) return stroke.text;
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(stroke.ink)], stroke.text);
}

std::string Terminal::draw(const Puzzle& puzzle,
                           const std::vector<std::vector<Stroke>>& cells) const {
  const Shape shape = puzzle.shape;
  const std::vector<int> regions = rules::regions_of(puzzle);
  const int size = shape.size();
  std::vector<std::size_t> widths(size);
  for (int cell = 0; cell < shape.cell_count(); ++cell)
    widths[cell % size] = std::max(widths[cell % size], width_of(cells[cell]));
  const auto ends_box = [&](int column) { return (column + 1) % shape.box_columns() == 0; };
  const auto rule = [&](std::string line, const char* middle, const char* right) {
    for (int column = 0; column < size; ++column) {
      for (std::size_t i = 0; i <= widths[column]; ++i) line += "─";
      if (ends_box(column)) line.append("─").append(column + 1 < size ? middle : right);
    }
    return line + '\n';
  };

  std::string drawing = rule("┌", "┬", "┐");
  for (int row = 0; row < size; ++row) {
    if (row > 0 && shape.has_boxes() && row % shape.box_rows() == 0) drawing += rule("├", "┼", "┤");
    drawing += "│";
    for (int column = 0; column < size; ++column) {
      const std::vector<Stroke>& cell = cells[row * size + column];
      drawing += ' ';
      for (const Stroke& stroke : cell) drawing += paint(stroke);
      drawing.append(widths[column] - width_of(cell), ' ');
      if (ends_box(column)) drawing += " │";
    }
    for (int cell = row * size; !shape.has_boxes() && cell < (row + 1) * size; ++cell)
      drawing += {' ', regions[cell] < 0 ? ' ' : static_cast<char>('a' + regions[cell])};
    drawing += '\n';
  }
  return drawing + rule("└", "┴", "┘");
}

std::string Terminal::draw(const Puzzle& puzzle, const Grid& values,
                           const std::vector<int>& marked) const {
  std::vector<std::vector<Stroke>> cells;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (values[cell] == 0) {
      cells.push_back({{".", Ink::dim}});
    } else {
      cells.push_back(
          {{symbol_of(values[cell], puzzle), puzzle.givens[cell] != 0 ? Ink::bold : Ink::blue}});
    }
  }
  for (const int cell : marked) cells[cell][0].ink = Ink::red;
  return draw(puzzle, cells);
}

}  // namespace ninefold::commands
