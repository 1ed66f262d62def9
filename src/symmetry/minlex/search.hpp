// The two builds of search.cpp. Only x86 has the second.
#pragma once

#include "symmetry/minlex.hpp"

namespace ninefold::minlex {

namespace baseline {
std::optional<Minlex> search(Shape shape, std::span<const std::uint8_t> cells);
}
namespace sse41 {
std::optional<Minlex> search(Shape shape, std::span<const std::uint8_t> cells);
}

}  // namespace ninefold::minlex
