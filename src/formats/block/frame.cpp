#include "formats/block/frame.hpp"

#include <map>
#include <optional>

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/row.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t kLongestFramedLine = 2000;
// A line with more cells than the largest grid is wide can still be a row, with a margin or another
// grid beside it. With more boxes or cells than these, it is a whole puzzle.
constexpr std::size_t kMostBoxesInARow = 8;
constexpr int kFewestCellsOfAPuzzle = 64;

/// For each row, what stands before, between and after its bars.
using Boxes = std::vector<std::vector<std::string>>;

/// In a box of `cells` cells, the first is at `start`, and each next `pitch` further.
struct Spacing {
  std::size_t cells;
  std::size_t pitch;
  std::size_t start;
};

std::string joined(const std::vector<std::string>& boxes) {
  std::string line = "|";
  for (const std::string& box : boxes) line += box + '|';
  return line;
}

/// How many of the lines are rows of a square grid; none if its side is not the commonest width.
int rows_of_a_grid(const std::vector<std::string>& lines, std::string_view alphabet) {
  std::map<int, int> votes;
  for (const std::string& line : lines)
    if (const std::optional<Row> row = split_row(line, alphabet)) ++votes[row->width()];
  const int height = static_cast<int>(lines.size());
  int best = 0;
  for (const auto& [width, count] : votes)
    if (is_grid_size(width) && (height % width == 0 || height == width + 1))
      best = std::max(best, count);
  return best;
}

std::optional<std::vector<std::string>> cells_by_place(const Boxes& rows, const Spacing& spacing) {
  std::vector<std::string> lines;
  for (std::vector<std::string> boxes : rows) {
    for (std::string& box : boxes) {
      std::string cells;
      for (std::size_t i = 0; i < spacing.cells; ++i) {
        // A number of two digits reaches into the gap before it.
        const std::size_t end = spacing.start + i * spacing.pitch + 1;
        const std::size_t length = std::min<std::size_t>(end, spacing.pitch > 2 ? 2 : 1);
        const std::string_view cell = trim(std::string_view(box).substr(end - length, length));
        if (!cell.empty() && box[end - 1] == ' ') return std::nullopt;
        cells.append(" ").append(cell.empty() ? "." : cell);
        box.replace(end - length, length, length, ' ');
      }
      if (!trim(box).empty()) return std::nullopt;
      box = cells + ' ';
    }
    lines.push_back(joined(boxes));
  }
  return lines;
}

/// Writes `.` for each blank of the rows. With `whole`, the grid must be square; without, a row may
/// be missing, which is reported later.
std::optional<std::vector<std::string>> fill_blanks(const Boxes& rows, bool whole) {
  const std::size_t across = rows[0].size();
  const std::size_t width = across < 2 ? 0 : rows[0][0].size();
  const auto is_symbol = [](char c) { return c == ' ' || is_letter(c) || is_digit(c); };
  for (const std::vector<std::string>& boxes : rows)
    if (boxes.size() != across || !all(boxes, [&](const std::string& box) {
          return box.size() == width && all(box, is_symbol);
        }))
      return std::nullopt;
  constexpr std::size_t kWidestPitch = 4;
  for (std::size_t pitch = kWidestPitch; pitch > 0; --pitch)
    for (std::size_t cells = 2; (cells - 1) * pitch < width && cells * across <= Shape::kMaxSize;
         ++cells) {
      const std::size_t spare = width - (cells - 1) * pitch - 1;
      if (spare > (pitch == 1 ? 2 : pitch + 1) ||
          (whole ? rows.size() % (cells * across) != 0 : cells != across))
        continue;
      for (std::size_t start = 0; start <= spare; ++start) {
        const bool is_off_centre =
            std::max(start, spare - start) > std::max<std::size_t>(pitch - 1, 1);
        if (is_off_centre && pitch < 3) continue;
        if (auto lines = cells_by_place(rows, {cells, pitch, start})) return lines;
      }
    }
  return std::nullopt;
}

Boxes without_margins(Boxes rows) {
  for (std::vector<std::string>& boxes : rows) {
    boxes.erase(boxes.begin());
    boxes.pop_back();
  }
  return rows;
}

/// A frame without outer bars may lack the spaces at its sides, or be indented.
Boxes with_full_sides(Boxes rows, std::size_t lost_at_left) {
  const std::size_t width =
      rows[0].size() > 2 ? rows[0][1].size() : rows[0][0].size() + lost_at_left;
  for (std::vector<std::string>& boxes : rows) {
    std::string& left = boxes.front();
    std::string& right = boxes.back();
    while (left.size() > width && left[0] == ' ') left.erase(0, 1);
    while (right.size() > width && right.back() == ' ') right.pop_back();
    left.insert(0, width - std::min(width, left.size()), ' ');
    right.append(width - std::min(width, right.size()), ' ');
  }
  return rows;
}

/// Whether what stands before the first bar is mostly like the box after it.
bool has_open_sides(const Boxes& rows) {
  const auto is_open = [](const std::vector<std::string>& boxes) {
    return boxes.size() < 4 ||
           (words(boxes[0]).size() == words(boxes[1]).size() && !trim(boxes[0]).empty() &&
            (words(boxes[0]).size() > 1 || trim(boxes[0]).size() == trim(boxes[1]).size()) &&
            count(boxes[0], is_lower) <= count(boxes[1], is_lower) + 1);
  };
  return count(rows, is_open) * 2 > static_cast<int>(rows.size());
}

}  // namespace

bool is_framed_row(std::string_view text) {
  if (!contains(text, '|') || is_divider(text) || text.size() > kLongestFramedLine) return false;
  // A line with bars may also be a whole puzzle, or a table's row with one among its fields.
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

std::vector<FramedLine> read_by_frame(std::vector<FramedLine> lines, std::string_view alphabet) {
  std::vector<FramedLine*> drawn;
  std::vector<std::string> texts;
  Boxes rows;
  // A line of text above or below may have a bar by chance.
  const auto bars_in = [](const FramedLine& line) {
    return std::count(line.text.begin(), line.text.end(), '|');
  };
  std::map<std::ptrdiff_t, std::size_t> votes;
  for (const FramedLine& line : lines) ++votes[bars_in(line)];
  for (FramedLine& line : lines) {
    const bool is_stray = votes[bars_in(line)] == 1 && !split_row(line.text, alphabet);
    if (is_stray || is_divider(line.text) || is_divider_among_text(line.text)) continue;
    const std::vector<std::string_view> boxes = split(line.text, "|");
    drawn.push_back(&line);
    texts.push_back(line.text);
    rows.emplace_back(boxes.begin(), boxes.end());
  }
  const int height = static_cast<int>(rows.size());
  const int as_they_are = rows_of_a_grid(texts, alphabet);
  if (height < 3 || as_they_are == height ||
      any(rows, [](const auto& boxes) { return boxes.size() < 2; }))
    return lines;

  const Boxes inner = without_margins(rows);
  std::vector<std::string> cut;
  for (const std::vector<std::string>& boxes : inner) cut.push_back(joined(boxes));
  const int when_cut = has_open_sides(rows) ? 0 : rows_of_a_grid(cut, alphabet);
  std::optional<std::vector<std::string>> better;
  if (when_cut < height) {
    for (const bool whole : {true, false}) {
      if (!whole && std::max(as_they_are, when_cut) * 2 > height) break;
      const bool has_sides =
          any(rows, [](const auto& boxes) { return !trim(boxes[0] + boxes.back()).empty(); });
      for (const std::size_t lost : {0, 1})
        if (!better && has_sides) better = fill_blanks(with_full_sides(rows, lost), whole);
      if (!better) better = fill_blanks(inner, whole);
    }
  }
  if (!better && when_cut > as_they_are && when_cut * 2 > height) better = std::move(cut);
  for (int i = 0; better && i < height; ++i) drawn[i]->text = (*better)[i];
  return lines;
}

}  // namespace ninefold::formats
