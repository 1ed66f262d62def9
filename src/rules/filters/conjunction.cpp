#include "rules/filters/conjunction.hpp"

namespace ninefold::rules {

Conjunction::Conjunction(Parts parts) : parts_(std::move(parts)) {
  const std::vector<Cells> peers = peers_in(parts_);
  for (const Limit& limit : parts_.limits) units_.emplace_back(limit, peers);
  if (!parts_.ties.empty()) units_.emplace_back(parts_.ties, peers);
  for (const Group& group : parts_.groups)
    if (group.rule != kClassicRule) units_.emplace_back(group, peers);
  for (const Sum& sum : parts_.sums) units_.emplace_back(sum, Citation(), peers, parts_.size);
  for (const Filter& filter : parts_.filters) units_.emplace_back(filter, peers);
  for (const Unit& unit : units_) members_ |= unit.members();
}

bool Conjunction::narrow(Sheet& sheet) const {
  Sheet space;
  for (const Unit& unit : units_) {
    const Unit::Masks cells = unit.read(sheet, space);
    if (!unit.narrow(cells)) return false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      sheet[unit.cells()[i]] &= cells[i];
      if (sheet[unit.cells()[i]] == 0) return false;
    }
  }
  return true;
}

}  // namespace ninefold::rules
