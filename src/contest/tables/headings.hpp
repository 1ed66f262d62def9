// What the heading of a column says, for the tables of a round and of a retest alike.
#pragma once

#include <string>
#include <string_view>

#include "contest/tables/times.hpp"

namespace ninefold::contest {

/// Words that tell one attempt from another.
constexpr std::string_view kAttemptNames = "try attempt run sitting retest trial t";
constexpr std::string_view kOrdinals = "st nd rd th first second third";
/// A column of this name is the way to keep anything in a table without its being read as a time.
constexpr std::string_view kNoteNames = "note notes comment comments remark remarks";
/// Facts about a person or a puzzle, which may be numbers and yet have no bearing on a time.
constexpr std::string_view kFactNames =
    "id no nr age born year grade group category division club team school country nation city "
    "town email mail phone room table rank place position points pts score clues";

/// Whether a heading has one of the list's words, in any case.
bool names_any(const std::string& heading, std::string_view list);

/// Whether it has a word for time or for one of its units.
bool speaks_of_time(const std::string& heading);
/// Whether it names the time taken, and has no word that could change that, as in `Time left`.
bool names_time_taken(const std::string& heading);
TimeUnit unit_named(const std::string& heading);

}  // namespace ninefold::contest
