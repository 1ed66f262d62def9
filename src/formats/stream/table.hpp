// The one table of formats: for each its name, what reads it, what writes it, and its room.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/stream/format.hpp"

namespace ninefold::formats {

/// What a format has room for.
enum Room : std::uint16_t {
  kEntries = 1 << 0,
  kCandidates = 1 << 1,
  /// Cells with one candidate, and entries if there is no room for them, look like givens.
  kBlursGivens = 1 << 2,
  kCornerMarks = 1 << 3,
  kColoursAndTime = 1 << 4,
  kSolution = 1 << 5,
  kNote = 1 << 6,
  /// A format without it refuses boxes that are not the usual ones.
  kAnyBox = 1 << 7,
  kAnyAlphabet = 1 << 8,
  /// A format without it refuses a variant.
  kRules = 1 << 9,
  /// The candidates of the puzzle itself, although not a player's.
  kOwnCandidates = 1 << 10,
  kDrawingsAndFog = 1 << 11,
};

enum class Records : std::uint8_t { lines, several, numbered, one };

struct Reading {
  /// A line is offered to the parsers by their turns, the most particular first.
  int turn = 0;
  MakeParser* make = nullptr;
  /// Whether the parser is tried on any input, rather than only when its format is named.
  bool is_detected = true;
};

using Write = std::string(const Record& record);
using Caveats = std::vector<std::string>(const Record& record);

struct Format {
  std::string_view name;
  /// Most need one parser, and some share theirs. The rest have no `make`.
  std::array<Reading, 4> read;
  /// One record's text, with its last line end. Null if it is only read.
  Write* write = nullptr;
  Records records = Records::one;
  /// 9 stands for only that size.
  int largest = Shape::kMaxSize;
  unsigned room = 0;
  /// Keys of Record::about, with spaces between them; a `*` stands for any ending.
  std::string_view about = {};
  /// What goes wrong in the program that the format is for, although the text has room for it.
  Caveats* caveats = nullptr;
  /// The text before the first record, and after the last.
  Write* open = nullptr;
  std::string_view close = {};
};

std::span<const Format> all_formats();

/// The names that ReadOptions::format takes, sorted; and those of the writers.
std::vector<std::string_view> format_names();
std::vector<std::string_view> writer_names();

}  // namespace ninefold::formats
