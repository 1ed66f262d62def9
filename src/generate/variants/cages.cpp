#include "generate/variants/cages.hpp"

#include <algorithm>

namespace ninefold::generator {

Cages::Cages(const Areas& areas, const Grid& solution, int largest, Random& random)
    : areas_(&areas), solution_(&solution) {
  cover(areas.all(), largest, random);
}

std::size_t Cages::cage_of(Cell cell) const {
  return std::find_if(cages_.begin(), cages_.end(),
                      [&](const Cells& cage) { return cage.has(cell); }) -
         cages_.begin();
}

Cells Cages::image_of(const Cells& cells) const {
  Cells image;
  for (const Cell cell : cells) image.add(Cell(areas_->all().size() - 1 - cell.index));
  return image;
}

Cells Cages::closed(const Cells& cells) const {
  const Cells image = image_of(cells);
  return image.meets(cells) ? cells | image : cells;
}

Cells Cages::take(const Cells& cells) {
  Cells taken;
  for (const Cell cell : cells) taken |= cages_[cage_of(cell)];
  taken |= image_of(taken);
  std::erase_if(cages_, [&](const Cells& cage) { return cage.meets(taken); });
  return taken;
}

void Cages::put(const Cells& cage) {
  cages_.push_back(cage);
  if (const Cells image = image_of(cage); image != cage) cages_.push_back(image);
}

bool Cages::has_repeat(const Cells& cage) const {
  const auto repeats = [&](const Cells& cells) {
    DigitSet digits;
    for (const Cell cell : cells) digits.add(digit_of((*solution_)[cell.index]));
    return digits.size() != cells.size();
  };
  return repeats(cage) || repeats(image_of(cage));
}

/// The most hemmed-in cells go first, so that few are left alone.
void Cages::cover(Cells free, int largest, Random& random) {
  const auto tightest = [&](const Cells& among) {
    std::array<Cells, 5> by_room;
    for (const Cell cell : among) by_room[(areas_->beside(cell) & free).size()].add(cell);
    return any_of(*std::find_if(by_room.begin(), by_room.end(),
                                [](const Cells& cells) { return !cells.empty(); }),
                  random);
  };
  Cells alone;
  while (!free.empty()) {
    // Small cages are the commonest.
    const int most = 2 + random.below(largest - 1);
    const int size = std::min(most, 2 + random.below(largest));
    Cells cage;
    for (Cells next = free; cage.size() < size && !next.empty();) {
      const Cell cell =
          cage.empty() || random.below(2) == 0 ? tightest(next) : any_of(next, random);
      cage = closed(cage | cell);
      free -= cage | image_of(cage);
      next = areas_->around(cage) & free;
      for (const Cell other : next)
        if (const Cells larger = closed(cage | other);
            larger.size() > std::max(largest, 3) || has_repeat(larger))
          next.remove(other);
    }
    if (cage.size() == 1) alone |= cage;
    put(cage);
  }
  for (const Cell cell : alone)
    if (cages_[cage_of(cell)].size() == 1) merge(cell, random);
}

void Cages::redraw(Cell cell, int largest, Random& random) {
  cover(take({cell, any_of(areas_->around(cages_[cage_of(cell)]), random)}), largest, random);
}

bool Cages::merge(Cell cell, Random& random) {
  const int largest = areas_->size() / 2 + 1;
  const Cells own = cages_[cage_of(cell)];
  Cells partners = areas_->around(own);
  for (const Cell other : partners)
    if (const Cells both = closed(own | cages_[cage_of(other)]);
        both.size() > largest || has_repeat(both))
      partners.remove(other);
  if (partners.empty()) return false;
  const Cells both = closed(own | cages_[cage_of(any_of(partners, random))]);
  take(both);
  put(both);
  return true;
}

void Cages::isolate(Cell cell) {
  const Cells own = cages_[cage_of(cell)];
  take(own);
  put({cell});
  for (Cells rest = own - cell - image_of({cell}); !rest.empty();) {
    Cells part;
    for (Cells next = {rest.first()}; !next.empty(); next = areas_->around(part) & rest)
      part |= next;
    rest -= part | image_of(part);
    put(part);
  }
}

int Cages::single_count() const {
  return static_cast<int>(std::count_if(cages_.begin(), cages_.end(),
                                        [](const Cells& cage) { return cage.size() == 1; }));
}

std::vector<Rule> Cages::rules() const {
  std::vector<Rule> rules;
  for (const Cells& cage : cages_) {
    Rule& rule = rules.emplace_back(Rule{Rule::Kind::killer, list_of(cage)});
    for (const int cell : rule.cells) rule.value += (*solution_)[cell];
  }
  std::sort(rules.begin(), rules.end(),
            [](const Rule& a, const Rule& b) { return a.cells[0] < b.cells[0]; });
  return rules;
}

}  // namespace ninefold::generator
