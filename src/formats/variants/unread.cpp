#include "formats/variants/unread.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "formats/variants/mentions.hpp"
#include "formats/variants/variants.hpp"
#include "rules/breaches.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

// A record can have any number of leftovers, but the first few say enough.
constexpr std::size_t kMostUnread = 8;

void add_rules_of(const ReadOptions& options, Puzzle& puzzle) {
  for (const std::string& name : options.rules) add_undrawn_rule(puzzle, name);
  if (!puzzle.rules.empty()) rules::require_sound_rules(puzzle);
}

/// A saved game may bring the sentence along, with its line ends made plain.
void note_unread(Record& record, std::string sentence) {
  if (!has(record.unread, sentence) && !has(record.unread, printable(sentence)))
    record.unread.push_back(std::move(sentence));
}

bool has_rule_among(const std::vector<std::string_view>& kinds, std::span<const Rule> rules) {
  return any(rules, [&](const Rule& rule) {
    return has(kinds, rules::kind_of(rule).id) || has_rule_among(kinds, rule.parts);
  });
}

bool is_accounted_for(const Leftover& leftover, const Puzzle& puzzle) {
  const std::vector<std::string_view> kinds = words(leftover.kinds);
  return has_rule_among(kinds, puzzle.rules);
}

std::string with_advice(const Leftover& leftover) {
  const std::string_view meant = leftover.kinds.substr(0, leftover.kinds.find(' '));
  if (!has(undrawn_rules(), meant)) return leftover.sentence;
  return fmt::format("{}; if that is meant, give --rules {}", leftover.sentence, meant);
}

/// Whether a text of rules is one that cannot hold more than the data: the usual formula, or what
/// Ninefold itself writes for this puzzle.
bool says_nothing_new(std::string_view prose, const Puzzle& puzzle) {
  const std::vector<std::string_view> usual = words("normal standard classic sudoku rules apply");
  return all(words_of_name(prose), [&](std::string_view word) { return has(usual, word); }) ||
         prose == rules::rules_in_words(puzzle);
}

Leftovers leftovers_in_texts(const Record& record) {
  Leftovers all = leftovers_in_text("its note", record.note);
  if (!record.drawings.empty() && record.unread.empty())
    all.push_back({"it has coloured cells or drawings, which may stand for a rule",
                   Leftover::Counts::if_several});
  for (const auto& [key, text] : record.about) {
    if (key == "rules" && says_nothing_new(text, record.position.puzzle)) continue;
    if (key != "rules" && key != "title" && key != "comment" && key != "description") continue;
    for (Leftover& leftover : leftovers_in_text(key == "rules" ? "its text" : "its " + key, text)) {
      if (key == "rules") leftover.counts = Leftover::Counts::always;
      all.push_back(std::move(leftover));
    }
  }
  return all;
}

}  // namespace

int solutions_of(const Puzzle& puzzle, const CountSolutions& count) {
  if (!count) return 2;
  const Solutions found = count(puzzle);
  return found.ending == Ending::complete ? static_cast<int>(found.count) : 2;
}

bool has_only_stored_solution(const Record& record, const CountSolutions& count) {
  const Puzzle& puzzle = record.position.puzzle;
  return rules::is_solution(record.solution, puzzle) && solutions_of(puzzle, count) == 1;
}

Leftovers leftovers_in_text(std::string_view place, std::string_view text) {
  Leftovers leftovers;
  for (const Mention& mention : rules_named_in(text)) {
    const bool replaces_boxes = mention.kinds.empty() || mention.kinds == "jigsaw";
    leftovers.push_back(
        {mention.is_other_puzzle
             ? fmt::format("{} names a sort of puzzle that cannot be read ({})", place,
                           quote(mention.word))
             : fmt::format("{} names a rule ({}) that its data lacks", place, quote(mention.word)),
         replaces_boxes ? Leftover::Counts::unless_unique : Leftover::Counts::if_several,
         mention.kinds});
  }
  return leftovers;
}

void weigh_leftovers(const Leftovers& leftovers, Record& record, const ReadOptions& options,
                     const CountSolutions& count) {
  if (leftovers.empty() || !record.error.empty()) return;
  Puzzle puzzle = record.position.puzzle;
  try {
    add_rules_of(options, puzzle);
  } catch (const Error&) {
    return;  // complete_record() reports it
  }
  std::optional<int> solutions;
  std::vector<std::string_view> told;
  for (const Leftover& leftover : leftovers) {
    if (record.unread.size() >= kMostUnread || is_accounted_for(leftover, puzzle) ||
        has(told, leftover.kinds))
      continue;
    if (leftover.counts != Leftover::Counts::always) {
      if (!solutions) solutions = solutions_of(puzzle, count);
      if (solutions == 1 || (solutions == 0 && leftover.counts == Leftover::Counts::if_several))
        continue;
    }
    if (!leftover.kinds.empty()) told.push_back(leftover.kinds);
    note_unread(record, with_advice(leftover));
  }
}

void complete_record(Record& record, const ReadOptions& options, const CountSolutions& count) {
  Puzzle& puzzle = record.position.puzzle;
  add_rules_of(options, puzzle);
  weigh_leftovers(leftovers_in_texts(record), record, options, count);
  if (!record.solution.empty())
    if (const auto breaches = rules::find_breaches(puzzle, record.solution); !breaches.empty())
      note_unread(record,
                  fmt::format("in its stored solution {}, so that rule may be meant otherwise",
                              describe(breaches[0], puzzle, record.solution)));

  const auto prose = record.about.find("rules");
  const bool has_prose = prose != record.about.end() && !says_nothing_new(prose->second, puzzle);
  if (!record.unread.empty() && !options.ignore_unread && !has_only_stored_solution(record, count))
    record.error = fmt::format("{}; --ignore-unread goes on with what was read",
                               fmt::join(record.unread, "; "));
  if (has_prose && solutions_of(puzzle, count) != 1)
    note_unread(
        record,
        fmt::format("its rules are also told in words, which may hold more than was read: \"{}\"",
                    prose->second));
}

}  // namespace ninefold::formats
