#include "formats/stream/output.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/text/margins.hpp"
#include "formats/variants/mentions.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

/// The numbers and cells in a line that lists several, as a line of cages or thermometers does.
int items_listed_in(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, " \t,;:=+-<>()[]{}|\"");
  if (counts_up(CellTexts(parts.begin(), parts.end()))) return 0;  // the next grid's column names
  const int items = count(parts, [](std::string_view word) {
    return word.size() <= 6 && is_digit(word.back()) && count(word, is_letter) <= 2;
  });
  return items > 1 ? items : 0;
}

}  // namespace

void Output::release() {
  for (Record& record : held) pass(std::move(record));
  held.clear();
}

void Output::start_record() {
  release();
  drawn.reset();
  heading.clear();
  tagged.reset();
}

void Output::add(Record&& record) {
  start_record();
  found_puzzle = true;
  put_under_heading(record);
  pass(std::move(record));
}

void Output::add_saved(Record record) {
  start_record();
  found_puzzle = true;
  pass(std::move(record), true);
}

void Output::pass(Record&& record, bool is_saved) {
  try {
    ReadOptions own = options;
    own.ignore_unread |= is_saved && record.unread.empty();
    if (record.error.empty()) complete_record(record, own, count_solutions);
  } catch (const Error& error) {
    record = {.line = record.line, .error = error.what()};
  }
  batch.add(std::move(record));
}

void Output::weigh(const Leftovers& leftovers, Record& record) const {
  weigh_leftovers(leftovers, record, options, count_solutions);
}

void Output::put_under_heading(Record& record) {
  const std::size_t before = record.unread.size();
  weigh(asides.heading, record);
  // The first sound puzzle shows that the heading is harmless, and spares the rest a search.
  if (record.error.empty() && record.unread.size() == before) asides.heading.clear();
  asides = {.heading = std::move(asides.heading), .has_record = true};
}

void Output::pass_over(const Line& line) {
  constexpr int kFewestItemsOfRules = 8;
  constexpr std::size_t kMostWordsInATitle = 6;
  if (!any(line.text, [](char c) { return is_letter(c) || is_digit(c); })) return;
  Leftovers named = leftovers_in_text(fmt::format("line {}", line.number), line.text);
  if (!held.empty() && !asides.is_grid_weighed) {
    Leftovers after_grid = named;
    asides.items_after_grid += items_listed_in(line.text);
    if (asides.items_after_grid >= kFewestItemsOfRules)
      after_grid.push_back({fmt::format("the list that reaches line {} is not read, and may hold "
                                        "a killer's cages or other rules",
                                        line.number),
                            Leftover::Counts::if_several});
    asides.is_grid_weighed = !after_grid.empty();
    weigh(after_grid, held.back());
  }
  if (named.empty()) {
    if (asides.has_record) asides.heading.clear();
    return;
  }
  // Some grids of a samurai have one solution by themselves, which is still not the puzzle's.
  const std::vector<Mention> mentions = rules_named_in(line.text);
  for (std::size_t i = 0; i < named.size(); ++i)
    if (mentions[i].is_other_puzzle && words(line.text).size() <= kMostWordsInATitle)
      named[i].counts = Leftover::Counts::always;
  asides.heading = std::move(named);
  asides.has_record = false;
}

void Output::reject(std::uint64_t line, const Error& error) {
  Record record = {.line = line, .error = error.what()};
  if (dynamic_cast<const UnknownRule*>(&error) != nullptr) record.unread = {record.error};
  add(std::move(record));
}

}  // namespace ninefold::formats
