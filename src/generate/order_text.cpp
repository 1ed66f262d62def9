#include "generate/order_text.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/text/symbols.hpp"

namespace ninefold::generator {

std::vector<bool> to_pattern(const std::string& text) {
  const std::string plain = formats::to_plain_punctuation(text);
  std::vector<bool> pattern;
  for (const char c : plain)
    if (c > ' ' && !formats::contains("|+-,", c)) pattern.push_back(!formats::contains("._0", c));
  if (formats::side_of(pattern.size()) == 0)
    throw Error(fmt::format("the pattern has {} cells, which make no square", pattern.size()));
  return pattern;
}

void settle_shape(Order& order, const std::optional<Shape>& asked) {
  if (asked) {
    order.shape = *asked;
  } else if (!order.pattern.empty()) {
    order.shape = Shape::of_size(formats::side_of(order.pattern.size()));
  } else if (!order.near.empty()) {
    order.shape = order.near[0].shape;
  }
  // A line does not show its boxes.
  for (Puzzle& puzzle : order.exclude)
    if (puzzle.is_classic() && order.shape.has_boxes() && puzzle.shape.size() == order.shape.size())
      puzzle.shape = order.shape;
}

}  // namespace ninefold::generator
