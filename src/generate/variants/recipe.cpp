#include "generate/variants/recipe.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/variants/variants.hpp"
#include "generate/checked_order.hpp"
#include "grid/suggestion.hpp"
#include "rules/kind.hpp"

namespace ninefold::generator {
namespace {

std::optional<SettableKind> find_ingredient(std::string_view name) {
  static const std::vector<std::string_view> names = formats::words(kIngredients);
  const auto known = std::find(names.begin(), names.end(), formats::rule_id(name));
  if (known == names.end()) return std::nullopt;
  return static_cast<SettableKind>(known - names.begin());
}

SettableKind ingredient_named(std::string_view name) {
  if (const std::optional<SettableKind> known = find_ingredient(name)) return *known;
  const std::vector<std::string_view> names = formats::words(kIngredients);
  throw Error(formats::quote(name) + " is not a rule to order" +
              suggestion(name, names, fmt::format(": give {}", fmt::join(names, ", "))));
}

void refuse_classic_parts(const Order& order) {
  if (order.se || names_other_scales(order))
    throw Error("a variant's only scale is stars, and so levels");
  for (const auto& [is_set, what] :
       {std::pair{!order.technique.empty() || !order.needs.empty(), "by a technique"},
        {order.minimal, "as minimal"},
        {!order.pattern.empty(), "on a pattern"},
        {!order.near.empty(), "near other puzzles"},
        {!order.alphabet.empty(), "in another alphabet"}})
    if (is_set) throw Error(fmt::format("only a classic puzzle can be ordered {}", what));
  if (order.shape.size() > Rule::kMaxSize)
    throw Error(fmt::format("a variant is at most {0}×{0}", Rule::kMaxSize));
}

}  // namespace

std::string_view name_of(SettableKind ingredient) {
  return formats::words(kIngredients)[static_cast<int>(ingredient)];
}

std::optional<SettableKind> ingredient_of(const Rule& rule) {
  if (rule.kind == Rule::Kind::difference || rule.kind == Rule::Kind::ratio)
    return SettableKind::kropki;
  if (rule.kind == Rule::Kind::odd || rule.kind == Rule::Kind::even) return SettableKind::oddeven;
  return find_ingredient(rules::kind_of(rule).id);
}

Recipe::Recipe(const Order& order) : frame_(Puzzle::blank(order.shape)) {
  for (const std::string& name : order.rules) ingredients_.push_back(ingredient_named(name));
  std::sort(ingredients_.begin(), ingredients_.end());
  ingredients_.erase(std::unique(ingredients_.begin(), ingredients_.end()), ingredients_.end());
  refuse_classic_parts(order);
  for (const SettableKind ingredient : ingredients_)
    if (ingredient < SettableKind::jigsaw) formats::add_undrawn_rule(frame_, name_of(ingredient));
  rules::require_sound_rules(frame_);
}

Shape shape_for(int size, std::span<const std::string> rules) {
  const bool is_jigsaw = formats::any(rules, [](const std::string& name) {
    return ingredient_named(name) == SettableKind::jigsaw;
  });
  return is_jigsaw && !is_grid_size(size) ? Shape::without_boxes(size) : Shape::of_size(size);
}

}  // namespace ninefold::generator
