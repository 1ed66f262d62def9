// The rules of variants in each format. All readers throw for what they cannot take whole.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/text.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {

/// Whether a word is meant as ISS text, or as a killer or jigsaw in a format of one line.
bool is_variant_text(std::string_view word);
Puzzle read_variant_text(std::string_view word);

/// Whether a word is a variant's text, or else the 81 cells of a classic puzzle.
bool is_grid_or_variant(std::string_view word);
Puzzle read_grid_or_variant(std::string_view word);

/// The start of a line shows whether it is ISS text.
constexpr std::size_t kEnoughToTellIss = 200;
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

/// The size of the jigsaw for which this has a label for each cell, or 0.
int layout_size(std::string_view labels);
/// The givens and then the labels, or the labels alone.
Puzzle read_jigsaw(std::string_view text);

/// The names that ReadOptions::rules takes: those of the kinds that need no drawing.
std::vector<std::string_view> undrawn_rules();
/// The id of a rule whose name a person has typed: "Anti-Knight" is "antiknight".
std::string rule_id(std::string_view name);
/// Throws for a name that is not one of those.
void add_undrawn_rule(Puzzle& puzzle, std::string_view name);

// What the readers share.

/// A kind, and its spelling in some format.
struct Spelled {
  Rule::Kind kind;
  const rules::Spelling& spelling;
};

/// All that a format calls by this name, in any letter case.
std::vector<Spelled> spelled_as(std::vector<rules::Spelling> rules::Spellings::* format,
                                std::string_view name);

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
/// The bans that hold where all white and black dots are given, or all Xs and Vs.
std::vector<Rule> strict_kropki(const Puzzle& puzzle);
std::vector<Rule> strict_xv(const Puzzle& puzzle);
/// The rules for some cells that bear the mark of a kind: one for each, or one for all.
void add_marked(Puzzle& puzzle, Rule::Kind kind, std::span<const int> marked);
/// Adds a line, unless it is too short to say anything, as a bulb alone is.
void add_line(Puzzle& puzzle, Rule line);
/// Adds an arrow whose line starts in its circle. A pill is read rightwards or downwards.
void add_arrow(Puzzle& puzzle, Rule::Kind kind, std::vector<int> circle, std::span<const int> line);
/// The row or column that a clue at this place outside the grid looks along; empty if there is
/// none.
std::vector<int> line_seen_from(int row, int column, int size);
/// The same for a clue on a rising or a falling diagonal.
std::vector<int> diagonal_seen_from(int row, int column, bool is_rising, int size);
/// The four cells around a corner. Corners are numbered row by row, those on the border included.
std::vector<int> cells_at_corner(int corner, int size);
/// Reads a clue such as "2312" into the rule's counts and digits.
void read_look_and_say(std::string_view clue, int size, Rule& rule);
/// A setter's name for a rule, made short and safe to print.
std::string rule_name(std::string_view text);
/// A cage for each area. A cell names its area, and one cell of each has the total.
void add_cages(const std::vector<int>& areas, const std::vector<int>& totals, Puzzle& puzzle);
/// The sorted groups of a rule of the whole grid, such as a windoku's windows, for these boxes.
std::vector<std::vector<int>> groups_of(Rule::Kind kind, Shape shape);
/// Extra regions that are all the groups of such a rule become that rule.
void recognise_groups(Puzzle& puzzle);
/// Disjoint groups as f-puzzles and SudokuPad mean them: on a jigsaw, a group is the nth cell of
/// each region, and not of each of the usual boxes.
void add_disjoint_by_regions(Puzzle& puzzle);

}  // namespace ninefold::formats
