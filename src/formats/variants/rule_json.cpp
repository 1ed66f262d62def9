#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

Json list_of_rules(std::span<const Rule> rules, const Geometry& geometry) {
  Json list = Json::array();
  for (const Rule& rule : rules) {
    Json object = {{"kind", rules::kind_of(rule).id}};
    for (const int cell : rule.cells) object["cells"].push_back(geometry.name(Cell(cell)));
    if (rule.value != 0) object["value"] = rule.value;
    if (!rule.digits.empty()) object["digits"] = rule.digits;
    if (!rule.numbers.empty()) object["numbers"] = rule.numbers;
    if (!rule.pattern.empty()) object["pattern"] = rule.pattern;
    if (!rule.parts.empty()) object["parts"] = list_of_rules(rule.parts, geometry);
    if (!rule.name.empty()) object["name"] = rule.name;
    list.push_back(std::move(object));
  }
  return list;
}

Rule rule_in(const Json& object, int size) {
  const std::string id = text_of(required(object, "kind"), "kind");
  const std::optional<Rule::Kind> kind = rules::kind_named(id);
  if (!kind) throw unknown_rule(id);
  for (const auto& item : object.items())
    if (!is_among(item.key(), "kind cells value digits numbers pattern parts name"))
      throw unknown_rule(id + " with " + item.key());
  return {*kind,
          cells_named(member(object, "cells"), size),
          clue_of(member(object, "value"), 0),
          list_at(object, "digits",
                  [&](const Json& digit) { return number_of(digit, "digits", 1, size); }),
          list_at(object, "numbers", [](const Json& number) { return clue_of(number, 0); }),
          text_of(member(object, "pattern"), "pattern"),
          list_at(object, "parts", [&](const Json& part) { return rule_in(part, size); }),
          rule_name(text_of(member(object, "name"), "name"))};
}

}  // namespace

Json rules_to_json(const Puzzle& puzzle) {
  return list_of_rules(puzzle.rules, Geometry(puzzle.shape));
}

void read_rules(const Json& list, Puzzle& puzzle) {
  if (items_of(list, "rules").size() > Rule::kMaxCount)
    throw Error(fmt::format("the puzzle has more than {} rules", Rule::kMaxCount));
  for (const Json& object : list)
    within(fmt::format("rule {}", puzzle.rules.size() + 1),
           [&] { puzzle.rules.push_back(rule_in(object, puzzle.shape.size())); });
  rules::require_sound_rules(puzzle);
}

const Json& items_of(const Json& list, std::string_view key) {
  if (!list.is_array() && !list.is_null()) throw Error(fmt::format("`{}` must be a list", key));
  return list;  // NOLINT(*-return-const-ref-from-parameter): it is part of a document
}

std::vector<int> cells_named(const Json& names, int size) {
  std::vector<int> cells;
  for (const Json& name : items_of(names, "cells"))
    cells.push_back(cell_named(text_of(name, "cells"), size));
  return cells;
}

std::vector<int> cells_numbered(const Json& numbers, int size) {
  std::vector<int> cells;
  for (const Json& number : items_of(numbers, "cells"))
    cells.push_back(number_of(number, "cells", 0, size * size - 1));
  return cells;
}

rules::Pair place_named(std::string_view name) {
  const std::vector<std::string_view> parts = words(name, "rRcC");
  const auto line = [&](std::size_t i) {
    const std::optional<int> number = parts.size() == 2 ? to_number(parts[i]) : std::nullopt;
    if (!number) throw Error(quote(name) + " is not a place");
    return std::clamp(*number, -9, 99) - 1;
  };
  return {line(0), line(1)};
}

int clue_of(const Json& value, int absent) {
  const std::string text(trim(text_of(value, "value")));
  if (text.empty()) return absent;
  const std::optional<int> number = to_number(text);
  if (!number) throw unknown_rule("the clue " + text);
  return *number;
}

}  // namespace ninefold::formats
