// No verdict may come from rules that were read in part. So a reader accounts for all of a record:
// what it neither reads nor knows to be harmless is a leftover, and is weighed here.
//
// A leftover that is surely a rule goes into Record::unread, and the record is refused. One that
// only may be, such as a word in a title, does so if the puzzle is not sound without it. A puzzle
// with one solution has no need of a further rule.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/solve.hpp"
#include "ninefold/text.hpp"

namespace ninefold::formats {

struct Leftover {
  /// When it is taken for a rule. Only one that replaces the boxes can explain a lack of solutions.
  enum class Counts : std::uint8_t { always, unless_unique, if_several };

  /// What was not read, as a sentence for Record::unread.
  std::string sentence;
  Counts counts = Counts::always;
  /// A puzzle that has a rule of one of these kinds accounts for it. See Mention::kinds.
  std::string_view kinds = {};
};

using Leftovers = std::vector<Leftover>;

/// Counts up to two solutions, with bounded effort. The solver stands above the formats, so it is
/// handed in.
using CountSolutions = std::function<Solutions(const Puzzle&)>;

/// What `count` finds: 0, 1, or 2 also where it cannot tell.
int solutions_of(const Puzzle& puzzle, const CountSolutions& count);

/// Whether the rules read have one solution, and it is the stored one. Then no unread rule matters.
bool has_only_stored_solution(const Record& record, const CountSolutions& count);

/// The rules that a title, a note or the like names. `place` is for the message: "its title".
Leftovers leftovers_in_text(std::string_view place, std::string_view text);

/// Moves into Record::unread the leftovers that count for this puzzle.
void weigh_leftovers(const Leftovers& leftovers, Record& record, const ReadOptions& options,
                     const CountSolutions& count);

/// Does what is left after any reader. It adds the options' rules, checks all rules, and compares
/// them with the record's texts and stored solution. A record with a rule that was not read gets
/// an error, unless the rules read have one solution and it is the stored one.
void complete_record(Record& record, const ReadOptions& options, const CountSolutions& count);

}  // namespace ninefold::formats
