#include "formats/links.hpp"

#include <fmt/core.h>

#include <charconv>

#include "formats/characters.hpp"
#include "formats/format.hpp"
#include "formats/json_values.hpp"
#include "formats/layouts.hpp"
#include "formats/lz_string.hpp"
#include "formats/symbols.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kSites =
    "sudokuwiki.org sudokuexchange.com sudoku.coach f-puzzles.com sudokupad.app "
    "crackingthecryptic.com";
constexpr std::string_view kVariants =
    "killer cage jigsaw irregular sudokux diagonal windoku hyper thermo arrow sandwich kropki "
    "knight antiking king's renban whisper palindrome consecutive samurai kenken kakuro str8ts";
constexpr std::string_view kPackedSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// A `+` stays, since payloads hold it.
std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* const digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

std::optional<std::string> parameter(std::string_view link, std::string_view name) {
  const std::vector<std::string_view> parts = split(link, "?&#;");
  for (std::size_t i = 1; i < parts.size(); ++i)
    if (parts[i].starts_with(name) && parts[i].substr(name.size()).starts_with('='))
      return percent_decoded(parts[i].substr(name.size() + 1));
  return std::nullopt;
}

/// Sudoku Exchange's short form: symbol n is the digit n % 10, and then n / 10 blanks.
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

/// Each cell is two digits in base 36: 1-9 given, 10-18 entered, and from 19 on 18 plus its marks.
Record read_sudokuwiki(std::string_view board) {
  if (board.size() < 3 || !is_letter(board[0]) || all(board, is_cell_character))
    return read_nine(board);
  if (!board.starts_with("S9B")) throw variant_rule(board.substr(0, 3));
  board.remove_prefix(3);
  if (board.size() != 162)
    throw Error(fmt::format("the link has {} cells, but a puzzle has 81", board.size() / 2));
  Record record = {.position = {.puzzle = {}, .entries = Grid(81)},
                   .play = {.centre = CandidateGrid(81)}};
  for (int cell = 0; cell < 81; ++cell) {
    unsigned code = 0;
    const char* const pair = &board[2 * cell];
    if (std::from_chars(pair, pair + 2, code, 36).ptr != pair + 2 || code > 18 + 511)
      throw Error(fmt::format("the link is damaged at r{}c{}", cell / 9 + 1, cell % 9 + 1));
    if (code <= 9) {
      record.position.puzzle.givens[cell] = code;
    } else if (code <= 18) {
      record.position.entries[cell] = code - 9;
    } else {
      record.play.centre[cell] = code - 18;
    }
  }
  return settled(std::move(record));
}

Error needs_server() {
  return Error(
      "this link holds only an id, which its site must look up; it cannot be read offline");
}

bool is_sudokupad_code(std::string_view id) {
  return id.size() > 40 && any(words("fpuz scl ctc scf"),
                               [&](std::string_view prefix) { return id.starts_with(prefix); });
}

Record read_sudokupad(std::string_view id) {
  if (!is_sudokupad_code(id)) throw needs_server();
  if (!id.starts_with("fpuz"))
    throw Error("SudokuPad's own " + quote(id.substr(0, 3)) +
                " code is not published; export it as f-puzzles");
  return read_fpuzzles(parse_json(lz_decompress(id.substr(id.starts_with("fpuzzles") ? 8 : 4))));
}

/// None if it holds no puzzle in a known way. A link that is alone on its line was meant as one.
std::optional<Record> read_link(std::string_view link, bool alone) {
  const std::string_view address = link.substr(0, link.find_first_of("?#"));
  const std::string lower = lower_case(address);
  const std::string_view last = trim(address, "/").substr(trim(address, "/").rfind('/') + 1);
  if (last.starts_with("SCv")) return read_sudokucoach_code(last);
  if (is_sudokupad_code(address)) return read_sudokupad(percent_decoded(address));
  if (contains(lower, "sudokupad.app/") || contains(lower, "crackingthecryptic.com/")) {
    std::string_view path =
        after(address, contains(address, ".app/") ? ".app/" : ".com/").value_or("");
    if (path.starts_with("sudoku/")) path.remove_prefix(7);
    const std::string id = parameter(link, "puzzleid").value_or(percent_decoded(path));
    return alone || is_sudokupad_code(id) ? std::optional(read_sudokupad(id)) : std::nullopt;
  }
  if (const auto payload = parameter(link, "load"); payload && contains(lower, "f-puzzles"))
    return read_fpuzzles(parse_json(lz_decompress(*payload)));

  const std::string_view variant = variant_named_in(address);
  if (!variant.empty() && (alone || link.size() > address.size() + 81)) throw variant_rule(variant);
  if (const auto board = parameter(link, "bd")) return read_sudokuwiki(*board);
  if (const auto cells = parameter(link, "s"); cells && contains(lower, "sudokuexchange")) {
    Record record = read_nine(all(*cells, is_cell_character) ? *cells : unpacked(*cells));
    const int level = to_number(parameter(link, "d").value_or("")).value_or(0);
    if (level >= 1 && level <= 4)
      record.about["level"] = words("Easy Medium Hard Diabolical")[level - 1];
    return record;
  }
  if (const auto cells = parameter(link, "puzzle"); cells && cells->size() >= 16)
    return Record{read_cell_text(*cells, {})};
  for (const std::string_view part : words(link, "/?&#="))
    if (part.size() > 40 && all(part, is_cell_character)) return read_nine(part);
  if (alone && (contains(lower, "/s/") || parameter(link, "id"))) throw needs_server();
  return std::nullopt;
}

class LinkFormat : public Format {
 public:
  using Format::Format;

  bool take(const Line& line) override {
    if (!any(line.text, [](char c) { return is_lower(c); })) return false;
    const std::vector<std::string_view> parts = words(line.text, " \t,\"'<>()[]|`");
    bool taken = false;
    for (const std::string_view part : parts) {
      // After a puzzle, a link is only its note.
      if (!taken && part.size() == 81 && all(part, is_cell_character)) return false;
      try {
        std::optional<Record> record = is_link(part)       ? read_link(part, parts.size() == 1)
                                       : parts.size() == 1 ? read_packed(part)
                                                           : std::nullopt;
        if (!record) continue;
        record->line = line.number;
        output().add(std::move(*record));
      } catch (const Error& error) {
        output().reject(line.number, error.what());
      }
      taken = true;
    }
    return taken;
  }

 private:
  /// Words and ids are made of the same symbols, so only a sound 9×9 counts.
  static std::optional<Record> read_packed(std::string_view word) {
    if (word.size() < 17 || !any(word, is_upper) || unpacked(word).size() != 81)
      return std::nullopt;
    Record record = read_nine(unpacked(word));
    if (!find_clashes(Shape(), record.position.puzzle.givens).empty() ||
        count(word, is_letter) < 10)
      return std::nullopt;
    return record;
  }
};

}  // namespace

bool is_link(std::string_view word) {
  return contains(word, "://") || word.starts_with("SCv") || is_sudokupad_code(word) ||
         any(words(kSites), [&](std::string_view site) {
           return after(word, site).value_or("").starts_with('/');
         });
}

std::string_view variant_named_in(std::string_view text) {
  const std::string lower = lower_case(text);
  for (const std::string_view variant : words(kVariants))
    if (contains(lower, variant)) return variant;
  return {};
}

std::string write_sudokuwiki(const Record& record) {
  constexpr std::string_view kAddress = "https://www.sudokuwiki.org/sudoku.htm?bd=";
  const Position& position = record.position;
  const CandidateGrid marks = centre_marks_to_write(record);
  if (is_unused(position.entries) && is_unused(marks))
    return fmt::format("{}{}", kAddress, write_sdm(record));
  const Grid filled = filled_cells(position);
  std::string board;
  for (int cell = 0; cell < 81; ++cell) {
    const std::uint64_t code = filled[cell] != 0
                                   ? filled[cell] + (position.puzzle.givens[cell] == 0 ? 9 : 0)
                               : marks[cell] != 0 ? 18 + marks[cell]
                                                  : 0;
    board += {to_lower(kSymbolOrder[code / 36]), to_lower(kSymbolOrder[code % 36])};
  }
  return fmt::format("{}S9B{}\n", kAddress, board);
}

std::string write_sudokuexchange(const Record& record) {
  return "https://sudokuexchange.com/play/?s=" + write_sdm(record);
}

std::unique_ptr<Format> make_link_format(Output& output) {
  return std::make_unique<LinkFormat>(output);
}

}  // namespace ninefold::formats
