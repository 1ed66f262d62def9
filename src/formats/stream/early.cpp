#include "formats/stream/early.hpp"

#include <fmt/core.h>

#include <utility>

namespace ninefold::formats {
namespace {

bool is_same(const Record& a, const Record& b) {
  return a.line == b.line && a.error == b.error && a.position == b.position &&
         a.solution == b.solution && a.warnings == b.warnings && a.unread == b.unread;
}

}  // namespace

void EarlyRecords::pass_on(Record record) {
  if (!given_.empty() && is_same(given_.front(), record)) {
    given_.pop_front();
    return;
  }
  if (!given_.empty())
    record.warnings.push_back(
        fmt::format("the input paused within this record, so it was split; this result replaces "
                    "those given for line {} and after",
                    given_.front().line));
  given_.clear();
  ready_.add(std::move(record));
}

void EarlyRecords::add_final(Batch batch) {
  if (given_.empty() && ready_.size() == 0) {
    ready_ = std::move(batch);
    return;
  }
  for (std::size_t i = 0; i < batch.size(); ++i) pass_on(batch.record(i));
}

void EarlyRecords::add_guess(const Batch& batch) {
  for (std::size_t i = 0; i < batch.size(); ++i) pass_on(batch.record(i));
  for (std::size_t i = batch.size(); i-- > 0;) given_.push_front(batch.record(i));
}

void EarlyRecords::finish() {
  if (!given_.empty())
    pass_on({.line = given_.front().line, .error = "this line belongs to the record before it"});
}

}  // namespace ninefold::formats
