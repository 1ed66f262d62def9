#include "logic/board/candidate_table.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// The table of rivals grows with the square: this many take 8 MB.
constexpr int kMostCandidates = 8192;

rules::Cover cover_of(const Board& board) {
  std::array<std::uint64_t, kMaxCells> candidates = {};
  for (const Cell cell : board.open()) candidates[cell.index] = board.candidates(cell).bits();
  return {board.layout().table(), candidates, board.values()};
}

template <bool kWithTies>
std::optional<CandidateTable> build_table(const Board& board) {
  if (board.candidate_count() > kMostCandidates) return std::nullopt;
  return CandidateTable(board, kWithTies);
}

}  // namespace

const CandidateTable* CandidateTable::of(const Board& board) {
  const std::optional<CandidateTable>& table = board.derived<build_table<true>>();
  return table ? &*table : nullptr;
}

const CandidateTable* CandidateTable::without_ties(const Board& board) {
  if (board.layout().rulebook() == nullptr) return of(board);
  const std::optional<CandidateTable>& table = board.derived<build_table<false>>();
  return table ? &*table : nullptr;
}

CandidateTable::CandidateTable(const Board& board, bool with_ties)
    : longest_crossing_(
          std::max(board.layout().shape().box_rows(), board.layout().shape().box_columns())),
      cover_(cover_of(board)),
      rivals_(size()) {
  for (int i = 0; i < size(); ++i) {
    const Cell cell = cell_of(cover_.candidate(i));
    const Digit digit = digit_of(cover_.candidate(i));
    for (const Digit other : board.candidates(cell) - digit) set_bit(rivals_[i], id(cell, other));
    for (const Cell peer : board.places(digit) & board.layout().peers(cell))
      set_bit(rivals_[i], id(peer, digit));
    if (!with_ties || board.layout().rulebook() == nullptr) continue;
    for (const rules::Bond& bond : board.layout().rulebook()->bonds(cell.index))
      for (const Digit other :
           board.candidates(Cell(bond.other)) & DigitSet::from_bits(bond.rivals[digit.index]))
        set_bit(rivals_[i], id(Cell(bond.other), other));
  }
}

void StrongSet::add_to(Draft& draft) const {
  Highlights& highlights = draft.step().highlights;
  for (const Truth truth : truths) {
    draft.truth(truth);
    if (truth.kind == Truth::Kind::cell) highlights.cells.push_back(truth.index);
  }
  if (std::vector<int>& cited = draft.step().cites.rules;
      rule && std::count(cited.begin(), cited.end(), *rule) == 0)
    cited.push_back(*rule);
  draft.extras(members, "one is true");
  for (const std::vector<int>& loop : loops)
    if (std::find(highlights.loops.begin(), highlights.loops.end(), loop) == highlights.loops.end())
      highlights.loops.push_back(loop);
}

TruthTable::TruthTable(const Board& board, const CandidateTable& table,
                       std::span<const StrongSet> sets, std::vector<const rules::Unit*> units)
    : sets_(sets),
      units_(std::move(units)),
      cell_count_(board.open().size()),
      members_(table.cover().members()) {
  const rules::Table& rules = board.layout().table();
  plain_.reserve(members_.size());
  for (int i = 0; i < members_.size(); ++i) {
    const rules::TruthId truth = table.cover().truth(i);
    plain_.push_back(
        rules.is_cell(truth)
            ? truth_of(Cell(truth.index))
            : truth_of(rules.house(truth), rules.digit(rules.candidate(truth, 0)), board.layout()));
  }
  for (const StrongSet& set : sets) {
    for (const Candidate member : set.members) members_.push(table.id(member));
    members_.end_list();
  }
  first_unit_ = members_.size();
  for (const rules::Unit* const unit : units_) {
    std::vector<Truth>& cells = unit_cells_.emplace_back();
    for (const Cell cell : unit->members()) {
      if (board.open().has(cell)) cells.push_back(truth_of(cell));
      for (const Digit digit : board.candidates(cell)) members_.push(table.id(cell, digit));
    }
    members_.end_list();
  }
  truths_of_ =
      sets.empty() && units_.empty() ? table.cover().truths_of() : members_.inverted(table.size());
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
