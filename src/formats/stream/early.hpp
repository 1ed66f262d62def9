// Records that were given out while the input was silent, before it showed that they were whole.
// The reader goes on as if it had not paused, so its own records are those of the same bytes in a
// file. Here each is dropped if it was given already, and gets a warning if another was.
#pragma once

#include <deque>
#include <utility>

#include "formats/stream/batch.hpp"

namespace ninefold::formats {

class EarlyRecords {
 public:
  /// The reader's records, in their order.
  void add_final(Batch batch);
  /// All that the lines after those would give, if no more came.
  void add_guess(const Batch& batch);
  /// Takes back the guesses that no record has borne out by the end of the input.
  void finish();
  /// The records to answer.
  Batch take() { return std::exchange(ready_, {}); }

 private:
  void pass_on(Record record);

  std::deque<Record> given_;
  Batch ready_;
};

}  // namespace ninefold::formats
