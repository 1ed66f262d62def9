// The manual page and the shells' completions, made from the same table as --help.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/commands/commands.hpp"

namespace ninefold::cli {

struct OptionHelp {
  /// With their dashes; none for the input arguments.
  std::vector<std::string> names = {};
  /// Its placeholder; empty for a flag.
  std::string value;
  std::string help;
};

struct CommandHelp {
  Subcommand command;
  std::vector<OptionHelp> options = {};
};

/// `form` is "man", "bash", "zsh" or "fish".
std::string reference_text(std::string_view form, const std::vector<CommandHelp>& commands);

}  // namespace ninefold::cli
