#include "generate/hunting/completions.hpp"

#include <algorithm>
#include <array>

namespace ninefold::hunting {
namespace {

/// By the number of new clues: where listing the solutions comes to cost more than asking.
constexpr auto kMostListed = std::to_array<std::uint64_t>({2, 4000, 80'000, 1'000'000});
constexpr std::size_t kMostLearnt = 1 << 16;
constexpr std::size_t kHopefulsAtOnce = 128;
constexpr int kStepsAtOnce = 1024;

}  // namespace

Completions::Completions(const Oracle& oracle, Shape shape, Grid givens,
                         std::vector<Candidate> choices, int count)
    : oracle_(oracle),
      givens_(std::move(givens)),
      levels_(count),
      pool_(shape, std::move(choices)) {
  if (count == 0) return;
  // With few choices, as on the same pattern, asking is cheap.
  const std::span<const Candidate> all = pool_.candidates();
  const std::size_t reach = std::ssize(all) <= count * shape.size() ? 0 : count;
  has_all_ = oracle_.list(givens_, kMostListed[std::min(reach, kMostListed.size() - 1)],
                          [this](auto solution) { pool_.add(solution); });
  // The first solutions of a search are too much alike to refute much.
  if (!has_all_)
    pool_ = Pool(shape, count > 1 ? possible_among(all) : std::vector(all.begin(), all.end()));
}

void Completions::learn(std::span<const std::uint8_t> solution) {
  if (pool_.size() < kMostLearnt && learnt_.emplace(solution.begin(), solution.end()).second)
    pool_.add(solution);
}

std::vector<Candidate> Completions::possible_among(std::span<const Candidate> choices) const {
  std::vector<Grid> trials(choices.size(), givens_);
  for (std::size_t i = 0; i < choices.size(); ++i) trials[i][choices[i].cell] = choices[i].value;
  const std::vector<int> counts = oracle_.count(trials, [](auto /*solution*/) {});
  std::vector<Candidate> possible;
  for (std::size_t i = 0; i < choices.size(); ++i)
    if (counts[i] != 0) possible.push_back(choices[i]);
  return possible;
}

bool Completions::advance(std::vector<Grid>& found) {
  std::vector<Grid> hopefuls;
  if (levels_.empty()) {
    hopefuls.push_back(givens_);
    depth_ = -1;
  }
  for (int i = 0; i < kStepsAtOnce && depth_ >= 0 && hopefuls.size() < kHopefulsAtOnce; ++i)
    step(hopefuls);
  const std::vector<int> counts =
      has_all_ ? std::vector(hopefuls.size(), 1)
               : oracle_.count(hopefuls, [this](auto solution) { learn(solution); });
  for (std::size_t i = 0; i < hopefuls.size(); ++i)
    if (counts[i] == 1) found.push_back(std::move(hopefuls[i]));
  return depth_ >= 0;
}

void Completions::step(std::vector<Grid>& hopefuls) {
  if (depth_ == 0) pool_.take_all(levels_[0].left);
  if (depth_ + 1 == std::ssize(levels_)) {
    try_last_clues(hopefuls);
    return retreat();
  }
  Level& level = levels_[depth_];
  if (level.next_choice == pool_.candidates().size()) return retreat();
  const Candidate clue = pool_.candidates()[level.next_choice++];
  if (givens_[clue.cell] != 0) return;

  Level& next = levels_[depth_ + 1];
  next.next_choice = level.next_choice;
  pool_.narrow(level.left, level.next_choice - 1, next.left);
  if (has_all_ && next.left.empty()) return;
  givens_[clue.cell] = clue.value;
  ++depth_;
}

void Completions::try_last_clues(std::vector<Grid>& hopefuls) {
  const Level& level = levels_[depth_];
  const std::span<const Candidate> choices = pool_.candidates();
  for (std::size_t place = level.next_choice; place < choices.size(); ++place) {
    if (givens_[choices[place].cell] != 0) continue;
    if (const int left = pool_.count(level.left, place); has_all_ ? left == 1 : left < 2)
      hopefuls.emplace_back(givens_)[choices[place].cell] = choices[place].value;
  }
}

void Completions::retreat() {
  if (--depth_ >= 0) givens_[pool_.candidates()[levels_[depth_].next_choice - 1].cell] = 0;
}

}  // namespace ninefold::hunting
