// Finds the links among the words of a line.
#include "formats/characters.hpp"
#include "formats/links/links.hpp"
#include "formats/markup.hpp"
#include "formats/stream/limits.hpp"
#include "formats/stream/wrapped_lines.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"
#include "rules/candidates.hpp"

namespace ninefold::formats {
namespace {

// The packed form of a puzzle has a symbol for each clue, and most of those are letters.
constexpr std::size_t kFewestClues = 17;
constexpr int kFewestPackedLetters = 10;
constexpr std::size_t kLongestWrappedLink = 64 << 10;

/// Reads a link that may be followed by the end of its sentence. Since a full stop is also a blank,
/// it stays if the puzzle is whole with it.
std::optional<Record> read_link_in_prose(std::string_view word, const Deal& deal) {
  if (!contains(".!?:;", word.back())) return read_link(word, deal);
  const std::string_view bare = word.substr(0, word.size() - 1);
  const std::string_view payload = bare.substr(bare.find_last_of("=/") + 1);
  const bool may_be_cells = payload.size() + 1 >= kFewestCells && !any(payload, is_lower);
  if (word.back() != '.' || !may_be_cells) return read_link(bare, deal);
  try {
    return read_link(word, deal);
  } catch (const Error&) {
    if (contains(payload, '.') && !is_grid_size(side_of(payload.size()))) throw;
    std::optional<Record> record = read_link(bare, deal);
    if (!record || !contains(payload, '.')) return record;
    // The dot may as well be the last cell, after one too many that has shifted the others.
    const Puzzle& puzzle = record->position.puzzle;
    if (!find_clashes(puzzle.shape, puzzle.givens).empty()) throw;
    record->warnings.emplace_back("the link's last dot is taken for the end of the sentence");
    return record;
  }
}

/// Browsers leave brackets and apostrophes in a saved game's address as they are, and a killer's
/// has a comma.
std::vector<std::string_view> words_among_links(std::string_view text) {
  if (!contains(text, "#game=") && !contains(text, "killersudoku"))
    return words(text, " \t,\"'<>()[]|`");
  std::vector<std::string_view> parts = words(text, " \t\"<>`");
  for (std::string_view& part : parts) part = trim(part, "'(),.");
  return parts;
}

/// A line of links, or of prose with links in it.
class LinkParser : public Parser {
 public:
  using Parser::Parser;

  bool take(const Line& line) override {
    if (!any(line.text, is_lower) && !contains(line.text, "S9B") && !is_packed_puzzle(line.text))
      return false;
    // A variant's id has commas, at which the line is split below.
    if (const std::string_view id = trim(line.text); is_solo_id(id)) {
      output().attempt(line.number, [&] { return read_solo_id(id); });
      return true;
    }
    if (const std::string id = percent_decoded(after(trim(line.text), "#").value_or(""));
        contains(line.text, "://") && is_solo_id(id)) {
      output().attempt(line.number, [&] { return read_solo_id(id); });
      return true;
    }
    const std::vector<std::string_view> parts = words_among_links(line.text);
    const bool has_puzzle = any(parts, is_grid_or_variant);
    bool taken = false;
    for (const std::string_view part : parts) {
      // After a puzzle, a link is only its note.
      if (!taken && is_grid_or_variant(part)) return false;
      try {
        taken |= take_word(part, parts.size() == 1, line.number);
      } catch (const Error& error) {
        // Before a puzzle, a link that cannot be read is only its source.
        if (has_puzzle && !has_payload(part)) continue;
        settle_strays(line.number);
        output().reject(line.number, error);
        taken = true;
      }
    }
    return taken;
  }

 private:
  /// Lines of a list are this close, with an empty one between them.
  static constexpr std::uint64_t kFarthestInList = 2;

  bool take_word(std::string_view word, bool is_alone, std::uint64_t line) {
    if (!is_link(word) && !is_alone) return false;
    std::optional<Record> record =
        is_link(word) ? read_link_in_prose(word, output().deal) : read_packed(word);
    if (!record && is_link(word) && is_alone) {
      if (last_line_ != 0 && line <= last_line_ + kFarthestInList) throw unknown_link(word);
      if (!strays_.empty() && line > strays_.back().first + kFarthestInList) strays_.clear();
      if (strays_.size() < kMostStrays) strays_.emplace_back(line, word);
    }
    if (!record) return false;
    settle_strays(line);
    record->line = line;
    if (contains(word, "#game=")) {
      output().add_saved(std::move(*record));
    } else {
      output().add(std::move(*record));
    }
    return true;
  }

  /// An address by itself may be the source of a grid. Next to a puzzle's link it is an item of the
  /// same list, and must not vanish from it.
  void settle_strays(std::uint64_t line) {
    if (!strays_.empty() && line <= strays_.back().first + kFarthestInList)
      for (const auto& [number, link] : strays_) output().reject(number, unknown_link(link));
    strays_.clear();
    last_line_ = line;
  }

  /// Words and ids are made of the same symbols, so only a sound 9×9 counts.
  static std::optional<Record> read_packed(std::string_view word) {
    if (word.size() < kFewestClues || !any(word, is_upper) || unpacked(word).size() != 81)
      return std::nullopt;
    Record record = read_nine(unpacked(word));
    if (!find_clashes(Shape(), record.position.puzzle.givens).empty() ||
        count(word, is_letter) < kFewestPackedLetters)
      return std::nullopt;
    return record;
  }

  static constexpr std::size_t kMostStrays = 10'000;

  /// Lone addresses that hold no puzzle, by their lines; and the line of the last link that did.
  std::vector<std::pair<std::uint64_t, std::string>> strays_;
  std::uint64_t last_line_ = 0;
};

bool ends_in_cut_link(std::string_view line) {
  if (!contains(line, "://") || contains(line, "seed=")) return false;
  const std::vector<std::string_view> parts = words_among_links(line);
  const std::string_view word = parts.back();
  if (!contains(word, "://") || any(parts, is_grid_or_variant)) return false;
  try {
    return !read_link_in_prose(word, {}) && (is_puzzle_link(word) || is_digit(word.back()));
  } catch (const Error&) {
    return true;
  }
}

bool may_be_more_link(std::string_view word) {
  return !contains(word, "://") && !is_grid_or_variant(word);
}

std::unique_ptr<Parser> make_whole_link_parser(Output& output) {
  return std::make_unique<LinkParser>(output);
}

}  // namespace

std::unique_ptr<Parser> make_link_parser(Output& output) {
  return make_unwrapping_parser(
      output, {make_whole_link_parser, ends_in_cut_link, may_be_more_link, kLongestWrappedLink});
}

}  // namespace ninefold::formats
