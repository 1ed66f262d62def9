// The results that are other puzzles, as JSON. docs/isomorphs.md and hunting.md list the keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "json/results.hpp"
#include "ninefold/symmetry.hpp"

namespace ninefold::json {

std::string canonical_form(const Heading& heading, const Puzzle& form, std::uint64_t automorphisms);
/// An item of the list `copies`.
std::string copy(const std::string& line, const Transform& transform);
/// `items` has commas between them. There is no seed if the transform was given.
std::string copies(const Heading& heading, std::string_view items,
                   std::optional<std::uint64_t> seed);
/// The same in pieces, for items too many to hold.
constexpr std::string_view kBeforeCopies = R"({"copies":[)";
constexpr std::string_view kBeforePuzzles = R"({"puzzles":[)";
std::string after_list(const Heading& heading, std::optional<std::uint64_t> seed = {});
/// An item of the list `puzzles`.
std::string listed(const std::string& line);

std::string comparison(const Heading& heading, const Puzzle& other,
                       const std::optional<Transform>& transform);

}  // namespace ninefold::json
