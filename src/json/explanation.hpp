// Explanations as JSON, and back again for `verify`. docs/proofs.md describes the keys.
#pragma once

#include <string>
#include <string_view>

#include "grid/deadline.hpp"
#include "json/results.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::json {

/// The most bytes of one explanation that are read. The longest paths take a few MiB.
constexpr std::size_t kLongestClaim = std::size_t{32} << 20;

Status status_of(Explanation::Outcome outcome);

/// With a `grade`, it is a hint.
std::string explanation(const Heading& heading, const Explanation& explanation,
                        std::optional<int> grade);

/// What `explain --json` or `hint --json` claims.
struct Claim {
  Explanation explanation;
  bool alternatives = false;
};

/// A step's words and highlights are no part of its proof.
enum class Keep : std::uint8_t { proofs, all };

/// Throws with the cause. None if the deadline passed.
std::optional<Claim> read_claim(std::string_view line, const Deadline& deadline,
                                Keep kept = Keep::proofs);

std::string step(const Step& step, Shape shape);
Step read_step(std::string_view text, Shape shape);

/// `steps` is the number that were proved, and `unproved` that of the cells in which the start has
/// entries or struck candidates.
std::string verification(const Heading& heading, std::size_t steps, int unproved);

std::string technique(const Technique& technique, bool with_lesson);

}  // namespace ninefold::json
