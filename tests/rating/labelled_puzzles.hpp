// A table of the corpus, whose rows begin with a puzzle and end with a number.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "support/puzzles.hpp"

namespace ninefold::test {

struct Labelled {
  Puzzle puzzle;
  double label;
};

inline std::vector<Labelled> labelled_puzzles(const std::string& path) {
  std::istringstream table(shared_file("corpus/" + path));
  std::vector<Labelled> rows;
  std::string line;
  std::getline(table, line);  // the header
  while (std::getline(table, line))
    rows.push_back(
        {puzzle_of(line.substr(0, line.find('\t'))), std::stod(line.substr(line.rfind('\t')))});
  return rows;
}

}  // namespace ninefold::test
