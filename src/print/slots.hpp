// Divides a page among square grids, each with a caption above it.
#pragma once

#include <algorithm>

#include "print/space.hpp"

namespace ninefold::print {

class Slots {
 public:
  /// Takes the number of columns, a multiple of `together` if it can, that gives the largest grids.
  Slots(Size body, int count, double caption, int together = 1)
      : body_(body), count_(count), caption_(caption) {
    for (int columns = 1; columns <= count; ++columns) {
      if (count % columns != 0 || (columns % together != 0 && count != together)) continue;
      const int rows = count / columns;
      const double side = std::min((body.width - 2 * kRim - gap() * (columns - 1)) / columns,
                                   (body.height - kRim - gap() * (rows - 1)) / rows - caption);
      // Grids side by side leave half of an upright page empty, which a small gain is not worth.
      if (side <= (rows == 1 && count > together && body.height > body.width ? 1.1 : 1) * side_)
        continue;
      side_ = side;
      columns_ = columns;
    }
  }

  int count() const { return count_; }
  double side() const { return side_; }
  void shrink_to(double side) { side_ = std::min(side_, side); }

  /// The grid's square; its caption is above it. Room that is left over is shared out.
  Box square(int index, Box body) const {
    const int rows = count_ / columns_;
    const int row = index / columns_;
    const double spare_width = body_.width - side_ * columns_ - gap() * (columns_ - 1);
    const double spare_height =
        body_.height - (side_ + caption_) * rows - gap() * (rows - 1) - kRim;
    const double across = std::min(spare_width / (columns_ + 1), gap());
    const double down = std::min(spare_height / (rows + 1), 2 * gap());
    return {body.x + (spare_width - across * (columns_ - 1)) / 2 +
                index % columns_ * (side_ + gap() + across),
            body.y + down + caption_ + row * (side_ + caption_ + gap() + down), side_, side_};
  }

 private:
  /// The room for the outer half of a grid's frame.
  static constexpr double kRim = 1.5;

  double gap() const { return std::min(body_.width, body_.height) / (count_ > 6 ? 32 : 22); }

  Size body_;
  int count_;
  double caption_;
  int columns_ = 1;
  double side_ = 0;
};

}  // namespace ninefold::print
