// The table of commands. Each is declared and run in a file of its own.
#pragma once

#include <array>

#include "cli/arguments.hpp"

namespace ninefold::cli {

/// Declares a command's options, and returns what to run once they are parsed.
using Declare = Run(Arguments& arguments);

Declare declare_solve, declare_count, declare_check, declare_rate, declare_generate;
Declare declare_explain, declare_hint, declare_verify, declare_techniques;
Declare declare_convert, declare_canon, declare_shuffle, declare_same, declare_dedupe;
Declare declare_expand, declare_minimise, declare_neighbours;
Declare declare_play, declare_print, declare_book, declare_contest_pack, declare_contest_check,
    declare_contest_mark, declare_contest_retest;

struct Command {
  /// Two words name a command of a group.
  const char* name;
  /// Null for a group.
  Declare* declare;
  const char* summary;
  const char* example;
};

constexpr auto kCommands = std::to_array<Command>({
    {"solve", declare_solve, "Print each puzzle's solution, proved to be the only one",
     "ninefold solve examples/famous.txt"},
    {"count", declare_count, "Print the number of solutions",
     "ninefold count --limit 1000 ................"},
    {"check", declare_check, "Say whether a puzzle is sound, or what was miscopied",
     "ninefold check examples/miscopied.txt"},
    {"rate", declare_rate, "Say how hard a puzzle is, alike for all its isomorphs",
     "ninefold rate examples/famous.txt"},
    {"generate", declare_generate, "Make puzzles to order",
     "ninefold generate -n 10 --level hard --symmetry rotate180"},
    {"explain", declare_explain, "Solve step by step, as a person would",
     "ninefold explain examples/stuck.txt"},
    {"hint", declare_hint, "Show a mistake, or else the way to the next digit",
     "ninefold hint examples/stuck.txt"},
    {"verify", declare_verify, "Prove each step that `explain --json` or `hint --json` printed",
     "ninefold explain --json examples/famous.txt | ninefold verify"},
    {"convert", declare_convert, "Write puzzles as another program's file or link",
     "ninefold convert --to ipuz examples/six.txt"},
    {"techniques", declare_techniques, "List the techniques from the easiest on, or teach one",
     "ninefold techniques x-wing"},
    {"canon", declare_canon, "Print the row-minlex form, which all isomorphs of a puzzle share",
     "ninefold canon examples/famous.txt"},
    {"shuffle", declare_shuffle, "Print copies that look different and solve alike",
     "ninefold shuffle -n 3 --seed 1 --keep-symmetry examples/famous.txt"},
    {"same", declare_same, "Print the transform from one puzzle to another, if there is one",
     "ninefold same 12.............. ...3...4........"},
    {"dedupe", declare_dedupe, "Print the first puzzle of each class of isomorphs",
     "ninefold shuffle -n 3 --seed 1 examples/famous.txt | ninefold dedupe"},
    {"expand", declare_expand, "Fill in a puzzle's singles", "ninefold expand examples/famous.txt"},
    {"minimise", declare_minimise, "Print a minimal puzzle among the clues, or all of them",
     "ninefold expand examples/loki.txt | ninefold minimise --all"},
    {"neighbours", declare_neighbours, "Print every puzzle that some clues less and some more make",
     "ninefold neighbours --remove 1 --add 1 examples/loki.txt | ninefold rate --te 3.."},
    {"play", declare_play, "Open the page in a browser, to play, get hints and watch a solve",
     "ninefold play examples/stuck.txt"},
    {"print", declare_print, "Make a book, a sheet or a walkthrough as PDF, SVG or PNG",
     "ninefold generate -n 200 --level hard | ninefold print --answers -o book.pdf"},
    {"book", declare_book, "Make the interior and cover of a book for print on demand",
     "ninefold book examples/book.toml -o book"},
    {"contest", nullptr, "Run a tournament that cannot be copied: pack, check, mark, retest",
     "ninefold contest retest examples/times.csv --claimed 9:00"},
    {"contest pack", declare_contest_pack, "Make a booklet of different copies for each seat",
     "ninefold contest pack examples/famous.txt --seats 20 -o round1"},
    {"contest check", declare_contest_check, "Mark a seat's answers",
     "ninefold contest check examples/manifest.json --seat 2 examples/answers.txt"},
    {"contest mark", declare_contest_mark, "Mark a whole round, and rank it",
     "ninefold contest mark examples/manifest.json examples/round.csv --points 20,30 -o results"},
    {"contest retest", declare_contest_retest, "Weigh a claimed time against timed attempts",
     "ninefold contest retest examples/times.csv --claimed 9:00 --plot retest.svg"},
});

}  // namespace ninefold::cli
