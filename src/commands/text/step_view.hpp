// Steps as text: plain for a file, and with the candidate grid drawn for a terminal.
#pragma once

#include <string>
#include <vector>

#include "commands/text/terminal.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::commands {

struct StepStyle {
  int grade = 3;
  /// Whether nested refutations are shortened.
  bool folds = false;
};

/// The path in portions that a reader takes one at a time.
std::vector<std::string> path_pages(const Explanation& explanation, StepStyle style,
                                    const Terminal& terminal);

/// Steps that are alternatives; and steps that follow one another, each told in full.
std::string hint_text(const Explanation& explanation, StepStyle style, const Terminal& terminal);
std::string way_text(const Explanation& explanation, StepStyle style, const Terminal& terminal);

std::string mistakes_text(const Explanation& explanation, const Terminal& terminal);

}  // namespace ninefold::commands
