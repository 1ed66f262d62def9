// The short form of a step with nested refutations, whose lines the text indents.
#pragma once

#include <string>
#include <string_view>

namespace ninefold {

/// A step's text with each nested refutation shrunk to one line: its supposition, its dead end and
/// its conclusion.
std::string folded(std::string_view text);

}  // namespace ninefold
