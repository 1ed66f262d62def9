#include "proof/premises.hpp"

#include <algorithm>

namespace ninefold::proof {
namespace {

constexpr std::size_t kMostRemembered = 500'000;

bool has(const std::vector<std::uint64_t>& bits, std::size_t i) {
  return (bits[i / 64] >> (i % 64) & 1) != 0;
}
void add(std::vector<std::uint64_t>& bits, std::size_t i) {
  bits[i / 64] |= std::uint64_t{1} << (i % 64);
}

}  // namespace

Premises::Premises(const State& state, std::span<const Truth> truths, std::size_t leading,
                   const Deadline& deadline)
    : state_(state), deadline_(deadline), leading_(leading) {
  for (const Truth truth : truths) {
    std::vector<int>& options = options_.emplace_back();
    for (const Candidate option : state.options(truth)) {
      const auto known = std::find(candidates_.begin(), candidates_.end(), option);
      options.push_back(static_cast<int>(known - candidates_.begin()));
      if (known == candidates_.end()) candidates_.push_back(option);
    }
  }
  for (const Candidate candidate : candidates_) settled_by_.push_back(rivals_of(candidate));
  for (std::size_t truth = 0; truth < options_.size(); ++truth)
    for (const int option : options_[truth]) add(settled_by_[option], candidates_.size() + truth);
}

Premises::Bits Premises::rivals_of(Candidate candidate) const {
  Bits rivals((candidates_.size() + options_.size()) / 64 + 1);
  for (std::size_t i = 0; i < candidates_.size(); ++i)
    if (state_.conflict(candidate, candidates_[i])) add(rivals, i);
  return rivals;
}

bool Premises::any_model(Candidate assumed, bool holds, const Test& test) {
  Bits open = rivals_of(assumed);
  if (!holds) {
    std::fill(open.begin(), open.end(), 0);
    for (std::size_t i = 0; i < candidates_.size(); ++i)
      if (candidates_[i] == assumed) add(open, i);
  }
  for (std::uint64_t& word : open) word = ~word;
  std::vector<Candidate> chosen;
  return choose_leading(open, chosen, test);
}

/// The unmet truth before `end` with the fewest options.
std::optional<std::size_t> Premises::tightest(const Bits& open, std::size_t end) const {
  std::optional<std::size_t> best;
  std::ptrdiff_t fewest = 0;
  for (std::size_t truth = 0; truth < end; ++truth) {
    if (!has(open, candidates_.size() + truth)) continue;
    const auto count = std::count_if(options_[truth].begin(), options_[truth].end(),
                                     [&](int option) { return has(open, option); });
    if (best && count >= fewest) continue;
    best = truth;
    fewest = count;
  }
  return best;
}

bool Premises::choose_leading(const Bits& open, std::vector<Candidate>& chosen, const Test& test) {
  const std::optional<std::size_t> truth = tightest(open, leading_);
  if (!truth) return satisfiable(open) && test(chosen);
  for (const int option : options_[*truth]) {
    if (!has(open, option)) continue;
    chosen.push_back(candidates_[option]);
    if (choose_leading(after(open, option), chosen, test)) return true;
    chosen.pop_back();
  }
  return false;
}

bool Premises::satisfiable(Bits open) {
  const std::optional<std::size_t> truth = tightest(open, options_.size());
  if (!truth) return true;

  // Only the options of unmet truths matter from here on, so more states count as the same.
  Bits relevant(open.size());
  for (std::size_t i = 0; i < options_.size(); ++i) {
    if (!has(open, candidates_.size() + i)) continue;
    add(relevant, candidates_.size() + i);
    for (const int option : options_[i])
      if (has(open, option)) add(relevant, option);
  }
  open = std::move(relevant);
  if (hopeless_.contains(open)) return false;

  int tried = 0;
  for (const int option : options_[*truth]) {
    if (!has(open, option)) continue;
    if (satisfiable(after(open, option))) return true;
    ++tried;
  }
  if (tried > 1 && hopeless_.size() < kMostRemembered) hopeless_.insert(std::move(open));
  return false;
}

Premises::Bits Premises::after(Bits open, int choice) {
  if (++choices_ % 1024 == 0 && deadline_.passed()) throw Stopped();
  for (std::size_t i = 0; i < open.size(); ++i) open[i] &= ~settled_by_[choice][i];
  return open;
}

}  // namespace ninefold::proof
