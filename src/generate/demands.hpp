// What a level and techniques demand of a puzzle, and which orders for them contradict themselves.
#pragma once

#include "generate/checked_order.hpp"

namespace ninefold::generator {

/// Each fills in its part of a checked order that has the rest. Both throw for a contradiction.
void take_level(CheckedOrder& checked);
void take_techniques(CheckedOrder& checked);

}  // namespace ninefold::generator
