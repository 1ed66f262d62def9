#include "rules/implied.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ninefold::rules {
namespace {

/// Above it, the unions of regions are too many to try them all.
constexpr int kLargestForAllUnions = 9;
constexpr std::size_t kMostRegionsJoined = 4;

/// Houses that share no cell.
struct Area {
  Cells cells;
  std::vector<int> houses;

  void add(int house, const Parts& parts) {
    cells |= set_of(parts.groups[house].cells);
    houses.push_back(house);
  }
};

/// Every run of neighbouring rows, and of columns.
std::vector<Area> strips_of(const Parts& parts) {
  std::vector<Area> strips;
  for (const int first : {0, parts.size})
    for (int begin = first; begin < first + parts.size; ++begin) {
      Area strip;
      for (int line = begin; line < first + parts.size; ++line) {
        strip.add(line, parts);
        strips.push_back(strip);
      }
    }
  return strips;
}

/// The houses that are not lines, in families whose members share no cell.
std::vector<Area> families_of(const Parts& parts) {
  std::vector<Area> families;
  for (int house = 2 * parts.size; house < std::ssize(parts.groups); ++house) {
    if (!parts.is_house(parts.groups[house]) || parts.groups[house].is_implied) continue;
    if (families.empty() || families.back().cells.meets(set_of(parts.groups[house].cells)))
      families.emplace_back();
    families.back().add(house, parts);
  }
  return families;
}

/// A sum whose weights are 1 and -1.
struct Signed {
  Cells plus;
  Cells minus;
  int total = 0;

  Cells cells() const { return plus | minus; }
  Signed negated() const { return {minus, plus, -total}; }
  bool can_lose(const Signed& other) const {
    return !other.plus.meets(minus) && !other.minus.meets(plus);
  }
  Signed less(const Signed& other) const {
    return {(plus - other.plus) | (other.minus - minus),
            (minus - other.minus) | (other.plus - plus), total - other.total};
  }
};

/// What becomes of a sum that crosses the border of an area.
enum class Crossing : std::uint8_t { innies, outies, fewest };

class SumFinder {
 public:
  SumFinder(const Parts& parts, const Cells& known, int most_cells)
      : parts_(parts), known_(known), most_cells_(most_cells) {
    for (int i = 0; i < std::ssize(parts.sums); ++i) {
      const Sum& sum = parts.sums[i];
      Signed piece = {.plus = {}, .minus = {}, .total = sum.total};
      for (const Term term : sum.terms)
        (term.weight > 0 ? piece.plus : piece.minus).add(Cell(term.cell));
      if (std::any_of(sum.terms.begin(), sum.terms.end(),
                      [](Term term) { return std::abs(term.weight) != 1; }))
        continue;
      pieces_.emplace_back(piece, i);
      seen_.emplace(std::pair(piece.plus, piece.minus), kARule);
      are_apart_ &= piece.minus.empty() && !piece.plus.meets(covered_);
      covered_ |= piece.cells();
    }
    // Where sums overlap, the larger is taken.
    std::stable_sort(pieces_.begin(), pieces_.end(), [](const auto& a, const auto& b) {
      return a.first.plus.size() > b.first.plus.size();
    });
  }

  std::vector<ImpliedSum> find() {
    if (pieces_.empty()) return {};
    for (const Area& strip : strips_of(parts_)) try_area(strip);
    for (const Area& family : families_of(parts_)) join(family.houses, {});
    std::stable_sort(found_.begin(), found_.end(), [](const ImpliedSum& a, const ImpliedSum& b) {
      return a.houses.size() < b.houses.size();
    });
    return std::move(found_);
  }

 private:
  int open_count(const Cells& cells) const { return (cells - known_).size(); }

  void join(std::span<const int> houses, const Area& area) {
    if (parts_.size > kLargestForAllUnions && area.houses.size() == kMostRegionsJoined) return;
    for (std::size_t i = 0; i < houses.size(); ++i) {
      Area larger = area;
      larger.add(houses[i], parts_);
      if (!try_area(larger)) continue;
      join(houses.subspan(i + 1), larger);
    }
  }

  /// Returns false if no larger area can do either.
  bool try_area(const Area& area) {
    int fewest = open_count(area.cells - covered_);
    if (fewest > most_cells_) return false;
    // Of a cage that crosses the border, one side or the other is left.
    for (std::size_t i = 0; are_apart_ && i < pieces_.size() && fewest <= most_cells_; ++i) {
      const Cells& cage = pieces_[i].first.plus;
      fewest += std::min(open_count(cage & area.cells), open_count(cage - area.cells));
    }
    if (fewest > most_cells_) return true;
    for (const Crossing crossing : {Crossing::innies, Crossing::outies, Crossing::fewest})
      reduce(area, crossing);
    return true;
  }

  void reduce(const Area& area, Crossing crossing) {
    const int house_total = parts_.size * (parts_.size + 1) / 2;
    Signed rest = {area.cells, {}, house_total * static_cast<int>(area.houses.size())};
    less_.clear();
    plus_.clear();
    for (const auto& [piece, index] : pieces_) {
      const bool is_added = !piece.plus.meets(rest.plus);
      if (is_added && !piece.minus.meets(rest.plus)) continue;
      const Signed taken = is_added ? piece.negated() : piece;
      if (!rest.can_lose(taken)) continue;
      const Signed next = rest.less(taken);
      const Cells gained = next.cells() - rest.cells();
      if (crossing == Crossing::innies && !next.minus.within(rest.minus)) continue;
      if (crossing == Crossing::fewest &&
          ((rest.cells() - next.cells()).within(known_) ||
           (!gained.empty() && open_count(gained) >= open_count(rest.cells() - next.cells()))))
        continue;
      rest = next;
      (is_added ? plus_ : less_).push_back(index);
    }
    const int count = open_count(rest.cells());
    if (count == 0 || count > most_cells_ || (less_.empty() && plus_.empty())) return;
    auto known = seen_.find({rest.minus, rest.plus});
    if (known == seen_.end())
      known = seen_.emplace(std::pair(rest.plus, rest.minus), found_.size()).first;
    // The same cells are left from both sides of a border, and the side with fewer sums is easier.
    const std::size_t place = known->second;
    if (place == kARule ||
        (place < found_.size() &&
         found_[place].less.size() + found_[place].plus.size() <= less_.size() + plus_.size()))
      return;
    Sum sum = {.terms = {}, .total = rest.total};
    for (const Cell cell : rest.cells())
      sum.terms.push_back({cell.index, rest.plus.has(cell) ? 1 : -1});
    found_.resize(std::max(found_.size(), place + 1));
    found_[place] = {std::move(sum), area.houses, less_, plus_};
  }

  const Parts& parts_;
  Cells known_;
  int most_cells_;
  Cells covered_;
  /// Whether the sums are as plain as cages: none shares a cell, and none takes a cell away.
  bool are_apart_ = true;
  std::vector<std::pair<Signed, int>> pieces_;
  /// For the cells that are added and taken away, the place of their sum in `found_`.
  std::map<std::pair<Cells, Cells>, std::size_t> seen_;
  static constexpr std::size_t kARule = SIZE_MAX;
  std::vector<int> less_;
  std::vector<int> plus_;
  std::vector<ImpliedSum> found_;
};

}  // namespace

std::vector<ImpliedSum> implied_sums(const Parts& parts, const Cells& known, int most_cells) {
  return SumFinder(parts, known, most_cells).find();
}

std::vector<Leftovers> leftovers_in(const Parts& parts, int most_cells) {
  std::vector<Leftovers> found;
  std::set<std::pair<Cells, Cells>> seen;
  std::vector<Area> strips = strips_of(parts);
  std::stable_sort(strips.begin(), strips.end(),
                   [](const Area& a, const Area& b) { return a.houses.size() < b.houses.size(); });
  for (const Area& family : families_of(parts)) {
    // Between boxes and lines, the law says no more than their intersections do.
    if (parts.groups[family.houses.back()].rule == kClassicRule) continue;
    for (const Area& strip : strips) {
      if (strip.houses.size() < 2 || strip.houses.size() > family.houses.size()) continue;
      std::vector<std::pair<int, int>> by_overlap;
      by_overlap.reserve(family.houses.size());
      for (const int house : family.houses)
        by_overlap.emplace_back(-(strip.cells & set_of(parts.groups[house].cells)).size(), house);
      std::sort(by_overlap.begin(), by_overlap.end());
      Area regions;
      for (std::size_t i = 0; i < strip.houses.size(); ++i)
        regions.add(by_overlap[i].second, parts);
      std::sort(regions.houses.begin(), regions.houses.end());
      const Cells in_lines = strip.cells - regions.cells;
      const Cells in_regions = regions.cells - strip.cells;
      if (!in_lines.empty() && in_lines.size() <= most_cells &&
          !seen.contains({in_regions, in_lines}) && seen.emplace(in_lines, in_regions).second)
        found.push_back({in_lines, in_regions, strip.houses, regions.houses});
    }
  }
  return found;
}

}  // namespace ninefold::rules
