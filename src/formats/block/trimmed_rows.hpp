// A spreadsheet's blanks are empty fields, and editors and chat programs trim those at the end of
// a row. With `>` for a tab:
//
//     5>3>>>7                 5>3>>>7>>>>
//     6>>>1>9>5       -->     6>>>1>9>5>>>
//     >9>8>>>>>6              >9>8>>>>>6>
#pragma once

#include <string_view>
#include <vector>

#include "formats/block/frame.hpp"

namespace ninefold::formats {

/// Whether a line may be such a row: values and empty fields, and no written blank.
bool is_sparse_row(std::string_view text);

/// Gives the rows their empty fields back. If any row still ends in one, then only the end of the
/// whole text was trimmed, and a short row before that stays a fault.
std::vector<FramedLine> with_trimmed_fields(std::vector<FramedLine> lines);

}  // namespace ninefold::formats
