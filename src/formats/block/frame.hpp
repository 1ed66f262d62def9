// A grid drawn with bars between its boxes is read by those bars. What stands outside them is a
// margin, and where no blank is written, a digit's place between them tells its cell.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::formats {

struct FramedLine {
  std::string text;
  std::uint64_t number = 0;
};

/// Whether a line looks like one row of a grid, with bars between its boxes.
bool is_framed_row(std::string_view text);

/// Returns the lines of a frame, which are such rows and the dividers between them, without their
/// margins and with `.` for each blank.
std::vector<FramedLine> read_by_frame(std::vector<FramedLine> lines, std::string_view alphabet);

}  // namespace ninefold::formats
