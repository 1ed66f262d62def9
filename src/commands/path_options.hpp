// Which path to explain, and how fully: the options that `explain` and `print --steps` share.
#pragma once

#include <vector>

#include "commands/frame/command.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::commands {

struct PathOptions {
  bool needed = false;
  bool shortest = false;
  double budget = 1;
  bool unfold = false;

  Option& declare_unfold(OptionSet& options) {
    return options.flag("--unfold", "Tell nested suppositions in full", unfold)
        .only_on_command_line();
  }

  /// Returns the flags among the options.
  std::vector<Option*> declare(OptionSet& options) {
    Option& only_needed =
        options.flag("--needed", "Only the steps that the solution needs", needed);
    Option& searches =
        options.flag("--shortest", "Look for a path with fewer and simpler hard steps", shortest)
            .only_on_command_line();
    options
        .number("--budget", "SECONDS", "The time to spend on that for each puzzle", budget, 1e-9,
                1e9)
        .needs(searches)
        .only_on_command_line();
    options
        .add("--shortest", Option::Type::number, "",
             "The seconds to spend looking for fewer and simpler hard steps",
             [this](const std::string& seconds) {
               budget = options::to_number(seconds, 0.0, 1e9);
               shortest = budget > 0;
             })
        .only_in_packages();
    return {&only_needed, &searches, &declare_unfold(options)};
  }

  void apply_to(ExplainOptions& options) const {
    if (needed) options.needed = true;
    if (shortest) options.shortest = std::chrono::duration<double>(budget);
  }
};

}  // namespace ninefold::commands
