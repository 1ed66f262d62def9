// The only file that includes CLI11.
#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/io/input.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/reference.hpp"
#include "formats/stream/reader.hpp"
#include "grid/suggestion.hpp"
#include "ninefold/version.hpp"
#include "rating/level.hpp"

namespace ninefold::cli {
namespace {

constexpr int kMostThreads = 1024;
// Put before a puzzle that starts with `-` or `[`, which CLI11 would take for an option or a list.
constexpr char kShield = '\1';
constexpr std::string_view kPictureEndings =
    ".pdf .svg .png .svgz .jpg .jpeg .gif .webp .bmp .tif .tiff .eps";

bool is_command(std::string_view word) {
  return std::any_of(kCommands.begin(), kCommands.end(), [&](const Command& c) {
    return c.name == word && !formats::contains(word, ' ');
  });
}

/// Throws unless `word` names a command of the group, or with an empty group one of the program.
void require_command(const std::string& group, const std::string& word) {
  const std::string prefix = group.empty() ? "" : group + " ";
  std::vector<std::string_view> names;
  for (const Command& command : kCommands)
    if (const std::string_view name = command.name; name.starts_with(prefix))
      names.push_back(name.substr(prefix.size()));
  if (word.starts_with('-') || (formats::has(names, word) && !formats::contains(word, ' '))) return;
  throw CLI::ValidationError(formats::quote(prefix + word) + " is not a command" +
                             suggestion(word, names));
}

/// Only `print` draws into the file that -o names. Anything else would leave text, or a folder,
/// under a name that promises a picture.
void require_fitting_output(const Command& command, const std::string& path) {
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
  for (const Command& command : kCommands)
    if (command.declare == nullptr && words.size() > 1 && words[0] == command.name)
      require_command(words[0], words[1]);
  std::reverse(words.begin(), words.end());
  app.parse(words);
}

/// "A..B", "A..", "..B" or "A".
Range to_range(std::string_view text) {
  constexpr double kLargest = 1e9;
  const auto end = [](std::string_view part, double otherwise) {
    return part.empty() ? otherwise : Arguments::to_number(part, 0.0, kLargest);
  };
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos)
    return {end(text.substr(0, dots), 0), end(text.substr(dots + 2), kLargest)};
  const double value = Arguments::to_number(text, 0.0, kLargest);
  return {value, value};
}

std::vector<CommandHelp> help_of(CLI::App& app) {
  std::vector<CommandHelp> all;
  for (const Command& command : kCommands) {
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

Shape to_box(const std::string& text) {
  const std::vector<std::string_view> sides = formats::split(text, "xX");
  if (sides.size() != 2) throw Error("write it as rows x columns, such as 2x3");
  return {Arguments::to_number(sides[0], 2, 999), Arguments::to_number(sides[1], 2, 999)};
}

Arguments::Option Arguments::Option::needs(Option other) {
  return Option(option_->needs(other.option_));
}
Arguments::Option Arguments::Option::excludes(Option other) {
  return Option(option_->excludes(other.option_));
}

Arguments::Arguments(CLI::App& command, Options& options) : command_(command), options_(options) {
  flag("--json", "Print one JSON object per line", options.json);
  value("-o,--output", "FILE", "Write to this file, once the result is complete",
        [&options](const std::string& path) { options.output = path; });
}

void Arguments::takes_files(const std::string& help) {
  command_.add_option("input", options_.inputs, help)->type_name("INPUT");
}

void Arguments::reads_input(const std::string& help) {
  takes_files(help);
  runs_in_parallel("The time allowed for each record");
}

void Arguments::runs_in_parallel(const std::string& timeout_help) {
  Options& options = options_;
  number("--threads", "N", "Default: all cores", options.threads, 1, kMostThreads);
  value("--timeout", "SECONDS", timeout_help, [&options](const std::string& text) {
    options.stop.timeout.emplace(to_number(text, 1e-9, 1e9));
  });
}

void Arguments::reads_puzzles(const std::string& help) {
  reads_input(help);
  // Reading no text checks the option.
  ReadOptions& wanted = options_.read;
  value("--from", "FORMAT",
        fmt::format("One of {}; default: detected", fmt::join(formats::format_names(), ", ")),
        [&wanted](const std::string& text) {
          wanted.format = text == "auto" ? "" : text;
          read({}, wanted);
        });
  value("--alphabet", "SYMBOLS", "Such as 1-G, 0-F, A-P or numbers; default: detected",
        [&wanted](const std::string& text) {
          wanted.alphabet = text;
          read({}, wanted);
        });
  value("--box", "RxC", "The rows and columns of a box; default: wider than tall",
        [&wanted](const std::string& text) { wanted.box = to_box(text); });
  value("--rules", "RULE,...",
        fmt::format("Add these to every puzzle: {}",
                    fmt::join(formats::words(formats::kUndrawnRules), ", ")),
        [&wanted](const std::string& text) {
          for (const std::string_view name : formats::words(text, ", "))
            wanted.rules.push_back(formats::rule_id(name));
          read({}, wanted);
        });
  flag("--ignore-unread", "Go on with the rules that were read, where another was not",
       wanted.ignore_unread);
}

Arguments::Option Arguments::flag(const std::string& name, const std::string& help, bool& value) {
  return Option(command_.add_flag(name, value, help));
}

Arguments::Option Arguments::choice(const std::string& name, const std::string& help,
                                    std::optional<bool>& target, bool value) {
  return Option(command_.add_flag_callback(name, [&target, value] { target = value; }, help));
}

Arguments::Option Arguments::text(const std::string& name, const std::string& placeholder,
                                  const std::string& help, std::string& target) {
  return value(name, placeholder, help, [&target](const std::string& given) {
    if (given.empty()) throw Error("it needs a value");
    target = given;
  });
}

Arguments::Option Arguments::range(const std::string& name, const std::string& help,
                                   std::optional<Range>& target) {
  return value(name, "A..B", help,
               [&target](const std::string& given) { target = to_range(given); });
}

void Arguments::level(const std::string& help, std::string& target) {
  const auto take = [&target](const std::string& given) {
    rating::parse_level(given);  // for its refusals
    target = rating::common_level(target, given);
  };
  value(
      "--level", "LEVEL",
      help +
          ": easy, medium, hard, expert, fiendish or extreme; a range such as hard..expert; or K/N",
      take);
  value("--stars", "A..B", "The same by number, from 1 (easy) to 6: such as 3, 3..4 or ..2", take);
}

Arguments::Option Arguments::shard(const std::string& help, Shard& target) {
  return value("--shard", "K/N", help, [&target](const std::string& given) {
    const std::vector<std::string_view> parts = formats::split(given, "/");
    if (parts.size() != 2) throw Error("write it as K/N, such as 2/8");
    target.count = to_number(parts[1], 1, 1'000'000);
    target.index = to_number(parts[0], 1, target.count) - 1;
  });
}

Arguments::Option Arguments::value(const std::string& name, const std::string& placeholder,
                                   const std::string& help,
                                   const std::function<void(const std::string&)>& take) {
  const auto checked = [=](const std::string& text) {
    try {
      take(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return Option(
      command_.add_option_function<std::string>(name, checked, help)->type_name(placeholder));
}

std::variant<Call, ExitStatus> parse_call(int argc, char** argv) {
  Call call;
  call.options.stop.cancel = &interrupted();
  CLI::App app("Ninefold, a Sudoku workbench.", "ninefold");
  app.set_version_flag("--version", "ninefold " + std::string(version()));
  std::string reference;
  app.add_option("--reference", reference, "Print the manual page or a shell's completions")
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}));
  app.require_subcommand(0, 1);
  app.footer("Run 'ninefold COMMAND --help' for a command's options and an example.");
  const bool is_named = argc > 1 && is_command(argv[1]);
  for (const Command& command : kCommands) {
    const std::vector<std::string_view> path = formats::words(command.name);
    if (is_named && path[0] != argv[1]) continue;  // declaring the others takes longer than a solve
    CLI::App& group = path.size() == 1 ? app : *app.get_subcommand(std::string(path[0]));
    CLI::App& parser = *group.add_subcommand(std::string(path.back()), command.summary);
    parser.footer(std::string("Example:\n  ") + command.example);
    if (command.declare == nullptr) {
      parser.require_subcommand(0, 1);
      continue;
    }
    Arguments arguments(parser, call.options);
    parser.callback([&call, &command, run = command.declare(arguments)] {
      require_fitting_output(command, call.options.output);
      call.run = run;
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
    fmt::print("{}", reference_text(reference, help_of(app)));
    return kSuccess;
  }
  if (!call.run) {
    fmt::print(stderr, "{}", app.help());
    return kRunFailed;
  }
  for (std::string& input : call.options.inputs)
    if (input.starts_with(kShield)) input.erase(0, 1);
  return call;
}

}  // namespace ninefold::cli
