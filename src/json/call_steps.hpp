// The page's requests for steps and pictures, and what all its requests share.
#pragma once

#include "json/object.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::json {

inline Record record_in(const Json& request) { return formats::read_game(member(request, "game")); }

Json hints(const Json& request);
Json path(const Json& request);
/// Adds the clean-ups, so that each position follows from the one before by its step alone.
Json labelled_path(const Position& given, Explanation found, bool with_breadth);

// What the studio asks about a draft.
Json draft_candidates(const Json& request);
Json draft_count(const Json& request);
Json draft_spares(const Json& request);
Json draft_blame(const Json& request);
Json draft_review(const Json& request);
Json draft_additions(const Json& request);

Json grid_picture(const Json& request);
Json step_picture(const Json& request);
Json photo_reading(const Json& request, std::string_view pixels);

}  // namespace ninefold::json
