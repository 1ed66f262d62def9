// The page's requests for steps, and what all its requests share.
#pragma once

#include "json/object.hpp"

namespace ninefold::json {

inline std::string text_in(const Json& request, std::string_view key) {
  return formats::text_of(formats::member(request, key), key);
}
inline Record record_in(const Json& request) {
  return formats::read_game(formats::member(request, "game"));
}
inline Json pair_of(Candidate candidate) { return {candidate.cell, candidate.value}; }

Json hints(const Json& request);
Json path(const Json& request);

}  // namespace ninefold::json
