#include "formats/stream/writer.hpp"

#include <fmt/format.h>

#include <bit>

#include "formats/characters.hpp"
#include "formats/stream/reader.hpp"
#include "formats/text/csv.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

const Format* format_named(std::string_view name) {
  for (const Format& format : all_formats())
    if (format.name == name && format.write != nullptr) return &format;
  throw not_one_of(name, writer_names());
}

void require_fit(const Record& record, const Format& format) {
  if (!record.error.empty()) throw Error(record.error);
  const Puzzle& puzzle = record.position.puzzle;
  require_well_formed(record.position);
  require_well_formed({.puzzle = puzzle, .entries = record.solution, .marks = record.play.corner});
  require_well_formed({.puzzle = puzzle, .marks = record.play.centre});
  if (!puzzle.is_classic() && (format.room & kRules) == 0)
    throw Error(
        fmt::format("this is a variant ({}), and {} has no room for its rules; iss, fpuzzles, "
                    "sudokupad and game have",
                    rules::kinds_in(puzzle), format.name));
  const int size = puzzle.shape.size();
  if (format.largest == 9 ? size != 9 : size > format.largest)
    throw Error(fmt::format("{0} holds {1} {2}×{2}, and this grid is {3}×{3}", format.name,
                            format.largest == 9 ? "only" : "at most", format.largest, size));
  if ((format.room & kAnyBox) == 0 && puzzle.shape != Shape::of_size(size))
    throw Error(fmt::format("{} holds only the usual boxes, and this grid is cut into {}×{}",
                            format.name, puzzle.shape.box_rows(), puzzle.shape.box_columns()));
}

}  // namespace

Writer::Writer(std::string_view format) : format_(format_named(format)) {}

bool Writer::writes_lines() const { return format_->records == Records::lines; }

std::vector<std::string> Writer::losses(const Record& record) const {
  const Position& position = record.position;
  const Puzzle& puzzle = position.puzzle;
  const auto lacks = [&](Room room) { return (format_->room & room) == 0; };
  std::vector<std::string> lost;
  const auto lose = [&](bool is_lost, std::string_view what) {
    if (is_lost) lost.emplace_back(what);
  };
  const bool loses_entries = lacks(kEntries) && !is_unused(position.entries);
  if (lacks(kBlursGivens)) {
    lose(loses_entries, "the entries");
  } else {
    lose(position.givens_known && (loses_entries || !is_unused(lone_candidates(position))),
         "which digits are givens");
  }
  lose(lacks(kCandidates) && ((has_struck_candidates(position) &&
                               (lacks(kOwnCandidates) || !position.marks.empty())) ||
                              !record.play.centre.empty()),
       "the candidates");
  lose(lacks(kCornerMarks) && !is_unused(record.play.corner), "the corner marks");
  lose(lacks(kColoursAndTime) &&
           (!is_unused(record.play.colours) || !record.play.mark_colours.empty()),
       "the colours");
  lose(lacks(kColoursAndTime) && record.play.seconds != 0, "the time");
  lose(lacks(kDrawingsAndFog) && !record.drawings.empty(), "the drawings");
  lose(lacks(kDrawingsAndFog) && record.fog, "the fog");
  lose(lacks(kSolution) && !record.solution.empty(), "the solution");
  lose(lacks(kNote) && (!note_without_solution(record).empty() || !record.columns.empty()),
       "the other fields of the line");
  lose(lacks(kAnyAlphabet) && !puzzle.alphabet.empty() &&
           puzzle.alphabet != Puzzle::blank(puzzle.shape).alphabet,
       "the alphabet");
  for (const auto& [key, text] : record.about) {
    const bool has_room = any(words(format_->about), [&name = key](std::string_view kept) {
      return kept == name || (kept.ends_with('*') && name.starts_with(trim(kept, "*")));
    });
    // A file that ends with a closing tag has one heading for all its puzzles.
    const auto first = first_about_.find(key);
    const bool is_shared =
        format_->close.empty() || (first != first_about_.end() && first->second == text);
    lose(!has_room || !is_shared,
         key == "rules" ? "the prose of the rules" : "the " + printable(key.substr(0, 30)));
  }
  return lost;
}

Record Writer::fitted(Record record) const {
  Puzzle& puzzle = record.position.puzzle;
  if ((format_->room & kAnyAlphabet) == 0) puzzle.alphabet = Puzzle::blank(puzzle.shape).alphabet;
  if (format_->open != nullptr) fit_columns(record, first_columns_);  // it has one header for all
  return record;
}

std::string Writer::add(const Record& record, std::vector<std::string>& warnings) {
  require_fit(record, *format_);
  if (count_ == 0) first_columns_ = extra_columns(record);
  std::string text = format_->write(fitted(record));
  if (++count_ == 1) {
    first_about_ = record.about;
    if (format_->open != nullptr) text.insert(0, format_->open(record));
  }
  if (format_->records == Records::numbered) text.insert(0, fmt::format("Grid {:02}\n", count_));
  if (format_->records == Records::one && count_ == 2)
    warnings.push_back(
        fmt::format("other programs read only one puzzle from a file in {}", format_->name));

  std::vector<std::string> lost = losses(record);
  std::erase_if(lost, [&](const std::string& what) { return !told_.insert(what).second; });
  if (!lost.empty())
    warnings.push_back(fmt::format("{} has no room for {}", format_->name, listing(lost)));
  for (std::string& caveat : caveats(record, text))
    if (told_.insert(caveat).second) warnings.push_back(std::move(caveat));
  if (const std::vector<int> faults = faults_in_solution(record); !faults.empty())
    warnings.emplace_back(
        "the stored solution is wrong; `check` says where, and --answers replaces it");
  return text;
}

std::vector<std::string> Writer::caveats(const Record& record, std::string_view text) {
  std::vector<std::string> found;
  if (format_->caveats != nullptr) found = format_->caveats(record);
  // Only a user's own text can take a single record past a limit of the readers.
  constexpr std::size_t kSurelyReadable = 16 << 10;
  std::size_t own_text = record.note.size();
  for (const auto& [key, value] : record.about) own_text += key.size() + value.size();
  for (const auto& [key, value] : record.columns) own_text += key.size() + value.size();
  const auto is_readable = [&] {
    Reader reader({});
    if (count_ > 1 && format_->open != nullptr) reader.feed(format_->open(record));
    reader.feed(text);
    reader.feed(format_->close);
    reader.finish();
    const Batch batch = reader.take_batch();
    return batch.size() == 1 && batch.record(0).error.empty();
  };
  size_ += text.size();
  if (!format_->close.empty() && size_ + format_->close.size() > kLargestDocument) {
    found.push_back(
        fmt::format("the document is larger than {} MiB, so Ninefold cannot read it "
                    "back; write it in parts, or as lines",
                    kLargestDocument >> 20));
  } else if (own_text > kSurelyReadable && !is_readable()) {
    found.emplace_back(
        "its texts are too long for Ninefold to read it back; --bare leaves them out");
  }
  return found;
}

std::string Writer::finish() const { return std::string(count_ == 0 ? "" : format_->close); }

}  // namespace ninefold::formats
