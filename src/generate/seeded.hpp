// The puzzle behind one of the page's seeds.
#pragma once

#include "formats/stream/format.hpp"
#include "ninefold/stop.hpp"

namespace ninefold::generator {

/// Throws unless the text is a seed.
std::uint64_t parse_seed(std::string_view text);

/// Generates the puzzle of a seed, as a record that names its level. Throws if there is none, or
/// `stop` ends the search.
Record deal(const formats::SeededPuzzle& wanted, const Stop& stop);

/// The function by which a reader turns a `#seed=` link into a puzzle. Without a timeout it gives
/// up on an order that is not met within half a minute.
formats::Deal dealer(Stop stop = {});

}  // namespace ninefold::generator
