#pragma once

#include "cli/options.hpp"

namespace ninefold::cli {

ExitStatus run_solve(const Options& options);
ExitStatus run_count(const Options& options);
ExitStatus run_check(const Options& options);

}  // namespace ninefold::cli
