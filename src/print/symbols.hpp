// Shapes or pictures in place of digits, for children.
#pragma once

#include <functional>
#include <span>

#include "ninefold/puzzle.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {

/// The glyphs for 1, 2, 3 and so on. `names` is the one word "shapes", or the files of pictures,
/// which `load` reads. Throws.
std::vector<Glyph> glyphs_named(std::span<const std::string> names,
                                const std::function<std::string(const std::string&)>& load);

/// Throws unless the puzzle can be printed with so many symbols.
void require_symbols_for(const Puzzle& puzzle, std::size_t count);

/// The texts that stand for the glyphs on this canvas. Throws for a bad picture.
std::vector<std::string> define_all(Canvas& canvas, std::span<const Glyph> glyphs);

}  // namespace ninefold::print
