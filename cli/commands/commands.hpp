// The commands that only the command line has, since they need Cairo, a folder or a browser. All
// others are in src/commands.
#pragma once

#include <array>

#include "cli/arguments.hpp"

namespace ninefold::cli {

/// Declares a command's options, and returns what to run once they are parsed.
using Declare = Run(Arguments& arguments);

Declare declare_play, declare_print, declare_book, declare_contest_pack, declare_contest_check,
    declare_contest_mark, declare_contest_retest;

struct Subcommand {
  /// Two words name a command of a group.
  std::string_view name;
  /// It is null for a group, and for a row of the shared table.
  Declare* declare;
  std::string_view summary;
  std::string_view example;
  const CommandRow* row = nullptr;

  bool is_group() const { return declare == nullptr && row == nullptr; }
};

constexpr auto kOwnCommands = std::to_array<Subcommand>({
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
