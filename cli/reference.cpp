#include "cli/reference.hpp"

#include <fmt/format.h>

#include <map>

#include "ninefold/version.hpp"

namespace ninefold::cli {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (formats::contains(special, c)) result += '\\';
    result += c;
  }
  return result;
}

/// The zero-width sign keeps a line from starting with a dot.
std::string roff(std::string_view text) { return "\\&" + escaped(text, "-"); }

std::string manual_page(const std::vector<CommandHelp>& commands) {
  std::string page =
      ".TH NINEFOLD 1 \"\" \"Ninefold " + std::string(version()) + R"(" "User Commands"
.SH NAME
ninefold \- solve, explain, rate, generate and print Sudoku
.SH SYNOPSIS
.B ninefold
.I COMMAND
.RI [ OPTIONS "] [" FILE " | " PUZZLE " | \-]..."
.SH DESCRIPTION
Each command reads files, puzzles given as arguments, or else standard input, and finds the format
from the content. It prints one result for each record, in input order. A bad record is named on
standard error, and the run goes on.
.SH COMMANDS
)";
  for (const auto& [command, options] : commands) {
    page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
    for (const OptionHelp& option : options)
      if (!formats::has(option.names, "--help"))
        page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                            roff(fmt::to_string(fmt::join(option.names, ", "))), option.value,
                            roff(option.help));
    page += fmt::format(".PP\nExample:\n.RS\n{}\n.RE\n", roff(command.example));
  }
  return page + R"(.SH EXIT STATUS
0 if every record got its result; 1 if one did not; 2 for a wrong call, an unreadable input or a
failed write.
.SH ENVIRONMENT
.B NO_COLOR
turns colour off.
.B BROWSER
names the program that
.B play
starts.
.SH SEE ALSO
The manual and the examples are installed in share/doc/ninefold.
)";
}

/// For the words typed so far, those that may follow.
std::map<std::string, std::string> next_words(const std::vector<CommandHelp>& commands) {
  std::map<std::string, std::string> next = {{"", "--help --version"}};
  for (const auto& [command, options] : commands) {
    const std::vector<std::string_view> path = formats::words(command.name);
    next[path.size() == 1 ? "" : std::string(path[0])] += fmt::format(" {}", path.back());
    for (const OptionHelp& option : options)
      for (const std::string& name : option.names) next[std::string(command.name)] += " " + name;
  }
  return next;
}

/// Sets $offers from $typed, the words before the cursor. Bash and zsh agree on its syntax.
std::string choice_of_offers(const std::vector<CommandHelp>& commands) {
  std::string cases;
  for (const auto& [typed, words] : next_words(commands))  // a group after its commands
    cases.insert(0, typed.empty() ? fmt::format("    *) offers='{}' ;;\n", words)
                                  : fmt::format("    '{} '*) offers='{}' ;;\n", typed, words));
  return "  case \"$typed \" in\n" + cases + "  esac\n";
}

std::string bash_completion(const std::vector<CommandHelp>& commands) {
  return "_ninefold() {\n  local offers typed=\"${COMP_WORDS[*]:1:COMP_CWORD-1}\"\n" +
         choice_of_offers(commands) + R"(  local word="${COMP_WORDS[COMP_CWORD]}"
  if [[ $word != -* ]]; then offers=$(printf '%s\n' $offers | grep -v '^-'); fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _ninefold ninefold
)";
}

std::string zsh_completion(const std::vector<CommandHelp>& commands) {
  return "#compdef ninefold\n  local offers typed=\"${words[2,CURRENT-1]}\"\n" +
         choice_of_offers(commands) + R"(  local -a all=(${=offers})
  [[ $PREFIX == -* ]] || all=(${all:#-*})
  compadd -a all || _files
)";
}

std::string fish_completion(const std::vector<CommandHelp>& commands) {
  std::string script;
  for (const auto& [command, options] : commands) {
    const std::vector<std::string_view> path = formats::words(command.name);
    const std::string group = fmt::format("-n '__fish_seen_subcommand_from {}'", path[0]);
    script += fmt::format("complete -c ninefold -f {} -a {} -d '{}'\n",
                          path.size() == 1 ? "-n __fish_use_subcommand" : group, path.back(),
                          escaped(command.summary, "'"));
    for (const OptionHelp& option : options)
      for (const std::string& name : option.names)
        script += fmt::format(
            "complete -c ninefold -n '__fish_seen_subcommand_from {}' -{} {}{} -d '{}'\n",
            path.back(), name.starts_with("--") ? 'l' : 's', formats::trim(name, "-"),
            option.value.empty() ? "" : " -r", escaped(option.help, "'"));
  }
  return script;
}

}  // namespace

std::string reference_text(std::string_view form, const std::vector<CommandHelp>& commands) {
  if (form == "man") return manual_page(commands);
  if (form == "bash") return bash_completion(commands);
  return form == "zsh" ? zsh_completion(commands) : fish_completion(commands);
}

}  // namespace ninefold::cli
