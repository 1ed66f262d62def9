#include "ninefold/text.hpp"

#include <fmt/core.h>

#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "grid/puzzle.hpp"

namespace ninefold {

std::vector<Record> read(std::string_view text, const ReadOptions& options) {
  formats::Reader reader(options);
  reader.feed(text);
  reader.finish();
  const formats::Batch batch = reader.take_batch();
  std::vector<Record> records;
  records.reserve(batch.size());
  for (std::size_t i = 0; i < batch.size(); ++i) records.push_back(batch.record(i));
  return records;
}

Position parse(std::string_view text, const ReadOptions& options) {
  std::vector<Record> records = read(text, options);
  if (records.empty()) throw Error("no puzzle found");
  for (const Record& record : records)
    if (!record.error.empty()) throw Error(fmt::format("line {}: {}", record.line, record.error));
  if (records.size() > 1) throw Error(fmt::format("found {} puzzles, not one", records.size()));
  return std::move(records[0].position);
}

Written write(std::span<const Record> records, std::string_view format) {
  formats::Writer writer(format);
  Written written;
  for (const Record& record : records) written.text += writer.add(record, written.warnings);
  written.text += writer.finish();
  return written;
}

std::string to_line(const Puzzle& puzzle) { return to_line(puzzle.givens, puzzle); }

std::string to_line(const Grid& grid, const Puzzle& puzzle) {
  require_well_formed(Puzzle{.shape = puzzle.shape, .givens = grid, .alphabet = puzzle.alphabet});
  std::string line;
  for (const int value : grid) {
    if (!puzzle.alphabet.empty()) {
      line += value == 0 ? '.' : puzzle.alphabet[value - 1];
    } else {
      if (!line.empty()) line += ' ';
      line += value == 0 ? "." : std::to_string(value);
    }
  }
  return line;
}

}  // namespace ninefold
