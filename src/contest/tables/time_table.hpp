// A table of attempts as a spreadsheet saves it: its rows, and what each column is for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "contest/tables/times.hpp"
#include "formats/text/csv.hpp"

namespace ninefold::contest {

struct TimeTable {
  struct Column {
    enum class Role : std::uint8_t {
      puzzle,
      time,
      person,
      erased,      ///< Yes or no.
      finished,    ///< Yes or no.
      unfinished,  ///< Yes or no.
      note,
      unused,  ///< Known to say nothing of a time or a person.
      unknown,
    };

    std::string name;
    Role role = Role::unknown;
    TimeUnit unit = TimeUnit::unstated;
  };

  struct Row {
    std::uint64_t line = 0;
    /// Trimmed. None if the row is too long.
    formats::Fields fields;

    std::string_view operator[](std::size_t column) const {
      return column < fields.size() ? fields[column] : std::string_view();
    }
  };

  /// There is one for the puzzle, and at least one for times.
  std::vector<Column> columns;
  std::vector<Row> rows;
  bool has_header = false;
};

/// `puzzle_column` is a name; empty finds it. Throws if the header leaves the roles in doubt.
TimeTable read_time_table(std::string_view bytes, std::string_view puzzle_column);

}  // namespace ninefold::contest
