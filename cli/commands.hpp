#pragma once

#include "cli/options.hpp"

namespace ninefold::cli {

ExitStatus run_solve(const Options& options);
ExitStatus run_count(const Options& options);
ExitStatus run_check(const Options& options);
ExitStatus run_explain(const Options& options);
ExitStatus run_hint(const Options& options);
ExitStatus run_verify(const Options& options);
ExitStatus run_techniques(const Options& options);

}  // namespace ninefold::cli
