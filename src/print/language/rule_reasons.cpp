#include "print/language/rule_reasons.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "rules/combinations.hpp"
#include "rules/kind.hpp"

namespace ninefold::print {
namespace {

/// More rules, or more ways to fill a cage, would bury the point.
constexpr std::size_t kMostRulesTold = 3;
constexpr std::size_t kMostWaysTold = 8;

/// The houses' totals and the rules' sums, added up with their signs. What cancels is left out, and
/// the digits that are placed move to the right side.
class Remainder {
 public:
  Remainder(const Citation& cites, const Grid& filled, const Names& names) : names_(names) {
    const int size = names.geometry().size();
    for (const auto& [houses, sign] : {std::pair{&cites.houses, 1}, {&cites.other_houses, -1}})
      for (const Truth house : *houses) {
        for (const int cell : names.cells_of(house)) weights_[cell] += sign;
        total_ += sign * size * (size + 1) / 2;
      }
    for (const auto& [cited, sign] : {std::pair{&cites.plus, 1}, {&cites.less, -1}})
      for (const int rule : *cited) add_sums_of(rule, sign);
    for (auto& [cell, weight] : weights_)
      if (filled[cell] != 0) total_ -= std::exchange(weight, 0) * filled[cell];
    std::erase_if(weights_, [](const auto& entry) { return entry.second == 0; });
  }

  /// "r1c3 + r2c3 = r4c1 + 7"
  std::string text() const {
    const bool has_plus = formats::any(weights_, [](const auto& one) { return one.second > 0; });
    const int sign = has_plus ? 1 : -1;
    std::array<std::vector<std::string>, 2> sides;
    for (const auto& [cell, weight] : weights_)
      sides[sign * weight > 0 ? 0 : 1].push_back(
          (std::abs(weight) == 1 ? "" : fmt::format("{} × ", std::abs(weight))) +
          names_.cell(cell));
    if (total_ != 0 || sides[1].empty())
      sides[sign * total_ >= 0 ? 1 : 0].push_back(std::to_string(std::abs(total_)));
    return fmt::format("{} = {}", fmt::join(sides[0], " + "), fmt::join(sides[1], " + "));
  }

 private:
  void add_sums_of(int rule, int sign) {
    for (const rules::Sum& sum : names_.parts().sums) {
      if (sum.rule != rule) continue;
      for (const rules::Term term : sum.terms) weights_[term.cell] += sign * term.weight;
      total_ += sign * sum.total;
    }
  }

  const Names& names_;
  std::map<int, int> weights_;
  int total_ = 0;
};

std::vector<std::string> about_totals(const Step& step, const Position& before,
                                      const Names& names) {
  const Language& language = names.language();
  const Citation& cites = step.cites;
  const int size = names.geometry().size();
  std::vector<std::string> sentences;
  for (const std::vector<Truth>* const houses : {&cites.houses, &cites.other_houses})
    if (!houses->empty())
      sentences.push_back(
          language.say("{In_houses}, the digits add up to {total}.",
                       {{"in_houses", names.in_houses(*houses)},
                        {"total", std::to_string(houses->size() * size * (size + 1) / 2)}}));
  std::vector<int> known = cites.less;
  known.insert(known.end(), cites.plus.begin(), cites.plus.end());
  if (!known.empty())
    sentences.push_back(language.say("These totals are known too: {rules}.",
                                     {{"rules", language.each_of(texts_of(known, [&](int rule) {
                                         return names.rule(rule);
                                       }))}}));
  sentences.push_back(language.say(
      "Set them against each other, and put in the digits that are placed. That leaves {equation}.",
      {{"equation", Remainder(cites, filled_cells(before), names).text()}}));
  return sentences;
}

/// The sets of digits that a cage's candidates allow, as "1+9"; none for another rule.
std::vector<std::string> ways_of(const Rule& rule, const CandidateGrid& candidates,
                                 const Names& names) {
  if (rule.kind != Rule::Kind::killer || rule.value == 0) return {};
  std::vector<rules::Mask> cells;
  cells.reserve(rule.cells.size());
  for (const int cell : rule.cells) cells.push_back(static_cast<rules::Mask>(candidates[cell]));
  std::vector<std::string> ways;
  for (const rules::Mask digits :
       rules::combinations(names.geometry().size(), static_cast<int>(cells.size()), rule.value))
    if (rules::can_hold(cells, digits))
      ways.push_back(fmt::to_string(fmt::join(names.digits(digits), "+")));
  std::sort(ways.begin(), ways.end());
  return ways;
}

}  // namespace

RuleReasons rule_reasons(const Step& step, const Position& before, const CandidateGrid& candidates,
                         const Names& names) {
  if (!step.cites.houses.empty()) return {about_totals(step, before, names)};
  const Language& language = names.language();
  const std::vector<int>& cited = step.cites.rules;
  const std::span told(cited.data(), std::min(cited.size(), kMostRulesTold));
  std::vector<std::string> sentences;
  for (const int index : told) {
    const Rule& rule = before.puzzle.rules[index];
    const std::string meaning = rules::meaning_of(rule, names.geometry(), language);
    if (!formats::has(sentences, meaning)) sentences.push_back(meaning);
    const std::vector<std::string> ways = ways_of(rule, candidates, names);
    if (!ways.empty() && ways.size() <= kMostWaysTold)
      sentences.push_back(
          language.say("{Rule} can only be {ways}.",
                       {{"rule", names.rule(index)}, {"ways", language.one_of(ways)}}));
  }
  const bool has_ways = cited.size() == 1 && sentences.size() == 2;
  if (has_ways && step.technique == "cage-combinations") return {sentences};
  const Rule& first = before.puzzle.rules[cited[0]];
  if (has_ways && step.technique == "confined-digit") {
    sentences.push_back(language.say(
        "The cage must have that digit, which leaves {ways}.",
        {{"ways",
          language.one_of(ways_of(first, current_candidates(apply(before, step)), names))}}));
    return {sentences};
  }
  if (cited.size() == 1 && step.technique == "required-digit" && !step.eliminate.empty() &&
      !first.cells.empty()) {
    sentences.push_back(language.say(
        "{Rule} always has {digit}, and so takes it from the cells that see all its places there.",
        {{"rule", names.rule(cited[0])}, {"digit", names.digit(step.eliminate[0].value)}}));
    return {sentences};
  }
  const bool places = !step.place.empty();
  const std::string claim = names.claim(places ? step.place[0] : step.eliminate[0], !places);
  const std::string subjects =
      language.each_of(texts_of(told, [&](int rule) { return names.rule(rule); }));
  return {sentences,
          told.size() < cited.size()
              ? language.say("With {claim}, the rules could not all be kept.", {{"claim", claim}})
              : language.say_for(
                    told.size(),
                    "With {claim}, {rules} could not be satisfied, whatever the other cells hold.",
                    "With {claim}, {rules} could not be satisfied together.",
                    {{"claim", claim}, {"rules", subjects}})};
}

}  // namespace ninefold::print
