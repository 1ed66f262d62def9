// Reading and writing puzzles. The formats are listed in docs/formats.md.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ninefold/drawing.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold {

struct ReadOptions {
  std::string format = {};        ///< Empty detects it from the content.
  std::string alphabet = {};      ///< Such as "0-F" or "WORDGAMES". Empty detects it.
  std::optional<Shape> box = {};  ///< Empty takes the drawn boxes, or else the usual shape.
  /// Rules to add to every puzzle, of the kinds that need no drawing, such as "antiknight".
  std::vector<std::string> rules = {};
  /// Whether a record with a rule that was not read is taken with the rest, and not refused.
  bool ignore_unread = false;
};

/// What a player keeps besides the entries. Each grid is empty or has an item for every cell.
struct Play {
  CandidateGrid corner = {};
  /// Once every empty cell has centre marks, they are also the candidates in Position::marks.
  CandidateGrid centre = {};
  Grid colours = {};  ///< 1 to 9, or 0 for none.
  std::map<Candidate, int> mark_colours = {};
  int seconds = 0;
  /// Whether the page shows the candidates by itself, if the game says.
  std::optional<bool> auto_candidates = {};

  friend bool operator==(const Play&, const Play&) = default;
};

/// One puzzle of an input, with all that the text says about it, or else the error that it has.
struct Record {
  Position position = {};
  std::uint64_t line = 0;  ///< Where it starts, or where its error is; counted from 1.
  std::string note = {};   ///< The other fields on its line.
  std::string error = {};  ///< Why it could not be read; empty if it could.
  /// Texts by key: "title", "author", "source", "player", and those in docs/saved-game.md.
  std::map<std::string, std::string> about = {};
  Play play = {};
  Grid solution = {};  ///< As the text gives it, if it does. It may be wrong.
  /// What the reader passed over in this record.
  std::vector<std::string> warnings = {};
  /// The other fields by their names, where a header or an object names them.
  std::vector<std::pair<std::string, std::string>> columns = {};
  /// Signs of a rule that was not read, a sentence each. The record then has an error, unless the
  /// rules read have one solution and it is the stored one. Rules in prose are only quoted here,
  /// and only if the rules read have no single solution.
  std::vector<std::string> unread = {};
  /// For a photo, the cells whose reading is in doubt, or was mended.
  std::optional<std::vector<int>> unsure = {};
  /// What the setter drew besides the rules that were read, from the back to the front.
  std::vector<Drawing> drawings = {};
  std::optional<Fog> fog = {};
};

/// Every record in the text, bad ones included. Throws only for bad options.
std::vector<Record> read(std::string_view text, const ReadOptions& options = {});

/// Reads records as read() does, from text that comes in pieces of any size, so that memory need
/// not grow with the text.
class RecordStream {
 public:
  /// Throws for bad options.
  explicit RecordStream(const ReadOptions& options = {});
  RecordStream(RecordStream&& other) noexcept;
  RecordStream& operator=(RecordStream&& other) noexcept;
  ~RecordStream();

  /// feed() and finish() return the records that have become complete. Nothing may follow finish().
  std::vector<Record> feed(std::string_view bytes);
  std::vector<Record> finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The one position in the text. Throws if it is bad, or there are none or several.
Position parse(std::string_view text, const ReadOptions& options = {});

struct Written {
  std::string text;
  /// The warnings name what the format has no room for.
  std::vector<std::string> warnings;
};

/// Writes records as a whole file. Throws for an unknown format, a bad record, or a size that the
/// format cannot hold.
Written write(std::span<const Record> records, std::string_view format);

/// The givens as one line, with `.` for a blank. A variant is written as ISS text, with its rules.
/// Boxes and alphabets that a reader would not guess follow after a space: `box=3x2`.
std::string to_line(const Puzzle& puzzle);
/// A grid, such as a solution, as one line in a puzzle's alphabet.
std::string to_line(const Grid& grid, const Puzzle& puzzle);

}  // namespace ninefold
