#include "cli/commands/order_options.hpp"

#include <fmt/format.h>

#include "cli/io/input.hpp"
#include "cli/io/pictures.hpp"
#include "formats/text/symbols.hpp"
#include "generate/order_text.hpp"
#include "generate/variants/recipe.hpp"

namespace ninefold::cli {
namespace {

std::vector<Puzzle> puzzles_in(const std::string& argument, const std::optional<Shape>& box) {
  std::vector<Puzzle> puzzles;
  for (Record& record : read_text_or_picture(read_whole(argument), argument, {.box = box})) {
    if (!record.error.empty())
      throw Error(fmt::format("{}:{}: {}", argument, record.line, record.error));
    puzzles.push_back(std::move(record.position.puzzle));
  }
  return puzzles;
}

}  // namespace

void OrderOptions::declare(Arguments& arguments) {
  const auto size = arguments.value("--size", "N", "The side of the grid; default: 9",
                                    [this](const std::string& value) {
                                      size_ = Arguments::to_number(value, 1, 999);
                                      // Only a jigsaw has such a size, and --rules may come later.
                                      if (*size_ < 4 || *size_ > Rule::kMaxSize)
                                        Shape::of_size(*size_);
                                    });
  arguments
      .value("--box", "RxC", "The rows and columns of a box, in place of --size",
             [this](const std::string& value) { shape_ = to_box(value); })
      .excludes(size);
  arguments.value(
      "--rules", "RULE,...",
      fmt::format("Make a variant: {}", fmt::join(formats::words(generator::kIngredients), ", ")),
      [this](const std::string& value) {
        if (formats::words(value, ", ").empty()) throw Error("it needs a value");
        for (const std::string_view name : formats::words(value, ", "))
          order_.rules.emplace_back(name);
      });
  arguments.level("How hard", order_.level);
  arguments.range("--se", "A range on Sudoku Explainer's scale", order_.se);
  arguments.range("--effort", "A range of seconds", order_.effort);
  arguments.range("--di", "A range of the Difficulty Index", order_.di);
  arguments.range("--te", "A range of trial-and-error depth", order_.te_depth);
  arguments.text("--requires", "ID", "A technique that explain's path uses; harder ones may follow",
                 order_.technique);
  arguments.text("--needs", "ID",
                 "A technique that solves it with the basics, where easier ones fail",
                 order_.needs);
  arguments.text("--alphabet", "SYMBOLS", "Write it in these, such as the letters of a word",
                 order_.alphabet);
  arguments.range("--clues", "A number of clues, or a range", order_.clues);
  arguments.value("--symmetry", "NAME,...",
                  "none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal",
                  [this](const std::string& value) {
                    for (const std::string_view name : formats::split(value, ","))
                      order_.symmetries.emplace_back(name);
                  });
  arguments.flag("--minimal", "No single clue can be taken away", order_.minimal);
  arguments.text("--pattern", "FILE", "A drawing of the clue cells, with . for a blank", pattern_);
  arguments.text("--near", "FILE", "Search among the neighbours of these puzzles", near_);
  arguments.text("--exclude", "FILE", "Leave out these puzzles and their isomorphs", exclude_);
}

Order OrderOptions::order() const {
  Order order = order_;
  const std::optional<Shape> shape = size_ ? generator::shape_for(*size_, order.rules) : shape_;
  if (!exclude_.empty()) order.exclude = puzzles_in(exclude_, std::nullopt);
  if (!near_.empty()) {
    order.near = puzzles_in(near_, shape);
    if (order.near.empty()) throw Error(near_ + ": no puzzle found");
  }
  if (!pattern_.empty())
    order.pattern = generator::to_pattern(read_whole(pattern_, kLargestTypedFile));
  generator::settle_shape(order, shape);
  return order;
}

}  // namespace ninefold::cli
