// From what each cell looks like to a position, with the help of the rules.
#pragma once

#include "photo/cells.hpp"

namespace ninefold::photo {

/// The likeliest position for what was seen. `blank` is an empty 9×9 with the rules that apply.
Record judge(const SeenCells& cells, const Puzzle& blank);

}  // namespace ninefold::photo
