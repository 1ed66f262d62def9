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
/// Throws for a rule that the format has no room for.
void write_fpuzzles_rules(const Puzzle& puzzle, Json& object);

void read_sudokucoach_rules(const Json& layers, Record& record);
/// Whether the grid may lack the usual boxes, which must be known before its cells are read.
bool is_boxless_ipuz(const Json& ipuz);
void read_ipuz_rules(const Json& ipuz, Record& record);

/// Throws unless it is a list, or null.
const Json& items_of(const Json& list, std::string_view key);
/// The cells in a list of names such as "r4c5".
std::vector<int> cells_named(const Json& names, int size);
/// A clue's number; `absent` if there is none. Other text stands for a rule that is not known.
int clue_of(const Json& value, int absent);

}  // namespace ninefold::formats
