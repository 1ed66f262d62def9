// Parses a line of proof within bounds. A proof is deeper and far larger than a puzzle's document,
// so this parser keeps a deadline, and can pass over the words and highlights of the steps.
#pragma once

#include <optional>
#include <string_view>

#include "json/explanation.hpp"
#include "json/object.hpp"

namespace ninefold::json {

/// Throws with the cause. None if the deadline passed.
std::optional<Json> parse_proof(std::string_view line, const Deadline& deadline, Keep kept);

}  // namespace ninefold::json
