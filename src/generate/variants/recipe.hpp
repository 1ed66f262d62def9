// The kinds of rule that an order asks for.
#pragma once

#include <span>
#include <string_view>

#include "ninefold/generate.hpp"

namespace ninefold::generator {

/// An ingredient is a name that can be ordered. Most stand for one kind of rule, and some for two.
std::vector<std::string_view> all_ingredients();
/// The ingredient that makes rules of a kind; empty if the generator never does.
std::string_view ingredient_of(Rule::Kind kind);

class Recipe {
 public:
  /// Throws for an unknown kind, and for a part of the order that means nothing for a variant.
  explicit Recipe(const Order& order);

  std::span<const std::string_view> ingredients() const { return ingredients_; }
  bool has(Rule::Kind kind) const;
  /// An empty grid with the rules that need no drawing.
  const Puzzle& frame() const { return frame_; }

 private:
  std::vector<std::string_view> ingredients_;
  Puzzle frame_;
};

/// The usual shape for a size. A jigsaw may also have a size that no boxes fit. Throws.
Shape shape_for(int size, std::span<const std::string> rules);

}  // namespace ninefold::generator
