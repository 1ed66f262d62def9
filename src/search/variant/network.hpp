// The propagator of a variant: a set of digits for each cell, and the checks that watch them.
//
// A cell that is down to one digit takes it from its peers, and a cell that changes narrows those
// that are tied to it. When that has ended, the cheapest check with a changed cell runs: a cage, a
// house, a filter, and last what follows by counting. Those last are optional, and are dropped
// where they do not pay.
#pragma once

#include <vector>

#include "grid/lists.hpp"
#include "rules/equation.hpp"
#include "rules/masks.hpp"

namespace ninefold::variant {

using rules::Mask;

/// Without a special instruction, a table is quicker than std::popcount.
inline int digit_count(Mask digits) {
  static constexpr auto kBitCounts = [] {
    std::array<std::uint8_t, 256> counts = {};
    for (int byte = 1; byte < 256; ++byte) counts[byte] = counts[byte >> 1] + (byte & 1);
    return counts;
  }();
  return kBitCounts[digits & 255] + kBitCounts[digits >> 8];
}

/// The digits that each cell has before any rule is applied. `candidates` may be empty.
std::vector<Mask> starting_digits(const Grid& givens, const CandidateGrid& candidates, int size);

/// The grid of cells that have one digit each.
Grid grid_of(std::span<const Mask> cells);

class Network {
 public:
  explicit Network(rules::Parts parts);
  /// Adds what follows by counting, which takes a millisecond. The digits say which cells are
  /// known. start() must follow.
  void deepen(const Mask* cells);

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  const rules::Parts& parts() const { return parts_; }
  /// The cells of each house.
  const Lists& houses() const { return houses_; }
  /// How much the rules say about each cell.
  const std::vector<int>& weights() const { return weights_; }
  /// The sums of the rules, and then those that follow, the shortest first.
  std::span<const rules::Equation> equations() const { return equations_; }

  /// Cells outside a list that see the same two or more of its members.
  struct Viewers {
    /// A bit for each place in the list.
    Mask members;
    std::vector<int> cells;
  };
  std::vector<Viewers> viewers_of(std::span<const int> cells) const;

  /// `start` and `restrict` narrow `cells` as far as the rules go, and return whether a solution
  /// may be left.
  bool start(Mask* cells);
  bool restrict(Mask* cells, int cell, Mask digits);
  /// The cells of the check that failed last.
  std::span<const int> culprits() const;

  /// Drops the optional checks that have seldom struck anything.
  void review();

 private:
  enum class Kind : std::uint8_t { cage, sum, house, filter, leftovers };
  struct Check {
    Kind kind;
    bool is_optional;
    /// Into the list of its kind.
    int index;
    /// For a cage: the other cells of each house that holds it, as lists of `outsides_`.
    int first_outside = 0;
    int outside_count = 0;
    /// For a cage, a house or a short filter: its first block of `audiences_`, and how many it has.
    int first_audience = 0;
    int audience_count = 0;
    std::uint32_t runs = 0;
    std::uint32_t gains = 0;
  };
  /// A relation by the low and the high byte of a set of digits.
  struct Lookup {
    std::array<Mask, 256> low;
    std::array<Mask, 256> high;
    /// Whether any two digits allow all.
    bool is_late;
  };
  struct Arc {
    int to;
    int lookup;
  };

  /// Eight sets of outside cells, each of which sees the same cells of a check.
  struct Audiences {
    /// For each cell of the check, all ones in the lanes of those that do not see it.
    std::array<rules::Masks, Rule::kMaxSize> blind;
    /// The first of their lists in `outsides_`.
    int first_list;
  };

  void add_ties();
  void add_sum(const rules::Sum& sum, bool is_optional);
  Check& add_check(Kind kind, bool is_optional, int index, std::span<const int> cells);
  void add_audiences(Check& check, std::span<const int> cells);
  void watch_all();
  void watch(std::size_t check, bool watches);

  bool keep(int cell, unsigned digits);
  bool settle();
  bool spread(int cell);
  bool run(int check);
  bool run_cage(const Check& check, std::span<const int> cells);
  bool run_filter(const Check& check, std::span<const int> cells);
  bool run_leftovers(std::span<const int> cells);
  bool pin(std::span<const int> cells, unsigned required);
  bool fence(const Check& check, std::span<const int> cells, Mask required);
  std::span<Mask> gather(std::span<const int> cells);
  bool scatter(std::span<const int> cells);

  rules::Parts parts_;
  int size_;
  Mask all_;
  Lists houses_;
  std::vector<rules::Cells> house_sets_;
  std::vector<rules::Cells> peer_sets_;
  Lists peers_;
  std::vector<Lookup> lookups_;
  /// By cell: the ties to follow at each change, and those that say nothing until it is filled.
  std::vector<std::vector<Arc>> arcs_;
  std::vector<std::vector<Arc>> late_arcs_;
  std::vector<rules::Equation> equations_;
  std::vector<Check> checks_;
  Lists cells_of_;
  Lists outsides_;
  std::vector<Audiences> audiences_;
  /// A bit for each check: by cell those that watch it, and those that are due.
  int words_ = 0;
  std::vector<std::uint64_t> watchers_;
  std::vector<std::uint64_t> due_;
  std::vector<int> weights_;

  Mask* cells_ = nullptr;
  std::vector<int> changed_;
  int changed_count_ = 0;
  std::uint32_t strikes_ = 0;
  std::array<Mask, rules::kMostCells> gathered_ = {};
  int failed_check_ = -1;
  std::array<int, 2> failed_pair_ = {};
};

}  // namespace ninefold::variant
