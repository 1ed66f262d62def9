// Reads a puzzle, proves that it has one solution, and prints that.
#include <iostream>
#include <ninefold/check.hpp>
#include <ninefold/solve.hpp>
#include <ninefold/text.hpp>

int main(int argc, char** argv) try {
  const char* const text =
      argc > 1
          ? argv[1]
          : "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  const ninefold::Puzzle puzzle = ninefold::parse(text).puzzle;
  const ninefold::Solutions found = ninefold::solve(puzzle);
  if (found.count != 1) {
    std::cout << ninefold::describe(ninefold::check(puzzle), puzzle) << '\n';
    return 1;
  }
  std::cout << ninefold::to_line(found.grids[0], puzzle) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
