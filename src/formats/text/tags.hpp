// What a puzzle's cells do not show stands after them, as tags: `box=3x2` for boxes that are not
// the usual ones, and `alphabet=WORDGAMES` for symbols that would not be detected. A drawn grid has
// the same tags in a comment above it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ninefold/text.hpp"

namespace ninefold::formats {

/// The tags that a reader needs for this puzzle, each after a space. Most puzzles need none.
std::string tags_of(const Puzzle& puzzle);

/// The tag that gives a shape's boxes. It is empty for the usual boxes.
std::string box_tag(Shape shape);
std::string alphabet_tag(const Puzzle& puzzle);

struct AroundTags {
  std::string_view before;
  std::string_view after;
};

/// Sets the options from the tags in a text, if it has any. Throws for a tag that is malformed.
std::optional<AroundTags> take_tags(std::string_view text, ReadOptions& options);

/// Reads a field that holds one puzzle as to_line() writes it: cells or a variant, and any tags.
Position read_line_text(std::string_view text, const ReadOptions& options);

}  // namespace ninefold::formats
