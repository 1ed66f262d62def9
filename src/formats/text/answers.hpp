// An answer as a language model or a person writes it: a grid somewhere in a text, or a list of
// moves.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats {

/// The last grid in the text, in the puzzle's size and alphabet. Throws, with the cause, if there
/// is none, or if a broken one follows a grid that is not full.
Grid read_answer_grid(std::string_view text, const Puzzle& puzzle);

struct WrittenMove {
  Candidate candidate;
  bool places;
};

/// Reads "r1c3=4, r2c2<>7", "4r1c3" or "[[1, 3, 4]]". Throws unless all of the text is moves.
std::vector<WrittenMove> read_moves(std::string_view text, const Puzzle& puzzle);

}  // namespace ninefold::formats
