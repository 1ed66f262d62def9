// What a contest hands out, and what its markers keep.
#pragma once

#include "contest/manifest.hpp"
#include "grid/language.hpp"
#include "print/canvas.hpp"

namespace ninefold::contest {

struct BookletStyle {
  print::Size paper;
  /// A leaf in front, which hides the first puzzle.
  bool has_cover = false;
  const Language* language = &english();

  int pages_before_puzzles() const { return has_cover ? 2 : 0; }
};

/// One PDF of the seats from `first` up to `end`, counted from 0, with a championship grid on each
/// page.
print::Printed draw_booklets(const Manifest& manifest, std::size_t first, std::size_t end,
                             const BookletStyle& style);

/// The round's title, if it has one, and the part.
std::string titled(const Manifest& manifest, const std::string& part);

/// Every seat's answers, as a PDF and as a table.
print::Printed draw_answer_key(const Manifest& manifest, const BookletStyle& style);
std::string answer_table(const Manifest& manifest);

}  // namespace ninefold::contest
