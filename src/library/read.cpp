// Reading, with the generator at hand for the links that name a puzzle by its seed.
#include <fmt/core.h>

#include "formats/stream/reader.hpp"
#include "generate/seeded.hpp"
#include "solve/without.hpp"

namespace ninefold {

struct RecordStream::State {
  explicit State(const ReadOptions& options)
      : reader(options, {.deal = generator::dealer(),
                         .names_columns = true,
                         .count_solutions = bounded_counter()}) {}

  std::vector<Record> take() {
    const formats::Batch batch = reader.take_batch();
    std::vector<Record> records;
    records.reserve(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) records.push_back(batch.record(i));
    return records;
  }

  formats::Reader reader;
};

RecordStream::RecordStream(const ReadOptions& options) : state_(std::make_unique<State>(options)) {}
RecordStream::RecordStream(RecordStream&&) noexcept = default;
RecordStream& RecordStream::operator=(RecordStream&&) noexcept = default;
RecordStream::~RecordStream() = default;

std::vector<Record> RecordStream::feed(std::string_view bytes) {
  state_->reader.feed(bytes);
  return state_->take();
}

std::vector<Record> RecordStream::finish() {
  state_->reader.finish();
  return state_->take();
}

std::vector<Record> read(std::string_view text, const ReadOptions& options) {
  RecordStream stream(options);
  std::vector<Record> records = stream.feed(text);
  for (Record& record : stream.finish()) records.push_back(std::move(record));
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

}  // namespace ninefold
