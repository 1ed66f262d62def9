// The phrases that a book prints of its own accord, by the names under which an author replaces
// them.
#pragma once

#include <array>
#include <string_view>

#include "grid/language.hpp"
#include "print/book.hpp"

namespace ninefold::book {

struct Word {
  std::string_view name;
  std::string_view english;
  /// The phrase that this one adds to. An author who has reworded that one, in a book without a
  /// `language`, may be writing in another language, and so this one is left out unless it is
  /// reworded too.
  std::string_view follows = {};
  /// Blanks that are filled although the usual wording has no use for them.
  std::string_view more_blanks = {};
};

// clang-format off
constexpr auto kWords = std::to_array<Word>({
    {"copyright", N_("Copyright © {author}. All rights reserved.")},
    {"contents", N_("Contents")},
    {"how_to_play", print::kHowToPlay},
    {"rules",
     N_("Fill the empty cells so that nothing repeats in a row, in a column, or in a box with a heavy "
        "outline. Every puzzle in this book has one solution, and you never need to guess.")},
    {"size", N_("The {size}×{size} puzzles"), "rules"},
    {"basic_rule", print::kBasicRule, "rules"},
    {"more_rules", N_("{size}×{size} puzzles with more rules"), "rules"},
    {"about_rules", N_("Each of these puzzles has its rules above it. The example shows digits that keep them."), "rules"},
    {"worked_example",
     N_("Here the shaded box still needs {digit}. Each ringed {digit} bars another from its own row "
        "and column. That leaves the box one cell for it, in row {row} and column {column}.")},
    {"last_digit",
     N_("You can also pick a cell, and count off what its row, column and box already have. If just "
        "one choice is left, write it in."), "worked_example"},
    {"stars", N_("The stars above a puzzle say how hard it is, from one to six.")},
    {"qr_codes", N_("Scan the code above a puzzle to play it on a screen, with hints.")},
    {"lessons", N_("Techniques")},
    {"notation",
     N_("The small digits in these pictures are candidates: those that a cell could still hold. Cells "
        "are named by row and column, so r2c5 is in row 2 and column 5. Boxes are numbered from the "
        "top left, a row at a time. A cell is in sight of another if they share a row, column or box. A house is a row, column or box.")},
    {"spotting", N_("How to spot it: {text}")},
    {"reason", N_("Why it holds: {text}")},
    {"few_candidates", N_("The picture shows only the candidates that matter here."), "notation"},
    {"candidates", N_("The candidates of {cell} are {digits}."), "notation"},
    {"puzzles", N_("Puzzles {first} to {last}")},
    {"puzzle", print::kPuzzleName},
    {"star", N_("★")},
    {"letters", print::kLetterList},
    {"symbols", print::kSymbolList},
    {"answer_reference", print::kAnswerReference},
    {"hints", N_("Hints")},
    {"about_hints",
     N_("Each hint is for the moment at which you are likeliest to be stuck. It says how many cells "
        "are still empty then, where to look, and last of all what you will find. Rows count from the "
        "top and columns from the left. Boxes count from the top left, a row at a time.")},
    {"terms",
     N_("Some hints name a technique. Those work on candidates, the digits that a cell could still "
        "hold. A cell is in sight of another if they share a row, column or box, and r2c5 is the cell "
        "in row 2 and column 5. A house is a row, column or box."), "about_hints"},
    {"term", N_("{technique}: {text}"), "about_hints"},
    {"hint", N_("{number}. About {empty} cells left. {idea} Row {row}, column {column} is {digit}."), "", "{technique}"},
    {"answers", print::kAnswers},
    {"puzzle_reference", print::kPuzzleReference},
});
// clang-format on

}  // namespace ninefold::book
