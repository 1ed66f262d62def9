#include "logic/candidate_table.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// The table of rivals grows with the square: this many take 8 MB.
constexpr int kMostCandidates = 8192;

std::optional<CandidateTable> build_table(const Board& board) {
  if (board.candidate_count() > kMostCandidates) return std::nullopt;
  return CandidateTable(board);
}

}  // namespace

const CandidateTable* CandidateTable::of(const Board& board) {
  const std::optional<CandidateTable>& table = board.derived(build_table);
  return table ? &*table : nullptr;
}

CandidateTable::CandidateTable(const Board& board)
    : side_(board.size()), ids_(side_ * side_ * side_), rivals_(board.candidate_count()) {
  candidates_.reserve(rivals_.words() * 64);
  for (const Cell cell : board.open()) {
    for (const Digit digit : board.candidates(cell)) {
      ids_[cell.index * side_ + digit.index] = size();
      candidates_.push_back(candidate_at(cell, digit));
    }
  }
  for (int i = 0; i < size(); ++i) {
    const Cell cell = cell_of(candidates_[i]);
    const Digit digit = digit_of(candidates_[i]);
    for (const Digit other : board.candidates(cell) - digit) set_bit(rivals_[i], id(cell, other));
    for (const Cell peer : board.places(digit) & board.layout().peers(cell))
      set_bit(rivals_[i], id(peer, digit));
  }
}

void StrongSet::add_to(Draft& draft) const {
  Highlights& highlights = draft.step().highlights;
  for (const Truth truth : truths) {
    draft.truth(truth);
    if (truth.kind == Truth::Kind::cell) highlights.cells.push_back(truth.index);
  }
  highlights.extras.insert(highlights.extras.end(), members.begin(), members.end());
  for (const std::vector<int>& loop : loops)
    if (std::find(highlights.loops.begin(), highlights.loops.end(), loop) == highlights.loops.end())
      highlights.loops.push_back(loop);
}

TruthTable::TruthTable(const Board& board, const CandidateTable& table,
                       std::span<const StrongSet> sets)
    : sets_(sets), cell_count_(board.open().size()) {
  for (const Cell cell : board.open()) {
    plain_.push_back(truth_of(cell));
    for (const Digit digit : board.candidates(cell)) members_.push(table.id(cell, digit));
    members_.end_list();
  }
  for (const House house : board.layout().houses()) {
    for (const Digit digit : board.missing(house)) {
      plain_.push_back(truth_of(house, digit, board.layout()));
      for (const Cell cell : board.places(house, digit)) members_.push(table.id(cell, digit));
      members_.end_list();
    }
  }
  for (const StrongSet& set : sets) {
    for (const Candidate member : set.members) members_.push(table.id(member));
    members_.end_list();
  }
  truths_of_ = members_.inverted(table.size());
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
