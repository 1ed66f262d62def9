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

struct Command {
  const char* name;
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
    {"hint", declare_hint, "Show a mistake, or else the next step",
     "ninefold hint --grade 2 examples/stuck.txt"},
    {"verify", declare_verify, "Prove each step that `explain --json` or `hint --json` printed",
     "ninefold explain --json examples/famous.txt | ninefold verify"},
    {"convert", declare_convert, "Write puzzles as another program's file or link",
     "ninefold convert --to ipuz examples/six.txt"},
    {"techniques", declare_techniques, "List the techniques, from the easiest to the hardest",
     "ninefold techniques"},
    {"canon", declare_canon, "Print the row-minlex form, which all isomorphs of a puzzle share",
     "ninefold canon examples/famous.txt"},
    {"shuffle", declare_shuffle, "Print copies that look different and solve alike",
     "ninefold shuffle -n 3 --seed 1 --keep-symmetry examples/famous.txt"},
    {"same", declare_same, "Print the transform from one puzzle to another, if there is one",
     "ninefold same 12.............. ...3...4........"},
    {"dedupe", declare_dedupe, "Print the first puzzle of each class of isomorphs",
     "ninefold shuffle -n 3 --seed 1 examples/famous.txt | ninefold dedupe"},
});

}  // namespace ninefold::cli
