#include "json/isomorphs.hpp"

#include <fmt/core.h>

#include "json/object.hpp"

namespace ninefold::json {
namespace {

/// Without their braces.
std::string keys_of_copies(const Heading& heading, std::optional<std::uint64_t> seed) {
  Json object = start(heading);
  if (seed) object["seed"] = *seed;
  const std::string text = formats::dump(object);
  return text.substr(1, text.size() - 2);
}

}  // namespace

std::string canonical_form(const Heading& heading, const Puzzle& form,
                           std::uint64_t automorphisms) {
  Json object = start(heading);
  object["canonical"] = to_line(form);
  object["automorphisms"] = automorphisms;
  return finish(object);
}

std::string copy(const std::string& line, const Transform& transform) {
  return formats::dump({{"puzzle", line}, {"transform", transform.to_string()}});
}

std::string copies(const Heading& heading, std::string_view items,
                   std::optional<std::uint64_t> seed) {
  const std::string keys = keys_of_copies(heading, seed);
  return fmt::format("{{{},\"copies\":[{}]}}\n", keys, items);
}

std::string after_list(const Heading& heading, std::optional<std::uint64_t> seed) {
  return fmt::format("],{}}}\n", keys_of_copies(heading, seed));
}

std::string listed(const std::string& line) { return formats::dump(line); }

std::string comparison(const Heading& heading, const Puzzle& other,
                       const std::optional<Transform>& transform) {
  Json object = start(heading);
  object["other"] = to_line(other);
  object["transform"] = transform ? Json(transform->to_string()) : Json();
  return finish(object);
}

}  // namespace ninefold::json
