#include "formats/puzzle_line.hpp"

#include <fmt/core.h>

#include <array>

#include "formats/layouts.hpp"
#include "formats/stream/plain_line.hpp"
#include "formats/text/drawing.hpp"
#include "formats/text/tags.hpp"
#include "ninefold/text.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {

void append_line(const Grid9& givens, std::string& text) {
  std::array<char, 81> line;
  write_plain_line(givens, line.data());
  for (int cell = 0; cell < 80; ++cell) line[cell] = line[cell] == '0' ? '.' : line[cell];
  if (line[80] == '0') line[80] = '.';  // apart, so that the loop is whole vectors
  text.append(line.data(), line.size());
}

std::string line_with_candidates(const Puzzle& puzzle) {
  if (!puzzle.is_classic() || !candidates_matter(puzzle)) return to_line(puzzle);
  if (puzzle.shape != Shape()) throw Error("only a 9×9 can be written with its candidates");
  std::string line = write_sukaku({.position = {.puzzle = puzzle, .givens_known = false}});
  line.pop_back();
  return line;
}

std::string solution_line(const Grid& solution, const Puzzle& puzzle) {
  const std::string& symbols = puzzle.alphabet;
  const std::optional<std::string> detected = detected_alphabet(cell_texts(solution, puzzle, "."));
  const bool shows_symbols = detected && std::is_permutation(detected->begin(), detected->end(),
                                                             symbols.begin(), symbols.end());
  return to_line(solution, puzzle) + box_tag(puzzle.shape) +
         (shows_symbols ? "" : alphabet_tag(puzzle));
}

}  // namespace ninefold::formats
