// Which candidates can have a short braid? All are assumed at once, one in each bit of a word, and
// singles are written in rounds. A braid of length n ends in a contradiction within n rounds, so a
// candidate that survives them needs no search. Without a bound, this is exactly T&E(1).
#pragma once

#include <array>
#include <vector>

#include "grid/index_set.hpp"
#include "rating/solution.hpp"

namespace ninefold::rating {

class BraidScreen {
 public:
  /// The open candidates that meet a contradiction within that many rounds, the soonest first. No
  /// single is left to write. The result is valid until the next call.
  std::span<const CandidateId> suspects(const PencilGrid& grid, int rounds);

 private:
  static constexpr int kTrialsAtOnce = 256;
  using Trials = IndexSet<Index<struct TrialKind>, kTrialsAtOnce>;

  /// The trials in which an open candidate is true, and false.
  struct Fate {
    Trials written;
    Trials struck;
  };

  void list_open(const PencilGrid& grid);
  void run(int first, int rounds);
  void strike_rivals(Trials& broken);
  /// Returns the trials that wrote something.
  Trials write_singles(Trials& broken);

  std::vector<CandidateId> open_;
  std::vector<int> places_;  // in `open_`, by candidate
  std::vector<Fate> fates_;
  /// The open truths, one after another, and where each ends.
  std::vector<Fate*> members_;
  std::vector<Fate* const*> ends_;
  std::vector<CandidateId> suspects_;
};

}  // namespace ninefold::rating
