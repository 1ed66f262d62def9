// What the files of this part share.
#pragma once

#include "formats/json_values.hpp"
#include "json/results.hpp"

namespace ninefold::json {

using formats::Json;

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
