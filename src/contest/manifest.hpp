// Which copy each seat got. docs/contests.md describes the file; every version must stay readable.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/symmetry.hpp"

namespace ninefold::contest {

struct Solved {
  Puzzle puzzle;
  Grid solution;
};

constexpr int kMostPoints = 1'000'000;

struct Manifest {
  std::string title = {};
  /// What a booklet is for: "seat" or "sitting".
  std::string unit = "seat";
  std::uint64_t seed = 0;
  std::vector<Solved> round = {};
  /// For each seat, the transform of each puzzle.
  std::vector<std::vector<Transform>> seats = {};
  /// The points for each puzzle; empty if none were set.
  std::vector<int> points = {};

  /// A seat's own copy of a puzzle. Seats and puzzles count from 0.
  Solved copy(std::size_t seat, std::size_t puzzle) const {
    const Transform& transform = seats[seat][puzzle];
    return {transform.apply(round[puzzle].puzzle), transform.apply(round[puzzle].solution)};
  }
};

std::string write_manifest(const Manifest& manifest);
/// Throws with the place and cause.
Manifest read_manifest(std::string_view text);

}  // namespace ninefold::contest
