// When an earlier step is dropped, a pattern may have a candidate that its text does not know.
#pragma once

#include "logic/board/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Adds to a step's text and highlights why it holds in spite of such `loose` candidates. The
/// checker must already have proved that it does.
void tie_loose_ends(const Board& board, std::vector<Candidate> loose, Step& step);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
