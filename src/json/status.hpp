// How a record ended, in the words that both the text and the JSON use.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ninefold {

/// The results come first, then the failures.
enum class Status : std::uint8_t {
  solved,
  counted,
  valid,
  hint,
  verified,
  rated,
  canonical,
  shuffled,
  same,
  first,
  printed,
  found,
  correct,
  wrong,
  incomplete,
  invalid,
  no_solution,
  multiple_solutions,
  stuck,
  timed_out,
  mistake,
  rejected,
  different,
};

constexpr bool is_failure(Status status) { return status >= Status::invalid; }

constexpr std::string_view name_of(Status status) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"solved",    "counted",   "valid",      "hint",     "verified",    "rated",
       "canonical", "shuffled",  "same",       "first",    "printed",     "found",
       "correct",   "wrong",     "incomplete", "invalid",  "no solution", "multiple solutions",
       "stuck",     "timed out", "mistake",    "rejected", "different"});
  return kNames[static_cast<int>(status)];
}

}  // namespace ninefold
