// A puzzle in words, for a reader who has no picture of it.
#pragma once

#include "ninefold/text.hpp"

namespace ninefold::formats {

/// Its rules, each with its cells; its grid, with any entries; and how to answer.
std::string write_prompt(const Record& record);

}  // namespace ninefold::formats
