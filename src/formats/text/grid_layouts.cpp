// The writers for plain lines and drawn grids.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/record.hpp"
#include "formats/text/drawing.hpp"
#include "formats/text/tags.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

constexpr RowStyle kPencilMarks = {.start = "| ",
                                   .between_cells = " ",
                                   .between_boxes = " | ",
                                   .end = " |",
                                   .crossing = '+',
                                   .corner = '+',
                                   .aligned = true};

/// The comment above a drawn grid whose boxes or alphabet its cells do not show; mostly empty.
std::string tag_comment(const Puzzle& puzzle) {
  const std::string tags = tags_of(puzzle);
  return tags.empty() ? "" : '#' + tags + '\n';
}

/// Sdx writes a lone candidate as it writes a given, so such a cell is written as an entry instead.
/// A puzzle with candidates of its own has no entries, and there the two mean the same.
Grid lone_entries(const Position& position) {
  return position.givens_known && position.puzzle.candidates.empty() ? lone_candidates(position)
                                                                     : Grid();
}

/// The puzzle, and its answer if it has one, each followed by an empty line, as qqwing writes them.
std::string with_answer(const Record& record, RowStyle style) {
  const Puzzle& puzzle = record.position.puzzle;
  if (puzzle.alphabet.empty() && style.between_cells.empty())
    style.between_cells = style.between_boxes = " ";
  const auto draw = [&](const Grid& grid) {
    return tag_comment(puzzle) + draw_rows(cell_texts(grid, puzzle, "."), puzzle.shape, style) +
           '\n';
  };
  return draw(puzzle.givens) + (is_answer_to(puzzle, record.solution) ? draw(record.solution) : "");
}

}  // namespace

std::string write_line(const Record& record) { return to_line(record.position.puzzle) + '\n'; }

std::string write_sdm(const Record& record) {
  std::string line = write_line(record);
  std::replace(line.begin(), line.end(), '.', '0');
  return line;
}

std::string write_compact(const Record& record) { return with_answer(record, {}); }

std::string write_readable(const Record& record) {
  std::string text = with_answer(record, {.start = " ",
                                          .between_cells = " ",
                                          .between_boxes = " | ",
                                          .crossing = '|',
                                          .aligned = true});
  // qqwing's rules are one dash longer than its rows.
  for (std::size_t at = 0; (at = text.find("-\n", at)) != std::string::npos; at += 3)
    text.insert(at, "-");
  return text;
}

std::string write_euler(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  return draw_rows(cell_texts(puzzle.givens, puzzle, "0"), puzzle.shape, {});
}

std::string write_ss(const Record& record) {
  const Position& position = record.position;
  const auto draw = [&](const Grid& grid, const RowStyle& style) {
    return draw_rows(cell_texts(grid, position.puzzle, "."), Shape(), style);
  };
  if (is_unused(position.entries) && !has_struck_candidates(position))
    return draw(position.puzzle.givens, {.between_boxes = "|", .crossing = '-'}) + '\n';
  RowStyle style = {.start = "|", .between_boxes = "|", .end = "|", .crossing = '+', .corner = '*'};
  const std::string text =
      draw(position.puzzle.givens, style) + '\n' + draw(filled_cells(position), style);
  style = kPencilMarks;
  style.corner = '*';
  return fmt::format(
      "{}\n{}\n", text,
      draw_rows(candidate_texts(candidates_to_write(position), position.puzzle), Shape(), style));
}

std::string write_sdx(const Record& record) {
  const Position& position = record.position;
  CellTexts cells = candidate_texts(candidates_to_write(position), position.puzzle);
  for (std::size_t cell = 0; cell < position.entries.size(); ++cell)
    if (position.entries[cell] != 0 && position.puzzle.givens[cell] == 0)
      cells[cell].insert(0, "u");
  const Grid lone = lone_entries(position);
  for (std::size_t cell = 0; cell < lone.size(); ++cell)
    if (lone[cell] != 0) cells[cell].insert(0, "u");
  return draw_rows(cells, Shape(), {.between_cells = " ", .between_boxes = " "});
}

std::string write_pencil(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  return draw_rows(candidate_texts(candidates_to_write(record.position), puzzle), puzzle.shape,
                   kPencilMarks) +
         '\n';
}

std::string write_spreadsheet(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  // A row of bare commas would pass for the gap between two grids.
  return tag_comment(puzzle) +
         draw_rows(cell_texts(puzzle.givens, puzzle, "."), puzzle.shape,
                   {.between_cells = ",", .between_boxes = ","}) +
         '\n';
}

std::string write_markdown(const Record& record) {
  const Puzzle& puzzle = record.position.puzzle;
  std::string header = "|";
  std::string rule = "|";
  for (int column = 1; column <= puzzle.shape.size(); ++column) {
    header += fmt::format(" c{} |", column);
    rule += ":-:|";
  }
  return fmt::format(
      "{}{}\n{}\n{}\n", tag_comment(puzzle), header, rule,
      draw_rows(cell_texts(puzzle.givens, puzzle, "."), puzzle.shape,
                {.start = "| ", .between_cells = " | ", .between_boxes = " | ", .end = " |"}));
}

std::vector<std::string> sdx_caveats(const Record& record) {
  if (is_unused(lone_entries(record.position))) return {};
  return {"sdx has no room for lone candidates, so they are written as entries"};
}

std::vector<std::string> ss_caveats(const Record& record) {
  if (is_unused(record.position.entries) && !has_struck_candidates(record.position)) return {};
  return {"HoDoKu takes ss with progress only as a paste, not from a file; --to hodoku suits both"};
}

}  // namespace ninefold::formats
