#include "contest/marking.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/documents/json_values.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"

namespace ninefold::contest {
namespace {

/// The values by the symbols that show them, since a grid alone may be read in another alphabet.
Grid values_in_alphabet(const Position& answer, const Puzzle& puzzle) {
  Grid values = filled_cells(answer);
  if (answer.puzzle.alphabet.empty() || puzzle.alphabet.empty()) return values;
  for (std::uint8_t& value : values) {
    if (value == 0) continue;
    const char symbol = answer.puzzle.alphabet[value - 1];
    const std::size_t place = puzzle.alphabet.find(symbol);
    if (place == std::string::npos)
      throw Error(
          fmt::format("{} is not one of the puzzle's symbols, {}", symbol, puzzle.alphabet));
    value = place + 1;
  }
  return values;
}

/// Only what the contestant wrote is compared. One in ten may differ, as slips of a copyist; fewer
/// digits than `enough` could agree with some seat by chance.
std::optional<Mark::Fit> find_fit(const Copies& copies, Sheet own, const Grid& answer) {
  const Solved copy = copies.manifest().copy(own.seat, own.puzzle);
  std::vector<int> written;
  for (int cell = 0; cell < std::ssize(answer); ++cell)
    if (answer[cell] != 0 && copy.puzzle.givens[cell] == 0) written.push_back(cell);
  const int compared = static_cast<int>(written.size());
  const int enough = copy.puzzle.shape.size() + 3;
  const int slips = compared / 10;
  const auto agreeing_with = [&](const Grid& solution) {
    return formats::count(written, [&](int cell) { return answer[cell] == solution[cell]; });
  };
  const int needed = std::max({enough, compared - slips, 2 * agreeing_with(copy.solution)});
  if (needed > compared) return std::nullopt;
  std::optional<Mark::Fit> best;
  for (const Copies::Solution* other : copies.near(own.puzzle, answer, written, slips))
    if (const int agreeing = agreeing_with(other->grid);
        agreeing >= (best ? best->agreeing + 1 : needed))
      best = {other->sheet, agreeing, compared};
  return best;
}

/// Each copy has its own marked rows, so a copied key is compared as text.
std::optional<Mark::Fit> find_same_key(const Copies& copies, Sheet own, const Grid& answer) {
  const Puzzle puzzle = copies.manifest().copy(own.seat, own.puzzle).puzzle;
  const int digits = 2 * puzzle.shape.size();
  if (puzzle.shape.size() < 6) return std::nullopt;  // so short a key could agree by chance
  Grid filled = answer;
  for (std::size_t cell = 0; cell < filled.size(); ++cell)
    if (filled[cell] == 0) filled[cell] = puzzle.givens[cell];
  const std::optional<std::size_t> seat =
      copies.seat_with_key(own.puzzle, key_text({puzzle, filled}));
  if (!seat) return std::nullopt;
  return Mark::Fit{{*seat, own.puzzle}, digits, digits};
}

const char* status_of(const Mark& mark) {
  if (!mark.answered) return "no answer";
  if (!mark.wrong.empty()) return "wrong";
  return mark.blank > 0 ? "incomplete" : "correct";
}

std::vector<std::string> wrong_cells(const Manifest& manifest, const Mark& mark) {
  const Geometry geometry(manifest.round[mark.sheet.puzzle].puzzle.shape);
  std::vector<std::string> names;
  names.reserve(mark.wrong.size());
  for (const int cell : mark.wrong) names.push_back(geometry.name(Cell(cell)));
  return names;
}

}  // namespace

Mark mark(const Copies& copies, Sheet sheet, const Position& answer) {
  const Solved copy = copies.manifest().copy(sheet.seat, sheet.puzzle);
  const int size = copy.puzzle.shape.size();
  if (answer.puzzle.shape.size() != size)
    throw Error(fmt::format("puzzle {0} is a {1}×{1}, but this answer is a {2}×{2}",
                            sheet.puzzle + 1, size, answer.puzzle.shape.size()));
  return mark(copies, sheet, Answer{values_in_alphabet(answer, copy.puzzle)});
}

Mark mark(const Copies& copies, Sheet sheet, const Answer& answer) {
  const Solved copy = copies.manifest().copy(sheet.seat, sheet.puzzle);
  const int size = copy.puzzle.shape.size();
  const Grid& values = answer.values;
  const std::vector<int> rows = key_rows(copy.puzzle);
  Mark mark = {.sheet = sheet, .answered = true};
  for (int cell = 0; cell < size * size; ++cell) {
    if (answer.is_key && !formats::has(rows, cell / size)) continue;
    if (values[cell] != 0 && values[cell] != copy.solution[cell]) mark.wrong.push_back(cell);
    if (values[cell] == 0 && copy.puzzle.givens[cell] == 0) ++mark.blank;
  }
  if (!mark.wrong.empty() && (!answer.is_key || mark.blank == 0))
    mark.fits = (answer.is_key ? find_same_key : find_fit)(copies, sheet, values);
  return mark;
}

std::string mark_text(const Manifest& manifest, const Mark& mark) {
  constexpr std::size_t kMostNamed = 8;
  const auto name = [&](Sheet sheet) {
    return fmt::format("{} {}, puzzle {}", manifest.unit, sheet.seat + 1, sheet.puzzle + 1);
  };
  std::string text = name(mark.sheet) + ": " + status_of(mark);
  if (mark.wrong.size() > kMostNamed) {
    text += " in " + counted(mark.wrong.size(), "cell");
  } else if (!mark.wrong.empty()) {
    text += " in " + listing(wrong_cells(manifest, mark));
  }
  if (mark.blank > 0) text += ", with " + counted(mark.blank, "blank");
  if (mark.fits)
    text += fmt::format("; it fits the copy of {} ({} of {} digits)", name(mark.fits->sheet),
                        mark.fits->agreeing, mark.fits->compared);
  return text + '\n';
}

std::string mark_json(const Manifest& manifest, const Mark& mark) {
  formats::Json object = {
      {"puzzle", to_line(manifest.copy(mark.sheet.seat, mark.sheet.puzzle).puzzle)},
      {"status", status_of(mark)},
      {"seat", mark.sheet.seat + 1},
      {"number", mark.sheet.puzzle + 1},
      {"wrong", wrong_cells(manifest, mark)},
      {"blank", mark.blank},
      {"fits", nullptr}};
  if (!mark.is_correct()) object["error"] = status_of(mark);
  if (mark.fits)
    object["fits"] = {{"seat", mark.fits->sheet.seat + 1},
                      {"number", mark.fits->sheet.puzzle + 1},
                      {"agreeing", mark.fits->agreeing},
                      {"compared", mark.fits->compared}};
  return formats::dump(object) + '\n';
}

}  // namespace ninefold::contest
