// The forcing chains of Sudoku Explainer's scale, from Nishio up to the doubly nested.
#pragma once

#include "logic/se/se_links.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH::se {

/// The kinds of forcing chain, in the order in which they are tried. From `plus` on, a chain that
/// stalls calls in other rules.
enum class Level : std::uint8_t {
  nishio,
  multiple,
  dynamic,
  plus,
  nested,
  nested_multiple,
  nested_dynamic,
  doubly_nested
};

constexpr int tenths_of(Level level) { return 75 + 5 * static_cast<int>(level); }

class ForcingSearch {
 public:
  ForcingSearch(const SeGraph& web, Level level, const Deadline& deadline);

  std::vector<Hint> run(const LiveCandidates& live, int ceiling);

 private:
  /// A removal by another rule.
  struct Aside {
    std::vector<int> parents;
    int nodes;
    std::uint64_t identity;
  };

  /// Why a literal follows. A true candidate's reason is its truth, and a false one's is the true
  /// rival or an aside.
  class Reason {
   public:
    Reason() = default;
    static Reason direct(int truth_or_rival) { return Reason(truth_or_rival); }
    static Reason aside(std::size_t index) { return Reason(-1 - static_cast<int>(index)); }

    bool is_aside() const { return code_ < 0; }
    int index() const { return is_aside() ? -1 - code_ : code_; }

   private:
    explicit Reason(int code) : code_(code) {}
    int code_ = 0;
  };

  /// All that follows from one assumption, with the reason for each part.
  struct Outcome {
    Literal assumption = 0;
    Bits reached;
    std::vector<Reason> reasons;
    std::vector<Aside> asides;
    /// A candidate that was found both true and false.
    std::optional<int> absurd;
  };

  struct Branch {
    const Outcome* outcome;
    Literal end;
  };

  void follow(Literal assumption, Outcome& outcome);
  bool conclude(Literal literal, Reason reason, Outcome& outcome);
  bool follow_false(int candidate, Outcome& outcome);
  void call_other_rules(Outcome& outcome);
  std::vector<Hint> other_hints();
  void add_aside(const Hint& hint, Outcome& outcome);

  void offer_contradiction(const Outcome& outcome);
  void offer_common_results(std::span<const Outcome* const> outcomes, int truth, int precedence);
  void offer(Literal result, std::span<const Branch> branches, int truth, int precedence);
  int count_nodes(const Branch& branch);

  const SeGraph& web_;
  Level level_;
  const Deadline& deadline_;
  std::vector<ForcingSearch> inner_;
  LiveCandidates start_;
  LiveCandidates now_;
  Hints hints_;
  Hints static_hints_;
  StrongLinks links_;
  std::vector<Outcome> if_true_;
  Outcome if_false_;

  // Scratch space.
  /// The false candidates and the true ones that were concluded, and how many of each.
  std::array<std::vector<int>, 2> queues_;
  std::array<std::size_t, 2> queued_ = {};
  std::vector<Literal> stack_;
  std::vector<int> used_truths_;
  std::vector<std::uint64_t> used_asides_;
  std::vector<Branch> branches_;
  Bits counted_;
  Bits common_;
};

}  // namespace ninefold::logic::NINEFOLD_WIDTH::se
