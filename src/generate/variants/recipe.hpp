// The kinds of rule that an order asks for.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "ninefold/generate.hpp"

namespace ninefold::generator {

/// A kind of rule that the generator can set. The kinds before `jigsaw` need no drawing.
enum class SettableKind : std::uint8_t {
  diagonal,
  windoku,
  disjoint,
  antiknight,
  antiking,
  nonconsecutive,
  jigsaw,
  killer,
  thermo,
  arrow,
  kropki,
  xv,
  oddeven,
  greaterthan,
  whispers,
  renban,
  sandwich,
};

/// The names of the kinds, in the order of SettableKind.
constexpr std::string_view kIngredients =
    "diagonal windoku disjoint antiknight antiking nonconsecutive jigsaw killer thermo arrow "
    "kropki xv oddeven greaterthan whispers renban sandwich";

std::string_view name_of(SettableKind ingredient);
/// The kind of a rule, or nothing if the generator never makes such a rule.
std::optional<SettableKind> ingredient_of(const Rule& rule);

class Recipe {
 public:
  /// Throws for an unknown kind, and for a part of the order that means nothing for a variant.
  explicit Recipe(const Order& order);

  std::span<const SettableKind> ingredients() const { return ingredients_; }
  bool has(SettableKind ingredient) const {
    return std::binary_search(ingredients_.begin(), ingredients_.end(), ingredient);
  }
  /// An empty grid with the rules that need no drawing.
  const Puzzle& frame() const { return frame_; }

 private:
  std::vector<SettableKind> ingredients_;
  Puzzle frame_;
};

/// The usual shape for a size. A jigsaw may also have a size that no boxes fit. Throws.
Shape shape_for(int size, std::span<const std::string> rules);

}  // namespace ninefold::generator
