// The door through which the Python and JavaScript packages reach the core. It is private, since
// each package ships with its own core.
//
//     {"command": "rate", "puzzles": ["..."], "options": {"scales": ["se"]}}
//     {"results": [...], "warnings": [...]}   or   {"error": "cause", "index": 0}
//
// A puzzle is text in any format. A result is what the command line prints with --json, failures
// included, or an entry: see request.hpp. `index` names a puzzle that could not be read.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "ninefold/solve.hpp"

namespace ninefold::json {

/// What the package brings to the core.
struct Host {
  Engine fallback = nullptr;
  const std::atomic<bool>* cancel = nullptr;
};

/// `bytes` is a file for `read`, and an explanation for `verify` and `draw_step`. For a command on
/// puzzles it is 9×9 grids of 81 values each, in place of `puzzles`.
std::string command(std::string_view request, std::string_view bytes, const Host& host);

}  // namespace ninefold::json
