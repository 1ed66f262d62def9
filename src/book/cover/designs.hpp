// The covers that need no picture. A design draws the art, and says where the type goes.
#pragma once

#include "book/cover/sheet.hpp"

namespace ninefold::book {

struct Palette {
  print::Colour ground;
  print::Colour ink;
  print::Colour accent;
};

/// A piece of type takes the largest size, up to its font's, at which it fits its box.
struct TypeSlot {
  print::Box box;
  print::Font font;
  print::Align align = print::Align::centre;
};

struct CoverLayout {
  /// The subtitle follows the title within the same box.
  TypeSlot title;
  TypeSlot subtitle;
  TypeSlot author;
  /// The square around a disc.
  print::Box badge;
  /// The place of the sample puzzle, or of an author's picture.
  print::Box panel;
  /// The title and the blurb on the back.
  print::Box back;
};

/// What a design draws with.
struct Easel {
  print::Canvas& canvas;
  CoverSheet sheet;
  Palette colours;
  const Stocked& sample;
  /// The texts for the sample's digits, if its section has symbols.
  std::vector<std::string> symbols;
};

struct CoverDesign {
  std::string_view name;
  Palette colours;
  CoverLayout (*lay_out)(const CoverSheet& sheet, const Palette& colours);
  /// Draws what lies behind the type, on the whole sheet.
  void (*draw_ground)(const Easel& easel, const CoverLayout& layout);
  /// Draws the sample puzzle, where there is no picture.
  void (*draw_panel)(const Easel& easel, const CoverLayout& layout);
};

/// The first is the default.
std::span<const CoverDesign> cover_designs();

/// Shows the sample on the back, if there is room for it to be read.
void draw_specimen(const Easel& easel, print::Box room);

/// White or a near black, whichever reads better on the ground.
print::Colour ink_on(print::Colour ground);

}  // namespace ninefold::book
