// The text of each cell to a position: blanks, alphabets and numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ninefold/text.hpp"

namespace ninefold::formats {

using CellTexts = std::vector<std::string>;

/// The order in which ranges such as 0-F run.
constexpr std::string_view kSymbolOrder = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// An error that lies in one cell.
class CellError : public Error {
 public:
  CellError(int cell, const std::string& message) : Error(message), cell_(cell) {}
  int cell() const { return cell_; }

 private:
  int cell_;
};

/// Spells out the ranges in an alphabet such as "1-9A-P". Throws if it is not one.
std::string expand_alphabet(std::string_view spelling);

CellTexts to_cells(std::string_view characters);

/// The side of a grid with this many cells, or 0 if there is no whole one.
int side_of(std::size_t cell_count);

/// Says that a line's cells make no grid, and what was probably meant.
std::string wrong_cell_count(std::size_t cell_count);

/// Whether a field is a number such as `4.3E+78`, and what to say if so.
bool is_rounded_puzzle(std::string_view field);
std::string rounded_puzzle(std::string_view field);

/// Undoes how spreadsheets and programs write a missing value or a whole number.
std::string_view plain_field(std::string_view field);

/// The shape for a grid of this size, given the options. Throws if they disagree.
Shape shape_for(int size, const ReadOptions& options);

/// The alphabet that these cells would be read in; none if they do not show one.
std::optional<std::string> detected_alphabet(const CellTexts& cells);

/// The cells of a text that holds them all: a character each, or separate numbers. Throws.
CellTexts split_cells(std::string_view text);

/// Reads a square number of cells. Throws.
Position read_cells(const CellTexts& cells, const ReadOptions& options);
Position read_cell_text(std::string_view text, const ReadOptions& options);

}  // namespace ninefold::formats
