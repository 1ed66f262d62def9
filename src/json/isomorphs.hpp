// The results of `canon`, `dedupe`, `shuffle` and `same` as JSON. docs/isomorphs.md lists the keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "json/results.hpp"
#include "ninefold/symmetry.hpp"

namespace ninefold::json {

struct Copy {
  std::string line;
  std::string transform;
};

std::string canonical_form(const Heading& heading, const Grid& form, std::uint64_t automorphisms);
/// There is no seed if the transform was given.
std::string copies(const Heading& heading, const std::vector<Copy>& copies,
                   std::optional<std::uint64_t> seed);
std::string comparison(const Heading& heading, const Puzzle& other,
                       const std::optional<Transform>& transform);

}  // namespace ninefold::json
