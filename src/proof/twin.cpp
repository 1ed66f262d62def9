#include "proof/twin.hpp"

#include <vector>

#include "proof/premises.hpp"

namespace ninefold::proof {
namespace {

class TwinSearch {
 public:
  TwinSearch(std::span<const Candidate> filling, const Puzzle& puzzle, const Deadline& deadline)
      : filling_(filling),
        puzzle_(puzzle),
        deadline_(deadline),
        geometry_(puzzle.shape),
        owed_(3 * puzzle.shape.size()) {
    for (const Candidate candidate : filling)
      toggle(cell_of(candidate), std::uint64_t{1} << (candidate.value - 1));
  }

  bool fill_from(std::size_t next, bool differs) {
    if (next == filling_.size()) return differs;
    if (deadline_.passed()) throw Stopped();
    const Cell cell = cell_of(filling_[next]);
    std::uint64_t options =
        puzzle_.candidates.empty() ? geometry_.all_digits() : puzzle_.candidates[cell.index];
    for (const House house : geometry_.houses_of(cell)) options &= owed_[house.index];
    for (int value = 1; value <= geometry_.size(); ++value) {
      const std::uint64_t digit = std::uint64_t{1} << (value - 1);
      if ((options & digit) == 0) continue;
      toggle(cell, digit);
      if (fill_from(next + 1, differs || value != filling_[next].value)) return true;
      toggle(cell, digit);
    }
    return false;
  }

 private:
  void toggle(Cell cell, std::uint64_t digit) {
    for (const House house : geometry_.houses_of(cell)) owed_[house.index] ^= digit;
  }

  std::span<const Candidate> filling_;
  const Puzzle& puzzle_;
  const Deadline& deadline_;
  Geometry geometry_;
  std::vector<std::uint64_t> owed_;  // the digits that each house has yet to get back
};

}  // namespace

bool has_twin(std::span<const Candidate> filling, const Puzzle& puzzle, const Deadline& deadline) {
  return TwinSearch(filling, puzzle, deadline).fill_from(0, false);
}

}  // namespace ninefold::proof
