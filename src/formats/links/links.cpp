#include "formats/links/links.hpp"

#include <fmt/core.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/layouts.hpp"
#include "formats/links/lz_string.hpp"
#include "formats/markup.hpp"
#include "formats/text/symbols.hpp"
#include "formats/text/tags.hpp"
#include "formats/variants/documents.hpp"
#include "formats/variants/mentions.hpp"

namespace ninefold::formats {
namespace {

// A run of cells that is longer was meant as the puzzle.
constexpr std::size_t kLongestOtherPart = 40;
constexpr std::string_view kSites =
    "sudokuwiki.org sudokuexchange.com sudoku.coach f-puzzles.com sudokupad.app "
    "crackingthecryptic.com sudokumaker.app github.io puzz.link tinyurl.com";

/// Sites whose way to write a puzzle is not read, by a part of their address.
constexpr auto kUnreadSites = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"penpa", "Penpa+"},
    {"puzz.link", "puzz.link"},
});

/// A site that packs its JSON into one parameter of its address.
struct PackingSite {
  std::string_view site;
  std::string_view parameter;
  Record (*read)(const Json&);
};

constexpr auto kPackingSites = std::to_array<PackingSite>({
    {"f-puzzles", "load", read_fpuzzles},
    {"sudokustudio", "f", read_fpuzzles},
    {"sudokustudio", "b", read_sudoku_studio},
    {"sudokumaker", "puzzle", read_sudoku_maker},
});
constexpr std::string_view kPackedSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

std::optional<std::string> parameter(std::string_view link, std::string_view name) {
  const std::vector<std::string_view> parts = split(link, "?&#;");
  for (std::size_t i = 1; i < parts.size(); ++i)
    if (parts[i].starts_with(name) && parts[i].substr(name.size()).starts_with('='))
      return percent_decoded(parts[i].substr(name.size() + 1));
  return std::nullopt;
}

bool is_bare_sudokuwiki(std::string_view word) {
  return word.starts_with("S9B") && word.size() > 81;
}

Error needs_server() {
  return Error(
      "this link holds only an id, which its site must look up; it cannot be read offline");
}

/// The id in an address of SudokuPad, or of any host of Sudocle. It may hold slashes.
std::optional<std::string> sudokupad_code_in(std::string_view link) {
  const std::string decoded = percent_decoded(link.substr(0, link.find_first_of("?#")));
  std::vector<std::string> ids = {decoded};
  constexpr std::size_t kLongestHostAndPath = 200;
  for (std::size_t at = decoded.find('/'); at < kLongestHostAndPath; at = decoded.find('/', at + 1))
    if (!contains(std::string_view(decoded).substr(at + 1, kLongestOtherPart), '.'))
      ids.push_back(decoded.substr(at + 1));
  for (const char* const name : {"puzzleid", "id"})
    ids.push_back(parameter(link, name).value_or(""));
  ids.push_back("fpuz" + parameter(link, "fpuzzles").value_or(""));
  const auto found = std::find_if(ids.begin(), ids.end(), is_sudokupad_code);
  return found == ids.end() ? std::nullopt : std::optional(*found);
}

/// What the page's own addresses hold after their `#`.
std::optional<Record> read_own_link(std::string_view link, const Deal& deal) {
  link.remove_prefix(std::min(link.find('#'), link.size()));
  if (const auto game = parameter(link, "game")) return read_game(parse_json(*game));
  if (const auto code = parameter(link, "puzzle"); code && is_packed_puzzle(*code))
    return read_packed_puzzle(*code);
  const auto seed = parameter(link, "seed");
  if (!seed) return std::nullopt;
  if (!deal) throw Error("this link holds a seed, and only the generator can make its puzzle");
  const std::optional<int> size = to_number(parameter(link, "size").value_or("9"));
  if (!size) throw Error("the link's size is not a number");
  const auto is_symmetric = [](std::string_view part) {
    return split(part, "=")[0] == "symmetric";
  };
  return deal({.seed = *seed,
               .shape = Shape::of_size(*size),
               .level = parameter(link, "level").value_or("easy"),
               .symmetric = any(split(link, "#&"), is_symmetric),
               .rules = parameter(link, "rules").value_or("")});
}

std::string_view address_of(std::string_view link) {
  return link.substr(0, link.find_first_of("?#"));
}

/// Whether an address names a puzzle that only its site can look up.
bool holds_only_an_id(std::string_view link) {
  const std::string lower = lower_case(trim(address_of(link), "/"));
  const std::string_view path = after(after(lower, "://").value_or(lower), "/").value_or("");
  if (contains(lower, "sudokupad.") || contains(lower, "crackingthecryptic.com/"))
    return !path.empty() || parameter(link, "puzzleid");
  return (contains(lower, "sudoku") || contains(lower, "f-puzzles")) &&
         (contains(lower, "/s/") || parameter(link, "id")) && !contains(lower, "forum");
}

/// The links that hold a classic puzzle's cells, and nothing else that is read.
std::optional<Record> read_cells_link(std::string_view link, std::string_view lower) {
  if (const auto board = parameter(link, "bd")) return read_sudokuwiki(*board);
  if (const auto cells = parameter(link, "s"); cells && contains(lower, "sudokuexchange")) {
    Record record = read_nine(all(*cells, is_cell_character) ? *cells : unpacked(*cells));
    const int level = to_number(parameter(link, "d").value_or("")).value_or(0);
    if (level >= 1 && level <= 4)
      record.about["level"] = words("Easy Medium Hard Diabolical")[level - 1];
    return record;
  }
  if (const auto cells = parameter(link, "puzzle");
      cells && cells->size() >= 16 &&
      !(any(*cells, is_upper) && any(*cells, is_lower) && !contains(*cells, " alphabet=") &&
        !contains(*cells, " box=")))
    return Record{read_line_text(*cells, {})};
  for (const std::string_view part : words(link, "/?&#="))
    if (part.size() > kLongestOtherPart && all(part, is_cell_character)) return read_nine(part);
  return std::nullopt;
}

/// Beside the cells, a link's other parameters may name a rule, or hold its data.
void note_other_parameters(std::string_view link, Record& record) {
  Leftovers leftovers;
  for (const std::string_view part : words(link.substr(address_of(link).size()), "?&#")) {
    const std::string_view name = part.substr(0, part.find('='));
    const std::string value = percent_decoded(after(part, "=").value_or("true"));
    if (names_rules(name) || has_word(name, "type kind mode shape"))
      add_leftovers(name, value, leftovers);
  }
  for (Leftover& leftover : leftovers) record.unread.push_back(std::move(leftover.sentence));
}

}  // namespace

bool has_payload(std::string_view link) {
  return any(words(link, "?&#="), [](std::string_view part) {
    const int length = static_cast<int>(part.size());
    return part.size() > kLongestOtherPart &&
           ((count(part, is_upper) * 5 > length && !contains(part, '.')) ||
            count(part, [](char c) { return is_digit(c) || c == '.'; }) * 2 > length);
  });
}

Error unknown_link(std::string_view link) {
  const std::string lower = lower_case(address_of(link));
  for (const auto& [part, site] : kUnreadSites)
    if (contains(lower, part))
      return Error(fmt::format("this is a link of {}, whose puzzles cannot be read", site));
  const std::string_view rest = after(lower, "://").value_or(lower);
  return Error(fmt::format("this link to {} holds no puzzle in a way that is known",
                           quote(rest.substr(0, rest.find('/')))));
}

std::string unpacked(std::string_view packed) {
  std::string digits;
  for (const char c : packed.substr(0, 100)) {
    const std::size_t n = kPackedSymbols.find(c);
    if (n == std::string_view::npos) return "";
    digits.append(1, static_cast<char>('0' + n % 10)).append(n / 10, '0');
  }
  return digits;
}

Record read_nine(std::string_view digits) {
  if (digits.size() != 81)
    throw Error(fmt::format("the link has {} cells, but a puzzle has 81", digits.size()));
  return {read_cells(to_cells(digits), {})};
}

bool is_link(std::string_view word) {
  return contains(word, "://") || word.starts_with("SCv") || is_sudokupad_code(word) ||
         is_solo_id(word) || is_packed_puzzle(word) || is_bare_sudokuwiki(word) ||
         contains(word, ".html#") || any(words(kSites), [&](std::string_view site) {
           return after(word, site).value_or("").starts_with('/');
         });
}

bool is_puzzle_link(std::string_view word) {
  return !contains(word, ' ') && is_link(word) &&
         (!contains(word, "://") || has_payload(word) || holds_only_an_id(word) ||
          contains(word, ".html#"));
}

std::optional<Record> read_link(std::string_view link, const Deal& deal) {
  if (is_solo_id(link)) return read_solo_id(link);
  if (is_packed_puzzle(link)) return read_packed_puzzle(link);
  if (is_bare_sudokuwiki(link)) return read_sudokuwiki(link);
  if (std::optional<Record> own = read_own_link(link, deal)) return own;
  if (const std::string id = percent_decoded(after(link, "#").value_or("")); is_solo_id(id))
    return read_solo_id(id);
  const std::string_view address = trim(address_of(link), "/");
  const std::string lower = lower_case(address);
  const std::string_view last = address.substr(address.rfind('/') + 1);
  if (last.starts_with("SCv")) return read_sudokucoach_code(last);
  if (const auto id = sudokupad_code_in(link)) return read_sudokupad_code(*id);
  for (const auto& [site, name, read] : kPackingSites)
    if (const auto payload = parameter(link, name); payload && contains(lower, site))
      return read(parse_json(lz_decompress(*payload)));
  for (const char* const name : {"q", "puzzle"})
    if (const auto text = parameter(link, name); text && is_variant_text(*text))
      return Record{read_line_text(*text, {})};
  if (const auto board = parameter(link, "bd"); board && last.starts_with("killersudoku."))
    return read_sudokuwiki_killer(*board);

  const std::string_view variant = variant_named_within(lower);
  if (!variant.empty() && has_payload(link))
    throw Error(
        fmt::format("this link is to a variant ({}), and its site's way to write that is not "
                    "known; for a rule without a drawing, give the cells and --rules",
                    quote(variant)));
  if (std::optional<Record> record = read_cells_link(link, lower)) {
    note_other_parameters(link, *record);
    return record;
  }
  if (holds_only_an_id(link)) throw needs_server();
  const bool is_unread_site =
      any(kUnreadSites, [&](const auto& site) { return contains(lower, site.first); });
  if (has_payload(link) || (is_unread_site && link.size() > address.size() + 1))
    throw unknown_link(link);
  return std::nullopt;
}

std::string write_sudokuexchange(const Record& record) {
  return "https://sudokuexchange.com/play/?s=" + write_sdm(record);
}

}  // namespace ninefold::formats
