// Solves each line of a file by a library call of its own, as a program that embeds it would.
#include <cstdio>
#include <fstream>
#include <string>

#include "ninefold/solve.hpp"

int main(int argc, char** argv) try {
  if (argc != 2) throw ninefold::Error("give a file with a 9×9 on each line");
  std::ifstream file(argv[1]);
  ninefold::Puzzle puzzle;
  for (std::string line; std::getline(file, line);) {
    if (line.size() < 81) continue;
    for (int cell = 0; cell < 81; ++cell)
      puzzle.givens[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
    const ninefold::Solutions found = ninefold::solve(puzzle);
    if (found.count == 1)
      for (int cell = 0; cell < 81; ++cell) line[cell] = '0' + found.grids[0][cell];
    line += '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
