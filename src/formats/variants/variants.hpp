// The rules of variants in each format. All readers throw for what they cannot take whole.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/text.hpp"

namespace ninefold::formats {

/// Whether a word is meant as ISS text, or as a killer or jigsaw in a format of one line.
bool is_variant_text(std::string_view word);
Puzzle read_variant_text(std::string_view word);

/// Whether a word is a variant's text, or else the 81 cells of a classic puzzle.
bool is_grid_or_variant(std::string_view word);
Puzzle read_grid_or_variant(std::string_view word);

bool is_iss(std::string_view text);

/// White space means nothing in ISS text, so a line is split where its words no longer look like
/// items.
struct SplitIss {
  /// The items, joined without any white space.
  std::string items;
  std::string_view rest;
};

SplitIss split_iss(std::string_view line);
bool starts_iss(std::string_view line);
bool starts_with_shape(std::string_view items);
/// Adds its items to a puzzle that other parts of the text gave, if there is one.
Puzzle read_iss(std::string_view text, std::optional<Puzzle> base = {});
/// One line, without a line end.
std::string iss_text(const Puzzle& puzzle);
/// The names of ISS's truth tables.
std::string iss_key(const Rule& rule, Shape shape);
constexpr std::string_view kIssKeySymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The total and the weights of the sum that says what an arrow with such a pill does.
std::string iss_arrow_weights(int pill, std::size_t cells);
/// The diagonal that ISS takes a little killer at this cell to mean; empty if none.
std::vector<int> iss_diagonal(int first, int size);

/// The size of the jigsaw for which this has a label for each cell, or 0.
int layout_size(std::string_view labels);
/// The givens and then the labels, or the labels alone.
Puzzle read_jigsaw(std::string_view text);

/// The names that ReadOptions::rules takes.
constexpr std::string_view kUndrawnRules =
    "diagonal windoku disjoint antiknight antiking nonconsecutive";
/// The id of a rule whose name a person has typed: "Anti-Knight" is "antiknight".
std::string rule_id(std::string_view name);
/// Throws for a name that is not one of those.
void add_undrawn_rule(Puzzle& puzzle, std::string_view name);

// What the readers share.

/// The refusal of a rule that Ninefold does not have. It also goes into Record::unread.
class UnknownRule : public Error {
 public:
  using Error::Error;
};

UnknownRule unknown_rule(std::string_view name);

/// Runs `read`, and puts the key or place before the cause of its error.
template <class Read>
void within(std::string_view place, Read read) {
  const auto placed = [&](const Error& error) {
    return "in " + std::string(place) + ": " + error.what();
  };
  try {
    read();
  } catch (const UnknownRule& error) {
    throw UnknownRule(placed(error));
  } catch (const Error& error) {
    throw Error(placed(error));
  }
}

/// The entry of Record::unread for drawings that were not understood.
std::string unread_drawings(std::string_view which);
/// An empty puzzle with the usual boxes, or without any where the size has none.
Puzzle blank_of_size(int size);
/// Replaces the boxes by regions, given each cell's label; a cell with an empty label is in no
/// region. Regions that are boxes give a classic grid.
void set_regions(Puzzle& puzzle, const std::vector<std::string>& labels);
/// Adds a rule, unless the puzzle has it already.
void add_rule(Puzzle& puzzle, Rule rule);
void add_diagonals(Puzzle& puzzle);
/// The cell at a row and column, counted from 0. The error for one outside the grid quotes
/// `spelling`.
int cell_at(int row, int column, int size, std::string_view spelling);
/// The cell with a name such as "r4c5" or "R4C5".
int cell_named(std::string_view name, int size);
/// The cells from this one on, to the edge of the grid.
std::vector<int> ray_from(int row, int column, int down, int right, int size);
/// The pairs that bear a mark of these kinds, one after another.
std::vector<int> marked_pairs(const Puzzle& puzzle, std::initializer_list<Rule::Kind> kinds);
/// A rule for each marked cell, against the neighbours that have no mark.
void add_fortress(Puzzle& puzzle, Rule::Kind kind, std::span<const int> marked);
/// A cage for each area. A cell names its area, and one cell of each has the total.
void add_cages(const std::vector<int>& areas, const std::vector<int>& totals, Puzzle& puzzle);
/// The sorted cells of a windoku's windows or of the disjoint groups, for these boxes.
std::vector<std::vector<int>> groups_of(Rule::Kind kind, Shape shape);
/// Extra regions that are all those windows or groups become that rule.
void recognise_groups(Puzzle& puzzle);
/// Disjoint groups as f-puzzles and SudokuPad mean them: on a jigsaw, a group is the nth cell of
/// each region, and not of each of the usual boxes.
void add_disjoint_by_regions(Puzzle& puzzle);

}  // namespace ninefold::formats
