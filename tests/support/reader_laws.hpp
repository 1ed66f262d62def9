// What must hold for any bytes at all. The fuzzer looks for exceptions; the tests replay its finds.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "formats/documents/json_values.hpp"
#include "formats/stream/reader.hpp"
#include "formats/stream/writer.hpp"
#include "grid/puzzle.hpp"
#include "rules/breaches.hpp"

namespace ninefold::test {

/// Throws something other than an Error if a law is broken.
inline void check_reader_laws(std::string_view bytes) {
  const auto require = [](bool holds, const std::string& law) {
    if (!holds) throw std::logic_error(law);
  };
  const auto is_safe = [](std::string_view text) {
    return text.find_first_of(std::string_view("\x1b\x07\x08\r\0", 5)) == std::string_view::npos;
  };
  const auto count = [](const Puzzle& puzzle) {
    return solve(puzzle, {.keep = 0, .patience = 100});
  };
  // A pause gives early answers; the last result for each record must be that of the whole text.
  const auto read_in_pieces = [&](std::size_t length, bool pauses) {
    formats::Reader reader({}, {.names_columns = bytes.size() % 2 == 0, .count_solutions = count});
    std::vector<Record> found;
    const auto collect = [&] {
      const formats::Batch batch = reader.take_batch();
      for (std::size_t i = 0; i < batch.size(); ++i) found.push_back(batch.record(i));
    };
    for (std::size_t at = 0; at < bytes.size(); at += length) {
      reader.feed(bytes.substr(at, length));
      if (pauses) reader.pause(true);
      collect();
    }
    reader.finish();
    collect();
    return found;
  };
  const auto are_same = [](const std::vector<Record>& some, const std::vector<Record>& others) {
    return std::equal(some.begin(), some.end(), others.begin(), others.end(),
                      [](const Record& a, const Record& b) {
                        return a.position == b.position && a.line == b.line && a.error == b.error &&
                               a.note == b.note && a.solution == b.solution && a.about == b.about;
                      });
  };
  const std::vector<Record> records = read_in_pieces(bytes.size() + 1, false);
  require(are_same(records, read_in_pieces(bytes.size() / 3 + 1, false)),
          "the result depends on the pieces");
  const std::vector<Record> paused =
      read_in_pieces(bytes.find('\n', bytes.size() / 3) % 4096 + 1, true);
  const auto says_split = [](const Record& record) {
    return !record.warnings.empty() && record.warnings.back().find("split") != std::string::npos;
  };
  require(are_same(records, paused) || std::any_of(paused.begin(), paused.end(), says_split),
          "a pause changes the result without a warning");

  const std::vector<std::string_view> writers = formats::writer_names();
  for (std::size_t i = 0; i < std::min<std::size_t>(records.size(), 3); ++i) {
    const Record& record = records[i];
    require(is_safe(record.error), "a message has a control code");
    if (!record.error.empty()) continue;
    require_well_formed(record.position);
    const Position saved =
        formats::read_game(formats::parse_json(write({&record, 1}, "game").text)).position;
    require(saved.puzzle == record.position.puzzle, "a saved game differs");
    // A result names its puzzle by a line, so every puzzle must have one that reads back.
    const std::string line = to_line(record.position.puzzle);
    const std::vector<Record> again = read(line);
    require(
        again.size() == 1 && (!again[0].error.empty() ||
                              again[0].position.puzzle.shape.size() == saved.puzzle.shape.size()),
        "a line is read as another puzzle");
    if (!record.position.puzzle.is_classic()) {
      const Solutions found = solve(record.position.puzzle, {.limit = 1, .patience = 100});
      require(found.grids.empty() || rules::is_solution(found.grids[0], record.position.puzzle),
              "a solution breaks a rule");
    }
    try {
      const Written written = write({&record, 1}, writers[(bytes.size() + i) % writers.size()]);
      require(is_safe(written.text), "a writer passes on a control code");
    } catch (const Error& error) {  // the format cannot hold this size
      require(is_safe(error.what()), "a message has a control code");
    }
  }
}

}  // namespace ninefold::test
