// The only file that includes CLI11.
#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/io/pipeline.hpp"
#include "cli/reference.hpp"
#include "cli/services.hpp"
#include "commands/frame/session.hpp"
#include "grid/suggestion.hpp"
#include "ninefold/version.hpp"

namespace ninefold::cli {
namespace {

// Put before a puzzle that starts with `-` or `[`, which CLI11 would take for an option or a list.
constexpr char kShield = '\1';
constexpr std::string_view kPictureEndings =
    ".pdf .svg .png .svgz .jpg .jpeg .gif .webp .bmp .tif .tiff .eps";

const std::vector<Subcommand>& subcommands() {
  static const std::vector<Subcommand> all = [] {
    std::vector<Subcommand> list;
    for (const CommandRow* const row : commands::all_rows())
      if (!row->name.empty()) list.push_back({row->name, nullptr, row->summary, row->example, row});
    list.insert(list.end(), kOwnCommands.begin(), kOwnCommands.end());
    return list;
  }();
  return all;
}

bool is_command(std::string_view word) {
  return formats::any(subcommands(), [&](const Subcommand& c) {
    return c.name == word && !formats::contains(word, ' ');
  });
}

/// Throws unless `word` names a command of the group, or with an empty group one of the program.
void require_command(const std::string& group, const std::string& word) {
  const std::string prefix = group.empty() ? "" : group + " ";
  std::vector<std::string_view> names;
  for (const Subcommand& command : subcommands())
    if (const std::string_view name = command.name; name.starts_with(prefix))
      names.push_back(name.substr(prefix.size()));
  if (word.starts_with('-') || (formats::has(names, word) && !formats::contains(word, ' '))) return;
  throw CLI::ValidationError(formats::quote(prefix + word) + " is not a command" +
                             suggestion(word, names));
}

/// Only `print` draws into the file that -o names. Anything else would leave text, or a folder,
/// under a name that promises a picture.
void require_fitting_output(const Subcommand& command, const std::string& path) {
  const std::string name = formats::lower_case(formats::trim(path));
  const auto has_ending = [&](std::string_view ending) { return name.ends_with(ending); };
  const std::string_view called = command.name;
  if (called == "print" || !formats::any(formats::words(kPictureEndings), has_ending)) return;
  const bool is_drawable = has_ending(".pdf") || has_ending(".svg") || has_ending(".png");
  const std::string target = is_drawable ? path : "FILE.pdf";
  std::string cause = fmt::format("writes text; pipe puzzles into `ninefold print -o {}`", target);
  if (called == "explain" || called == "hint" || called == "solve")
    cause = fmt::format("writes text; give the puzzles to `ninefold print {} -o {}` instead",
                        called == "solve" ? "--answers" : "--steps", target);
  if (called == "contest retest")
    cause = fmt::format("writes text there; `--plot {}` draws", target);
  if (called == "book" || called == "contest pack" || called == "contest mark")
    cause = "makes a folder of files; give -o a folder's name";
  throw CLI::ValidationError("--output", fmt::format("{} promises a picture, but `{}` {}",
                                                     formats::quote(path), called, cause));
}

void parse_into(CLI::App& app, std::vector<std::string> words) {
  for (std::string& word : words)
    if (word.find_first_of("-[") == 0 && is_puzzle_text(word)) word.insert(0, 1, kShield);
  if (!words.empty()) require_command("", words[0]);
  for (const Subcommand& command : subcommands())
    if (command.is_group() && words.size() > 1 && words[0] == command.name)
      require_command(words[0], words[1]);
  std::reverse(words.begin(), words.end());
  app.parse(words);
}

/// Hands the options to CLI11.
void add_to_parser(const options::OptionSet& options, CLI::App& parser) {
  std::map<const Option*, CLI::Option*> added;
  for (const Option& option : options.all()) {
    const std::string& name = option.spelling;
    if (name.empty()) continue;
    const std::string help =
        option.help + (option.usual.empty() ? "" : "; default: " + option.usual);
    const auto take = [&option](const std::string& text) {
      try {
        option.take(text.substr(text.starts_with(kShield) ? 1 : 0));
      } catch (const Error& error) {
        throw CLI::ValidationError(option.spelling, error.what());
      }
    };
    const auto take_each = [take](const std::vector<std::string>& texts) {
      std::for_each(texts.begin(), texts.end(), take);
    };
    CLI::Option* const own = added[&option] =
        option.type == Option::Type::flag ? parser.add_flag_callback(
                                                name, [take] { take(""); }, help)
        : name.starts_with('-') && option.type != Option::Type::puzzles
            ? parser.add_option_function<std::string>(name, take, help)
            : parser.add_option_function<std::vector<std::string>>(name, take_each, help);
    // A list of puzzles may be given again, but the word after it is an input.
    if (option.type == Option::Type::puzzles) own->allow_extra_args(false);
    if (option.type != Option::Type::flag) own->type_name(option.placeholder);
  }
  for (const auto& [option, own] : added) {
    for (const Option* const other : option->needed) own->needs(added.at(other));
    for (const Option* const other : option->excluded) own->excludes(added.at(other));
  }
}

/// The second input of an attempt is its --answer.
void take_answer(const Arguments& arguments, std::vector<std::string>& inputs) {
  if (inputs.size() > 2) throw Error("give a puzzle and its answer, or one file of attempts");
  for (const Option& option : arguments.all())
    if (inputs.size() == 2 && option.key == "answer") option.take(inputs[1]);
  inputs.resize(std::min<std::size_t>(inputs.size(), 1));
}

Run declare_row(const CommandRow& row, Arguments& arguments, Options& options) {
  if (row.input == CommandRow::Input::puzzles) arguments.reads_puzzles();
  if (row.input == CommandRow::Input::explanations) arguments.reads_input();
  if (row.input == CommandRow::Input::attempts)
    arguments.reads_puzzles(
        "A puzzle and its answer, each a file or text; or one file of JSON lines that hold both");
  const std::shared_ptr<Command> command = row.make(options);
  command->declare(arguments);
  if (row.input == CommandRow::Input::none) arguments.runs_in_parallel(false);
  return [command, &row](const Options& parsed) {
    command->start();
    return run_pipeline(*command, parsed, row.input);
  };
}

std::vector<CommandHelp> help_of(CLI::App& app) {
  std::vector<CommandHelp> all;
  for (const Subcommand& command : subcommands()) {
    CLI::App* parser = &app;
    for (const std::string_view word : formats::words(command.name))
      parser = parser->get_subcommand(std::string(word));
    CommandHelp& help = all.emplace_back(CommandHelp{.command = command});
    for (const CLI::Option* option : parser->get_options()) {
      OptionHelp item = {.value = option->get_expected_min() > 0 ? option->get_type_name() : "",
                         .help = option->get_description()};
      for (const std::string& name : option->get_snames()) item.names.push_back("-" + name);
      for (const std::string& name : option->get_lnames()) item.names.push_back("--" + name);
      help.options.push_back(std::move(item));
    }
  }
  return all;
}

}  // namespace

std::variant<Run, ExitStatus> parse_call(int argc, char** argv, Options& options) {
  provide_services(options);
  Run chosen;
  std::deque<Arguments> declared;
  CLI::App app("Ninefold, a Sudoku workbench.", "ninefold");
  app.set_version_flag("--version", "ninefold " + std::string(version()));
  std::string reference;
  app.add_option("--reference", reference,
                 "Print the manual page, a shell's completions, or the packages' functions as JSON")
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish", "functions"}));
  app.require_subcommand(0, 1);
  app.footer("Run 'ninefold COMMAND --help' for a command's options and an example.");
  const bool is_named = argc > 1 && is_command(argv[1]);
  for (const Subcommand& command : subcommands()) {
    const std::vector<std::string_view> path = formats::words(command.name);
    if (is_named && path[0] != argv[1]) continue;  // declaring the others takes longer than a solve
    CLI::App& group = path.size() == 1 ? app : *app.get_subcommand(std::string(path[0]));
    CLI::App& parser =
        *group.add_subcommand(std::string(path.back()), std::string(command.summary));
    parser.footer(fmt::format("Example:\n  {}", command.example));
    if (command.is_group()) {
      parser.require_subcommand(0, 1);
      continue;
    }
    Arguments& arguments = declared.emplace_back(options);
    const Run run = command.row != nullptr ? declare_row(*command.row, arguments, options)
                                           : command.declare(arguments);
    add_to_parser(arguments, parser);
    parser.callback([&chosen, &options, &command, &arguments, run] {
      require_fitting_output(command, options.output);
      if (command.row != nullptr && command.row->input == CommandRow::Input::attempts)
        take_answer(arguments, options.inputs);
      chosen = run;
    });
  }

  try {
    parse_into(app, {argv + 1, argv + argc});
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kSuccess;
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "ninefold: {}\nRun with --help for the usage.\n", error.what());
    return kRunFailed;
  }
  if (!reference.empty()) {
    fmt::print("{}", reference == "functions" ? commands::describe_functions() + '\n'
                                              : reference_text(reference, help_of(app)));
    return kSuccess;
  }
  if (!chosen) {
    fmt::print(stderr, "{}", app.help());
    return kRunFailed;
  }
  options.terminal = terminal_for(options);
  return chosen;
}

}  // namespace ninefold::cli
