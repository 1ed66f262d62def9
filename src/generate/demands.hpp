// What a level and techniques demand of a puzzle, and which orders for them contradict themselves.
#pragma once

#include "generate/brief.hpp"

namespace ninefold::generator {

/// Each fills in its part of a brief that has the rest. Both throw for a contradiction.
void take_level(Brief& brief);
void take_techniques(Brief& brief);

}  // namespace ninefold::generator
