// Puzzles for tests, and a solver too simple to be wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "grid/deadline.hpp"
#include "grid/random.hpp"
#include "ninefold/text.hpp"

#define NEEDS_SHARED() \
  if (!std::filesystem::exists(NINEFOLD_SHARED)) GTEST_SKIP() << "../shared is not there"

namespace ninefold::test {

inline const Deadline kNever({});

/// The sanitizers slow the code eightfold, so there the longest tests take only every so many of
/// their puzzles. The plain build takes them all.
constexpr int kThinning = NINEFOLD_THINNING;

/// From Wikipedia's Sudoku article.
inline const std::string kClassic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
inline const std::string kClassicSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// By mith.
inline const std::string kLoki =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
/// No solution, and millions of branches for plain backtracking to find that out.
inline const std::string kSparse =
    "12..........12..........12.21..........21..........21............2..1.....1..2...";

Puzzle puzzle_of(const std::string& text);

/// Sorted. The order in which it finds them is not that of any engine.
std::vector<Grid> naive_solutions(const Puzzle& puzzle, std::size_t limit);
bool is_solution(const Grid& grid, const Puzzle& puzzle);

Grid random_solution(Shape shape, Random& random);
/// Solvable: `clues` cells of a random solution.
Puzzle random_puzzle(Shape shape, int clues, Random& random);
/// With one solution; no clue can go unless only `fewest_clues` are left.
Puzzle random_unique_puzzle(Shape shape, Random& random, int fewest_clues = 0);
Puzzle random_isomorph(const Puzzle& puzzle, Random& random);

std::string shared_file(const std::string& path);
/// Every `stride`-th puzzle of a file in the corpus. Such a sample is thinned, but a whole file is
/// not.
std::vector<Puzzle> corpus_puzzles(const std::string& path, std::size_t stride = 1);

}  // namespace ninefold::test
