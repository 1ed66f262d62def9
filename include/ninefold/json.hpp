// Steps and explanations as JSON, in the shapes that `ninefold explain --json` prints and
// docs/schema.json describes.
#pragma once

#include <string>
#include <string_view>

#include "ninefold/explain.hpp"

namespace ninefold {

/// A step or an explanation as one line of JSON, without a line end.
std::string to_json(const Step& step, Shape shape = {});
std::string to_json(const Explanation& explanation);

/// Both readers throw, with the cause, for malformed text. They read a claim, and only verify()
/// says whether it is true.
Step step_from_json(std::string_view text, Shape shape = {});
Explanation explanation_from_json(std::string_view text);

}  // namespace ninefold
