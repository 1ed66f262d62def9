// How well a lattice lies on the lines of a photo.
#pragma once

#include "photo/lattice.hpp"

namespace ninefold::photo {

/// Whether lines are darker than what lies beside them, or lighter. On a screen with several fills
/// they can be `mixed`: either, or only the edge between two fills.
enum class Lines : std::uint8_t { dark, light, mixed };

class Survey {
 public:
  Survey(const Pyramid& photo, const Lattice& lattice, Lines lines);

  /// How much of the grid has a line within `reach` cells, less what the middles of its cells have,
  /// from 0 to 1.
  double score(double reach) const;
  /// Whether the lines between the boxes are the clearest.
  bool shows_boxes() const;
  /// Whether lines run through every row and column, and end at the border.
  bool is_whole_grid() const;
  /// The offsets of the lines that lie across this axis.
  std::vector<Offset> offsets(int axis, double reach) const;

 private:
  struct Ridge {
    int pixels_off = 0;
    /// How clearly a line is there, from 0 to 1.
    double presence = 0;
  };

  /// The side of a cell: on the line at `line`, and beside cell `along`. Both may be one outside.
  Ridge ridge(int axis, double line, int along, double reach) const;
  /// The presence of a line where none belongs: in the cell that follows this side.
  double clutter(int axis, int line, int along) const;

  Lines lines_;
  /// For each axis, and each third of a cell along the lines: the brightness across them.
  std::array<std::vector<float>, 2> profiles_;
};

/// The lattice, bent onto the photo's lines.
Lattice fitted(Lattice lattice, const Pyramid& photo, Lines lines);

}  // namespace ninefold::photo
