// Whether a candidate has a braid of at most a given length.
//
// With the target assumed, a braid is a set of singles that ends in an empty truth, and its length
// is one more than their number. Listing every order of writing singles would drown in those that
// have nothing to do with each other. So each single, and each candidate that one strikes out,
// keeps only its supports: the minimal sets of singles that lead to it. They are built by size, the
// smallest first, from the supports that strike the rest of a truth.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "grid/index_set.hpp"
#include "rating/solution.hpp"

namespace ninefold::rating {

enum class Braid : std::uint8_t { none, found, too_wide, given_up };

/// A search ends `too_wide` if more than kWidth different singles turn up.
template <int kWidth>
class BraidSearch {
 public:
  BraidSearch(const Table& table, const Deadline& deadline) : table_(table), deadline_(deadline) {}

  Braid run(const PencilGrid& grid, CandidateId target, int length) {
    start(grid, length);
    dossier(target).supports.emplace_back();
    if (follow(target, {}, 0)) return Braid::found;
    std::size_t followed = 0;
    for (int size = 1; size <= most_singles_; ++size) {
      // What follows from these is larger, so the list does not grow meanwhile.
      for (const auto& [single, support] : pending_[size]) {
        CandidateSupports& own = dossier(single);
        if (has_subset(own.supports, support)) continue;
        if (own.supports.empty()) own.name = Name(named_++);
        if (named_ > kWidth) return Braid::too_wide;
        if (++followed % 1024 == 0 && (deadline_.passed() || queued_ > kMostQueued))
          return Braid::given_up;
        own.supports.push_back(support);
        if (follow(single, support | own.name, size)) return Braid::found;
      }
    }
    return Braid::none;
  }

 private:
  using Name = Index<struct SingleKind>;
  using Singles = IndexSet<Name, kWidth>;

  /// About half a gigabyte.
  static constexpr std::size_t kMostQueued = (std::size_t{1} << 28) / (sizeof(Singles) + 8);

  /// What is known of a candidate (CandidateSupports) and of a truth (Tally). Both are cleared when
  /// a search first looks at them.
  struct CandidateSupports {
    std::uint64_t search = 0;
    Name name;
    std::vector<Singles> supports;  // without itself
    std::vector<Singles> strikers;
  };
  struct Tally {
    std::uint64_t search = 0;
    std::uint64_t unstruck = 0;
    std::uint64_t just_struck = 0;
  };

  static bool has_subset(const std::vector<Singles>& sets, const Singles& whole) {
    for (const Singles& set : sets)
      if (set.within(whole)) return true;
    return false;
  }

  void start(const PencilGrid& grid, int length) {
    grid_ = &grid;
    ++search_;
    most_singles_ = length - 1;
    named_ = 0;
    queued_ = 0;
    dossiers_.resize(table_.candidate_count());
    tallies_.resize(table_.truth_count());
    pending_.resize(std::max<std::size_t>(pending_.size(), length));
    for (auto& singles : pending_) singles.clear();
  }

  CandidateSupports& dossier(CandidateId candidate) {
    CandidateSupports& own = dossiers_[candidate.index];
    if (own.search == search_) return own;
    own.search = search_;
    own.supports.clear();
    own.strikers.clear();
    return own;
  }

  /// Strikes a single's rivals, and returns whether that completes a braid.
  bool follow(CandidateId single, const Singles& used, int size) {
    touched_.clear();
    for (const auto [truth, option] : table_.classic_seats(single))
      for (std::uint64_t rest = grid_->options(truth) ^ std::uint64_t{1} << option; rest != 0;
           rest &= rest - 1)
        strike(table_.candidate(truth, std::countr_zero(rest)), truth, used);
    for (const TruthId truth : touched_) {
      Tally& tally = tallies_[truth.index];
      const std::uint64_t rest =
          grid_->options(truth) & ~tally.unstruck & ~std::exchange(tally.just_struck, 0);
      if (tally.unstruck == 0) {
        if (cover(truth, rest, used, size, kNone)) return true;
      } else if (size < most_singles_ && std::has_single_bit(tally.unstruck)) {
        cover(truth, rest, used, size, std::countr_zero(tally.unstruck));
      }
    }
    return false;
  }

  void strike(CandidateId rival, TruthId shared, const Singles& used) {
    std::vector<Singles>& strikers = dossier(rival).strikers;
    if (has_subset(strikers, used)) return;
    strikers.push_back(used);
    for (const auto [truth, option] : table_.classic_seats(rival)) {
      if (truth == shared) continue;
      Tally& tally = tallies_[truth.index];
      if (tally.search != search_) tally = {search_, grid_->options(truth)};
      if (tally.just_struck == 0) touched_.push_back(truth);
      tally.just_struck |= std::uint64_t{1} << option;
      tally.unstruck &= ~(std::uint64_t{1} << option);
    }
  }

  /// Tries each way to strike the `rest` of a truth, but for one option that may be `spared`, and
  /// is then a single. Returns whether it can strike them all.
  bool cover(TruthId truth, std::uint64_t rest, const Singles& used, int size, int spared) {
    if (rest == 0) {
      if (spared != kNone) enqueue(table_.candidate(truth, spared), used, size + 1);
      return spared == kNone;
    }
    const int option = std::countr_zero(rest);
    rest &= rest - 1;
    const std::vector<Singles>& strikers =
        dossiers_[table_.candidate(truth, option).index].strikers;
    if (has_subset(strikers, used)) return cover(truth, rest, used, size, spared);
    const int room = most_singles_ - (spared == kNone ? 0 : 1);
    if (size >= room) return false;
    if (spared == kNone) cover(truth, rest, used, size, option);
    for (const Singles& striker : strikers) {
      const Singles joined = used | striker;
      if (const int joined_size = joined.size();
          joined_size <= room && cover(truth, rest, joined, joined_size, spared))
        return true;
    }
    return false;
  }

  void enqueue(CandidateId single, const Singles& support, int size) {
    if (has_subset(dossier(single).supports, support)) return;
    pending_[size].emplace_back(single, support);
    ++queued_;
  }

  static constexpr int kNone = -1;

  const Table& table_;
  const Deadline& deadline_;
  const PencilGrid* grid_ = nullptr;
  std::uint64_t search_ = 0;
  int most_singles_ = 0;
  int named_ = 0;
  std::size_t queued_ = 0;
  std::vector<CandidateSupports> dossiers_;
  std::vector<Tally> tallies_;
  std::vector<TruthId> touched_;
  /// The singles that wait to be followed, by the size of their support, themselves included.
  std::vector<std::vector<std::pair<CandidateId, Singles>>> pending_;
};

}  // namespace ninefold::rating
