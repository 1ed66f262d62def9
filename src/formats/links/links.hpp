// Links and codes that hold a puzzle. Nothing is fetched.
#pragma once

#include <string_view>

#include "formats/stream/output.hpp"

namespace ninefold::formats {

/// Whether a word is an address, or a site's code without one.
bool is_link(std::string_view word);

/// Whether it is also meant as a puzzle, unlike the address of a mere page.
bool is_puzzle_link(std::string_view word);
/// Whether an address holds packed data or cells, and not just the words of a page's name.
bool has_payload(std::string_view link);
/// The refusal of a link whose site or form is not known.
Error unknown_link(std::string_view link);
/// The puzzle in a link; none for the address of a mere page. Throws if the puzzle cannot be read.
std::optional<Record> read_link(std::string_view link, const Deal& deal);

/// Sudoku Exchange's short form: symbol n is the digit n % 10, and then n / 10 blanks. It is empty
/// for other text.
std::string unpacked(std::string_view packed);
/// Reads a 9×9 from its 81 cells. Like all the readers below, it throws for bad input.
Record read_nine(std::string_view digits);

Record read_sudokuwiki(std::string_view board);
Record read_sudokuwiki_killer(std::string_view board);
Record read_sudokucoach_code(std::string_view code);
bool is_sudokupad_code(std::string_view id);
Record read_sudokupad_code(std::string_view id);
bool is_solo_id(std::string_view word);
Record read_solo_id(std::string_view id);
bool is_packed_puzzle(std::string_view word);
Record read_packed_puzzle(std::string_view word);
/// Our own short code for a puzzle with its rules, without a line end.
std::string packed_text(Puzzle puzzle);

}  // namespace ninefold::formats
