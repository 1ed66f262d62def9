// Tables with a puzzle in each row.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/codecs.hpp"
#include "ninefold/text.hpp"

namespace ninefold::formats {

constexpr std::string_view kDelimiters = ",;\t|";

/// The first delimiter in a line, or a comma if it has none.
char delimiter_of(std::string_view line);

struct Header {
  char delimiter = ',';
  Fields names = {};
};

/// Reads a table's header; none unless the line names columns, one of them for puzzles.
std::optional<Header> read_header(std::string_view line);

/// Gives a record that was read from this row the solution and the other fields, by their names.
void take_named_fields(Record& record, const Header& header, std::string_view row);

/// The names of the columns that are written after the usual ones.
Fields extra_columns(const Record& record);
/// Gives the record just these columns. Its others go into its note, by name.
void fit_columns(Record& record, const Fields& names);

/// The text as a field of CSV: quoted if need be, and marked so that no spreadsheet runs it.
std::string to_field(const std::string& text);

/// Whether a quoted field is still open at the end of the text.
bool ends_inside_quotes(std::string_view text);

}  // namespace ninefold::formats
