#include "json/isomorphs.hpp"

#include "json/object.hpp"

namespace ninefold::json {

std::string canonical_form(const Heading& heading, const Grid& form, std::uint64_t automorphisms) {
  Json object = start(heading);
  object["canonical"] = to_line(form, heading.record.position.puzzle);
  object["automorphisms"] = automorphisms;
  return finish(object);
}

std::string copies(const Heading& heading, const std::vector<Copy>& copies,
                   std::optional<std::uint64_t> seed) {
  Json object = start(heading);
  if (seed) object["seed"] = *seed;
  object["copies"] = array_of(copies, [](const Copy& copy) {
    return Json{{"puzzle", copy.line}, {"transform", copy.transform}};
  });
  return finish(object);
}

std::string comparison(const Heading& heading, const Puzzle& other,
                       const std::optional<Transform>& transform) {
  Json object = start(heading);
  object["other"] = to_line(other);
  object["transform"] = transform ? Json(transform->to_string()) : Json();
  return finish(object);
}

}  // namespace ninefold::json
