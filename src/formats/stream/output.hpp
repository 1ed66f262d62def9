// Where parsers put their records, and all that lasts from one record to the next.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "formats/stream/batch.hpp"
#include "formats/stream/lines.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/row.hpp"
#include "formats/variants/unread.hpp"

namespace ninefold::formats {

/// A puzzle that one of the page's links names by its seed.
struct SeededPuzzle {
  std::string seed;
  Shape shape;
  std::string level;
  bool symmetric = false;
  /// The kinds of a variant, with commas between them.
  std::string rules = {};
};

/// Makes the puzzle, or throws. The generator stands above the formats, so it is handed in.
using Deal = std::function<Record(const SeededPuzzle&)>;

/// What the text between the records says about rules.
struct Asides {
  /// The rules that the last heading names. They concern the records that follow it.
  Leftovers heading = {};
  /// Whether a record has come since, so that the next line of text is a new heading.
  bool has_record = false;
  /// How many numbers and cells the text after the last drawn grid has listed.
  int items_after_grid = 0;
  /// Whether that text has been weighed against the grid, which takes a search.
  bool is_grid_weighed = false;
};

struct Output {
  /// The alphabet is spelled out here, never a range.
  ReadOptions options;
  Deal deal = {};
  CountSolutions count_solutions = {};
  Batch batch = {};
  /// Whether anything was meant as a puzzle, even a bad one.
  bool found_puzzle = false;
  /// Whether the last puzzle stood on one line, so that the next line should be one too.
  bool in_list = false;
  /// Whether `[Puzzle]` was met, so that other names in brackets start sections too.
  bool has_sections = false;
  /// Whether a header has named the columns, so that a row has only one puzzle.
  bool has_header = false;
  /// The header of the table being read, if it has a column for a title, a rule or the like.
  std::optional<Header> table = {};
  /// Whether a grid has ended with no empty line since.
  bool follows_grid = false;
  /// Lines of dashes that are a frame or empty rows: the first real row will tell.
  std::vector<Row> leading_dashes = {};
  /// What the comments since the last record say about the next drawn grid.
  About heading = {};
  /// The options for that grid, where a comment has given its boxes or alphabet.
  std::optional<ReadOptions> tagged = {};
  Asides asides = {};
  /// The last drawn grids, which the next may still complete: see drawn_grids.hpp.
  std::vector<Record> held = {};
  /// The last drawn puzzle, whose answer may follow.
  std::optional<Puzzle> drawn = {};

  const ReadOptions& grid_options() const { return tagged ? *tagged : options; }

  /// Passes the held grids on.
  void release();
  /// Call this before anything but a drawn grid goes into the batch.
  void start_record();
  void add(Record&& record);
  /// Whether no option or heading could make more of a 9×9 than its givens, so that add_plain() may
  /// stand for add().
  bool takes_plain() const {
    return options.alphabet.empty() && options.rules.empty() &&
           (!options.box || *options.box == Shape()) && asides.heading.empty();
  }
  void add_plain(const Grid9& givens, std::uint64_t line, std::string_view note = {},
                 std::string_view label = {}) {
    if (drawn || tagged || !held.empty() || !heading.empty()) start_record();
    batch.add_plain(givens, line, note, label);
    found_puzzle = asides.has_record = true;
  }
  /// Adds a saved game, which opens whatever its texts say about rules, unless it lists `unread`.
  void add_saved(Record record);
  /// Puts a record into the batch, with its rules checked.
  void pass(Record&& record, bool is_saved = false);

  void weigh(const Leftovers& leftovers, Record& record) const;
  /// Weighs the last heading against a record that has just been read.
  void put_under_heading(Record& record);
  /// Takes note of a line that is part of no record, in case it tells of a rule.
  void pass_over(const Line& line);

  /// Adds what `read` returns, or rejects the line with the Error that it throws.
  template <class Read>
  void attempt(std::uint64_t line, Read read) {
    try {
      Record record = read();
      record.line = line;
      add(std::move(record));
    } catch (const Error& error) {
      reject(line, error);
    }
  }

  void reject(std::uint64_t line, const Error& error);
  void reject(std::uint64_t line, std::string cause) {
    add({.line = line, .error = std::move(cause)});
  }
};

}  // namespace ninefold::formats
