#include "formats/stream/writer.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "formats/characters.hpp"
#include "formats/links/lz_string.hpp"
#include "rules/candidates.hpp"
#include "support/proof_laws.hpp"
#include "support/puzzles.hpp"
#include "support/reader_laws.hpp"

namespace ninefold::test {
namespace {

using formats::contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kHostile = "=1+1, \"<a href='x'>\" &amp; ]]> 数独 é";

std::string file_text(const std::filesystem::path& path) {
  return (std::stringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
}

/// A game in progress, with something of everything.
Record random_game(Shape shape, Random& random) {
  Record record;
  record.solution = random_solution(shape, random);
  Position& position = record.position;
  position.puzzle = Puzzle::blank(shape);
  position.entries = record.play.colours = position.puzzle.givens;
  record.play.centre = record.play.corner = CandidateGrid(shape.cell_count());
  for (int cell = 0; cell < shape.cell_count(); ++cell) {
    const int value = record.solution[cell];
    const std::uint64_t digit = std::uint64_t{1} << (value - 1);
    const int kind = cell < shape.size() ? 0 : static_cast<int>(random.below(8));
    if (kind < 3) position.puzzle.givens[cell] = value;
    if (kind == 3) position.entries[cell] = value;
    if (kind == 4) record.play.centre[cell] = digit | 1;
    if (kind == 5) record.play.corner[cell] = digit;
    record.play.colours[cell] = random.below(10);
  }
  record.play.seconds = 754;
  record.play.mark_colours[{3, 2}] = 4;
  for (const char* key : {"title", "author", "source", "player"})
    record.about[key] = kHostile + key;
  return formats::settled(record);
}

Record only_record(const std::string& text, const ReadOptions& options = {}) {
  const std::vector<Record> records = read(text, options);
  EXPECT_EQ(records.size(), 1) << text;
  EXPECT_EQ(records.at(0).error, "") << text;
  return records.at(0);
}

TEST(Writer, KeepsWhatItDoesNotWarnOf) {
  Random random(7);
  for (const std::string_view format : formats::writer_names()) {
    for (int round = 0; round < 10; ++round) {
      const Record game = random_game({}, random);
      const Written written = write({&game, 1}, format);
      SCOPED_TRACE(std::string(format) + "\n" + written.text);
      const Record back = only_record(written.text);
      const auto keeps = [&](const std::string& what) {
        return !formats::any(written.warnings, [&](const std::string& warning) {
          return contains(warning, "has no room") && contains(warning, what);
        });
      };
      const auto expect_kept = [&](const std::string& what, bool same) {
        EXPECT_TRUE(same || !keeps(what)) << what;
      };
      expect_kept("givens", back.position.puzzle.givens == game.position.puzzle.givens);
      expect_kept(keeps("givens") ? "entries" : "givens",
                  back.position.entries == game.position.entries);
      expect_kept(keeps("givens") ? "candidates" : "givens",
                  current_candidates(back.position) == current_candidates(game.position));
      expect_kept("corner", back.play.corner == game.play.corner);
      expect_kept("colours", back.play.colours == game.play.colours);
      expect_kept("time", back.play.seconds == game.play.seconds);
      expect_kept("solution", back.solution == game.solution);
      for (const auto& [key, text] : game.about)
        expect_kept(key, formats::about(back, key) == text);
    }
  }
}

/// Writes three puzzles in each format that takes them, and reads them back with no options.
void expect_read_back(Shape shape, const std::optional<std::string>& alphabet, Random& random) {
  std::vector<Record> records(3);
  for (Record& record : records) {
    record.position.puzzle = random_game(shape, random).position.puzzle;
    if (alphabet) record.position.puzzle.alphabet = *alphabet;
  }
  // Few clues do not show which alphabet a large grid is in.
  Grid& sparse = records[2].position.puzzle.givens;
  std::replace_if(sparse.begin(), sparse.end(), [](int value) { return value > 3; }, 0);
  for (const std::string_view format : formats::writer_names()) {
    Written written;
    try {
      written = write(records, format);
    } catch (const Error& error) {
      EXPECT_NE(shape, Shape());
      EXPECT_THAT(error.what(), HasSubstr("this grid is"));
      continue;
    }
    SCOPED_TRACE(std::string(format) + "\n" + written.text);
    const auto loses = [&](const char* what) {
      return formats::any(written.warnings,
                          [&](const std::string& one) { return contains(one, what); });
    };
    const std::vector<Record> back = read(written.text);
    ASSERT_EQ(back.size(), records.size());
    for (std::size_t i = 0; i < back.size(); ++i) {
      const Puzzle& puzzle = records[i].position.puzzle;
      const Puzzle& found = back[i].position.puzzle;
      ASSERT_EQ(back[i].error, "");
      EXPECT_EQ(found.shape, puzzle.shape);
      // Where a format has only candidates, those of the puzzle are the same puzzle.
      if (loses("givens")) {
        EXPECT_EQ(formats::candidates_to_write(back[i].position), starting_candidates(puzzle));
      } else {
        EXPECT_EQ(found.givens, puzzle.givens);
      }
      if (!loses("alphabet") && !puzzle.alphabet.empty() && format != "acs") {
        EXPECT_EQ(found.alphabet, puzzle.alphabet);
      }
    }
  }
}

TEST(Writer, WritesWhatReadsBackAsTheSamePuzzleInEveryShapeAndAlphabet) {
  Random random(8);
  for (const Shape shape :
       {Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(4, 2), Shape(), Shape(3, 4), Shape(4, 3),
        Shape(2, 6), Shape(4, 4), Shape(8, 2), Shape(5, 4), Shape(5, 5)}) {
    expect_read_back(shape, std::nullopt, random);
    expect_read_back(shape, "", random);
    for (const std::string symbols : {"0123456789ABCDEFGHIJKLMNO", "ABCDEFGHIJKLMNOPQRSTUVWXY",
                                      "xwordgamesbcfhijklnpqtuvy", "987654321ABCDEFGHIJKLMNOP"})
      expect_read_back(shape, symbols.substr(0, shape.size()), random);
  }
}

TEST(Writer, LetsNoTextActOnATerminalOrInASpreadsheet) {
  Record record = {parse(kClassic)};
  record.about = {{"title", "=cmd()\x1b[2J\xc2\x9b"}, {"author", "@a\r\n\xff"}};
  for (const std::string_view format : formats::writer_names()) {
    const std::string text = write({&record, 1}, format).text;
    EXPECT_EQ(text.find_first_of("\x1b\x9b\r\xff"), std::string::npos) << format;
    EXPECT_EQ(solve(only_record(text).position.puzzle).count, 1) << format;
  }
  EXPECT_THAT(write({&record, 1}, "csv").text,
              testing::AllOf(HasSubstr(",'=cmd"), HasSubstr(",'@a")));
}

// The file stays as it is for good: users have saved their games in this version.
TEST(SavedGame, OpensVersion1Whole) {
  const Record game = only_record(file_text(NINEFOLD_TESTS "/formats/saved/version1.json"));
  EXPECT_EQ(to_line(game.position.puzzle), kClassic);
  EXPECT_EQ(to_line(game.solution, game.position.puzzle), kClassicSolution);
  EXPECT_EQ(game.position.entries.at(2), 4);
  EXPECT_EQ(game.play.centre.at(3), 0b100010);
  EXPECT_THAT(game.position.marks, testing::IsEmpty());  // unfinished marks rule nothing out
  EXPECT_EQ(game.play.corner.at(5), 0b10000000);
  EXPECT_EQ(game.play.colours.at(6), 3);
  EXPECT_EQ(game.play.mark_colours.at({3, 6}), 2);
  EXPECT_EQ(game.play.seconds, 202);
  EXPECT_EQ(game.about.at("player"), "Zoë");
  EXPECT_EQ(game.about.at("source"), "Wikipedia");
}

TEST(SavedGame, SaysWhenItIsFromANewerRelease) {
  EXPECT_THAT(read(R"({"format":"ninefold-game","version":4})").at(0).error, HasSubstr("newer"));
}

TEST(Links, AreCompressedAsLzStringDoes) {
  const std::string text = R"({"size":9,"grid":[[{},{},{"value":1}]]})";
  const std::string packed = "N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSQA3AQwBsBXOeARiIF1Wig==";
  EXPECT_EQ(formats::lz_compress(text), packed);
  EXPECT_EQ(formats::lz_decompress(packed), text);
}

TEST(Reader, NamesWhatItRefuses) {
  const auto fpuzzles = [](const std::string& json) {
    return "https://www.f-puzzles.com/?load=" + formats::lz_compress(json);
  };
  std::string ipuz = write(read(kClassic), "ipuz").text;
  ipuz.insert(1, R"("cages":[{"value":3}],)");
  std::string nested_xml = "<opensudoku>";
  for (int depth = 0; depth < 100; ++depth) nested_xml += "<a>";
  for (int depth = 0; depth < 100; ++depth) nested_xml += "</a>";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {fpuzzles(R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)"
                R"("killercage":[{"value":3}]})"),
       "killercage"},
      {ipuz, "cages"},
      {"https://sudoku.coach/en/s/AbCd", "offline"},
      {"https://www.f-puzzles.com/?load=N4IgzglgXg", "cut short"},
      {fpuzzles(std::string(1'100'000, ' ')), "1 MiB"},
      {"{\"a\":" + std::string(100, '['), "deep"},
      {nested_xml + "</opensudoku>", "deep"},
      {kClassic.substr(0, 40), "40"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(read(text), ElementsAre(testing::Field(&Record::error, HasSubstr(cause)))) << cause;
}

TEST(Reader, SurvivesWhatTheFuzzerFound) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(NINEFOLD_TESTS "/fuzz/findings")) {
    EXPECT_NO_THROW(check_reader_laws(file_text(file))) << file;
    EXPECT_NO_THROW(check_proof_laws(file_text(file))) << file;
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace ninefold::test
