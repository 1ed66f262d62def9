// A short answer: two marked rows in place of the whole grid.
#pragma once

#include "contest/manifest.hpp"

namespace ninefold::contest {

/// The two marked rows, counted from 0 and with the upper first. They are the emptiest row, and the
/// emptiest of the other bands; of equals, the upper. Booklets that were handed out depend on this
/// rule, so it must never change.
std::vector<int> key_rows(const Puzzle& puzzle);

/// The solution's digits in the marked rows, parted so that a spreadsheet keeps them as text.
std::string key_text(const Solved& copy);

struct Answer {
  /// 0 where nothing was written.
  Grid values;
  /// Whether only the key's rows count.
  bool is_key = false;
};

/// A typed key, or a whole grid in one line. Throws for any other text.
Answer read_answer(std::string_view text, const Puzzle& puzzle);

}  // namespace ninefold::contest
