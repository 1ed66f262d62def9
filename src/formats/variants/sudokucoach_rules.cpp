// sudoku.coach's `givenConstraints`: layers with a `type`, `settings` and `segments`. The site
// publishes no description, so whatever is not known here is refused.
#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

using rules::Layout;

/// After its name, a spelling has the key of the rule's value among a segment's parameters or the
/// settings; or `reversed` for cells that come the other way round; or `joined`, where strokes that
/// touch are one line.
struct Layer {
  std::string_view type;
  Rule::Kind kind;
  Layout layout;
  std::string_view parameter;
  int value;
};

void require_known(const Json& options, const Layer& layer) {
  for (const auto& item : options.items()) {
    const std::string key = lower_case(item.key());
    const bool is_looks = any(words("colour color thickness size width opacity outsidelevel"),
                              [&](std::string_view look) { return contains(key, look); });
    if (is_set(item.value()) && !is_looks && key != layer.parameter &&
        !is_among(key, "side index positive digits"))
      throw unknown_rule(fmt::format("{} with {}", layer.type, item.key()));
  }
}

std::vector<int> little_killer_cells(const Json& segment, int size) {
  const Json& cells = member(segment, "cells");
  if (!cells.is_array() || cells.size() != 1 || !cells[0].is_array() || cells[0].size() != 2)
    throw Error("`cells` must hold one place outside the grid");
  const int column = number_of(cells[0][0], "cells", -1, size);
  const int row = number_of(cells[0][1], "cells", -1, size);
  return diagonal_seen_from(row, column, is_set(member(member(segment, "parameters"), "positive")),
                            size);
}

Rule rule_of(const Layer& layer, const Json& settings, const Json& segment, int size) {
  const Json& parameters = member(segment, "parameters");
  require_known(parameters, layer);
  Rule rule = {layer.kind,
               {},
               clue_of(member(parameters, layer.parameter),
                       clue_of(member(settings, layer.parameter), layer.value))};
  if (layer.layout == Layout::diagonal) {
    rule.cells = little_killer_cells(segment, size);
  } else if (layer.layout == Layout::outside) {
    const int index = number_of(member(parameters, "index"), "index", 0, size - 1);
    const std::string side = text_of(required(parameters, "side"), "side");
    rule.cells = side == "left" || side == "right" ? ray_from(index, 0, 0, 1, size)
                                                   : ray_from(0, index, 1, 0, size);
  } else {
    rule.cells = cells_numbered(member(segment, "cells"), size);
  }
  if (layer.parameter == "reversed") std::reverse(rule.cells.begin(), rule.cells.end());
  if (layer.layout == Layout::corner && rule.cells.size() == 1) {
    for (const int step : {1, size, size + 1}) rule.cells.push_back(rule.cells[0] + step);
    for (const char digit : text_of(member(parameters, "digits"), "digits"))
      rule.digits.push_back(digit - '0');
  }
  return rule;
}

/// The meaning of a branching line is clear only if the order of its cells does not matter.
void join_strokes(std::vector<Rule>& strokes, const Layer& layer) {
  if (layer.parameter != "joined") return;
  for (std::size_t i = strokes.size(); i-- > 0;)
    for (std::size_t j = 0; j < i; ++j) {
      if (!rules::set_of(strokes[i].cells).meets(rules::set_of(strokes[j].cells))) continue;
      if (!rules::kind_of(layer.kind).relates_all)
        throw unknown_rule(fmt::format("a branching {}", layer.type));
      strokes[j].cells.insert(strokes[j].cells.end(), strokes[i].cells.begin(),
                              strokes[i].cells.end());
      strokes.erase(strokes.begin() + static_cast<std::ptrdiff_t>(i));
      break;
    }
}

void read_layer(const Layer& layer, const Json& object, Puzzle& puzzle) {
  const Json& settings = member(object, "settings");
  require_known(settings, layer);
  const Json& segments = items_of(member(object, "segments"), "segments");
  if (segments.size() > Rule::kMaxCount)
    throw Error(fmt::format("the puzzle has more than {} rules", Rule::kMaxCount));
  if (rules::kind_of(layer.kind).cells.fewest == 0) {
    if (!segments.empty()) throw unknown_rule(fmt::format("{} with cells", layer.type));
    add_rule(puzzle, {layer.kind, {}, layer.value});
  }
  std::vector<Rule> found;
  std::vector<int> cells;
  for (const Json& segment : segments) {
    found.push_back(rule_of(layer, settings, segment, puzzle.shape.size()));
    cells.insert(cells.end(), found.back().cells.begin(), found.back().cells.end());
  }
  join_strokes(found, layer);
  if (layer.layout == Layout::cell || layer.layout == Layout::neighbours) {
    add_marked(puzzle, layer.kind, cells);
  } else {
    for (Rule& rule : found) add_rule(puzzle, std::move(rule));
  }
}

}  // namespace

void read_sudokucoach_rules(const Json& layers, Record& record) {
  Puzzle& puzzle = record.position.puzzle;
  if (!is_set(layers)) return;
  if (puzzle.shape.size() > Rule::kMaxSize) throw Error("a variant can be at most 16×16");
  for (const Json& object : items_of(layers, "givenConstraints")) {
    const std::string type = text_of(member(object, "type"), "type");
    if (type.starts_with("cosmetic")) {
      record.unread.push_back(unread_drawings(quote(type)));
      continue;
    }
    const std::vector<Spelled> known = spelled_as(&rules::Spellings::sudoku_coach, type);
    if (known.empty()) throw unknown_rule(type.empty() ? "givenConstraints" : type);
    const auto& [kind, spelling] = known[0];
    const Layer layer = {type, kind, rules::kind_of(kind).layout, spelling.rest(), spelling.value};
    within("`" + type + "`", [&] { read_layer(layer, object, puzzle); });
  }
  // Here only a white dot lifts the ban.
  const std::vector<int> dots = marked_pairs(puzzle, {Rule::Kind::difference});
  for (Rule& rule : puzzle.rules)
    if (rules::kind_of(rule).layout == Layout::ban) rule.cells = dots;
  recognise_groups(puzzle);
}

}  // namespace ninefold::formats
