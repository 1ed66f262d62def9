// The one table of commands. The command line makes its parser, help, manual and completions from
// it, and the Python and JavaScript packages their functions, types and documentation.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "commands/frame/command.hpp"

namespace ninefold::commands {

/// How the packages offer a command. One command may have several functions.
struct Function {
  /// What it returns. Each has a namesake in the packages, which makes it from the results.
  enum class Gives : std::uint8_t {
    line,     ///< The text under `key` in the one result.
    number,   ///< The number there.
    lines,    ///< The list there.
    result,   ///< The one result, as the class `key` of docs/schema.json.
    results,  ///< One of that class for each item, failures included.
    solved,   ///< For each item its solution, and its number of solutions.
    kept,     ///< The items that a filter keeps. One that fails is an error.
    passed,   ///< The same, but one that fails is left out with a warning.
    entries,  ///< The puzzles that were read, each with all that its text held.
    // These come from the command's text, and not from its JSON.
    puzzle,   ///< The one line.
    puzzles,  ///< All lines.
    each,     ///< A line for each item, which is empty for one that fails.
    stream,   ///< The lines as they are found.
    text,     ///< The whole text.
  };

  /// In Python's spelling. One that starts with `_` serves a package's own code, and is not shown.
  std::string_view name;
  /// Its positional parameters, with spaces between them. `puzzle`, `other`, `puzzles`, `answers`,
  /// `explanation` and `source` are its input, and any other is the option of that key.
  std::string_view takes;
  Gives gives;
  std::string_view key;
  std::string_view summary;
  /// A flag of the command line that it sets, such as "--all".
  std::string_view preset = {};
};

struct CommandRow {
  /// Both `explanations` and `attempts` come as lines of JSON. An attempt may also be a bare
  /// puzzle, whose answer is then in an option.
  enum class Input : std::uint8_t { puzzles, explanations, attempts, none };

  /// On the command line; empty if only the packages have it.
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  std::unique_ptr<Command> (*make)(Context& context) = nullptr;
  std::span<const Function> functions = {};
  Input input = Input::puzzles;
};

template <class Concrete>
std::unique_ptr<Command> make(Context& context) {
  return std::make_unique<Concrete>(context);
}

std::span<const CommandRow* const> all_rows();

/// Adds --timeout, for a whole run or for each of its records.
void declare_timeout(OptionSet& options, Context& context, bool is_for_each_record);

}  // namespace ninefold::commands
