// A regular expression over digits, as a machine that reads them.
#pragma once

#include "grid/state_machine.hpp"

namespace ninefold::rules {

/// The expression has digits, with A for 10; `.`, `[1-3]` and `[^1]`; `(`, `|` and `)`; and `*`,
/// `+`, `?` and `{2,4}`. It must match a whole line. Throws if it is malformed or too large.
StateMachine regex_machine(std::string_view pattern, int size);

}  // namespace ninefold::rules
