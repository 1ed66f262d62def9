// What the command line gives to every command: its engines, its files and its terminal.
#pragma once

#include "cli/options.hpp"

namespace ninefold::cli {

/// Fills in all but the terminal.
void provide_services(commands::Context& context);

/// The terminal that the results go to, if they do.
commands::Terminal terminal_for(const Options& options);

}  // namespace ninefold::cli
