// What the chains of Sudoku Explainer's scale are measured on.
//
// The scale counts a chain's nodes, each a candidate being true or false, in the order in which a
// breadth-first search meets them. So a chain is not the shortest that exists, but the first.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "logic/board/live_candidates.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH::se {

/// A literal says that a candidate is true (on) or false (off).
using Literal = int;
constexpr Literal on(int candidate) { return 2 * candidate + 1; }
constexpr Literal off(int candidate) { return 2 * candidate; }
constexpr bool is_on(Literal literal) { return (literal & 1) != 0; }
constexpr int candidate_of(Literal literal) { return literal >> 1; }
constexpr Literal opposite(Literal literal) { return literal ^ 1; }

/// A candidate's truths, in the order of that search. The scale is defined for classic rules alone.
enum Kind : std::uint8_t { kCell, kBox, kRow, kColumn, kKindCount };
constexpr Kind crossing(Kind line) { return line == kRow ? kColumn : kRow; }

/// The candidates and truths of one position, in the order of that search.
struct SeTruths {
  SeTruths(const Board& board, const CandidateTable& candidates);

  const CandidateTable& table;
  TruthTable truths;
  /// The most cells that a box and a line share.
  int longest_overlap;
  std::vector<std::array<int, kKindCount>> truths_of;

  int size() const { return table.size(); }
  LiveCandidates all() const { return {table, truths}; }
};

/// With the lists that only a search by nodes needs.
struct SeGraph : SeTruths {
  explicit SeGraph(SeTruths known);

  /// For each candidate, its rivals in each of its truths in turn; the first few share its cell.
  Lists rivals;

  std::span<const int> rivals_of(int candidate, bool in_cell_too) const {
    return rivals[candidate].subspan(
        in_cell_too ? 0 : truths.members(truths_of[candidate][kCell]).size() - 1);
  }
};

/// One result of a rule.
struct Hint {
  int tenths = 0;  // of the scale
  int nodes = 0;
  int precedence = 0;  // among equals
  Literal result = 0;
  /// The truths whose narrowing the result rests on.
  std::vector<int> truths = {};
  /// A number that all results of one chain share.
  std::uint64_t identity = 0;

  auto key() const { return std::tuple(tenths, nodes, precedence); }
};

/// The best hint for each result.
class Hints {
 public:
  /// Hints above the ceiling are dropped, unless nothing easier is found.
  void reset(int candidates, int ceiling);
  bool would_keep(Literal result, int tenths, int nodes) const;
  /// The highest value, in tenths, that is worth looking for.
  int limit() const { return std::max(ceiling_, easiest_); }
  void add(Hint hint);
  /// Hands over the hints, the easiest first.
  std::vector<Hint> take();

 private:
  std::vector<Hint> hints_;
  std::vector<int> index_of_;  // by result
  int ceiling_ = 0;
  int easiest_ = 0;
};

/// What a chain of this many nodes adds to its technique's value, in tenths.
int length_tenths(int nodes);

/// The removals of the first pattern that applies, of locked candidates, hidden pairs, naked pairs
/// and X-wings. Only truths that have narrowed since `start` are looked at.
std::vector<Hint> find_patterns(const SeGraph& web, const LiveCandidates& live,
                                const LiveCandidates& start);

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
