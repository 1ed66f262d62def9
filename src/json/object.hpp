// What the files of this part share. Nothing outside it includes the JSON library.
#pragma once

#include <nlohmann/json.hpp>

#include "json/results.hpp"

namespace ninefold::json {

using Json = nlohmann::ordered_json;

Json start(const Heading& heading);
/// One line, with its line end.
std::string finish(const Json& object);

template <class Range, class Convert>
Json array_of(const Range& range, Convert convert) {
  Json array = Json::array();
  for (const auto& item : range) array.push_back(convert(item));
  return array;
}

}  // namespace ninefold::json
