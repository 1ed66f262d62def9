// The minimal puzzles among the clues of a puzzle with one solution.
//
// The search takes clue after clue, and either removes or keeps it. All that it asks is whether
// some clues force another. A solution that shows they do not differs from the true one in an
// unavoidable set, which is kept, and answers each later question whose clues miss it. Many
// branches advance together, so that the other questions fill the lanes.
#pragma once

#include "generate/hunting/oracle.hpp"
#include "grid/index_set.hpp"

namespace ninefold::hunting {

/// Removes, in reading order, each clue that can go.
Grid first_minimal(const Oracle& oracle, Grid givens);
/// Takes out the puzzles that have a clue to spare. Each must have one solution.
void keep_minimal(const Oracle& oracle, std::vector<Grid>& puzzles);

class Minimals {
 public:
  static constexpr int kMostClues = 128;

  /// The bits of `part` make the first `part_bits` decisions.
  Minimals(const Oracle& oracle, const Grid& givens, std::uint64_t part, int part_bits);

  /// Adds the next few minimal puzzles to `found`. Returns false after the last.
  bool advance(std::vector<Grid>& found);

 private:
  using Clue = Index<struct ClueKind>;
  using Clues = IndexSet<Clue, kMostClues>;

  struct Branch {
    /// The clues that are left, which have one solution.
    Clues present;
    /// The clues that stay: those that cannot be removed, and the `chosen`, which may yet prove
    /// spare.
    Clues kept = {};
    Clues chosen = {};
    int depth = 0;
    bool has_lost_a_clue = true;
  };
  struct Question {
    Clues others;
    Clue clue;
    Branch* branch;
    bool is_forced = false;
  };

  Grid grid_of(const Clues& clues) const;
  void answer(std::vector<Question>& questions);
  void remember(Clue clue, const Grid& solution);
  void split(const Branch& branch, std::vector<Grid>& found);

  const Oracle& oracle_;
  std::size_t cell_count_;
  std::uint64_t part_;
  int part_bits_;
  std::vector<Candidate> clues_;
  /// For each clue, the other clues of some unavoidable sets that it is in.
  std::vector<std::vector<Clues>> unavoidable_;
  std::vector<Branch> stack_;
};

}  // namespace ninefold::hunting
