#include "rules/rulebook.hpp"

#include <algorithm>

#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// Larger ones are of use only when most of their cells are filled.
constexpr int kLargestTotal = 9;
constexpr int kLargestLeftovers = 6;
/// Leaves room to name the rules by which the cells of a total differ.
constexpr std::size_t kMostRulesOfATotal = Citation::kMostRules - 4;

std::vector<int> first_houses(const Parts& parts, int most) {
  std::vector<int> houses = houses_in(parts);
  houses.resize(std::min<std::size_t>(houses.size(), most));
  return houses;
}

std::vector<std::vector<Cell>> further_houses(const Parts& parts, std::span<const int> houses) {
  std::vector<std::vector<Cell>> further;
  for (const int house : houses)
    if (const Group& group = parts.groups[house]; group.rule != kClassicRule)
      further.emplace_back(group.cells.begin(), group.cells.end());
  return further;
}

Tie tie_of_two_terms(const Sum& sum, int size) {
  Tie tie = {sum.terms[0].cell, sum.terms[1].cell, {}, sum.rule};
  for (int a = 1; a <= size; ++a)
    for (int b = 1; b <= size; ++b)
      if (a * sum.terms[0].weight + b * sum.terms[1].weight == sum.total)
        tie.allowed[a - 1] |= bit_of(b);
  return tie;
}

void add_once(std::vector<int>& list, int item) {
  if (item != kClassicRule && std::find(list.begin(), list.end(), item) == list.end())
    list.push_back(item);
}

}  // namespace

Rulebook::Rulebook(const Puzzle& puzzle, int most_houses)
    : parts_(compile(puzzle)),
      houses_(first_houses(parts_, most_houses)),
      table_(puzzle.shape, further_houses(parts_, houses_)),
      peers_(peers_in(parts_)),
      bonds_(parts_.cell_count()) {
  for (const Cell cell : table_.geometry().cells())
    if (puzzle.givens[cell.index] != 0) givens_.add(cell);
  for (const House house : table_.houses()) members_.push_back(set_of(group(house).cells));
  add_bonds();
  add_units(puzzle);
}

void Rulebook::add_bonds() {
  std::vector<Cells> classic(parts_.cell_count());
  Relation same = {};
  for (int value = 1; value <= size(); ++value) same[value - 1] = bit_of(value);
  for (const Group& group : parts_.groups) {
    if (group.is_implied) continue;
    const Cells members = set_of(group.cells);
    for (const int cell : group.cells) {
      if (group.rule == kClassicRule) classic[cell] |= members;
      for (const Cell other : members - classic[cell])
        bonds_[cell].push_back({other.index, group.rule, same, true});
    }
  }
  const auto add = [&](const Tie& both_ways) {
    for (const Tie& tie : {both_ways, both_ways.reversed()}) {
      Relation rivals = {};
      for (int i = 0; i < size(); ++i) rivals[i] = up_to(size()) & ~tie.allowed[i];
      bonds_[tie.first].push_back({tie.second, tie.rule, rivals, false});
    }
  };
  for (const Tie& tie : parts_.ties) add(tie);
  for (const Sum& sum : parts_.sums)
    if (sum.terms.size() == 2) add(tie_of_two_terms(sum, size()));
}

void Rulebook::add_units(const Puzzle& puzzle) {
  for (const Limit& limit : parts_.limits) units_.emplace_back(limit, peers_);
  std::vector<bool> has_filter(puzzle.rules.size());
  for (const Filter& filter : parts_.filters) has_filter[filter.rule] = true;
  for (std::span<const Tie> ties = parts_.ties; !ties.empty();) {
    const int rule = ties[0].rule;
    std::size_t count = 1;
    if (!kind_of(puzzle.rules[rule]).teaching.has_separate_ties)
      while (count < ties.size() && ties[count].rule == rule) ++count;
    // A filter says all that its rule's ties do.
    if (!has_filter[rule]) units_.emplace_back(ties.first(count), peers_);
    ties = ties.subspan(count);
  }
  for (const Sum& sum : parts_.sums) units_.emplace_back(sum, Citation{{sum.rule}}, peers_, size());
  for (const Filter& filter : parts_.filters) units_.emplace_back(filter, peers_);
}

const Bond* Rulebook::bond_between(Candidate one, Candidate other) const {
  for (const Bond& bond : bonds_[one.cell])
    if (bond.other == other.cell && (bond.rivals[one.value - 1] & bit_of(other.value)) != 0)
      return &bond;
  return nullptr;
}

bool Rulebook::number_houses(std::vector<int>& groups) const {
  for (int& group : groups) {
    group = static_cast<int>(std::find(houses_.begin(), houses_.end(), group) - houses_.begin());
    if (group == std::ssize(houses_)) return false;
  }
  return true;
}

std::span<const Unit> Rulebook::totals() const {
  if (!totals_)
    totals_ =
        units_of([&](const Parts& parts) { return implied_sums(parts, givens_, kLargestTotal); });
  return *totals_;
}

std::span<const Unit> Rulebook::balances() const {
  if (!balances_)
    balances_ = units_of([&](const Parts& parts) { return balances_in(parts, givens_); });
  return *balances_;
}

std::vector<Unit> Rulebook::units_of(
    const std::function<std::vector<ImpliedSum>(const Parts&)>& find) const {
  std::vector<Unit> totals;
  // A citation names rules, so each must stand for one sum.
  Parts parts = parts_;
  std::erase_if(parts.sums, [&](const Sum& sum) {
    return std::count_if(parts_.sums.begin(), parts_.sums.end(),
                         [&](const Sum& other) { return other.rule == sum.rule; }) > 1;
  });
  const Geometry& geometry = table_.geometry();
  for (ImpliedSum& implied : find(parts)) {
    if (!number_houses(implied.houses) || !number_houses(implied.other_houses)) continue;
    Citation cites;
    for (const int sum : implied.less) cites.less.push_back(parts.sums[sum].rule);
    for (const int sum : implied.plus) cites.plus.push_back(parts.sums[sum].rule);
    std::sort(cites.less.begin(), cites.less.end());
    std::sort(cites.plus.begin(), cites.plus.end());
    cites.rules = cites.less;
    cites.rules.insert(cites.rules.end(), cites.plus.begin(), cites.plus.end());
    const auto cite_houses = [&](std::span<const int> indices, std::vector<Truth>& houses) {
      for (const int index : indices) {
        const House house(index);
        houses.push_back({Truth::Kind(geometry.type(house)), geometry.number(house)});
        add_once(cites.rules, group(house).rule);
      }
    };
    cite_houses(implied.houses, cites.houses);
    cite_houses(implied.other_houses, cites.other_houses);
    if (cites.rules.size() <= kMostRulesOfATotal)
      totals.emplace_back(std::move(implied.sum), std::move(cites), peers_, size());
  }
  return totals;
}

std::span<const Leftovers> Rulebook::leftovers() const {
  if (leftovers_) return *leftovers_;
  std::vector<Leftovers>& kept = leftovers_.emplace();
  for (Leftovers& found : leftovers_in(parts_, kLargestLeftovers))
    if (number_houses(found.lines) && number_houses(found.regions))
      kept.push_back(std::move(found));
  return kept;
}

void Rulebook::cite(std::span<const Truth> truths, const Sheet& involved, bool with_ties,
                    Citation& cites) const {
  for (const Truth truth : truths)
    if (truth.kind == Truth::Kind::box)
      add_once(cites.rules, group(table_.geometry().house(HouseType::box, truth.index)).rule);
  for (int cell = 0; cell < parts_.cell_count(); ++cell) {
    if (involved[cell] == 0) continue;
    Cells seen;
    for (const Bond& bond : bonds_[cell])
      if (bond.is_sight && std::count(cites.rules.begin(), cites.rules.end(), bond.rule) != 0)
        seen.add(Cell(bond.other));
    for (const Bond& bond : bonds_[cell]) {
      if (bond.other < cell || (bond.is_sight ? seen.has(Cell(bond.other)) : !with_ties)) continue;
      Mask rivals = 0;
      for (const Digit digit : DigitSet::from_bits(involved[cell]))
        rivals |= bond.rivals[digit.index];
      if ((rivals & involved[bond.other]) == 0) continue;
      add_once(cites.rules, bond.rule);
      if (bond.is_sight) seen.add(Cell(bond.other));
    }
  }
}

}  // namespace ninefold::rules
