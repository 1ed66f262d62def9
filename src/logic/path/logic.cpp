#include "logic/path/logic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "grid/suggestion.hpp"

namespace ninefold {
namespace logic {

using Find = Findings(const Position&, const Request&, Goal, const Deadline&);

using RateSe = std::optional<SeRating>(const Position&, const Deadline&, const SeOptions&);

// path.cpp and se_profile.cpp, compiled once for each width.
namespace up_to_9 {
Find find;
RateSe rate_se;
std::vector<Technique> list_techniques();
std::vector<std::string> techniques_before(const std::string& id);
std::vector<std::string> path_techniques_up_to(const std::string& id);
std::vector<std::string> path_techniques_in(const std::string& name);
}  // namespace up_to_9
namespace up_to_36 {
Find find;
RateSe rate_se;
}  // namespace up_to_36

Findings find(const Position& position, const Request& request, Goal goal,
              const Deadline& deadline) {
  return (position.puzzle.shape.size() <= 9 ? up_to_9::find : up_to_36::find)(position, request,
                                                                              goal, deadline);
}

std::optional<SeRating> rate_se(const Position& position, const Deadline& deadline,
                                const SeOptions& options) {
  return (position.puzzle.shape.size() <= 9 ? up_to_9::rate_se : up_to_36::rate_se)(
      position, deadline, options);
}

const Technique* technique_named(std::string_view id) {
  for (const Technique& technique : techniques())
    if (technique.id == id) return &technique;
  return nullptr;
}

std::vector<std::string> techniques_of(Technique::Tier tier) {
  std::vector<std::string> ids;
  for (const Technique& technique : techniques())
    if (technique.tier == tier) ids.push_back(technique.id);
  return ids;
}

std::vector<std::string> techniques_before(const std::string& id) {
  return up_to_9::techniques_before(id);
}

std::vector<std::string> path_techniques_up_to(const std::string& id) {
  return up_to_9::path_techniques_up_to(id);
}

std::vector<std::string> path_techniques_in(const std::string& name) {
  return up_to_9::path_techniques_in(name);
}

std::string technique_suggestion(std::string_view name) {
  std::set<std::string> names;
  for (const Technique& known : techniques()) names.insert({known.id, known.family});
  return suggestion(name, names, "; `ninefold techniques` lists them");
}

void require_grid_for(std::span<const std::string> ids, Shape shape) {
  // A subset or a fish leaves another in the rest of its house or digit, and a path takes the
  // smaller of the two. So each of these needs a grid with at least this side.
  static const std::map<std::string_view, int> smallest_sides = {
      {"hidden-pair", 5}, {"naked-triple", 6},  {"hidden-triple", 7},  {"naked-quad", 8},
      {"hidden-quad", 9}, {"naked-subset", 10}, {"hidden-subset", 11}, {"swordfish", 6},
      {"jellyfish", 8},   {"large-fish", 10}};
  const auto is_exocet = [](const std::string& id) { return id.ends_with("-exocet"); };
  const auto fits = [&](const std::string& id) {
    if (is_exocet(id)) return shape == Shape();
    return !smallest_sides.contains(id) || shape.size() >= smallest_sides.at(id);
  };
  if (std::any_of(ids.begin(), ids.end(), fits)) return;
  if (is_exocet(ids[0])) throw Error(fmt::format("'{}' is sought only on a 9×9", ids[0]));
  throw Error(fmt::format(
      "'{0}' is never needed on a {1}×{1}: below {2}×{2}, a smaller pattern does its work", ids[0],
      shape.size(), smallest_sides.at(ids[0])));
}

}  // namespace logic

std::span<const Technique> techniques() {
  static const std::vector<Technique> list = logic::up_to_9::list_techniques();
  return list;
}

}  // namespace ninefold
