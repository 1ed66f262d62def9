// The finders word their steps in English, in some hundred ways. For another language, a step is
// told anew from what the checker proves: its premises, why they leave no alternative, and its
// conclusions. A few dozen phrases thus serve every technique.
#include "print/language/retelling.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "print/language/names.hpp"
#include "print/language/rule_reasons.hpp"
#include "rules/candidates.hpp"
#include "step/folding.hpp"
#include "step/notation.hpp"

namespace ninefold::print {
namespace {

// clang-format off
constexpr auto kKeyLabels = std::to_array<std::string_view>({
    N_("in the way"), N_("supposition"), N_("in the pattern"), N_("then true"), N_("then false"),
    N_("one group"), N_("the other group"), N_("in some way"), N_("one is true"), N_("way out"),
    N_("extra place"), N_("a case apart"), N_("one is true, or a case apart"),
    N_("way out, or a case apart"), N_("extra place, or a case apart"), N_("one or the other"),
    N_("not both"), N_("placed"), N_("removed")});
// clang-format on

bool is_of_cell(Truth truth) { return truth.kind == Truth::Kind::cell; }

class Reteller {
 public:
  Reteller(const Step& step, const Position& before, const Language& language)
      : step_(step),
        before_(before),
        language_(language),
        names_(before.puzzle, language),
        candidates_(current_candidates(before)) {}

  std::string tell() {
    if (step_.palette) {
      add(language_.say(
          "Give each cell {in_house} a letter, and solve with the letters in place of digits. "
          "Cells that get the same letter hold the same digit, so each loses the candidates that "
          "another lacks.",
          {{"in_house", names_.in_house(*step_.palette)}}));
    } else if (!step_.proof.empty()) {
      for (const Refutation& refutation : step_.proof) tell_refutation(refutation);
    } else {
      tell_premises();
      tell_reason();
    }
    tell_conclusions();
    return text_;
  }

 private:
  void add(const std::string& sentence) {
    if (!sentence.empty()) text_ += (text_.empty() ? "" : " ") + sentence;
  }

  std::vector<Candidate> options_of(Truth truth) const {
    std::vector<Candidate> options;
    for (const int cell : names_.cells_of(truth))
      for (int value = 1; value <= names_.geometry().size(); ++value)
        if ((is_of_cell(truth) || value == truth.value) &&
            (candidates_[cell] >> (value - 1) & 1) != 0)
          options.push_back({cell, value});
    return options;
  }

  std::vector<int> places_of(Truth truth) const {
    std::vector<int> cells;
    for (const Candidate option : options_of(truth)) cells.push_back(option.cell);
    return cells;
  }

  /// Such a step rests on every candidate of its cells, and a list of those would say nothing.
  bool is_about_a_rule() const {
    return step_.cites != Citation() && step_.highlights.links.empty() && step_.proof.empty() &&
           !is_subset();
  }

  void tell_premises() {
    std::map<std::uint64_t, std::vector<int>> cells_by_digits;
    for (const Truth truth : step_.truths)
      if (is_of_cell(truth) && !is_about_a_rule() && !formats::has(step_.deadly, truth.index))
        cells_by_digits[candidates_[truth.index]].push_back(truth.index);
    std::set<std::pair<std::vector<int>, std::uint64_t>> in_order;
    for (const auto& [digits, cells] : cells_by_digits) in_order.emplace(cells, digits);
    for (const auto& [cells, digits] : in_order)
      add(language_.say("In {cells}, there can only be {digits}.",
                        {{"cells", language_.each_of(names_.cells(cells))},
                         {"digits", language_.one_of(names_.digits(digits))}}));
    for (const Truth truth : step_.truths)
      if (!is_of_cell(truth))
        add(language_.say("{In_house}, {digit} can go only in {cells}.",
                          {{"in_house", names_.in_house(truth)},
                           {"digit", names_.digit(truth.value)},
                           {"cells", language_.one_of(names_.cells(places_of(truth)))}}));
  }

  void tell_reason() {
    const bool is_single = step_.truths.size() == 1 && options_of(step_.truths[0]).size() == 1;
    if (!step_.deadly.empty()) {
      tell_deadly_pattern();
    } else if (is_subset()) {
      tell_subset();
    } else if (step_.cites != Citation()) {
      const RuleReasons reasons = rule_reasons(step_, before_, candidates_, names_);
      for (const std::string& sentence : reasons.facts) add(sentence);
      if (!reasons.last_resort.empty() && !tell_dead_end()) tell_failure(reasons.last_resort);
    } else if (is_single) {
      if (!step_.highlights.blockers.empty())
        add(language_.say("The ringed digits rule out everything else."));
    } else if (!tell_dead_end()) {
      const bool places = !step_.place.empty();
      tell_failure(language_.say("With {claim}, there would be no way to fit all that in.",
                                 {{"claim", names_.claim(first_conclusion(), !places)}}));
    }
  }

  /// Tells why the first conclusion holds, which stands for the others.
  void tell_failure(const std::string& sentence) {
    add(sentence);
    if (step_.place.size() + step_.eliminate.size() > 1)
      add(language_.say("The other candidates that go fail in the same way."));
  }

  void tell_deadly_pattern() {
    const std::string cells = language_.each_of(names_.cells(step_.deadly));
    const auto claim = [this](Candidate extra) { return names_.claim(extra, true); };
    add(step_.highlights.extras.empty()
            ? language_.say("Without the result below, the digits in {cells} could be exchanged, "
                            "and the puzzle would have two solutions.",
                            {{"cells", cells}})
            : language_.say(
                  "The digits in {cells} could be exchanged, and the puzzle would have two "
                  "solutions, unless {claims}.",
                  {{"cells", cells},
                   {"claims", language_.one_of(texts_of(step_.highlights.extras, claim))}}));
  }

  Candidate first_conclusion() const {
    return step_.place.empty() ? step_.eliminate[0] : step_.place[0];
  }

  std::pair<std::set<int>, std::uint64_t> cells_and_digits() const {
    std::set<int> cells;
    std::uint64_t digits = 0;
    for (const Truth truth : step_.truths)
      for (const Candidate option : options_of(truth)) {
        cells.insert(option.cell);
        digits |= std::uint64_t{1} << (option.value - 1);
      }
    return {cells, digits};
  }

  /// Whether the step is a pair, a triple or the like, which is told by counting.
  bool is_subset() const {
    const auto [cells, digits] = cells_and_digits();
    const std::size_t count = step_.truths.size();
    if (count < 2 || cells.size() != count || std::popcount(digits) != std::ssize(step_.truths) ||
        !(step_.cites == Citation() || step_.technique == "cage-subset"))
      return false;
    for (const int a : cells)
      for (const int b : cells)
        if (a != b && !are_rivals({a, 1}, {b, 1})) return false;
    return true;
  }

  void tell_subset() {
    const std::uint64_t digits = cells_and_digits().second;
    add(language_.say(
        is_of_cell(step_.truths[0])
            ? N_("These cells use up {digits} between them, and leave none for a cell that sees "
                 "them all.")
            : N_("So {digits} fill these cells, and leave no room for another digit."),
        {{"digits", language_.each_of(names_.digits(digits))}}));
  }

  bool are_rivals(Candidate a, Candidate b) const {
    if (a.cell == b.cell) return a.value != b.value;
    const auto forbids = [&](const rules::Tie& tie) {
      const auto [first, second] = tie.first == a.cell ? std::pair{a, b} : std::pair{b, a};
      return tie.first == first.cell && tie.second == second.cell &&
             (tie.allowed[first.value - 1] & rules::bit_of(second.value)) == 0;
    };
    if (formats::any(names_.parts().ties, forbids)) return true;
    if (a.value != b.value) return false;
    const Geometry& grid = names_.geometry();
    const auto has_both = [&](const rules::Group& group) {
      return formats::has(group.cells, a.cell) && formats::has(group.cells, b.cell);
    };
    const auto houses = grid.houses_of(Cell(a.cell));
    return formats::any(grid.houses_of(Cell(b.cell)),
                        [&](House house) { return formats::has(houses, house); }) ||
           formats::any(names_.parts().groups, has_both);
  }

  /// Supposes the opposite of the first conclusion, and follows what the premises then force.
  /// Returns whether that ends in a premise without an option.
  bool tell_dead_end() {
    const Candidate start = first_conclusion();
    const bool is_supposed = step_.place.empty();
    std::vector<Candidate> forced(is_supposed ? 1 : 0, start);
    const auto is_false = [&](Candidate option) {
      return (option == start && !is_supposed) ||
             formats::any(forced, [&](Candidate known) { return are_rivals(known, option); });
    };
    for (std::optional<Candidate> next;; forced.push_back(*std::exchange(next, {}))) {
      for (const Truth truth : step_.truths) {
        std::vector<Candidate> options = options_of(truth);
        std::erase_if(options, is_false);
        if (options.size() == 1 && !next && !formats::has(forced, options[0])) next = options[0];
        if (!options.empty()) continue;
        tell_failure(
            supposition(start, is_supposed,
                        texts_of(std::span(forced).subspan(is_supposed ? 1 : 0),
                                 [this](Candidate one) { return names_.claim(one, true); }),
                        truth));
        return true;
      }
      if (!next) return false;
    }
  }

  void tell_refutation(const Refutation& refutation) {
    std::vector<std::string> claims;
    for (const Refutation::Line& line : refutation.then) {
      for (std::string& claim : names_.claims(line.deduction)) claims.push_back(std::move(claim));
      if (line.refutation)
        claims.push_back(names_.claim(line.refutation->assume, !line.refutation->holds));
    }
    add(supposition(refutation.assume, refutation.holds, claims, refutation.empty));
  }

  std::string supposition(Candidate start, bool holds, const std::vector<std::string>& claims,
                          Truth empty) const {
    std::string text =
        language_.say("Suppose that {claim}.", {{"claim", names_.claim(start, holds)}}) + " ";
    if (!claims.empty())
      text += language_.say_for(claims.size(), "Then this follows: {claims}.",
                                "Then these follow in turn: {claims}.",
                                {{"claims", fmt::to_string(fmt::join(claims, ", "))}}) +
              " ";
    return text + (is_of_cell(empty) ? language_.say("That leaves no digit for {cell}.",
                                                     {{"cell", names_.cell(empty.index)}})
                                     : language_.say("That leaves no place for {digit} {in_house}.",
                                                     {{"digit", names_.digit(empty.value)},
                                                      {"in_house", names_.in_house(empty)}}));
  }

  void tell_conclusions() {
    if (!step_.place.empty())
      add(language_.say("So {claims}.",
                        {{"claims", language_.each_of(names_.claims({.place = step_.place}))}}));
    std::map<int, std::uint64_t> removed;
    for (const Candidate gone : step_.eliminate)
      removed[gone.cell] |= std::uint64_t{1} << (gone.value - 1);
    std::map<std::uint64_t, std::vector<int>> cells_by_digits;
    std::map<std::uint64_t, std::vector<int>> cells_by_rest;
    for (const auto& [cell, digits] : removed) {
      const std::uint64_t rest = candidates_[cell] & ~digits;
      const bool rest_is_shorter = rest != 0 && std::popcount(rest) < std::popcount(digits);
      (rest_is_shorter ? cells_by_rest[rest] : cells_by_digits[digits]).push_back(cell);
    }
    for (const auto& [digits, cells] : cells_by_rest)
      add(language_.say("In {cells}, that leaves only {digits}.",
                        {{"cells", language_.each_of(names_.cells(cells))},
                         {"digits", language_.one_of(names_.digits(digits))}}));
    if (cells_by_digits.empty()) return;
    const auto removal = [this](const auto& group) {
      return language_.say("{digits} from {cells}",
                           {{"digits", language_.each_of(names_.digits(group.first))},
                            {"cells", language_.each_of(names_.cells(group.second))}});
    };
    add(language_.say(
        "So these candidates go: {removals}.",
        {{"removals", fmt::to_string(fmt::join(texts_of(cells_by_digits, removal), "; "))}}));
  }

  const Step& step_;
  const Position& before_;
  const Language& language_;
  Names names_;
  CandidateGrid candidates_;
  std::string text_;
};

}  // namespace

std::string step_in_words(const Step& step, const Position& before, const Language& language,
                          bool unfolds) {
  if (!language.is_english()) return Reteller(step, before, language).tell();
  return unfolds ? step.text : folded(step.text);
}

std::vector<picture::KeyEntry> key_in_words(const Step& step, const Language& language) {
  std::vector<picture::KeyEntry> key = picture::key_of(step);
  for (picture::KeyEntry& entry : key) entry.label = language.say(entry.label);
  return key;
}

std::span<const std::string_view> key_labels() { return kKeyLabels; }

}  // namespace ninefold::print
