// Joins a puzzle or a link that a mail program has wrapped over several lines.
//
//     53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5
//     ....8..79
//
// Pieces are joined only if the first is no puzzle by itself, all but the last are equally wide,
// and together they make one. Otherwise each is read alone, and gets its own error.
#pragma once

#include <memory>
#include <string_view>

#include "formats/stream/format.hpp"

namespace ninefold::formats {

/// What a format of one line tells about its lines.
struct WrappableFormat {
  MakeParser* make_parser;
  /// Whether the line ends in a puzzle that is not whole. The parser must take any such line.
  bool (*is_cut_short)(std::string_view line);
  /// Whether a word may be a further piece.
  bool (*may_go_on_with)(std::string_view word);
  /// The most characters to join.
  std::size_t longest;
};

/// The format's own parser, which is given its lines whole.
std::unique_ptr<Parser> make_unwrapping_parser(Output& output, const WrappableFormat& format);

}  // namespace ninefold::formats
