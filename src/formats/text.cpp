#include "ninefold/text.hpp"

#include "formats/stream/writer.hpp"
#include "formats/text/tags.hpp"
#include "formats/variants/variants.hpp"
#include "grid/puzzle.hpp"

namespace ninefold {

Written write(std::span<const Record> records, std::string_view format) {
  formats::Writer writer(format);
  Written written;
  for (const Record& record : records) written.text += writer.add(record, written.warnings);
  written.text += writer.finish();
  return written;
}

std::string to_line(const Puzzle& puzzle) {
  const std::string line =
      puzzle.is_classic() ? to_line(puzzle.givens, puzzle) : formats::iss_text(puzzle);
  return line + formats::tags_of(puzzle);
}

std::string to_line(const Grid& grid, const Puzzle& puzzle) {
  require_well_formed(Puzzle{.shape = puzzle.shape, .givens = grid, .alphabet = puzzle.alphabet});
  std::string line;
  if (!puzzle.alphabet.empty()) {
    const std::string symbols = '.' + puzzle.alphabet;
    line.resize(grid.size());
    std::transform(grid.begin(), grid.end(), line.begin(),
                   [&](int value) { return symbols[value]; });
    return line;
  }
  for (const int value : grid) {
    if (!line.empty()) line += ' ';
    line += value == 0 ? "." : std::to_string(value);
  }
  return line;
}

}  // namespace ninefold
