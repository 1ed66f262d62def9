// Makes a 16×16, and has a SAT solver confirm that it has one solution.
#include <iostream>

#include "ninefold/generate.hpp"
#include "ninefold/models.hpp"
#include "ninefold/text.hpp"

int main() try {
  const ninefold::Puzzle puzzle = ninefold::generate({.shape = {4, 4}}, 1, 2026).at(0);
  const ninefold::Solutions found = ninefold::solve(puzzle, {.engine = ninefold::engines::sat});
  std::cout << ninefold::to_line(puzzle) << "\nsolutions: " << found.count << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
