// A cover is one sheet: the back, the spine and the front, with the measures of Amazon's print on
// demand.
#pragma once

#include "book/pages.hpp"

namespace ninefold::book {

constexpr double kBleed = 0.125 * print::kInch;
/// Type must keep this far from where the sheet is cut.
constexpr double kSafeMargin = 0.25 * print::kInch;
/// A fold may wander by this much.
constexpr double kSpineMargin = print::kInch / 16;
constexpr int kFewestPagesForSpineText = 80;

constexpr print::Box inset(print::Box box, double by) {
  return {box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

/// The part of a box that starts at these shares of its width and height, and takes these.
constexpr print::Box part_of(print::Box box, double left, double top, double width, double height) {
  return {box.x + left * box.width, box.y + top * box.height, width * box.width,
          height * box.height};
}

struct CoverSheet {
  CoverSheet(const Plan& plan, int page_count)
      : back{kBleed, kBleed, plan.trim.width, plan.trim.height},
        spine{back.right(), kBleed, spine_width(plan, page_count), back.height},
        front{spine.right(), kBleed, back.width, back.height},
        whole{0, 0, front.right() + kBleed, front.bottom() + kBleed} {}

  print::Box front_with_bleed() const { return {front.x, 0, whole.width - front.x, whole.height}; }
  print::Box barcode() const {
    constexpr print::Size kBarcode = {2 * print::kInch, 1.2 * print::kInch};
    return {back.right() - kSafeMargin - kBarcode.width,
            back.bottom() - kSafeMargin - kBarcode.height, kBarcode.width, kBarcode.height};
  }

  /// The first three are as they will be trimmed.
  print::Box back;
  print::Box spine;
  print::Box front;
  print::Box whole;
};

}  // namespace ninefold::book
