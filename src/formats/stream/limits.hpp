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
/// The most keys that one JSON object may have.
constexpr int kMostKeys = 4096;

/// The number of cells in the smallest grid, and in the classic one.
constexpr int kFewestCells = 16;
constexpr int kClassicCells = 81;
/// A word this long was meant as a whole puzzle, although it may be cut short.
constexpr std::size_t kLongWord = 60;

}  // namespace ninefold::formats
