// The rules of variants in the formats that are JSON.
#pragma once

#include "formats/documents/json_values.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {

/// Our own spelling, in saved games and results.
Json rules_to_json(const Puzzle& puzzle);
void read_rules(const Json& list, Puzzle& puzzle);

/// The puzzle has its size and regions. A drawing that may state a rule goes into Record::unread.
void read_fpuzzles_rules(const Json& object, Record& record);
/// Keeps the drawings and the fog, once the rules are read. A picture of a rule is left out.
void read_fpuzzles_drawings(const Json& object, Record& record);
/// For a kind that a user script adds to f-puzzles, the name under which the script draws it. The
/// spelling has it after the key, and after `value` if a line may have one of its own.
std::string_view drawn_as(const Spelled& spelled);
/// Throws for a rule that the format has no room for.
void write_fpuzzles_rules(const Puzzle& puzzle, Json& object);

Record read_sudoku_maker(const Json& link);
Record read_sudoku_studio(const Json& board);
void read_sudokucoach_rules(const Json& layers, Record& record);
/// Whether the grid may lack the usual boxes, which must be known before its cells are read.
bool is_boxless_ipuz(const Json& ipuz);
void read_ipuz_rules(const Json& ipuz, Record& record);

/// An object's value for a key, or else for the short spelling of that key.
inline const Json& either(const Json& object, const char* key, const char* short_key) {
  return member(object, object.contains(key) ? key : short_key);
}
/// Throws unless it is a list, or null.
const Json& items_of(const Json& list, std::string_view key);
/// The cells in a list of names such as "r4c5".
std::vector<int> cells_named(const Json& names, int size);
/// The cells in a list of their numbers, from 0.
std::vector<int> cells_numbered(const Json& numbers, int size);
/// The row and column, from 0, in a name such as "R0C4", which may lie outside the grid.
rules::Pair place_named(std::string_view name);
/// A clue's number; `absent` if there is none. Other text stands for a rule that is not known.
int clue_of(const Json& value, int absent);

}  // namespace ninefold::formats
