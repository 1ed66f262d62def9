// The table [cover] of a book's file.
#pragma once

#include "book/table.hpp"

namespace ninefold::book {

/// Shares of the page become lengths of the trim.
Cover read_cover(const Table& table, print::Size trim);

}  // namespace ninefold::book
