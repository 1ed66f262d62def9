// Streams the inputs through a command on all cores, and writes the results in input order.
//
//     read, cut into jobs  ──►  run jobs side by side  ──►  write reports
//          (one thread)                                     (one thread, in order)
//
// Only a few jobs are under way at once, so memory does not grow with the input.
#pragma once

#include "cli/options.hpp"

namespace ninefold::cli {

/// The command must have been started.
ExitStatus run_pipeline(Command& command, const Options& options,
                        CommandRow::Input input = CommandRow::Input::puzzles);

}  // namespace ninefold::cli
