// The catalogue's lessons, which the command line, the docs and the page all show.
#pragma once

#include <string_view>

#include "ninefold/explain.hpp"

namespace ninefold::logic {

/// A technique's lesson, which is empty if the catalogue has no such id.
Technique::Lesson lesson_of(std::string_view id);

}  // namespace ninefold::logic
