#include "formats/iss/general_forms.hpp"

#include <map>
#include <set>
#include <utility>

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats::iss {
namespace {

using rules::kind_of;
using rules::Layout;
using Rules = std::vector<Rule>;

Rule table_rule(Rule::Kind kind, std::vector<int> cells, const rules::Relation& allowed) {
  Rule rule = {kind, std::move(cells)};
  for (int first = 1; first <= Rule::kMaxSize; ++first)
    for (const int second : values_in(allowed[first - 1]))
      rule.digits.insert(rule.digits.end(), {first, second});
  return rule;
}

void append(Rules& rules, Rules more) {
  rules.insert(rules.end(), std::make_move_iterator(more.begin()),
               std::make_move_iterator(more.end()));
}

class Recogniser {
 public:
  explicit Recogniser(const Puzzle& puzzle) : puzzle_(puzzle), size_(puzzle.shape.size()) {}

  /// The rules of the whole puzzle, among which many tables may be one ban.
  Rules known_in_puzzle(Rules rules) const {
    Rules flat;
    for (Rule& rule : rules) open_groups(std::move(rule), flat);
    Rules bans = take_bans(flat);
    Rules known;
    for (Rule& rule : flat) append(known, known_as(std::move(rule)));
    append(known, std::move(bans));
    return known;
  }

 private:
  bool is_sound(const Rule& rule) const { return rules::fault_of(rule, puzzle_).empty(); }

  void open_groups(Rule rule, Rules& flat) const {
    if (rule.kind != Rule::Kind::all_of) return flat.push_back(std::move(rule));
    if (std::optional<Rule> whole = written_as(rule.parts))
      return flat.push_back(std::move(*whole));
    for (Rule& part : rule.parts) open_groups(std::move(part), flat);
  }

  /// Rules that all hold just if this one does.
  Rules known_as(Rule rule) const {
    if (rule.kind == Rule::Kind::any_of) return known_choice(std::move(rule));
    Rules known;
    if (rule.kind == Rule::Kind::all_of) {
      Rules flat;
      open_groups(std::move(rule), flat);
      for (Rule& part : flat) append(known, known_as(std::move(part)));
      return known;
    }
    if (kind_of(rule).recognise != nullptr) known = kind_of(rule).recognise(rule, size_);
    if (rule.kind == Rule::Kind::pair || rule.kind == Rule::Kind::all_pairs)
      known = known_table(rule);
    if (rule.kind == Rule::Kind::sum || rule.kind == Rule::Kind::weighted_sum)
      known = known_sum(rule);
    if (known.empty()) known.push_back(std::move(rule));
    return known;
  }

  Rules known_choice(Rule choice) const {
    for (Rule& branch : std::exchange(choice.parts, {})) {
      Rules known = known_as(std::move(branch));
      if (known.empty()) return {};  // a branch that asks for nothing always holds
      choice.parts.push_back(known.size() == 1
                                 ? std::move(known[0])
                                 : Rule{.kind = Rule::Kind::all_of, .parts = std::move(known)});
    }
    if (choice.parts.size() != 1) return {std::move(choice)};
    return choice.parts[0].kind == Rule::Kind::all_of ? std::move(choice.parts[0].parts)
                                                      : std::move(choice.parts);
  }

  /// Gives the rule the value with which its kind relates digits as the table does, if there is
  /// one.
  bool fit_to_table(Rule& rule, const rules::Relation& table) const {
    const auto relates = kind_of(rule).relates;
    const auto agrees = [&] {
      for (int a = 1; a <= size_; ++a)
        for (int b = 1; b <= size_; ++b)
          if (relates(a, b, rule) != ((table[a - 1] & rules::bit_of(b)) != 0)) return false;
      return true;
    };
    for (rule.value = 0; relates != nullptr && rule.value <= 2 * size_; ++rule.value)
      if (agrees() && is_sound(rule)) return true;
    return false;
  }

  /// A kind of one of these layouts that says of the cells, in either direction, what the table
  /// does.
  template <class Suits>
  std::optional<Rule> related_as(std::vector<int> cells, const rules::Relation& table,
                                 Suits suits) const {
    const rules::Relation back = rules::Tie{0, 0, table, 0}.reversed().allowed;
    for (const Rule::Kind kind : rules::all_kinds()) {
      if (kind_of(kind).relates == nullptr || !suits(kind_of(kind))) continue;
      if (Rule rule = {kind, cells}; fit_to_table(rule, table)) return rule;
      if (Rule rule = {kind, {cells.rbegin(), cells.rend()}}; fit_to_table(rule, back)) return rule;
    }
    return std::nullopt;
  }

  Rules known_table(const Rule& rule) const {
    const std::vector<int>& cells = rule.cells;
    if (!is_sound(rule)) return {};
    const rules::Relation table = rules::table_of(rule);
    const auto is_of_all = [](const rules::Kind& kind) { return kind.relates_all; };
    const auto is_chain = [](const rules::Kind& kind) {
      return kind.layout == Layout::line && !kind.relates_all;
    };
    const auto is_mark = [](const rules::Kind& kind) {
      return kind.layout == Layout::edge || kind.layout == Layout::shapes;
    };
    std::optional<Rule> known;
    const bool has_repeats = rules::without_repeats(cells) != cells;
    if (kind_of(rule).relates_all) {
      if (!has_repeats) known = related_as(cells, table, is_of_all);
      if (known || cells.size() > 2) return known ? Rules{*known} : Rules();
    }
    if (cells.size() == 2) known = related_as(cells, table, is_mark);
    if (!known) known = related_as(cells, table, is_chain);
    if (!known && cells.size() == 2 && !has_repeats) known = related_as(cells, table, is_of_all);
    if (known) return {*known};
    Rules marks;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      known = related_as({cells[i - 1], cells[i]}, table, is_mark);
      if (!known) return {};
      marks.push_back(*known);
    }
    return marks;
  }

  /// The weights of a rule that is just one sum, by cell, and its total; the first weight is
  /// positive.
  std::optional<std::pair<std::map<int, int>, int>> equation_of(const Rule& rule) const {
    if (!is_sound(rule)) return std::nullopt;
    const rules::Parts parts = rules::compile_alone(rule, puzzle_);
    if (parts.sums.size() != 1) return std::nullopt;
    std::map<int, int> weights;
    for (const rules::Term term : parts.sums[0].terms) weights[term.cell] = term.weight;
    const int sign = weights.begin()->second < 0 ? -1 : 1;
    for (auto& term : weights) term.second *= sign;
    return std::pair(weights, sign * parts.sums[0].total);
  }

  Rules known_sum(const Rule& rule) const {
    const auto equation = equation_of(rule);
    if (!equation) return {};
    const bool is_a_line = rules::is_unbroken(rule.cells, size_);
    for (const Layout layout : {Layout::diagonal, Layout::arrow, Layout::line, Layout::cage})
      for (const Rule::Kind kind : rules::all_kinds()) {
        const std::string_view technique = kind_of(kind).teaching.technique;
        if (kind_of(kind).layout != layout ||
            (technique != "sum-bounds" && technique != "arrow-bounds"))
          continue;
        // A pill may lie anywhere beside its shaft, but other lines must not jump.
        for (const int value : {equation->second, 1, 2, 3})
          if (Rule known = {kind, rule.cells, value};
              (is_a_line || layout == Layout::cage || layout == Layout::diagonal || value > 1) &&
              (layout != Layout::line || value == 0) && equation_of(known) == equation)
            return {std::move(known)};
      }
    return {};
  }

  /// The rule of a kind that ISS lacks, which is written as just these parts.
  std::optional<Rule> written_as(const Rules& parts) const {
    std::vector<int> listed;
    for (const Rule& part : parts)
      listed.insert(listed.end(), part.cells.begin(), part.cells.end());
    if (parts.size() < 2 || listed.empty()) return std::nullopt;
    for (const Rule::Kind kind : rules::all_kinds()) {
      const Layout layout = kind_of(kind).layout;
      Rule rule = {kind, rules::without_repeats(listed)};
      if (layout == Layout::cell) rule.cells.resize(1);
      if (layout == Layout::shapes) {
        rule.cells.clear();
        for (const std::size_t side : {0, 1})
          for (std::size_t i = side; i < listed.size(); i += 2) rule.cells.push_back(listed[i]);
      } else if (!kind_of(kind).spellings.iss.empty() || layout == Layout::ban ||
                 layout == Layout::region) {
        continue;
      }
      if (is_sound(rule) && general_forms_of(rule, puzzle_) == parts) return rule;
    }
    return std::nullopt;
  }

  /// Takes out the tables that lie on many edges and say what a ban does. The other edges are
  /// exempt.
  Rules take_bans(Rules& rules) const {
    const std::vector<rules::Pair> edges = rules::edge_pairs(size_);
    const auto lies_on_edges = [&](const Rule& rule) {
      return rule.kind == Rule::Kind::pair &&
             std::adjacent_find(rule.cells.begin(), rule.cells.end(), [&](int a, int b) {
               return !rules::share_an_edge(a, b, size_);
             }) == rule.cells.end();
    };
    std::map<rules::Relation, std::set<rules::Pair>> by_table;
    for (const Rule& rule : rules)
      for (std::size_t i = lies_on_edges(rule) ? 1 : rule.cells.size(); i < rule.cells.size(); ++i)
        by_table[rules::table_of(rule)].insert(std::minmax(rule.cells[i - 1], rule.cells[i]));
    Rules bans;
    for (const auto& entry : by_table) {
      if (entry.second.size() * 4 < edges.size()) continue;
      std::optional<Rule> ban = related_as(
          {}, entry.first, [](const rules::Kind& kind) { return kind.layout == Layout::ban; });
      if (!ban) continue;
      for (const rules::Pair& edge : edges)
        if (!entry.second.contains(edge))
          ban->cells.insert(ban->cells.end(), {edge.first, edge.second});
      bans.push_back(std::move(*ban));
      std::erase_if(rules, [&](const Rule& rule) {
        return lies_on_edges(rule) && rules::table_of(rule) == entry.first;
      });
    }
    return bans;
  }

  const Puzzle& puzzle_;
  int size_;
};

}  // namespace

std::vector<Rule> general_forms_of(const Rule& rule, const Puzzle& puzzle) {
  const rules::Kind& kind = kind_of(rule);
  if (kind.relates != nullptr && (kind.layout == Layout::line || kind.layout == Layout::edge))
    return {table_rule(kind.relates_all ? Rule::Kind::all_pairs : Rule::Kind::pair,
                       kind.relates_all ? rules::without_repeats(rule.cells) : rule.cells,
                       rules::relation_of(rule, puzzle.shape.size()))};
  const rules::Parts parts = rules::compile_alone(rule, puzzle);
  Rules forms;
  for (const rules::Limit& limit : parts.limits)
    forms.push_back({Rule::Kind::one_of, {limit.cell}, 0, values_in(limit.digits)});
  for (const rules::Group& group : parts.groups)
    if (!group.is_implied) forms.push_back({Rule::Kind::extra_region, group.cells});
  for (const rules::Tie& tie : parts.ties)
    forms.push_back(table_rule(Rule::Kind::pair, {tie.first, tie.second}, tie.allowed));
  for (const rules::Sum& sum : parts.sums) {
    Rule& form = forms.emplace_back(Rule{Rule::Kind::weighted_sum, {}, sum.total});
    for (const rules::Term term : sum.terms) {
      form.cells.push_back(term.cell);
      form.numbers.push_back(term.weight);
    }
    if (all(form.numbers, [](int weight) { return weight == 1; }))
      form = {Rule::Kind::sum, form.cells, sum.total};
  }
  return forms;
}

std::vector<Rule> recognised(std::vector<Rule> rules, const Puzzle& puzzle) {
  return Recogniser(puzzle).known_in_puzzle(std::move(rules));
}

}  // namespace ninefold::formats::iss
