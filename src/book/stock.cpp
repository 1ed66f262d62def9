#include "book/stock.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/deadline.hpp"
#include "grid/random.hpp"
#include "ninefold/symmetry.hpp"
#include "ninefold/text.hpp"
#include "print/symbols.hpp"
#include "rating/shortcuts.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::book {
namespace {

class Stocker {
 public:
  Stocker(const Plan& plan, const Load& load, const Stop& stop)
      : plan_(plan), load_(load), deadline_(stop) {}

  Stock gather(Edition& earlier) {
    for (const Setting& file : plan_.exclude)
      for (const Record& record : records_in(file, ""))
        remember(record.position.puzzle, place_of(file, record));
    // The files come first, and then what is kept, so that no order makes one of their puzzles.
    const std::vector<Section>& sections = plan_.sections;
    Stock stock(sections.size());
    std::vector<int> counts(sections.size());
    for (std::size_t i = 0; i < stock.size(); ++i) {
      if (!sections[i].file.text.empty()) stock[i] = from_file(sections[i]);
      counts[i] = std::max(sections[i].count, static_cast<int>(stock[i].size()));
    }
    std::vector<Shelf> shelves = earlier.shelves_for(sections, counts, deadline_);
    for (std::size_t i = 0; i < stock.size(); ++i) drop_repeats(shelves[i], sections[i], earlier);
    Random seeds(plan_.seed);
    for (std::size_t i = 0; i < stock.size(); ++i) {
      const std::uint64_t seed = seeds.next();
      if (stock[i].empty())
        stock[i] =
            blaming(sections[i].line, [&] { return to_order(sections[i], shelves[i], seed); });
    }
    return stock;
  }

 private:
  static std::string place_of(const Setting& file, const Record& record) {
    return fmt::format("{}:{}", file.text, record.line);
  }

  std::vector<Record> records_in(const Setting& file, const std::string& alphabet) const {
    return blaming(file.line, [&] {
      std::vector<Record> records = read(load_(file.text), {.alphabet = alphabet});
      if (records.empty()) throw Error(file.text + ": no puzzle found");
      for (const Record& record : records)
        if (!record.error.empty()) throw Error(place_of(file, record) + ": " + record.error);
      return records;
    });
  }

  /// Returns where its class was seen before, if it was.
  std::optional<std::string> remember(const Puzzle& puzzle, const std::string& place) {
    taken_.push_back(puzzle);
    const auto [entry, is_new] =
        places_.emplace(has_canonical_form(puzzle) ? form_of(puzzle).key : to_line(puzzle), place);
    return is_new ? std::nullopt : std::optional(entry->second);
  }

  void drop_repeats(Shelf& shelf, const Section& section, Edition& earlier) {
    for (std::optional<Kept>& kept : shelf) {
      if (!kept) continue;
      const std::string place = fmt::format("{}:{}", kListFile, kept->line);
      const std::optional<std::string> first = remember(kept->puzzle, place);
      if (!first) continue;
      earlier.note_replaced(section, fmt::format("{} repeats {}", place, *first));
      kept.reset();
    }
  }

  std::vector<Stocked> from_file(const Section& section) {
    std::vector<Record> records = records_in(section.file, section.order.alphabet);
    if (std::ssize(records) < section.count)
      throw PlanError(section.file.line,
                      fmt::format("{} has only {} of the {} puzzles", section.file.text,
                                  records.size(), section.count));
    if (section.count > 0) records.resize(section.count);
    std::vector<Stocked> list;
    for (const Record& record : records) {
      const std::string place = place_of(section.file, record);
      try {
        const Puzzle& puzzle = record.position.puzzle;
        if (const std::optional<std::string> first = remember(puzzle, place))
          throw Error("this puzzle repeats " + *first + ", or is an isomorph of it");
        if (!section.symbols.empty()) print::require_symbols_for(puzzle, section.symbols.size());
        list.push_back(study(puzzle));
      } catch (const Error& error) {
        throw PlanError(section.file.line, place + ": " + error.what());
      }
    }
    return list;
  }

  /// New puzzles fill the gaps of the shelf, so that the kept ones keep their numbers.
  std::vector<Stocked> to_order(const Section& section, Shelf shelf, std::uint64_t seed) {
    shelf.resize(section.count);
    const std::size_t gaps = std::count_if(shelf.begin(), shelf.end(), std::logical_not());
    std::vector<Puzzle> made;
    if (gaps > 0) {
      Order order = section.order;
      order.exclude = taken_;
      made = generate(order, gaps, seed, deadline_.remaining());
    }
    if (made.size() < gaps)
      throw Error(fmt::format(
          "{} {} of the section's {} puzzles",
          deadline_.passed() ? "it was stopped with" : "without repeats, this order gives only",
          section.count - gaps + made.size(), section.count));
    taken_.insert(taken_.end(), made.begin(), made.end());
    std::vector<Stocked> list;
    list.reserve(shelf.size());
    for (auto next = made.begin(); const std::optional<Kept>& kept : shelf)
      list.push_back(kept ? study(kept->puzzle, kept->stars) : study(*next++));
    return list;
  }

  /// A puzzle that is in print keeps its `stars`, whatever a later release makes of it.
  Stocked study(const Puzzle& puzzle, std::optional<int> stars = {}) const {
    const Solutions found = solve(puzzle, {.stop = deadline_.remaining()});
    if (found.ending == Ending::complete && found.count != 1)
      throw Error(found.count == 0 ? "this puzzle has no solution"
                                   : "this puzzle has several solutions");
    if (!stars) stars = rating::stars_for(puzzle, deadline_);
    if (deadline_.passed()) throw Error("it was stopped");
    if (!stars) throw Error("this puzzle is too hard to be graded");
    if (found.grids[0] == puzzle.givens) throw Error("this grid is already full");
    Stocked stocked = {puzzle, found.grids[0], *stars};
    if (plan_.hints) stocked.stall = likeliest_stall(puzzle, plan_.lessons, deadline_);
    return stocked;
  }

  const Plan& plan_;
  const Load& load_;
  Deadline deadline_;
  std::vector<Puzzle> taken_;
  /// By the key of a class, or the line of a puzzle that has none.
  std::map<std::string, std::string> places_;
};

}  // namespace

Stock gather_stock(const Plan& plan, Edition& earlier, const Load& load, const Stop& stop) {
  return Stocker(plan, load, stop).gather(earlier);
}

std::string list_of(const Stock& stock) {
  std::string list;
  for (const std::vector<Stocked>& section : stock)
    for (const Stocked& one : section) list += to_line(one.puzzle) + '\n';
  return list;
}

std::string record_of(const Plan& plan, const Stock& stock) {
  std::vector<Edition::Part> parts;
  for (std::size_t i = 0; i < stock.size(); ++i) {
    Edition::Part& part =
        parts.emplace_back(Edition::Part{plan.sections[i].title, plan.sections[i].order_text, ""});
    for (const Stocked& one : stock[i]) part.stars += std::to_string(one.stars);
  }
  return Edition::record_of(parts, list_of(stock));
}

}  // namespace ninefold::book
