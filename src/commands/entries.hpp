// The option --entries, by which a position is given as a puzzle and a player's digits.
#pragma once

#include "commands/frame/command.hpp"

namespace ninefold::commands {

/// Adds an option for a player's work, which the command line may also take from a file.
Option& declare_work(OptionSet& options, const Context& context, const std::string& spelling,
                     std::string help, std::optional<std::string>& target);
Option& declare_entries(OptionSet& options, const Context& context,
                        std::optional<std::string>& target);

/// The record with the digits of a grid as its entries, if there is such a text. The grid may
/// repeat the givens or leave them out. Throws if it cannot be read, or overwrites a given.
Record with_entries(Record record, const std::optional<std::string>& text);

}  // namespace ninefold::commands
