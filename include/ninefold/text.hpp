// Reading and writing puzzles. The formats are listed in docs/formats.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold {

struct ReadOptions {
  std::string format = {};        ///< Empty detects it from the content.
  std::string alphabet = {};      ///< Such as "0-F" or "WORDGAMES". Empty detects it.
  std::optional<Shape> box = {};  ///< Empty takes the drawn boxes, or else the usual shape.
};

struct Record {
  Position position = {};
  std::uint64_t line = 0;  ///< Where it starts, or where its error is; counted from 1.
  std::string note = {};   ///< The other fields on its line.
  std::string error = {};  ///< Why it could not be read; empty if it could.
};

/// Every record in the text, bad ones included. Throws only for bad options.
std::vector<Record> read(std::string_view text, const ReadOptions& options = {});

/// The one position in the text. Throws if it is bad, or there are none or several.
Position parse(std::string_view text, const ReadOptions& options = {});

/// The givens as one line, with `.` for a blank.
std::string to_line(const Puzzle& puzzle);
/// A grid, such as a solution, as one line in a puzzle's alphabet.
std::string to_line(const Grid& grid, const Puzzle& puzzle);

}  // namespace ninefold
