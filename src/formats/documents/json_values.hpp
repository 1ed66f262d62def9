// What the formats that are JSON share: bounded parsing, and values checked with their key's name.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace ninefold::formats {

using Json = nlohmann::ordered_json;

/// Only a text of puzzles is `packed`: see packed_values.hpp.
enum class Values : std::uint8_t { plain, packed };

/// Throws a DocumentError, also beyond the limits and for a key that an object has twice.
Json parse_json(std::string_view text, Values values = Values::plain);
/// One line of ASCII: escaped, a user's bytes can neither be bad UTF-8 nor drive a terminal.
std::string dump(const Json& value);

/// An object's value for a key, or null if it has none.
const Json& member(const Json& object, std::string_view key);
/// Throws if it is missing.
const Json& required(const Json& object, std::string_view key);
/// A list that is left out counts as empty.
template <class Read>
auto list_at(const Json& object, std::string_view key, Read read) {
  const Json& list = member(object, key);
  if (!list.is_array() && object.contains(std::string(key)))
    throw Error("`" + std::string(key) + "` must be a list");
  std::vector<decltype(read(object))> items;
  items.reserve(list.size());
  for (const Json& item : list) items.push_back(read(item));
  return items;
}
/// A list of values for each cell.
Json lists_of(const CandidateGrid& grid);
/// Whether a value is other than null, false, zero or empty.
bool is_set(const Json& value);
/// A string as it is, a number in digits, and null as nothing.
std::string text_of(const Json& value, std::string_view key);
int number_of(const Json& value, std::string_view key, int lowest, int highest);
/// A set of digits, a bit for each, read from a list of numbers or from null.
std::uint64_t digits_of(const Json& values, std::string_view key, Shape shape);
/// The cells of a square list of rows, in reading order.
std::vector<const Json*> cells_of(const Json& rows, std::string_view key);

/// Puts into Record::unread each key that is set and not among `known`. `owner` names the object in
/// the message, as in "a cell".
void note_unknown_keys(const Json& object, std::string_view known, std::string_view owner,
                       Record& record);

Record read_game(const Json& game);
Record read_ipuz(const Json& ipuz, const ReadOptions& options);
Record read_fpuzzles(const Json& puzzle);
Record read_sudokupad_json(const Json& puzzle);
/// What f-puzzles and SudokuPad share: a text such as `title`, the `solution`, or a switch such as
/// `antiknight`. It stands under `metadata`, or as the value of a cage without cells.
void take_setting(Record& record, const std::string& key, const Json& value);
void take_caged_settings(Record& record, const Json& cages);
/// Adds a rule that needs no drawing, as those two mean it. Throws for any other.
void take_global_rule(const std::string& name, Puzzle& puzzle);
Record read_sudokucoach(const Json& state);

}  // namespace ninefold::formats
