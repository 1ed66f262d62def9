// The exocet: whichever two digits the base cells hold, the targets hold the same two.
//
//     B B . | . . . | . . .      A digit in the base is barred from the rest of its box and line.
//     . . . | T . . | . . .      It still needs a place in each of three cross-lines. If the cells
//     . . . | . . . | T . .      other than the targets can serve only two of those, the third
//         ^   ^       ^          must be in a target.
//
// In a junior exocet the targets lie in the band of the base; in a senior one, not both do.
#pragma once

#include <optional>

#include "logic/board/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// A target is one cell; or two, of which one is taken by a digit that a house confines to them.
struct ExocetTarget {
  CellSet cells;
  std::optional<Truth> lock = {};
};

struct Exocet {
  CellSet base;
  /// The line and the box of the base.
  CellSet barred;
  HouseSet cross_lines;
  std::array<ExocetTarget, 2> targets;

  CellSet target_cells() const { return targets[0].cells | targets[1].cells; }
};

/// Calls `visit` with each way to give the digit a place in every one of the lines that lacks it,
/// among these cells, until it returns true. Returns whether it did.
template <class Visit>
bool any_serving(const Board& board, Digit digit, const HouseSet& lines, const CellSet& cells,
                 const Visit& visit, const CellSet& chosen = {}) {
  if (lines.empty()) return visit(chosen);
  if (!board.missing(lines.first()).has(digit))
    return any_serving(board, digit, lines.without_first(), cells, visit, chosen);
  for (const Cell cell : cells& board.places(lines.first(), digit))
    if (any_serving(board, digit, lines.without_first(), cells - board.layout().peers(cell), visit,
                    chosen | cell))
      return true;
  return false;
}

inline bool can_serve(const Board& board, Digit digit, const HouseSet& lines,
                      const CellSet& cells) {
  return any_serving(board, digit, lines, cells, [](const CellSet&) { return true; });
}

/// "r1c12,r2c4,r3c7"
std::string eureka_of(const Exocet& exocet, const Board& board);

/// The step with all that follows from the exocet, or nothing if it removes no candidate.
std::optional<Step> exocet_step(const Board& board, std::string_view technique,
                                const Exocet& exocet);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
