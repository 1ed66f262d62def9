#include <gmock/gmock.h>

#include "picture/outline.hpp"
#include "picture/step_figures.hpp"
#include "picture/svg.hpp"
#include "support/puzzles.hpp"

namespace ninefold::picture {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

/// A frame in which each cell of a 9×9 is 10 wide.
constexpr Box kFrame = {0, 0, 90, 90};

TEST(Picture, ThickLinesFollowTheBoxes) {
  const Puzzle puzzle = Puzzle::blank(Shape(2, 3));
  std::vector<double> across;
  std::vector<double> down;
  for (const Figure& line : GridLayout(puzzle, {0, 0, 60, 60}).lines()) {
    if (line.role != Role::thick || line.form != Form::line) continue;
    const Point start = line.points[0];
    (start.x == 0 ? across : down).push_back(start.x + start.y);
  }
  EXPECT_THAT(across, ElementsAre(20, 40));
  EXPECT_THAT(down, ElementsAre(30));
}

TEST(Picture, EachDigitStandsInItsCellAndAnEntryIsNoGiven) {
  const Puzzle puzzle = test::puzzle_of(test::kClassic);
  Grid filled = puzzle.givens;
  filled[2] = 4;
  std::string seen(81, '.');
  for (const Figure& digit : GridLayout(puzzle, kFrame).digits(filled)) {
    const Point at = digit.points[0];
    const int cell = static_cast<int>(at.y / 10) * 9 + static_cast<int>(at.x / 10);
    seen.at(cell) = digit.text[0];
    EXPECT_EQ(digit.role, cell == 2 ? Role::entry : Role::given);
  }
  EXPECT_EQ(seen, "534" + test::kClassic.substr(3));
}

TEST(Picture, AnOutlineRunsInsideItsCells) {
  const Puzzle puzzle = test::puzzle_of(test::kClassic);
  const GridLayout grid(puzzle, kFrame);
  const auto corner = outlines_of(std::vector{0, 1, 9}, grid, 1);
  ASSERT_EQ(corner.size(), 1);
  EXPECT_THAT(corner[0], IsSupersetOf({FieldsAre(1, 1), FieldsAre(19, 1), FieldsAre(19, 9),
                                       FieldsAre(9, 9), FieldsAre(9, 19), FieldsAre(1, 19)}));
  // A ring has a second border, around its hole.
  EXPECT_EQ(outlines_of(std::vector{0, 1, 2, 9, 11, 18, 19, 20}, grid, 1).size(), 2);
  // The end of one row does not touch the start of the next.
  EXPECT_THAT(connected_parts(std::vector{8, 9, 17}, 9),
              UnorderedElementsAre(ElementsAre(8, 17), ElementsAre(9)));
}

TEST(Picture, AStepMarksWhatItPlacesAndRemoves) {
  const Candidate placed = {.cell = 2, .value = 4};
  const Candidate removed = {.cell = 3, .value = 2};
  Step step;
  step.place = {placed};
  step.eliminate = {removed};
  const std::map<Candidate, Role> expected = {{placed, Role::placed}, {removed, Role::removed}};
  EXPECT_EQ(roles_in(step), expected);
  const std::string svg = to_svg({test::puzzle_of(test::kClassic)}, step);
  ASSERT_EQ(key_of(step).size(), 2);
  for (const KeyEntry& entry : key_of(step)) EXPECT_THAT(svg, testing::HasSubstr(entry.label));
}

}  // namespace
}  // namespace ninefold::picture
