#include "book/edition.hpp"

#include <numeric>
#include <sstream>

#include "book/evidence.hpp"
#include "book/table.hpp"
#include "formats/stream/encoding.hpp"
#include "ninefold/text.hpp"
#include "rating/stars.hpp"

namespace ninefold::book {
namespace {

constexpr int kRecordVersion = 1;

}  // namespace

Edition::Edition(std::string_view list, std::string_view record) {
  const std::string text = formats::decode_whole(list);
  // The lines are read one by one, since a few small puzzles can look like one large grid.
  std::string lines;
  const char* const line_end = formats::contains(text, '\n') ? "\n" : "\r";
  for (int number = 0; const std::string_view whole : formats::split(text, line_end)) {
    ++number;
    const std::string_view line = formats::trim(whole, " \t\r");
    if (line.empty() || line.starts_with('#')) continue;
    try {
      puzzles_.push_back({parse(line).puzzle, number});
    } catch (const Error& error) {
      throw EditionError(fmt::format("{}:{}: {}", kListFile, number, error.what()));
    }
    lines.append(line) += '\n';
  }
  if (!puzzles_.empty() && !record.empty()) read_record(record, lines);
}

std::string Edition::record_of(const std::vector<Part>& parts, std::string_view list) {
  std::ostringstream text;
  text << "# With this, a rerun of `ninefold book` knows which puzzles of " << kListFile
       << " to keep.\n"
       << "version = " << kRecordVersion << "\nlist = " << digest_of(list) << '\n';
  for (const Part& part : parts)
    text << "\n[[section]]\n"
         << toml::table{{"title", part.title}, {"order", part.order_text}, {"stars", part.stars}}
         << '\n';
  return text.str();
}

void Edition::read_record(std::string_view bytes, std::string_view list) {
  try {
    const toml::table parsed = parse_toml(bytes);
    const Table file(parsed);
    if (file.number("version", 1, INT_MAX, 0) != kRecordVersion)
      file.refuse("version", "is missing, or that of a newer Ninefold");
    if (file.number<std::int64_t>("list", 0, INT64_MAX, 0) != digest_of(list)) return;
    std::string all_stars;
    for (const Table& table : file.tables("section"))
      all_stars +=
          parts_.emplace_back(Part{table.text("title"), table.text("order"), table.text("stars")})
              .stars;
    const auto is_grade = [](char figure) {
      return figure >= '1' && figure <= '0' + rating::kMostStars;
    };
    if (all_stars.size() != puzzles_.size() || !formats::all(all_stars, is_grade))
      throw PlanError(1, "its sections' `stars` must have a figure from 1 to 6 for each puzzle");
    for (std::size_t i = 0; i < puzzles_.size(); ++i) puzzles_[i].stars = all_stars[i] - '0';
  } catch (const PlanError& error) {
    throw EditionError(
        fmt::format("{}:{}: {}", kRecordFile, std::max(error.line(), 1), error.what()));
  }
}

std::vector<Shelf> Edition::by_record(const std::vector<Section>& sections) {
  std::vector<Shelf> shelves(sections.size());
  std::vector<bool> is_taken(parts_.size());
  // Where several sections have one order, their titles tell them apart, and failing that their
  // turns.
  for (const bool by_title : {true, false})
    for (std::size_t i = 0; i < sections.size(); ++i) {
      auto first = puzzles_.begin();
      for (std::size_t part = 0; part < parts_.size() && shelves[i].empty(); ++part) {
        const auto end = first + std::ssize(parts_[part].stars);
        if (!is_taken[part] && !sections[i].order_text.empty() &&
            parts_[part].order_text == sections[i].order_text &&
            (!by_title || parts_[part].title == sections[i].title)) {
          is_taken[part] = true;
          shelves[i].assign(first, end);
        }
        first = end;
      }
    }
  return shelves;
}

/// Without a record, as in a folder of an older release, the puzzles themselves must show which
/// section they are of.
std::vector<Shelf> Edition::by_evidence(const std::vector<Section>& sections,
                                        const std::vector<int>& counts, const Deadline& deadline) {
  std::vector<Shelf> shelves(sections.size());
  const bool counts_agree =
      std::accumulate(counts.begin(), counts.end(), 0) == std::ssize(puzzles_);
  std::vector<bool> is_taken(puzzles_.size());
  std::size_t start = 0;
  for (std::size_t i = 0; i < sections.size(); start += counts[i++]) {
    if (sections[i].order_text.empty()) continue;
    const Evidence evidence(sections[i].order, deadline);
    const auto fits = [&](std::size_t at) {
      return !is_taken[at] && evidence.is_met_by(puzzles_[at].puzzle);
    };
    // A rating may have moved since, so where the counts agree, most of a section speak for all.
    std::size_t first = start;
    std::size_t end = start + counts[i];
    int votes = 0;
    for (std::size_t at = first; counts_agree && at < end && 2 * votes < counts[i]; ++at)
      votes += fits(at) ? 1 : 0;
    if (counts_agree && 2 * votes < counts[i]) continue;
    if (!counts_agree) {
      for (first = 0; first < puzzles_.size() && !fits(first);) ++first;
      for (end = first; end < std::min(puzzles_.size(), first + counts[i]) && fits(end);) ++end;
    }
    for (std::size_t at = first; at < end; ++at) {
      is_taken[at] = true;
      const std::optional<Puzzle> whole = evidence.made_whole(puzzles_[at].puzzle);
      if (!whole)
        throw EditionError(fmt::format(
            "{}:{}: this is no puzzle with one solution, of the size and rules of the section {}",
            kListFile, puzzles_[at].line, formats::quote(sections[i].title)));
      const Kept kept = {*whole, puzzles_[at].line};
      shelves[i].emplace_back(kept);
    }
  }
  return shelves;
}

std::vector<Shelf> Edition::shelves_for(const std::vector<Section>& sections,
                                        const std::vector<int>& counts, const Deadline& deadline) {
  if (puzzles_.empty()) return std::vector<Shelf>(sections.size());
  std::vector<Shelf> shelves =
      parts_.empty() ? by_evidence(sections, counts, deadline) : by_record(sections);
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const Section& section = sections[i];
    Shelf& shelf = shelves[i];
    if (section.order_text.empty()) continue;
    const std::string all_new = "drew " + counted(section.count, "puzzle") + " anew, since ";
    if (shelf.empty() && parts_.empty() && !section.order.rules.empty()) {
      note(section,
           all_new + fmt::format("{} lacks their rules, or their order changed", kListFile));
    } else if (shelf.empty()) {
      note(section, all_new + "the section is new or its order changed");
    } else if (std::ssize(shelf) < section.count) {
      note(section, "added " + counted(section.count - shelf.size(), "new puzzle"));
    } else if (std::ssize(shelf) > section.count) {
      note(section, "left out its last " + counted(shelf.size() - section.count, "puzzle"));
      shelf.resize(section.count);
    }
    kept_count_ += shelf.size();
    for (std::optional<Kept>& kept : shelf)
      kept->puzzle.alphabet = section.order.alphabet.empty()
                                  ? Puzzle::blank(kept->puzzle.shape).alphabet
                                  : section.order.alphabet;
  }
  return shelves;
}

void Edition::note(const Section& section, const std::string& what) {
  notes_.push_back(fmt::format("section {}: {}", formats::quote(section.title), what));
}

void Edition::note_replaced(const Section& section, const std::string& cause) {
  --kept_count_;
  note(section, "replaced a puzzle, since " + cause);
}

std::vector<std::string> Edition::notes() const {
  std::vector<std::string> all = notes_;
  if (kept_count_ > 0)
    all.push_back(fmt::format("kept {} of the {} in {}; --redraw starts again", kept_count_,
                              counted(puzzles_.size(), "puzzle"), kListFile));
  return all;
}

}  // namespace ninefold::book
