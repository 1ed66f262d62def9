// The only file that includes CLI11, which is slow to compile.
#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/interrupt.hpp"
#include "formats/characters.hpp"
#include "formats/reader.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

constexpr std::uint64_t kLargestLimit = 1'000'000'000'000'000'000;
constexpr int kMostThreads = 1024;
// Put before a puzzle that starts with `-` or `[`, which CLI11 would take for an option or a list.
constexpr char kShield = '\1';

/// CLI11 would read 010 as 8, and -1 as a huge number.
template <class Number>
Number to_number(const std::string& text, Number lowest, Number highest) {
  Number number = {};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= lowest && number <= highest) return number;
  throw Error(
      fmt::format("{} is not a number from {} to {}", formats::quote(text), lowest, highest));
}

/// An option whose value a function takes in; its errors are reported with the option's name.
template <class Take>
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& placeholder,
                       const std::string& help, Take take) {
  const auto checked = [=](const std::string& text) {
    try {
      take(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return app.add_option_function<std::string>(name, checked, help)->type_name(placeholder);
}

Shape to_box(const std::string& text) {
  const std::vector<std::string_view> sides = formats::split(text, "xX");
  if (sides.size() != 2) throw Error("write it as rows x columns, such as 2x3");
  return {to_number(std::string(sides[0]), 2, 999), to_number(std::string(sides[1]), 2, 999)};
}

Engine to_engine(const std::string& name) {
  if (name == "auto") return nullptr;
  if (name == "lanes") return engines::lanes;
  if (name == "general") return engines::general;
  if (name == "sat") return engines::sat;
  throw Error(formats::quote(name) + " is not one of auto, lanes, general, sat");
}

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "ninefold " NINEFOLD_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Run 'ninefold COMMAND --help' for a command's options and an example.");
    options_.stop.cancel = &interrupted();
    add_solve();
    add_count();
    add_check();
    add_explain();
    add_hint();
    add_input_options(add_command("verify", "Prove each step that `explain --json` or `hint --json` printed", run_verify,
 "ninefold explain --json examples/famous.txt | ninefold verify"));
    add_command("techniques", "List the techniques, from the easiest to the hardest", run_techniques, "ninefold techniques");
  }

  std::variant<Options, ExitStatus> parse(std::vector<std::string> arguments) {
    for (std::string& argument : arguments)
      if (argument.find_first_of("-[") == 0 && is_puzzle_text(argument))
        argument.insert(0, 1, kShield);
    try {
      if (!arguments.empty() && !arguments[0].starts_with('-')) require_command(arguments[0]);
      std::reverse(arguments.begin(), arguments.end());
      app_.parse(arguments);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return kSuccess;
    } catch (const CLI::ParseError& error) {
      fmt::print(stderr, "ninefold: {}\nRun with --help for the usage.\n", error.what());
      return kRunFailed;
    }
    if (options_.run == nullptr) {
      fmt::print(stderr, "{}", app_.help());
      return kRunFailed;
    }
    for (std::string& input : options_.inputs)
      if (input.starts_with(kShield)) input.erase(0, 1);
    return options_;
  }

 private:
  void require_command(const std::string& name) {
    if (app_.get_subcommands([&](const CLI::App* c) { return c->get_name() == name; }).empty())
      throw CLI::ValidationError(formats::quote(name) + " is not a command");
  }

  CLI::App& add_command(const std::string& name, const std::string& summary,
                        ExitStatus (*run)(const Options&), const std::string& example) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer("Example:\n  " + example);
    command.callback([this, run] { options_.run = run; });
    command.add_flag("--json", options_.json, "Print one JSON object per line");
    command
        .add_option("-o,--output", options_.output,
                    "Write to this file, once the result is complete")
        ->type_name("FILE");
    return command;
  }

  void add_input_options(CLI::App& command) {
    command.add_option("input", options_.inputs, "Files or puzzles; - or none is standard input")
        ->type_name("FILE|PUZZLE");
    add_value(command, "--threads", "N", "Default: all cores", [this](const std::string& text) {
      options_.threads = to_number(text, 1, kMostThreads);
    });
    add_value(command, "--timeout", "SECONDS", "The time allowed for each record",
              [this](const std::string& text) {
                options_.stop.timeout.emplace(to_number(text, 1e-9, 1e9));
              });
  }

  void add_puzzle_options(CLI::App& command) {
    add_input_options(command);
    add_value(command, "--from", "FORMAT",
              fmt::format("One of {}; default: detected", fmt::join(formats::format_names(), ", ")),
              [this](const std::string& text) {
                options_.read.format = text == "auto" ? "" : text;
                read({}, {.format = options_.read.format});
              });
    add_value(command, "--alphabet", "SYMBOLS",
              "Such as 1-G, 0-F, A-P or numbers; default: detected",
              [this](const std::string& text) {
                options_.read.alphabet = text;
                read({}, {.alphabet = text});
              });
    add_value(command, "--box", "RxC", "The rows and columns of a box; default: wider than tall",
              [this](const std::string& text) { options_.read.box = to_box(text); });
  }

  CLI::Option* add_limit(CLI::App& command, const std::string& help) {
    return add_value(command, "--limit", "N", help + "; default: 2000",
                     [this](const std::string& text) {
                       options_.limit = to_number<std::uint64_t>(text, 1, kLargestLimit);
                     });
  }

  void add_engine(CLI::App& command) {
    add_value(command, "--engine", "NAME", "auto (the default), lanes, general or sat",
              [this](const std::string& text) { options_.engine = to_engine(text); });
  }

  void add_solve() {
    CLI::App& command =
        add_command("solve", "Print each puzzle's solution, proved to be the only one", run_solve,
                    "ninefold solve examples/famous.txt");
    add_puzzle_options(command);
    add_engine(command);
    CLI::Option* const any =
        command.add_flag("--any", options_.any, "Take the first solution, without the proof");
    CLI::Option* const all =
        command.add_flag("--all", options_.all, "List all solutions, up to the limit")
            ->excludes(any);
    add_limit(command, "The most solutions to list")->needs(all);
  }

  void add_count() {
    CLI::App& command = add_command("count", "Print the number of solutions", run_count,
                                    "ninefold count --limit 1000 ................");
    add_puzzle_options(command);
    add_engine(command);
    add_limit(command, "Above this many, print >N");
  }

  void add_check() {
    CLI::App& command = add_command("check", "Say whether a puzzle is sound, or what was miscopied",
                                    run_check, "ninefold check examples/miscopied.txt");
    add_puzzle_options(command);
    add_limit(command, "The most solutions to count");
  }

  void add_logic_options(CLI::App& command) {
    add_puzzle_options(command);
    // A hint for a full grid costs nothing, and checks the names.
    const auto check_names = [this] { hint(ninefold::parse("1234341221434321"), options_.explain); };
    CLI::Option* const techniques = add_value(
        command, "--techniques", "ID,...", "Use only these techniques or families; `ninefold techniques` lists them",
        [this, check_names](const std::string& text) {
          for (const std::string_view name : formats::split(text, ",")) options_.explain.techniques.emplace_back(formats::trim(name));
          check_names();
        });
    add_value(command, "--methods", "ORDER", "Use SDKSolve's methods in this order, such as 12RS3NT4UVGHJKLM5Z",
              [this, check_names](const std::string& text) {
                options_.explain.methods = "0" + text;
                check_names();
              })->excludes(techniques);
    command.add_flag_callback("--no-uniqueness", [this] { options_.explain.uniqueness = false; }, "Never assume that the puzzle has one solution");
  }

  void add_explain() {
    CLI::App& command = add_command("explain", "Solve step by step, as a person would", run_explain, "ninefold explain examples/stuck.txt");
    add_logic_options(command);
    CLI::Option* const shortest = command.add_flag_callback(
        "--shortest", [this] { options_.explain.shortest = std::chrono::seconds(1); }, "Look for a path with fewer and simpler hard steps");
    add_value(command, "--budget", "SECONDS", "The time to spend on that for each puzzle; default: 1", [this](const std::string& text) {
      options_.explain.shortest = std::chrono::duration<double>(to_number(text, 1e-9, 1e9));
    })->needs(shortest);
    command.add_flag("--step", options_.step, "On a terminal, wait for a key between steps");
  }

  void add_hint() {
    CLI::App& command = add_command("hint", "Show a mistake, or else the next step", run_hint, "ninefold hint --grade 2 examples/stuck.txt");
    add_logic_options(command);
    add_value(command, "--grade", "1..3", "1 names the technique, 2 says where to look, 3 (the default) says all",
              [this](const std::string& text) { options_.grade = to_number(text, 1, 3); });
    command.add_flag("--all", options_.explain.all, "List every step that is available");
  }

  CLI::App app_{"Ninefold, a Sudoku workbench.", "ninefold"};
  Options options_;
};

}  // namespace

std::variant<Options, ExitStatus> parse_options(int argc, char** argv) {
  return Parser().parse({argv + 1, argv + argc});
}

}  // namespace ninefold::cli
