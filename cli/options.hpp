// The options that commands share, and the parsing of the command line.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"

namespace ninefold::cli {

using commands::Command, commands::PuzzleCommand, commands::Report, commands::CommandRow,
    commands::Work;
using commands::ExitStatus;
using enum commands::ExitStatus;
using options::Option, options::to_number;

struct Options : commands::Context {
  std::vector<std::string> inputs;
  std::string output;
  int threads = 0;  // 0: all cores
};

/// A command, with its own options bound.
using Run = std::function<ExitStatus(Options&)>;

/// Sets the options, and returns what to run. It returns an exit status if the call is over
/// already: help was shown, or the call was wrong.
std::variant<Run, ExitStatus> parse_call(int argc, char** argv, Options& options);

}  // namespace ninefold::cli
