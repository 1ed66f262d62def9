// A position as the finders see it: candidates by cell and by digit, as sets.
//
// This part is written once and compiled for each width of those sets, in a namespace of its own,
// so that a 9×9 does not pay for the 1,296 cells of a 36×36.
#pragma once

#include <array>
#include <cassert>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "logic/variants/scene.hpp"
#include "rules/table.hpp"
#include "step/wording.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

constexpr int kMaxSize = NINEFOLD_MAX_SIZE;
constexpr int kMaxCells = kMaxSize * kMaxSize;
/// The most houses of a grid, with room for the diagonals, windows and groups of a variant.
constexpr int kMaxHouses = 3 * kMaxSize + 20;

using CellSet = IndexSet<Cell, kMaxCells>;
using HouseSet = IndexSet<House, kMaxHouses>;

struct Colouring;
struct KnownStrays;

/// The rules' table as sets. It stays the same along a path, and all copies of a board share it.
class Layout : public Geometry {
 public:
  explicit Layout(const Puzzle& puzzle);

  const rules::Table& table() const { return table_; }
  const Puzzle& puzzle() const { return puzzle_; }
  const Wording& wording() const { return wording_; }
  /// A variant's rules; null for a classic puzzle.
  const rules::Rulebook* rulebook() const { return rulebook_.get(); }

  using Geometry::cells;
  IndexRange<House> houses() const { return table_.houses(); }
  const CellSet& cells(House house) const { return members_[house.index]; }
  const CellSet& peers(Cell cell) const { return peers_[cell.index]; }
  const HouseSet& houses(Cell cell) const { return houses_[cell.index]; }
  const HouseSet& houses(HouseType type) const { return of_type_[static_cast<int>(type)]; }
  HouseSet lines() const { return houses(HouseType::row) | houses(HouseType::column); }
  House house_of(Cell cell, HouseType type) const { return (houses(cell) & houses(type)).first(); }

  CellSet cells(const HouseSet& houses) const;
  /// The houses that hold all of these cells.
  HouseSet houses_around(const CellSet& cells) const;
  /// The houses that hold any of these cells.
  HouseSet houses_meeting(const CellSet& cells) const;
  CellSet seen_by_all(const CellSet& cells) const;
  CellSet seen_by_any(const CellSet& cells) const;

  /// A variant's equal cells, once they have been sought.
  mutable std::shared_ptr<const Colouring> colouring;
  /// What the templates of each digit showed last, which holds until its places change.
  mutable std::shared_ptr<KnownStrays> strays;
  /// For each candidate of a variant, how often a nested net has failed to refute it along the
  /// path.
  mutable std::map<Candidate, int> acquittals;

 private:
  std::unique_ptr<const rules::Rulebook> rulebook_;
  const rules::Table& table_;
  Puzzle puzzle_;
  Wording wording_;
  CellSet all_cells_;
  std::array<CellSet, kMaxHouses> members_;
  std::array<CellSet, kMaxCells> peers_;
  std::array<HouseSet, kMaxCells> houses_;
  std::array<HouseSet, 3> of_type_;
};

/// A position, held several ways at once so that each question of a finder is one look-up.
class Board {
 public:
  explicit Board(const Position& position);

  const Layout& layout() const { return *layout_; }
  int size() const { return layout_->size(); }

  /// The cells that are not filled. Only they have candidates.
  const CellSet& open() const { return open_; }
  CellSet open(House house) const { return open_ & layout_->cells(house); }
  DigitSet candidates(Cell cell) const { return candidates_[cell.index]; }
  DigitSet candidates(const CellSet& cells) const;
  const CellSet& places(Digit digit) const { return places_[digit.index]; }
  CellSet places(House house, Digit digit) const { return places(digit) & layout_->cells(house); }
  /// The digits that the house has yet to be given.
  DigitSet missing(House house) const { return missing_[house.index]; }
  Digit digit_in(Cell cell) const {
    assert(!open_.has(cell));
    return digit_of(values_[cell.index]);
  }
  std::span<const std::uint8_t> values() const { return values_; }
  /// The open cells that have from `fewest` to `most` candidates.
  CellSet cells_with(int fewest, int most) const;
  CellSet cells_with(int count) const { return cells_with(count, count); }
  /// The digits that have from `fewest` to `most` places in the house. `fewest` is at least 1.
  DigitSet digits_with(House house, int fewest, int most) const;
  int candidate_count() const;
  /// Whether a cell, or a digit in a house, has run out of candidates.
  bool is_broken() const;

  void place(Cell cell, Digit digit);
  /// Each returns whether it placed any. The first looks once at each of the houses; the second
  /// goes on until no single of either kind is left.
  bool place_hidden_singles(const HouseSet& houses);
  bool place_singles();
  void eliminate(Cell cell, Digit digit);
  void apply(const Deduction& deduction);

  /// A rating reads no step, so its drafts may skip their words and most highlights.
  bool needs_words() const { return needs_words_; }
  void do_without_words() { needs_words_ = false; }

  /// The result of `kDerive(*this)`, computed once for each position, for finders to share.
  template <auto kDerive>
  const auto& derived() const {
    using Value = decltype(kDerive(*this));
    static const DerivedKey key;  // one for each function
    for (const Derived& known : derived_)
      if (known.key == &key) return *static_cast<const Value*>(known.value.get());
    auto value = std::make_shared<const Value>(kDerive(*this));
    derived_.push_back({&key, value});
    return *value;
  }

 private:
  struct DerivedKey {};
  struct Derived {
    const DerivedKey* key;
    std::shared_ptr<const void> value;
  };

  /// Asserts that the board's redundant views of the position agree, which every finder relies on.
  void assert_invariants() const;

  std::shared_ptr<const Layout> layout_;
  CellSet open_;
  std::array<DigitSet, kMaxCells> candidates_;
  std::array<CellSet, kMaxSize> places_;
  std::array<DigitSet, kMaxHouses> missing_;
  std::array<std::uint8_t, kMaxCells> values_ = {};
  bool needs_words_ = true;
  mutable std::vector<Derived> derived_;
};

/// The board as the finders for a variant's rules see it. The puzzle must be a variant.
variants::Scene scene_of(const Board& board);

// Here, so that the finders' loops can inline them.

inline CellSet Layout::cells(const HouseSet& houses) const {
  CellSet all;
  for (const House house : houses) all |= cells(house);
  return all;
}

inline HouseSet Layout::houses_around(const CellSet& cells) const {
  HouseSet common = lines() | houses(HouseType::box);
  for (const Cell cell : cells) common &= houses(cell);
  return common;
}

inline HouseSet Layout::houses_meeting(const CellSet& cells) const {
  HouseSet all;
  for (const Cell cell : cells) all |= houses(cell);
  return all;
}

inline CellSet Layout::seen_by_all(const CellSet& cells) const {
  CellSet seen = all_cells_;
  for (const Cell cell : cells) seen &= peers(cell);
  return seen;
}

inline CellSet Layout::seen_by_any(const CellSet& cells) const {
  CellSet seen;
  for (const Cell cell : cells) seen |= peers(cell);
  return seen;
}

inline DigitSet Board::candidates(const CellSet& cells) const {
  DigitSet all;
  for (const Cell cell : cells) all |= candidates(cell);
  return all;
}

/// The members of from `fewest` to `most` of the sets. All are counted at once, with no branch that
/// depends on them.
template <class Set, class Keys, class SetOf>
[[gnu::always_inline]] inline Set members_of_some(const Set& all, const Keys& keys, SetOf set_of,
                                                  int fewest, int most) {
  const auto count = [&]<int kLevels>(std::integral_constant<int, kLevels> /*levels*/) {
    std::array<Set, kLevels + 1> in_at_least = {all};
    for (const auto key : keys) {
      const Set set = set_of(key);
      for (int level = kLevels; level > 0; --level)
        in_at_least[level] |= in_at_least[level - 1] & set;
    }
    return in_at_least[fewest] - in_at_least[most + 1];
  };
  // With few levels the counts stay in registers.
  if (most < 2) return count(std::integral_constant<int, 2>());
  if (most < 5) return count(std::integral_constant<int, 5>());
  return count(std::integral_constant<int, kMaxSize + 1>());
}

inline CellSet Board::cells_with(int fewest, int most) const {
  return members_of_some(
      open_, layout_->digits(), [&](Digit digit) { return places(digit); }, fewest, most);
}

inline DigitSet Board::digits_with(House house, int fewest, int most) const {
  return members_of_some(
      missing(house), layout_->table().cells(house), [&](Cell cell) { return candidates(cell); },
      fewest, most);
}

inline void Board::place(Cell cell, Digit digit) {
  for (const Cell peer : places(digit) & layout_->peers(cell))
    candidates_[peer.index].remove(digit);
  places_[digit.index] -= layout_->peers(cell);
  const CellSet itself = {cell};
  for (const Digit other : layout_->digits()) places_[other.index] -= itself;
  candidates_[cell.index] = {};
  for (const House house : layout_->houses(cell)) missing_[house.index].remove(digit);
  open_ -= itself;
  values_[cell.index] = value_of(digit);
  derived_.clear();
}

inline void Board::eliminate(Cell cell, Digit digit) {
  candidates_[cell.index].remove(digit);
  places_[digit.index].remove(cell);
  derived_.clear();
}

template <class I, int kCapacity>
std::vector<I> to_vector(const IndexSet<I, kCapacity>& set) {
  std::vector<I> items;
  items.reserve(set.size());
  for (const I item : set) items.push_back(item);
  return items;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
