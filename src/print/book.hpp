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
  /// The address for a QR code beside the captions.
  std::string link = {};
  /// Rows to mark with A, B, ... and an arrow, counted from 0.
  std::vector<int> marked_rows = {};
  /// A variant's rules in words, to stand above the grid.
  std::vector<picture::RuleLine> rules = {};
  std::vector<Drawing> drawings = {};
};

/// All rules of a variant, with their samples. Empty for a classic puzzle.
std::vector<picture::RuleLine> printed_rules(const Puzzle& puzzle);

enum class Answers : std::uint8_t {
  none,
  back,    ///< In a section of their own, with page references both ways.
  beside,  ///< Each on the page of its puzzle.
  inside,  ///< In the puzzle's grid.
  only,    ///< Without the puzzles.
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
  /// Wordings whose blanks phrase() fills.
  std::string answer_reference = "Answer on p. {page}";
  std::string puzzle_reference = "p. {page}";
  std::string letters = "Letters: {letters}";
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
