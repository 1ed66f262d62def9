#include "generate/order_options.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/text/symbols.hpp"
#include "generate/criteria.hpp"
#include "generate/variants/recipe.hpp"

namespace ninefold::generator {
namespace {

/// In a drawing, `.`, `0` and `_` are blanks, frames and spaces are nothing, and all else is a
/// clue.
std::vector<bool> to_pattern(const std::string& text) {
  const std::string plain = formats::to_plain_punctuation(text);
  std::vector<bool> pattern;
  for (const char c : plain)
    if (c > ' ' && !formats::contains("|+-,", c)) pattern.push_back(!formats::contains("._0", c));
  if (formats::side_of(pattern.size()) == 0)
    throw Error(fmt::format("the pattern has {} cells, which make no square", pattern.size()));
  return pattern;
}

/// Takes the shape that was asked for, or else that of the pattern, or of the puzzles to start
/// from.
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

}  // namespace

void OrderOptions::declare(options::OptionSet& options) {
  using options::Option;
  const Option& size =
      options.add("--size", Option::Type::integer, "N", "The side of the grid; default: 9",
                  [this](const std::string& value) {
                    size_ = options::to_number(value, 1, 999);
                    // Only a jigsaw has a size without boxes, and --rules may come later.
                    if (*size_ < 4 || *size_ > Rule::kMaxSize) Shape::of_size(*size_);
                  });
  options.box("The rows and columns of a box, in place of a size", shape_).excludes(size);
  options.names("--rules", "RULE,...",
                fmt::format("Make a variant: {}", fmt::join(all_ingredients(), ", ")),
                order_.rules);
  declare_criteria(options, order_, "Make puzzles");
  options.text("--alphabet", "SYMBOLS", "Write it in these, such as the letters of a word",
               order_.alphabet);
  options.range("--clues", "A number of clues, or a range", order_.clues);
  options.names("--symmetry", "NAME,...",
                "none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal",
                order_.symmetries);
  options.flag("--minimal", "No single clue can be taken away", order_.minimal);
  options.text("--pattern", "FILE", "A drawing of the clue cells, with . for a blank", pattern_);
  const auto puzzles = [&](const char* name, const char* help, std::vector<std::string>& target) {
    options.add(name, Option::Type::puzzles, "FILE", help, [&target](const std::string& given) {
      if (given.empty()) throw Error("it needs a value");
      target.push_back(given);
    });
  };
  puzzles("--near", "Search among the neighbours of these puzzles", near_);
  puzzles("--exclude", "Leave out these puzzles and their isomorphs", exclude_);
}

Order OrderOptions::order(const TextOf& text_of, const PuzzlesOf& puzzles_of) const {
  Order order = order_;
  const std::optional<Shape> shape = size_ ? shape_for(*size_, order.rules) : shape_;
  for (const std::string& value : exclude_)
    for (Puzzle& puzzle : puzzles_of(value, {})) order.exclude.push_back(std::move(puzzle));
  for (const std::string& value : near_) {
    for (Puzzle& puzzle : puzzles_of(value, {.box = shape}))
      order.near.push_back(std::move(puzzle));
    if (order.near.empty()) throw Error(value + ": no puzzle found");
  }
  if (!pattern_.empty()) order.pattern = to_pattern(text_of(pattern_));
  settle_shape(order, shape);
  return order;
}

}  // namespace ninefold::generator
