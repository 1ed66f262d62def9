// Every way to add some clues to a grid so that it has exactly one solution.
//
// The grid's solutions go into a pool. Two that some new clues leave there differ in an unavoidable
// set which those clues miss, and so refute them with no search.
//
// A hard puzzle less one or two clues has only thousands of solutions. The pool then holds them
// all, and decides everything. Where they are too many, only clues that the pool cannot refute are
// solved, in batches, and the solutions that this meets join the pool.
#pragma once

#include <string>
#include <unordered_set>

#include "generate/hunting/oracle.hpp"
#include "generate/hunting/pool.hpp"

namespace ninefold::hunting {

class Completions {
 public:
  /// `choices` is in order, and has only candidates of blank cells.
  Completions(const Oracle& oracle, Shape shape, Grid givens, std::vector<Candidate> choices,
              int count);

  /// Adds the next few puzzles to `found`, in the order of their clues. Returns false after the
  /// last.
  bool advance(std::vector<Grid>& found);

 private:
  /// The search has a level for each clue that is chosen, and one for the next.
  struct Level {
    std::size_t next_choice = 0;
    Pool::Subset left;
  };

  void learn(std::span<const std::uint8_t> solution);
  std::vector<Candidate> possible_among(std::span<const Candidate> choices) const;
  void step(std::vector<Grid>& hopefuls);
  void try_last_clues(std::vector<Grid>& hopefuls);
  void retreat();

  const Oracle& oracle_;
  Grid givens_;
  std::vector<Level> levels_;
  int depth_ = 0;
  Pool pool_;
  bool has_all_ = false;
  std::unordered_set<std::string> learnt_;
};

}  // namespace ninefold::hunting
