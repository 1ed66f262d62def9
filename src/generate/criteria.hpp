// The one set of criteria by which puzzles are ordered, filtered, and put into a book's section.
#pragma once

#include <string>

#include "options/option_set.hpp"
#include "rating/level.hpp"

namespace ninefold::generator {

/// Adds an option for each criterion of an Order or a Filter. `lead` opens their help, and
/// `functions` is as in Option.
template <class Criteria>
void declare_criteria(options::OptionSet& options, Criteria& target, const std::string& lead,
                      const std::string& functions = "") {
  const auto level = [&](const char* name, const char* placeholder, const char* help) {
    options
        .add(name, options::Option::Type::level, placeholder, lead + help,
             [&target](const std::string& given) {
               rating::parse_level(given);  // for its refusals
               target.level = rating::common_level(target.level, given);
             })
        .only_for(functions);
  };
  const auto range = [&](const char* name, const char* help, std::optional<Range>& value) {
    options.range(name, lead + " in a range of " + help, value).only_for(functions);
  };
  const auto technique = [&](const char* name, const char* help, std::string& value) {
    options.text(name, "ID", lead + help, value).only_for(functions);
  };
  level("--level", "LEVEL",
        " of a level: easy, medium, hard, expert, fiendish or extreme; a range such as "
        "hard..expert; or K/N");
  level("--stars", "A..B", " of a level by number, from 1 (easy) to 6: such as 3, 3..4 or ..2");
  range("--se", "Sudoku Explainer's scale", target.se);
  range("--effort", "seconds", target.effort);
  range("--di", "the Difficulty Index", target.di);
  range("--te", "trial-and-error depth", target.te_depth);
  range("--b", "the B rating", target.b);
  range("--bxb", "the BxB rating", target.bxb);
  range("--backdoor", "backdoor sizes", target.backdoor);
  technique("--requires", " whose path in `explain` uses this technique; harder ones may follow",
            target.technique);
  technique("--needs", " that this technique solves with the basics, where easier ones fail",
            target.needs);
}

}  // namespace ninefold::generator
