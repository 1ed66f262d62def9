#include "json/call.hpp"

#include <fmt/core.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/variants/documents.hpp"
#include "generate/exercise.hpp"
#include "generate/seeded.hpp"
#include "generate/variants/recipe.hpp"
#include "json/call_steps.hpp"
#include "json/explanation.hpp"
#include "ninefold/explain.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"
#include "rules/combinations.hpp"
#include "rules/kind.hpp"
#include "solve/without.hpp"

namespace ninefold::json {
namespace {

constexpr std::uint64_t kPatienceUnderFog = 500'000;

Json game_of(const Record& record) { return formats::parse_json(formats::write_game(record)); }

std::uint64_t seed_of(const Json& request) {
  return generator::parse_seed(text_at(request, "seed"));
}

/// A puzzle whose rules were read only in part can be played. Its game then lists what is `unread`,
/// so that the page gives no verdict on it.
Json listed_record(const Record& record) {
  Json listed = {{"line", record.line}, {"error", record.error}, {"warnings", record.warnings}};
  if (!record.error.empty()) return listed;
  listed["game"] = game_of(record);
  // Fog lifts where a digit is right, so the page needs the solution.
  if (record.fog && record.solution.empty() && record.unread.empty())
    if (const Solutions found = solve(record.position.puzzle, {.patience = kPatienceUnderFog});
        found.count == 1 && found.ending == Ending::complete)
      listed["game"]["answers"] = found.grids[0];
  if (record.unread.empty()) return listed;
  if (formats::has_only_stored_solution(record, bounded_counter())) {
    for (const std::string& doubt : record.unread) listed["warnings"].push_back(doubt);
  } else {
    listed["game"]["unread"] = record.unread;
  }
  return listed;
}

Json read_records(const Json& request, std::string_view bytes) {
  constexpr std::size_t kMostListed = 1000;
  const std::size_t first =
      request.contains("first") ? number_of(request["first"], "first", 0, INT32_MAX) : 0;
  const std::vector<Record> records =
      read(bytes, {.alphabet = formats::text_of(member(request, "alphabet"), "alphabet"),
                   .ignore_unread = true});
  const auto rest = std::span(records).subspan(std::min(first, records.size()));
  return {{"records", array_of(rest.first(std::min(rest.size(), kMostListed)), listed_record)},
          {"count", records.size()}};
}

/// A kind of rule, with the name that orders it, and its rules if they need no drawing.
Json kind_entry(Rule::Kind one) {
  const rules::Kind& kind = rules::kind_of(one);
  Json entry = {{"id", kind.id}, {"title", kind.title}};
  using enum rules::Layout;
  if (formats::has(std::array{grid, region, outside, diagonal}, kind.layout))
    entry["shows_in_fog"] = true;
  if (!kind.setting.names.empty()) entry["ordered_as"] = generator::ingredient_of(one);
  if (formats::has(formats::undrawn_rules(), kind.id)) {
    Puzzle puzzle;
    formats::add_undrawn_rule(puzzle, kind.id);
    entry["undrawn"] = formats::rules_to_json(puzzle);
  }
  return entry;
}

Json catalogue(const Json& /*request*/) {
  const auto entry = [](const Technique& known) { return Json::parse(technique(known, true)); };
  Json advanced = Json::array();
  for (const Technique& known : techniques())
    if (known.tier == Technique::Tier::advanced) advanced.push_back(known.id);
  return {{"techniques", array_of(techniques(), entry)},
          {"advanced", advanced},
          {"kinds", array_of(rules::all_kinds(), kind_entry)}};
}

Shape shape_in(const Json& request) {
  return Shape::of_size(number_of(member(request, "size"), "size", 4, Shape::kMaxSize));
}

/// How each kind of rule is drawn on a grid of some size.
Json tools(const Json& request) {
  constexpr std::array kLayouts = {"grid",  "ban",    "region",  "cell",     "cells", "neighbours",
                                   "edge",  "corner", "line",    "loop",     "arrow", "cage",
                                   "cages", "shapes", "outside", "diagonal", "nest"};
  static_assert(kLayouts.size() == static_cast<int>(rules::Layout::nest) + 1);
  const int size = number_of(member(request, "size"), "size", 1, Shape::kMaxSize);
  return array_of(rules::all_kinds(), [&](Rule::Kind one) {
    const rules::Kind& kind = rules::kind_of(one);
    const rules::Tool& tool = kind.tool;
    Json asks = Json::object();
    for (const auto& [field, label] : {std::pair{"value", tool.value},
                                       {"digits", tool.digits},
                                       {"numbers", tool.numbers},
                                       {"pattern", tool.pattern}})
      if (!label.empty()) asks[field] = label;
    return Json{{"kind", kind.id},
                {"name", tool.name.empty() ? kind.title : tool.name},
                {"layout", kLayouts[static_cast<int>(kind.layout)]},
                {"asks", asks},
                {"usual", tool.usual_on(size)},
                {"order", tool.order},
                {"excepts", formats::words(tool.excepts)}};
  });
}

Json blank_game(const Json& request) { return game_of({{Puzzle::blank(shape_in(request))}}); }

Json new_game(const Json& request) {
  return game_of(generator::deal({.seed = text_at(request, "seed"),
                                  .shape = shape_in(request),
                                  .level = text_at(request, "level"),
                                  .symmetric = formats::is_set(member(request, "symmetric")),
                                  .rules = formats::text_of(member(request, "rules"), "rules")},
                                 {}));
}

/// What the rules alone say of a position.
Json facts(const Json& request) {
  const Record record = record_in(request);
  const Position& position = record.position;
  const Puzzle& puzzle = position.puzzle;
  const Grid filled = filled_cells(position);
  Json conflicts = Json::array();
  for (const Clash& clash : find_clashes(puzzle.shape, filled))
    conflicts.insert(conflicts.end(), {clash.first.index, clash.second.index});
  for (const rules::Breach& breach : rules::find_breaches(puzzle, filled))
    for (const int cell : breach.cells) conflicts.push_back(cell);
  // Where rules were not read, only the setter's solution can tell.
  const bool is_solved = record.unread.empty() || record.solution.empty()
                             ? conflicts.empty() && !formats::has(filled, 0)
                             : filled == record.solution;
  return {{"candidates", formats::lists_of(current_candidates(position))},
          {"narrowed", formats::has_struck_candidates(position)},
          {"conflicts", conflicts},
          {"solved", is_solved}};
}

/// The digits that no cell in its sight holds.
Json unused_digits(const Json& request) {
  const Position position = record_in(request).position;
  Puzzle filled = {.shape = position.puzzle.shape,
                   .givens = filled_cells(position),
                   .rules = position.puzzle.rules};
  const int cell = number_of(member(request, "cell"), "cell", 0, filled.shape.cell_count() - 1);
  filled.givens[cell] = 0;
  return formats::values_in(starting_candidates(filled)[cell]);
}

/// The sets of digits that have a cage's total, and whether the filled cells leave room for each.
Json cage_combinations(const Json& request) {
  const Position position = record_in(request).position;
  const std::vector<Rule>& all = position.puzzle.rules;
  const Rule& cage =
      all[number_of(member(request, "rule"), "rule", 0, static_cast<int>(all.size()) - 1)];
  if (cage.kind != Rule::Kind::killer) throw Error("only a cage has combinations");
  const CandidateGrid candidates = current_candidates(position);
  std::vector<rules::Mask> cells;
  cells.reserve(cage.cells.size());
  for (const int cell : cage.cells) cells.push_back(static_cast<rules::Mask>(candidates[cell]));
  std::map<std::vector<int>, bool> sets;
  for (const rules::Mask digits : rules::combinations(position.puzzle.shape.size(),
                                                      static_cast<int>(cells.size()), cage.value))
    sets[formats::values_in(digits)] = rules::can_hold(cells, digits);
  return array_of(
      sets, [](const auto& set) { return Json{{"digits", set.first}, {"fits", set.second}}; });
}

Json list_solutions(const Json& request) {
  const auto limit =
      static_cast<std::size_t>(number_of(member(request, "limit"), "limit", 1, 100'000));
  const Solutions found =
      solve(record_in(request).position.puzzle, {.limit = limit + 1, .keep = limit});
  return {{"grids", found.grids}, {"more", found.count > limit}};
}

Json practice(const Json& request) {
  return game_of({generator::exercise_for(text_at(request, "technique"), seed_of(request))});
}

}  // namespace

std::string call(std::string_view request, std::string_view bytes) {
  const std::map<std::string, Json (*)(const Json&)> answers = {{"catalogue", catalogue},
                                                                {"blank", blank_game},
                                                                {"generate", new_game},
                                                                {"facts", facts},
                                                                {"unused", unused_digits},
                                                                {"solve", list_solutions},
                                                                {"practise", practice},
                                                                {"hint", hints},
                                                                {"path", path},
                                                                {"grid", grid_picture},
                                                                {"picture", step_picture},
                                                                {"combinations", cage_combinations},
                                                                {"tools", tools},
                                                                {"candidates", draft_candidates},
                                                                {"count", draft_count},
                                                                {"spares", draft_spares},
                                                                {"blame", draft_blame},
                                                                {"review", draft_review},
                                                                {"additions", draft_additions}};
  try {
    const Json parsed = formats::parse_json(request);
    const std::string name = text_at(parsed, "name");
    if (name == "read") return formats::dump({{"result", read_records(parsed, bytes)}});
    if (name == "photo") return formats::dump({{"result", photo_reading(parsed, bytes)}});
    if (!answers.contains(name)) throw Error(fmt::format("there is no request `{}`", name));
    return formats::dump({{"result", answers.at(name)(parsed)}});
  } catch (const std::exception& error) {
    return formats::dump({{"error", error.what()}});
  }
}

}  // namespace ninefold::json
