#include "generate/variants/recipe.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/variants/variants.hpp"
#include "generate/checked_order.hpp"
#include "grid/suggestion.hpp"
#include "rules/kind.hpp"

namespace ninefold::generator {
namespace {

/// A name without what people add or leave out: "X-sums" is "xsum", and "ten lines" is "ten".
std::string stem_of(std::string_view name) {
  std::string stem = formats::rule_id(name);
  std::erase(stem, ' ');
  for (const std::string_view ending : {"s", "line"})
    if (stem.ends_with(ending)) stem.resize(stem.size() - ending.size());
  return stem;
}

std::string_view ingredient_named(std::string_view name) {
  for (const Rule::Kind kind : rules::all_kinds())
    for (const std::string_view known : formats::words(rules::kind_of(kind).setting.names))
      if (stem_of(known) == stem_of(name)) return ingredient_of(kind);
  const std::vector<std::string_view> names = all_ingredients();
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

std::string_view ingredient_of(Rule::Kind kind) {
  const std::string_view names = rules::kind_of(kind).setting.names;
  return names.substr(0, names.find(' '));
}

std::vector<std::string_view> all_ingredients() {
  std::vector<std::string_view> names;
  for (const Rule::Kind kind : rules::all_kinds())
    if (const std::string_view name = ingredient_of(kind);
        !name.empty() && !formats::has(names, name))
      names.push_back(name);
  return names;
}

Recipe::Recipe(const Order& order) : frame_(Puzzle::blank(order.shape)) {
  for (const std::string& name : order.rules) ingredients_.push_back(ingredient_named(name));
  std::sort(ingredients_.begin(), ingredients_.end());
  ingredients_.erase(std::unique(ingredients_.begin(), ingredients_.end()), ingredients_.end());
  refuse_classic_parts(order);
  for (const std::string_view name : formats::undrawn_rules())
    if (formats::has(ingredients_, name)) formats::add_undrawn_rule(frame_, name);
  rules::require_sound_rules(frame_);
}

bool Recipe::has(Rule::Kind kind) const { return formats::has(ingredients_, ingredient_of(kind)); }

Shape shape_for(int size, std::span<const std::string> rules) {
  const bool is_jigsaw = formats::any(rules, [](const std::string& name) {
    return ingredient_named(name) == ingredient_of(Rule::Kind::jigsaw);
  });
  return is_jigsaw && !is_grid_size(size) ? Shape::without_boxes(size) : Shape::of_size(size);
}

}  // namespace ninefold::generator
