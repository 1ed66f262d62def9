// A program's own lists and objects, whose 9×9s of digit rows are read by a shortcut.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ninefold/text.hpp"

namespace ninefold::test {
namespace {

const std::string kPuzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const std::string kAnswer =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const std::string kRegions =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

/// With a `point`, the same digits are no longer in the form that the shortcut takes.
std::string rows_of(const std::string& cells, std::string_view point = "") {
  std::vector<std::string> rows(9);
  for (int cell = 0; cell < 81; ++cell)
    rows[cell / 9] +=
        fmt::format("{}{}{}", cell % 9 == 0 ? "" : ", ", std::max(cells[cell], '0'), point);
  return fmt::format("[[{}]]", fmt::join(rows, "],\n ["));
}

std::string list_of(std::size_t count, const std::string& item) {
  return fmt::format("[{}]", fmt::join(std::vector(count, item), ", "));
}

/// All that was read, as text.
std::vector<std::string> games_in(const std::string& text) {
  std::vector<std::string> games;
  for (const Record& record : read(text))
    games.push_back(record.error.empty() ? write({&record, 1}, "game").text : record.error);
  return games;
}

TEST(JsonLists, RowsOfDigitsMeanTheSameByTheShortcut) {
  for (const std::string_view shape :
       {"{0}", "[{0}, {0}]", R"({{"id": 7, "puzzle": {0}, "solution": {1}}})",
        R"({{"grid": {1}, "start": {0}}})", R"({{"easy": [{0}], "hard": [{{"board": {0}}}]}})",
        R"({{"puzzle": {0}, "regions": {2}}})", R"({{"puzzle": {0}, "cages": {2}}})",
        R"({{"puzzle": {0}, "cages": {3}}})", R"({{"killer": [{0}]}})",
        R"({{'puzzle': {0}, 'answer': {1}}})",
        R"({{"kind": ["http://ipuz.org/sudoku#1"], "puzzle": {0}, "solution": {1}}})"}) {
    const auto games = [&](std::string_view point) {
      return games_in(fmt::format(fmt::runtime(shape), rows_of(kPuzzle, point),
                                  rows_of(kAnswer, point), rows_of(kRegions, point),
                                  rows_of(std::string(81, '0'), point)));
    };
    EXPECT_FALSE(games("").empty()) << shape;
    EXPECT_EQ(games(""), games(".0")) << shape;
  }
}

TEST(JsonLists, TheLateItemsOfALongListAreReadAsTheFirst) {
  const std::vector<Record> records = read(list_of(
      2100, fmt::format(R"({{"puzzle": {}, "stats": {{"tries": [1]}}}})", rows_of(kPuzzle))));
  ASSERT_EQ(records.size(), 2100);
  EXPECT_EQ(to_line(records.back().position.puzzle), kPuzzle);
}

TEST(JsonLists, DamageAfterAGridIsToldByItsLineAndItsText) {
  const std::vector<Record> records = read("{\"puzzle\": " + rows_of(kPuzzle) + " oops\n}\n");
  ASSERT_EQ(records.size(), 1);
  EXPECT_EQ(records[0].line, 9);
  EXPECT_EQ(records[0].error, "the JSON is damaged at the end of '0, 8, 0, 0, 7, 9]] o'");
}

TEST(JsonLists, AListOfLinesMayBeAsLongAsEachLine) {
  const std::string six = "1.3..6.5.1.." + std::string(24, '.');
  for (const std::string& line : {std::string("1..4.4.22..3.3.1"), six, kPuzzle}) {
    const std::vector<Record> records = read(list_of(line.size(), '"' + line + '"'));
    ASSERT_EQ(records.size(), line.size());
    EXPECT_EQ(to_line(records.back().position.puzzle), line);
  }
  // A larger symbol, or an empty row, shows that the lines are the rows of one grid.
  for (const std::string row : {"\"G...............\"", "\"................\""}) {
    const std::vector<Record> records = read(list_of(16, row));
    ASSERT_EQ(records.size(), 1);
    EXPECT_EQ(records[0].position.puzzle.shape.size(), 16);
  }
}

}  // namespace
}  // namespace ninefold::test
