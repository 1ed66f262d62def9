// SDKSolve's lettered methods, on the worked examples of its manual.
#include <map>

#include "support/steps.hpp"

namespace ninefold::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Cells = std::map<std::string, std::string>;

/// Every cell holds everything, except those that are listed.
Position position_with(const Cells& cells) {
  Position position = {.puzzle = {}, .marks = CandidateGrid(81, 511)};
  for (const auto& [name, digits] : cells) {
    std::uint64_t& marks = position.marks[parse_truth(name, Geometry(Shape())).index];
    marks = 0;
    for (const char digit : digits) marks |= 1U << (digit - '1');
  }
  return position;
}

Position row_of(const std::vector<std::string>& row, const std::string& rest) {
  Cells cells;
  for (std::size_t i = 0; i < 9; ++i)
    cells["r1c" + std::to_string(i + 1)] = i < row.size() ? row[i] : rest;
  return position_with(cells);
}

/// In a house, the value stays only in the listed cells.
Position confine(Position position, const std::string& truth,
                 const std::vector<std::string>& cells) {
  const Geometry geometry(position.puzzle.shape);
  const Truth house = parse_truth(truth, geometry);
  for (int place = 0; place < 9; ++place) {
    const Cell cell = geometry.cell_in(house_of(house, geometry), place);
    if (std::count(cells.begin(), cells.end(), geometry.name(cell)) == 0)
      position.marks[cell.index] &= ~(1U << (house.value - 1));
  }
  return position;
}

std::vector<std::string> concluded(const Position& position, const std::string& methods) {
  const Explanation all = hint(position, {.methods = methods, .all = true});
  std::vector<std::string> list;
  for (const Step& step : all.steps) {
    EXPECT_EQ(verify(all.start, {&step, 1}).cause, "");
    for (const std::string& conclusion : conclusions(step)) list.push_back(conclusion);
  }
  return list;
}

void expect_only_by(const Position& position, const std::string& conclusion,
                    const std::string& able, const std::string& unable) {
  for (const char method : able)
    EXPECT_THAT(concluded(position, {method}), Contains(conclusion)) << method;
  for (const char method : unable)
    EXPECT_THAT(concluded(position, {method}), Not(Contains(conclusion))) << method;
}

TEST(Methods, ZeroClearsThePeersOfAFilledCell) {
  Position position;
  position.puzzle.givens[1] = 3;
  const CandidateGrid marks = hint(position, {.methods = "0"}).start.marks;
  for (const int peer : {8, 73, 20}) EXPECT_EQ(marks[peer], 511 - 4);
  EXPECT_THAT(concluded(position_with({{"r5c5", "7"}}), "2"), ElementsAre("+7r5c5"));
}

TEST(Methods, OneFindsTheOnlyPlace) {
  expect_only_by(row_of({"1", "3", "5", "789", "789", "789", "26", "4", "28"}, ""), "+6r1c7", "1",
                 "023");
}

TEST(Methods, TwoIntersects) {
  Position position = confine(position_with({}), "5r1", {"r1c2", "r1c3"});
  position = confine(position, "5b1", {"r1c2", "r1c3", "r2c1", "r3c2"});
  EXPECT_THAT(concluded(position, "2"), ElementsAre("-5r2c1", "-5r3c2"));
}

TEST(Methods, ThreeFindsNakedPatterns) {
  const std::string all = "123456789";
  expect_only_by(row_of({"12", "12"}, all), "-1r1c9", "3QRSP", "12N");
  expect_only_by(row_of({"123", "123", "123"}, all), "-3r1c9", "3QS", "R");
  expect_only_by(row_of({"12", "23", "13"}, all), "-3r1c9", "3QS", "R");
  expect_only_by(row_of({"1234", "1234", "1234", "1234"}, all), "-4r1c9", "3Q", "RS");
}

TEST(Methods, ThreeFindsHiddenPatterns) {
  expect_only_by(row_of({"123", "123", "1237"}, "456789"), "-7r1c3", "3PSQ", "R");
  expect_only_by(row_of({"12", "13", "237"}, "456789"), "-7r1c3", "3PS", "R");
  EXPECT_THAT(concluded(row_of({"12", "137", "237"}, "456789"), "P"),
              IsSupersetOf({"-7r1c2", "-7r1c3"}));
}

TEST(Methods, FourSetsHousesAgainstHouses) {
  const Position x_wing =
      confine(confine(position_with({}), "2r1", {"r1c5", "r1c8"}), "2r7", {"r7c5", "r7c8"});
  for (const char* gone : {"-2r3c5", "-2r3c8", "-2r4c5", "-2r5c8"})
    expect_only_by(x_wing, gone, "4NT", "23");

  const Position boxes =
      confine(confine(position_with({}), "2b1", {"r1c1", "r2c2"}), "2b2", {"r1c4", "r2c5"});
  expect_only_by(boxes, "-2r1c9", "4N", "3");

  Position swordfish = confine(position_with({}), "2c1", {"r1c1", "r4c1"});
  swordfish = confine(confine(swordfish, "2c4", {"r4c4", "r7c4"}), "2c7", {"r1c7", "r7c7"});
  expect_only_by(swordfish, "-2r1c2", "4T", "N");
}

TEST(Methods, FiveClosesAChainOfYesLinks) {
  const Position four =
      position_with({{"r1c5", "17"}, {"r1c8", "57"}, {"r4c5", "27"}, {"r4c8", "25"}});
  expect_only_by(four, "-7r1c5", "5LMUVGHJK", "1234");
  EXPECT_THAT(conclusions(explain(four, {.methods = "U"}).steps.at(1)), ElementsAre("+1r1c5"));

  const Position five = position_with(
      {{"r1c5", "17"}, {"r1c8", "57"}, {"r4c5", "27"}, {"r4c7", "23"}, {"r5c8", "35"}});
  expect_only_by(five, "-7r1c5", "5LMVHK", "UGJ");
}

TEST(Methods, FiveTakesNoLinksToo) {
  // If r1c5 is 7, r4c5 is not; so the 7 of row 4 is in r4c8.
  Cells cells = {{"r1c5", "78"}, {"r4c5", "378"}, {"r4c8", "179"}, {"r1c8", "179"}};
  const auto with_links = [&] {
    return confine(confine(position_with(cells), "7r4", {"r4c5", "r4c8"}), "7c9", {"r1c9", "r5c9"});
  };
  expect_only_by(with_links(), "-7r1c5", "5MHKV", "LUGJ");
  cells["r1c5"] = "678";
  expect_only_by(with_links(), "-7r1c5", "5KV", "LMH");
}

TEST(Methods, RunInTheOrderGivenAndEndWithSearch) {
  const Position position = {puzzle_of(kLoki)};
  EXPECT_EQ(hint(position, {.methods = "21", .needed = false}).steps.at(0).technique, "claiming");
  EXPECT_EQ(hint(position, {.methods = "12", .needed = false}).steps.at(0).technique,
            "hidden-single");
  EXPECT_EQ(explain(position, {.methods = "12RS3NT4UVGHJKLM5"}).outcome,
            Explanation::Outcome::stuck);

  const Explanation path = explain(position, {.methods = "12RS3NT4UVGHJKLM5Z"});
  EXPECT_EQ(path.outcome, Explanation::Outcome::solved);
  EXPECT_EQ(path.steps.back().technique, "search");
  EXPECT_EQ(verify(position, path.steps).proved, path.steps.size() - 1);
  EXPECT_THROW(explain(position, {.methods = "12X"}), Error);
}

TEST(Methods, WorkOnOtherShapes) {
  Random random(1);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(4, 4)}) {
    const Position position = {random_unique_puzzle(shape, random, shape.size() == 16 ? 105 : 0)};
    const Explanation path = explain(position, {.methods = "PQ12RS3NT4UVGHJKLM5"});
    EXPECT_THAT(path.steps, Not(IsEmpty()));
    EXPECT_EQ(verify(position, path.steps).cause, "");
  }
}

}  // namespace
}  // namespace ninefold::test
