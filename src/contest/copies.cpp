#include "contest/copies.hpp"

#include <set>

#include "contest/short_key.hpp"

namespace ninefold::contest {
namespace {

std::pair<int, int> box_of(Shape shape) { return {shape.box_rows(), shape.box_columns()}; }

}  // namespace

Copies::Copies(const Manifest& manifest)
    : manifest_(manifest), seats_by_key_(manifest.round.size()) {
  std::set<std::pair<std::pair<int, int>, Grid>> seen;
  for (std::size_t seat = 0; seat < manifest.seats.size(); ++seat)
    for (std::size_t puzzle = 0; puzzle < manifest.round.size(); ++puzzle) {
      const Solved copy = manifest.copy(seat, puzzle);
      const Shape shape = copy.puzzle.shape;
      seats_by_key_[puzzle].emplace(key_text(copy), seat);
      if (!seen.emplace(box_of(shape), copy.solution).second) continue;
      auto& [solutions, holders] = families_[box_of(shape)];
      holders.resize(copy.solution.size() * shape.size());
      for (int cell = 0; cell < shape.cell_count(); ++cell)
        for (int value = 1; value <= shape.size(); ++value)
          holders[cell * shape.size() + value - 1].push_back(copy.solution[cell] == value);
      solutions.push_back({{seat, puzzle}, copy.solution});
    }
}

std::optional<std::size_t> Copies::seat_with_key(std::size_t puzzle, const std::string& key) const {
  const auto found = seats_by_key_[puzzle].find(key);
  return found == seats_by_key_[puzzle].end() ? std::nullopt : std::optional(found->second);
}

std::vector<const Copies::Solution*> Copies::near(std::size_t puzzle, const Grid& answer,
                                                  std::span<const int> cells, int slips) const {
  const Shape shape = manifest_.round[puzzle].puzzle.shape;
  const auto& [solutions, holders] = families_.at(box_of(shape));
  boost::dynamic_bitset<> fitting(solutions.size());
  boost::dynamic_bitset<> agreeing(solutions.size());
  for (int group = 0; group <= slips; ++group) {
    agreeing.set();
    for (int i = group; i < std::ssize(cells) && agreeing.any(); i += slips + 1)
      agreeing &= holders[cells[i] * shape.size() + answer[cells[i]] - 1];
    fitting |= agreeing;
  }
  std::vector<const Solution*> found;
  for (std::size_t i = fitting.find_first(); i < solutions.size(); i = fitting.find_next(i))
    found.push_back(&solutions[i]);
  return found;
}

}  // namespace ninefold::contest
