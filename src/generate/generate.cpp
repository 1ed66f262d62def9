#include "ninefold/generate.hpp"

#include <algorithm>

#include "generate/maker.hpp"

namespace ninefold {

std::vector<Puzzle> generator::make_run(const Maker& maker, std::size_t count,
                                        const Deadline& deadline) {
  generator::IsomorphGuard novelty(maker);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count && !deadline.passed()) {
    for (generator::Made& made : maker.make(
             puzzles.size(), std::min(maker.batch_size(), count - puzzles.size()), deadline)) {
      std::optional<Puzzle> puzzle = novelty.admit(std::move(made), deadline);
      if (!puzzle) return puzzles;
      puzzles.push_back(std::move(*puzzle));
    }
  }
  return puzzles;
}

std::vector<Puzzle> generate(const Order& order, std::size_t count, std::uint64_t seed,
                             const Stop& stop) {
  const Deadline deadline(stop);
  return generator::make_run({order, seed}, count, deadline);
}

}  // namespace ninefold
