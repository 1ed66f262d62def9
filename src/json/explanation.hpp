// Explanations as JSON, and back again for `verify`. docs/proofs.md describes the keys.
#pragma once

#include <string>
#include <string_view>

#include "json/results.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::json {

Status status_of(Explanation::Outcome outcome);

/// With a `grade`, it is a hint: its steps are alternatives rather than a path.
std::string explanation(const Heading& heading, const Explanation& explanation,
                        std::optional<int> grade);

/// What `explain --json` or `hint --json` claims.
struct Claim {
  Position start;
  std::vector<Step> steps;
  bool alternatives = false;
  bool solved = false;
};

/// Throws with the cause.
Claim read_claim(std::string_view line);

/// `steps` is the number that were proved.
std::string verification(const Heading& heading, std::size_t steps);

std::string technique(const Technique& technique);

}  // namespace ninefold::json
