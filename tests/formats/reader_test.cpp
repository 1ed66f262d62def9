#include "formats/stream/reader.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "formats/characters.hpp"
#include "formats/markup.hpp"
#include "formats/stream/encoding.hpp"
#include "formats/text/csv.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Texts = std::vector<std::string>;

std::string summary(const Record& record) {
  return record.error.empty() ? to_line(record.position.puzzle)
                              : std::to_string(record.line) + ": " + record.error;
}

/// Also checks that the result does not depend on how the text is cut into pieces.
Texts lines_of(const std::string& text, const ReadOptions& options = {}) {
  Texts whole;
  for (const Record& record : read(text, options)) whole.push_back(summary(record));
  formats::Reader reader(options);
  for (const char c : text) reader.feed({&c, 1});
  reader.finish();
  const formats::Batch batch = reader.take_batch();
  Texts bytewise;
  for (std::size_t i = 0; i < batch.size(); ++i) bytewise.push_back(summary(batch.record(i)));
  EXPECT_EQ(whole, bytewise);
  return whole;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string block(const std::string& line, int size, const std::string& between_cells = "",
                  const std::string& row_start = "", const std::string& row_end = "\n") {
  std::string text;
  for (int cell = 0; cell < size * size; ++cell)
    text += (cell % size == 0 ? row_start : between_cells) + line[cell] +
            (cell % size == size - 1 ? row_end : "");
  return text;
}

TEST(Reader, TakesOneLineInEverySpelling) {
  for (const char* blank : {".", "0", "-", "*", "_", "X", "x", "?", " ", "·"})
    EXPECT_THAT(lines_of(replaced(kClassic, ".", blank) + "\n"), ElementsAre(kClassic)) << blank;
  for (const std::string& text :
       {kClassic, "\xef\xbb\xbf" + kClassic, "  " + kClassic + " ", "A - " + kClassic,
        '"' + kClassic + '"', "Easy puzzles\n2024-01-05\n\n" + kClassic + "\n\n",
        "quizzes,solutions\n" + kClassic + "," + kClassicSolution,
        "0123456789ab " + kClassic + "  7.2", block(kClassic, 9, "", "", "|"),
        block(kClassic, 9, " ", "", " "), block(replaced(kClassic, ".", "0"), 9, ", ", "[", "], "),
        replaced(kClassic, "...", "…")})
    EXPECT_THAT(lines_of(text), ElementsAre(kClassic)) << text;
}

std::string wrapped(const std::string& text, std::size_t width, const std::string& start = "") {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); at += width)
    lines += start + text.substr(at, width) + "\r\n";
  return lines;
}

std::string as_link(const std::string& line, std::string_view format) {
  const std::string text = write(read(line), format).text;
  return text.substr(0, text.size() - 1);
}

TEST(Reader, JoinsWhatAMailHasWrapped) {
  for (const std::string& whole :
       {kClassic, as_link(kClassic, "fpuzzles"), as_link(kClassic, "sudokuexchange"),
        as_link(kClassic, "sudokucoach")})
    for (const std::size_t width : {60, 72, 76, 78})
      for (const char* quoted : {"", "> "})
        EXPECT_THAT(lines_of("Try this one:\n" + wrapped(whole, width, quoted) + kLoki),
                    ElementsAre(kClassic, kLoki))
            << wrapped(whole, width, quoted);
}

TEST(Reader, JoinsNoLinesThatAreEachCutShort) {
  const std::string cut = kClassic.substr(0, 72);
  EXPECT_THAT(lines_of(cut + "\n" + cut + "\n" + kLoki),
              ElementsAre(StartsWith("1: "), StartsWith("2: "), kLoki));
  EXPECT_THAT(lines_of(cut + "\n" + kClassic.substr(73)),
              ElementsAre(HasSubstr("72"), StartsWith("2: ")));
  EXPECT_THAT(lines_of(as_link(kClassic, "fpuzzles").substr(0, 81) + "\n" + kLoki),
              ElementsAre(StartsWith("1: "), kLoki));
}

TEST(Reader, TakesALinkAtTheEndOfASentence) {
  for (const std::string& puzzle : {kClassic, kLoki})
    for (const std::string& link :
         {as_link(puzzle, "fpuzzles"), as_link(puzzle, "sudokuexchange"),
          as_link(puzzle, "sudokuwiki"), as_link(puzzle, "sudokucoach"),
          as_link(puzzle, "sudokupad-link"), "https://example.org/ninefold.html#puzzle=" + puzzle})
      for (const char* end : {"", ".", "!", "?", ").", ". Have fun"})
        EXPECT_THAT(lines_of("Try " + link + end), ElementsAre(puzzle)) << link << end;
  // Here the last dot is a cell, and the one too many is at the start.
  EXPECT_THAT(lines_of("https://example.org/ninefold.html#puzzle=1" + kLoki),
              ElementsAre(HasSubstr("82")));
}

TEST(Reader, SaysThatARowIsMissingIfALoneNumberMayBeTheGridsLabel) {
  const std::string rows = replaced(block(kClassic, 9, ","), ".", "");
  EXPECT_THAT(lines_of("5" + rows.substr(rows.find('\n'))), ElementsAre(HasSubstr("8 rows")));
}

TEST(Reader, TakesRowsThatHaveLostTheirLastEmptyFields) {
  const std::string with_short_rows =
      ".3......." + kClassic.substr(9, 27) + "........." + "7........" + kClassic.substr(54);
  std::string without_last_column = kClassic;
  for (std::size_t cell = 8; cell < 81; cell += 9) without_last_column[cell] = '.';
  for (const std::string& puzzle : {kClassic, kLoki, with_short_rows, without_last_column})
    for (const std::string separator : {"\t", ",", ";"}) {
      const std::string whole = replaced(block(puzzle, 9, separator), ".", "");
      std::string trimmed = whole;
      while (formats::contains(trimmed, separator + "\n"))
        trimmed = replaced(trimmed, separator + "\n", "\n");
      EXPECT_THAT(lines_of(trimmed), ElementsAre(puzzle)) << trimmed;
      EXPECT_THAT(lines_of(whole.substr(0, whole.find_last_of("123456789") + 1)),
                  ElementsAre(puzzle));
    }
  // The other rows have kept their ends, so the first lacks a cell.
  EXPECT_THAT(lines_of(replaced(block(kClassic, 9, "\t"), ".", "").erase(3, 1)),
              ElementsAre(HasSubstr("8 cells")));
}

TEST(Reader, RefusesAPdfOrAWorkbookOnce) {
  EXPECT_THAT(lines_of("%PDF-1.7\n1 0 obj\n0000000015 00000 n\n" + kClassic + "\n"),
              ElementsAre(HasSubstr("PDF")));
  EXPECT_THAT(lines_of("PK\3\4\x14\n123456789\n987654321\n"), ElementsAre(HasSubstr("workbook")));
}

TEST(Reader, KeepsTheOtherFields) {
  const std::vector<Record> records =
      read(kClassic + " ED=1.2/1.2/1.2\r\n" + kLoki + "\n17," + kLoki + " # hard");
  ASSERT_EQ(records.size(), 3);
  EXPECT_EQ(records[0].note, "ED=1.2/1.2/1.2");
  EXPECT_EQ(records[1].note, "");
  EXPECT_EQ(records[2].note, "17 hard");
  EXPECT_EQ(records[2].line, 3);
}

TEST(Reader, TakesEveryLineEndAndUtf16) {
  for (const char* end : {"\n", "\r\n", "\r"})
    EXPECT_THAT(lines_of(kClassic + end + kLoki + end + "123" + end),
                ElementsAre(kClassic, kLoki, StartsWith("3: ")));
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char c : kClassic + "\r\n") {
    little += {c, '\0'};
    big += {'\0', c};
  }
  EXPECT_THAT(lines_of(little), ElementsAre(kClassic));
  EXPECT_THAT(lines_of(big), ElementsAre(kClassic));
}

TEST(Decoder, GivesTheSameTextHoweverTheBytesArrive) {
  using std::string_literals::operator""s;
  for (const std::string& bytes :
       {"Zoë€"s, "\xef\xbb\xbfZoë€"s, "Zo\xeb\x80"s, "Zoë\x80"s, "\xff\xfeZ\0o\0\xeb\0\xac\x20"s,
        "Z\0o\0\xeb\0\xac\x20"s, "\xfe\xff\0Z\0o\0\xeb\x20\xac"s, "\0Z\0o\0\xeb\x20\xac"s}) {
    EXPECT_EQ(formats::decode_whole(bytes), "Zoë€");
    formats::Decoder decoder;
    std::string text;
    for (const char& byte : bytes) text += decoder.decode({&byte, 1});
    EXPECT_EQ(formats::to_utf8(text), "Zoë€");
  }
  for (const char* text : {"", "\n", "5"}) EXPECT_EQ(formats::decode_whole(text), text);
}

TEST(Markup, SpellsOutEveryEntityOnce) {
  EXPECT_EQ(formats::html_to_text("<i>Voil&agrave;</i>&nbsp;&szlig;&#x20AC;&#39;"), "Voilà ß€'");
  EXPECT_EQ(formats::html_to_text(" &amp;lt; &lt;/title&gt; 1 < 2 & R&D; &"),
            " &lt; </title> 1 < 2 & R&D; &");
}

TEST(Csv, AFieldIsOpenOnlyAfterAQuoteAtItsStart) {
  for (const char* row : {R"(")", R"(a,"b)", R"(a;"b,)", "a\t\"b\nc", R"(a,"b"")", R"(="1","b)"})
    EXPECT_TRUE(formats::ends_inside_quotes(row)) << row;
  for (const char* row : {"", R"(a,"b")", R"(a,"")", R"(a,5" disk)", R"(a,"b" c)", R"("a",b")"})
    EXPECT_FALSE(formats::ends_inside_quotes(row)) << row;
}

TEST(Reader, TakesBlocksInEverySpelling) {
  const std::string zeros = replaced(kClassic, ".", "0");
  for (const std::string& text :
       {block(kClassic, 9), block(kClassic, 9, " "), block(kClassic, 9, "", "", "\n\n"),
        "Grid 01\n" + block(zeros, 9), "12\n" + block(zeros, 9), "100\n" + block(zeros, 9),
        replaced(block(kClassic, 9, "\t"), ".", ""), replaced(block(kClassic, 9, ","), ".", ""),
        block(kClassic, 9, ";", "", ";\n"), "[\n" + block(zeros, 9, ", ", "  [", "],\n") + "]",
        replaced(block(kClassic, 9, " | ", "| ", " |\n"), ".", " "),
        block(replaced(kClassic, ".", "-"), 9),
        block(kClassic, 9) + "\n" + block(kClassicSolution, 9), block(kClassic, 9).insert(40, "\n"),
        "9\n1\n" + block(kClassic, 9, " "), "9\n1\n" + block(kClassic, 9, "", "", "|")})
    EXPECT_THAT(lines_of(text), ElementsAre(kClassic)) << text;
}

TEST(Reader, TakesSpreadsheetExports) {
  const std::string sheet = block(kClassic, 9, ",");
  const std::string bare = replaced(sheet, ".", "");
  const std::string spacer = ",,,,,,,,\n";
  EXPECT_THAT(lines_of("Title" + spacer + spacer + bare + spacer + bare),
              ElementsAre(kClassic, kClassic));
  EXPECT_THAT(lines_of(spacer + bare.substr(bare.find('\n') + 1)),
              ElementsAre("........." + kClassic.substr(9)));
  EXPECT_THAT(lines_of(replaced(replaced(sheet, ".", "NaN"), "5", "5.0")), ElementsAre(kClassic));
  EXPECT_THAT(lines_of(replaced(bare, "1,9,5", "1,#REF,5")),
              ElementsAre(HasSubstr("r2c5 holds '#REF'")));
}

TEST(Reader, TellsAnEmptyRowOfDashesFromARule) {
  std::string line = kClassic;
  for (const int row : {0, 4, 8}) line.replace(row * 9, 9, ".........");
  EXPECT_THAT(lines_of(block(replaced(line, ".", "-"), 9)), ElementsAre(line));
  EXPECT_THAT(lines_of("---------\n" + block(kClassic, 9).insert(30, "---------\n")),
              ElementsAre(kClassic));
}

TEST(Reader, ReportsABadRecordAndReadsTheNext) {
  const auto between = [](const std::string& bad) {
    return lines_of(kClassic + "\n" + bad + "\n" + kLoki + "\n");
  };
  const auto gives = [](const std::string& error) {
    return ElementsAre(kClassic, HasSubstr(error), kLoki);
  };
  for (std::size_t length = 1; length < 81; ++length)
    EXPECT_THAT(between(kClassic.substr(0, length)), gives("2: ")) << length;
  EXPECT_THAT(between(kClassic.substr(1)),
              gives("2: the line has 80 cells, but a 9×9 puzzle has 81"));
  EXPECT_THAT(between(kClassic + "1"), gives("82 cells"));
  EXPECT_THAT(between(replaced(kClassic, "195", "1o5")), gives("r2c5 holds 'o'"));
  EXPECT_THAT(between("hello \x7f"), gives("'hello \\x7f' is not a puzzle"));
  EXPECT_THAT(between("5.30E+80"), gives("spreadsheet"));
  EXPECT_THAT(between(std::string("\0\1\n7\n\2z", 7)), gives("binary data"));
  EXPECT_THAT(between(std::string(formats::kLongestLine + 1, '1')), gives("longer than 1 MiB"));
  EXPECT_THAT(between(std::string(49 * 49, '.')), gives("49×49 grid is too large"));
}

TEST(Reader, LetsNoCellSpillFromABadBlock) {
  const std::string good = block(kLoki, 9);
  const std::string rows = block(kClassic, 9);
  EXPECT_THAT(lines_of(rows.substr(1) + good),
              ElementsAre(StartsWith("1: this row has 8 cells"), kLoki));
  EXPECT_THAT(lines_of(replaced(rows, "195", "1955") + good),
              ElementsAre(StartsWith("2: this row has 10 cells"), kLoki));
  EXPECT_THAT(lines_of(replaced(rows, "195", "l95") + good),
              ElementsAre(StartsWith("2: r2c4 holds 'l'"), kLoki));
  for (int height = 1; height < 9; ++height)
    EXPECT_THAT(lines_of(rows.substr(0, height * 10) + "\n" + good),
                ElementsAre(StartsWith("1: "), kLoki))
        << height;
  EXPECT_THAT(lines_of("9\n1\n" + rows.substr(1) + kLoki),
              ElementsAre(HasSubstr("81 cells, but 80"), kLoki));
}

TEST(Reader, ReadsBackWhatWasWrittenInEveryUsualShape) {
  Random random(1);
  for (const int size : {4, 6, 8, 9, 10, 12, 15, 16, 20, 25, 30, 35, 36}) {
    const Shape shape = Shape::of_size(size);
    for (const int clues : {0, size * size / 2, size * size}) {
      const Puzzle puzzle = random_puzzle(shape, clues, random);
      const std::string line = to_line(puzzle);
      EXPECT_THAT(lines_of(line + "\n" + line), ElementsAre(line, line)) << size;
      if (size < 36 && clues > 0) {
        EXPECT_EQ(puzzle_of(block(line, size)), puzzle) << size;
      }
    }
  }
}

TEST(Reader, DetectsAndKeepsTheAlphabet) {
  Random random(2);
  for (const int clues : {120, 256}) {
    Puzzle puzzle = random_puzzle({4, 4}, clues, random);
    for (const char* alphabet :
         {"123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "0123456789abcdef", ""}) {
      puzzle.alphabet = alphabet;
      EXPECT_EQ(puzzle_of(to_line(puzzle)), puzzle) << alphabet;
    }
  }
  const std::string unclear = "12AB" + std::string(252, '.');
  EXPECT_THAT(lines_of(unclear), ElementsAre(HasSubstr("--alphabet")));
  EXPECT_EQ(parse(unclear, {.alphabet = "0-F"}).puzzle.givens[0], 2);
  EXPECT_THROW(read("", {.alphabet = "1-99"}), Error);
}

TEST(Reader, TakesTheBoxShapeFromTheFrameOrTheOptions) {
  const std::string row = "..|..|..\n";
  EXPECT_EQ(puzzle_of("1.|..|..\n" + row + row + row + row + row).shape, Shape(3, 2));
  EXPECT_EQ(puzzle_of(std::string(36, '.')).shape, Shape(2, 3));
  EXPECT_EQ(parse(std::string(36, '.'), {.box = Shape(3, 2)}).puzzle.shape, Shape(3, 2));
  EXPECT_THAT(lines_of(kClassic + "\n", {.box = Shape(3, 2)}),
              ElementsAre(HasSubstr("do not fit")));
}

TEST(Reader, TellsAListOfSmallPuzzlesFromOneLargeGrid) {
  std::string list;
  for (int i = 0; i < 20; ++i) list += "1.......2......3\n";
  EXPECT_EQ(lines_of(list), Texts(20, "1.......2......3"));
}

TEST(ReaderCorpus, TakesTheLayoutsOfSdkSolve) {
  NEEDS_SHARED();
  const std::string seed = shared_file("seeds/000_7ed08d3d32158fea.txt");
  const auto section = [&](const std::string& after, const std::string& before) {
    const std::size_t start = seed.find(after) + after.size();
    return seed.substr(start, seed.find(before, start) - start);
  };
  const std::string example =
      ".3...1.....6....5.5.....983.8...63.2....5....9.38...6.714.....932....8.....4...3.";
  EXPECT_EQ(lines_of(section("are all valid:", "For examples")), Texts(4, example));

  const std::string large = section("dimension 16:", "The block numbering");
  for (const std::string& text : {large, "16\n0" + large})
    EXPECT_THAT(lines_of(text), ElementsAre(testing::AllOf(StartsWith("FB.6C.781D..4A.0.4"),
                                                           testing::SizeIs(256))));
}

}  // namespace
}  // namespace ninefold::test
