// How a command declares its options. It hides CLI11, which is slow to compile.
#pragma once

#include <fmt/core.h>

#include <charconv>
#include <functional>
#include <string>

#include "cli/options.hpp"
#include "formats/characters.hpp"
#include "ninefold/generate.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ninefold::cli {

/// "2x3"
Shape to_box(const std::string& text);

/// One of some parts of a run.
struct Shard {
  int index = 0;
  int count = 1;
};

class Arguments {
 public:
  class Option {
   public:
    explicit Option(CLI::Option* option) : option_(option) {}
    Option needs(Option other);
    Option excludes(Option other);

   private:
    CLI::Option* option_;
  };

  /// Every command has --json and --output.
  Arguments(CLI::App& command, Options& options);

  /// --threads and --timeout.
  void runs_in_parallel(const std::string& timeout_help);
  void takes_files(const std::string& help);
  /// Input files, --threads and --timeout.
  void reads_input(const std::string& help = kInputHelp);
  /// Those, and the options for reading puzzles.
  void reads_puzzles(const std::string& help = kInputHelp);

  Option flag(const std::string& name, const std::string& help, bool& value);
  /// A flag that sets a choice to `value`. Without any such flag, the choice is left open.
  Option choice(const std::string& name, const std::string& help, std::optional<bool>& target,
                bool value);
  /// An Error from `take` is reported with the option's name.
  Option value(const std::string& name, const std::string& placeholder, const std::string& help,
               const std::function<void(const std::string&)>& take);

  /// It may not be empty.
  Option text(const std::string& name, const std::string& placeholder, const std::string& help,
              std::string& target);
  Option range(const std::string& name, const std::string& help, std::optional<Range>& target);
  /// --level and --stars, which are one option. The target gets what they ask for together.
  void level(const std::string& help, std::string& target);
  Option shard(const std::string& help, Shard& target);

  template <class Number>
  Option number(const std::string& name, const std::string& placeholder, const std::string& help,
                Number& target, Number lowest, Number highest) {
    return value(name, placeholder, help, [&target, lowest, highest](const std::string& text) {
      target = to_number(text, lowest, highest);
    });
  }

  /// Decimal only: CLI11 would read 010 as 8, and -1 as a huge number.
  template <class Number>
  static Number to_number(std::string_view text, Number lowest, Number highest) {
    Number number = {};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error == std::errc() && stop == end && number >= lowest && number <= highest) return number;
    throw Error(
        fmt::format("{} is not a number from {} to {}", formats::quote(text), lowest, highest));
  }

 private:
  static constexpr const char* kInputHelp = "Files or puzzles; - or none is standard input";

  CLI::App& command_;
  Options& options_;
};

}  // namespace ninefold::cli
