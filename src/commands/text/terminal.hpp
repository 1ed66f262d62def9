// Colour and drawn grids, for a person at a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::commands {

enum class Ink : std::uint8_t { plain, bold, dim, blue, green, yellow, red, magenta, cyan };

struct Stroke {
  std::string text;
  Ink ink = Ink::plain;
};

class Terminal {
 public:
  /// Makes none: the results go to a file or a program.
  Terminal() = default;
  /// `columns` is 0 if the width is not known.
  Terminal(bool has_colour, std::size_t columns)
      : present_(true), colour_(has_colour), columns_(columns) {}

  /// Whether the results go to a terminal, as text.
  bool is_present() const { return present_; }
  std::string paint(const Stroke& stroke) const;
  /// Breaks long lines between words, keeping their indent. Off a terminal it changes nothing.
  std::string wrap(std::string_view text) const;
  /// A framed grid; each cell is a few strokes of ASCII. A jigsaw's regions stand beside it as
  /// letters.
  std::string draw(const Puzzle& puzzle, const std::vector<std::vector<Stroke>>& cells) const;
  /// The givens in bold, the other values in blue, and the marked cells in red.
  std::string draw(const Puzzle& puzzle, const Grid& values,
                   const std::vector<int>& marked = {}) const;

 private:
  bool present_ = false;
  bool colour_ = false;
  std::size_t columns_ = 0;
};

}  // namespace ninefold::commands
