// Rules that sort the digits into classes by Kind::class_of, such as low, middle and high.
#pragma once

#include "rules/kind.hpp"

namespace ninefold::rules {

/// Low, middle or high. The middle class is the odd one out where the size is no multiple of 3.
inline int height_of(int digit, const Rule& /*rule*/, int size) {
  const int outer = (size + 1) / 3;
  return digit <= outer ? 0 : digit > size - outer ? 2 : 1;
}

/// Any `period` cells in a row on the line are of different classes.
void cycle_classes(const Rule& line, Compiler& compiler, int period);
/// A way for each order of the classes along such a line; none if they are too many.
std::vector<Way> ways_of_cycle(const Rule& line, const Puzzle& puzzle, int period);
/// Each square of four cells holds all three classes.
void mix_classes(const Rule& rule, Compiler& compiler);

}  // namespace ninefold::rules
