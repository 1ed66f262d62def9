// The graph in which all chains are found.
//
// A node is a candidate, or a group of candidates that counts as true if one of them is. Two nodes
// are weakly linked if they cannot both be true, and strongly linked if they cannot both be false.
// The first nodes are the candidates, under their own numbers; so a node's row of weak links also
// tells which candidates it removes.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "logic/board/candidate_table.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct StrongLink {
  enum class Kind : std::uint8_t { cell, house, group, als, set };

  int from;
  int to;
  Kind kind;
  int source;  // the cell, house, almost locked set or strong set that it comes from
};

/// Strong links, each weakly linked to the next: if the first `from` is false, the last `to` is
/// true.
using Chain = std::vector<StrongLink>;

/// The chain as it is read from its other end.
Chain reversed(Chain chain);

/// Which kinds of link a graph has.
struct LinkChoice {
  bool cells = true;
  bool houses = true;
  bool groups = false;
  bool almost_locked = false;
  /// Whether two digits of one cell are weakly linked.
  bool within_cells = true;
  std::span<const StrongSet> sets = {};
};

class LinkGraph {
 public:
  LinkGraph(const Board& board, const CandidateTable& table, const LinkChoice& choice);

  const Board& board() const { return board_; }
  const CandidateTable& table() const { return table_; }
  std::span<const StrongSet> sets() const { return sets_; }

  int size() const { return members_.size(); }
  std::span<const int> members(int node) const { return members_[node]; }
  std::vector<Candidate> candidates(int node) const;
  BitRow weak(int node) const { return weak_[node]; }
  std::span<const StrongLink> strong(int node) const {
    return {links_.data() + first_link_[node], links_.data() + first_link_[node + 1]};
  }
  /// The nodes that have a strong link.
  BitRow linked() const { return linked_; }
  /// The nodes that are candidates; a shorter row than the others.
  BitRow singles() const { return singles_; }

 private:
  int node_of(std::span<const int> members);
  int node_of(Digit digit, const CellSet& cells);
  void link(int a, int b, StrongLink::Kind kind, int source);
  void link_houses(bool with_groups);
  void link_almost_locked_sets();
  void link_strong_set(int index);
  void sort_links();
  void find_weak_links(bool within_cells);

  const Board& board_;
  const CandidateTable& table_;
  std::span<const StrongSet> sets_;
  Lists members_;
  std::unordered_multimap<std::uint64_t, int> groups_;  // by a hash of their members
  std::vector<StrongLink> links_;
  std::vector<int> first_link_;
  BitMatrix weak_;
  Bits linked_;
  Bits singles_;
};

/// A breadth-first walk, one strong link at a time, so each node is reached by a shortest chain.
class Walk {
 public:
  explicit Walk(const LinkGraph& graph);

  void start_from_false(int node);
  void start_from_true(int node);
  /// Follows one more strong link. Returns the nodes that this makes true for the first time.
  std::span<const int> advance();
  /// All nodes that the walk has made true, in order.
  std::span<const int> true_nodes() const { return true_nodes_; }
  BitRow true_row() const { return true_row_; }
  std::size_t links_to(int true_node) const { return links_to_[true_node]; }
  Chain chain_to(int true_node) const;

 private:
  static constexpr int kNone = -1;

  void reset();
  void falsify_rivals_of(int node, int cause);

  const LinkGraph& graph_;
  Bits undecided_;  // linked nodes that are not yet false
  std::vector<int> newly_false_;
  std::vector<int> true_nodes_;
  Bits true_row_;
  std::size_t expanded_ = 0;
  std::size_t links_ = 0;
  std::vector<std::size_t> links_to_;
  std::vector<const StrongLink*> made_true_by_;
  std::vector<int> made_false_by_;
};

}  // namespace ninefold::logic::NINEFOLD_WIDTH
