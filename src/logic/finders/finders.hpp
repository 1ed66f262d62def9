// A finder looks for one kind of pattern. It is pure: it sees a board, never the solution, and
// reports to a sink. catalogue.cpp declares each, and says which techniques it serves; the finders
// here take further arguments.
#pragma once

#include "logic/board/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

using Finder = Flow(const Board& board, Sink& sink);

Flow find_intersections(const Board& board, Sink& sink, bool from_boxes);

/// A size of 0 means five or more.
Flow find_naked_subsets(const Board& board, Sink& sink, int size);
Flow find_hidden_subsets(const Board& board, Sink& sink, int size);

/// Which houses may be a fish's bases and covers: rows against columns; boxes too; or any.
enum class FishKind : std::uint8_t { basic, franken, mutant };
/// A size of 0 means five or more.
Flow find_fish(const Board& board, Sink& sink, FishKind kind, int size, bool finned);
/// SDKSolve's method 4: houses of one type against houses of another.
Finder find_paired_fish;

}  // namespace ninefold::logic::NINEFOLD_WIDTH
