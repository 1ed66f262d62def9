// What must hold for any bytes at all. The fuzzer looks for exceptions; the tests replay its finds.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::test {

/// Throws something other than an Error if a law is broken.
inline void check_reader_laws(std::string_view bytes) {
  const auto require = [](bool holds, const std::string& law) {
    if (!holds) throw std::logic_error(law);
  };
  const auto is_safe = [](std::string_view text) {
    return text.find_first_of(std::string_view("\x1b\x07\x08\r\0", 5)) == std::string_view::npos;
  };
  const std::vector<Record> records = read(bytes);

  formats::Reader reader({});
  reader.feed(bytes.substr(0, bytes.size() / 2));
  reader.feed(bytes.substr(bytes.size() / 2));
  reader.finish();
  require(reader.take_batch().size() == records.size(), "the result depends on the pieces");

  const std::vector<std::string_view> writers = formats::writer_names();
  for (std::size_t i = 0; i < std::min<std::size_t>(records.size(), 3); ++i) {
    const Record& record = records[i];
    require(is_safe(record.error), "a message has a control code");
    if (!record.error.empty()) continue;
    require_well_formed(record.position);
    const Position saved = parse(write({&record, 1}, "game").text);
    require(saved.puzzle == record.position.puzzle, "a saved game differs");
    try {
      const Written written = write({&record, 1}, writers[(bytes.size() + i) % writers.size()]);
      require(is_safe(written.text), "a writer passes on a control code");
    } catch (const Error& error) {  // the format cannot hold this size
      require(is_safe(error.what()), "a message has a control code");
    }
  }
}

}  // namespace ninefold::test
