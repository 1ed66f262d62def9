// The named fields beside a puzzle, in a program's own object or a table's row. Their names are
// anyone's, so each is judged by the words in its name and by the form of its value.
#pragma once

#include <string_view>

#include "formats/documents/json_values.hpp"
#include "formats/variants/unread.hpp"

namespace ninefold::formats {

/// Whether one of the words in a name such as `ruleType` is in a list with spaces between them.
bool has_word(std::string_view name, std::string_view list);

/// Whether a field of this name is there to hold regions; and to hold any rule, regions included.
bool names_regions(std::string_view name);
bool names_rules(std::string_view name);

/// Adds whatever a field that is not read may hold of a rule.
void add_leftovers(std::string_view name, const Json& value, Leftovers& leftovers);

/// Puts into Record::unread each key that names a rule and is not among those `read`. It serves the
/// known formats that allow any further key.
void note_named_rules(const Json& object, std::string_view read, Record& record);

/// Takes a field that holds the puzzle's regions, or its rules in words. Any other field goes to
/// add_leftovers(). Returns whether the field was taken.
bool take_rule_field(std::string_view name, const Json& value, Record& record,
                     Leftovers& leftovers);

}  // namespace ninefold::formats
