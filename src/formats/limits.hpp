// Bounds far above real use, so that a damaged or hostile file is refused quickly.
#pragma once

#include <cstddef>

namespace ninefold::formats {

constexpr std::size_t kLongestLine = 1 << 20;
/// XML, JSON and nested lists are read whole.
constexpr std::size_t kLargestDocument = 16 << 20;
/// What a link may unpack to.
constexpr std::size_t kLargestPayload = 1 << 20;
constexpr std::size_t kDeepestNesting = 32;
/// In one JSON object.
constexpr int kMostKeys = 4096;

}  // namespace ninefold::formats
