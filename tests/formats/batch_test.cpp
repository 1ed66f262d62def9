#include "formats/stream/batch.hpp"

#include <gmock/gmock.h>

namespace ninefold::test {
namespace {

/// A 9×9 whose number decides which of a note, columns, a solution and a title it has.
Record numbered(int number) {
  Record record = {.position = {.puzzle = {.shape = {}, .givens = Grid(81)}}};
  record.position.puzzle.givens[number] = 1;
  record.line = number + 1;
  const std::string text = std::to_string(number);
  if ((number & 1) != 0) record.note = "note " + text;
  if ((number & 2) != 0) record.columns = {{"id", text}};
  if ((number & 4) != 0) record.solution = Grid(81, number % 9 + 1);
  if ((number & 8) != 0) record.about["title"] = text;
  return record;
}

void expect_numbered(const Record& record, int number) {
  SCOPED_TRACE(number);
  const Record expected = numbered(number);
  EXPECT_EQ(record.position.puzzle.givens, expected.position.puzzle.givens);
  EXPECT_EQ(record.line, expected.line);
  EXPECT_EQ(record.note, expected.note);
  EXPECT_EQ(record.columns, expected.columns);
  EXPECT_EQ(record.solution, expected.solution);
  EXPECT_EQ(record.about, expected.about);
}

TEST(Batch, GivesEachRecordBackWhole) {
  constexpr int kRecords = 32;
  formats::Batch batch;
  for (int number = 0; number < kRecords; ++number) {
    batch.add(numbered(kRecords - 1 - number));
    expect_numbered(batch.pop(), kRecords - 1 - number);
    batch.add(numbered(number));
  }
  ASSERT_EQ(batch.size(), kRecords);
  for (int number = 0; number < kRecords; ++number) {
    expect_numbered(batch.record(number), number);
    EXPECT_EQ(batch.note(number), numbered(number).note);
    EXPECT_TRUE(batch.has_plain_puzzle(number));
    EXPECT_EQ(batch.is_plain(number), number % 16 < 2);
  }
}

}  // namespace
}  // namespace ninefold::test
