// Pages of puzzles and their answers.
#pragma once

#include <span>

#include "ninefold/puzzle.hpp"
#include "picture/rule_figures.hpp"
#include "print/binding.hpp"

namespace ninefold::print {

/// One puzzle to print, with its captions.
struct Item {
  Position position;
  /// The solution is needed where answers are printed.
  Grid solution = {};
  /// The captions above the grid: at the left, at the right, and on a second line.
  std::string name = {};
  std::string level = {};
  std::string credit = {};
  /// The address for a QR code beside the captions, and the dots along a side of that code.
  std::string link = {};
  int link_dots = 0;
  /// Rows to mark with A, B, ... and an arrow, counted from 0.
  std::vector<int> marked_rows = {};
  /// A variant's rules in words, to stand above the grid.
  std::vector<picture::RuleLine> rules = {};
  std::vector<Drawing> drawings = {};
  /// The texts that stand for 1, 2, 3 and so on, if the puzzle's alphabet does not.
  std::span<const std::string> symbols = {};
};

/// The phrases of these pages that a book's file knows by a name.
constexpr const char* kPuzzleName = N_("Puzzle {number}");
constexpr const char* kAnswerReference = N_("Answer on p. {page}");
constexpr const char* kPuzzleReference = N_("p. {page}");
constexpr const char* kLetterList = N_("Letters: {letters}");
constexpr const char* kSymbolList = N_("Symbols: {symbols}");
constexpr const char* kHowToPlay = N_("How to play");
constexpr const char* kAnswers = N_("Answers");
constexpr const char* kBasicRule =
    N_("Each row, column and box holds each of these once: {symbols}");

/// "12 puzzles"
std::string puzzle_count(std::size_t count, const Language& language);

/// All that the item's cells can hold, with spaces between.
std::string symbols_of(const Item& item);
/// Whether the item is written in letters or symbols that a reader could not guess.
bool has_own_symbols(const Item& item);

/// All rules of an item, with their samples.
std::vector<picture::RuleLine> printed_rules(const Item& item, const Language& language);

enum class Answers : std::uint8_t {
  none,
  back,    ///< In a section of their own, with page references both ways.
  beside,  ///< Each on the page of its puzzle.
  inside,  ///< In the puzzle's grid.
  only,    ///< Without the puzzles.
  next,    ///< Each on the page after its puzzle, as in a newspaper.
};

struct BookOptions {
  /// The puzzles on a page. 0 takes as many as stay comfortable to solve.
  int per_page = 0;
  Answers answers = Answers::none;
  /// The colour of every digit that is not a given.
  Colour answer_colour = kBlack;
  bool question_marks = false;
  bool candidates = false;
  /// The side of each puzzle's grid; 0 fills the space.
  double side = 0;
  /// Whether a long book opens with a title page and the rules.
  bool front_matter = true;
};

struct Book {
  /// Where an item and its answer are; 0 for no answer.
  struct Place {
    int page = 0;
    int answer_page = 0;
  };

  int page_count = 0;
  std::vector<Place> places;
};

/// The item's grid alone, filling a square paper; as `answers` says, its answer or the puzzle.
void draw_bare(Canvas& canvas, const Item& item, const BookOptions& options);

/// Throws if the grids do not fit the paper.
Book draw_book(Canvas& canvas, std::span<const Item> items, const Design& design,
               const BookOptions& options);

}  // namespace ninefold::print
