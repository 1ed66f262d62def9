#include "commands/rating_summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ninefold::commands {
namespace {

enum Name : std::uint8_t {
  kStatus,
  kLevel,
  kSe,
  kEffort,
  kDi,
  kDepth,
  kStars,
  kB,
  kBxb,
  kBackdoor
};
constexpr std::array kNames = {"status",   "level", "se", "effort", "di",
                               "te_depth", "stars", "b",  "bxb",    "backdoor"};
constexpr std::size_t kLongestBar = 50;

/// Both open-ended scales span several powers of ten, so their bars double in width.
std::pair<double, std::string> octave_of(double value) {
  const double low = value < 1 ? 0 : std::exp2(std::floor(std::log2(value)));
  return {low, fmt::format("{:.0f}-{:.0f}", low, std::max(1.0, 2 * low))};
}

}  // namespace

void RatingSummary::count(int histogram, double place, const std::string& label) {
  auto& bar = bars_[histogram][place];
  bar = {label, bar.second + 1};
}

void RatingSummary::add(Status status, const Rating& rating) {
  const std::lock_guard lock(mutex_);
  --invalid_;
  count(kStatus, static_cast<double>(status), std::string(name_of(status)));
  if (rating.stars) count(kLevel, *rating.stars, rating.level);
  if (rating.se) count(kSe, rating.se->se, fmt::format("{:.1f}", rating.se->se));
  const auto count_octave = [&](Name name, double value) {
    const auto [place, label] = octave_of(value);
    count(name, place, label);
  };
  if (rating.effort) count_octave(kEffort, rating.effort->seconds);
  if (rating.di) count_octave(kDi, *rating.di);
  const Rating::Braid braid = rating.braid.value_or(Rating::Braid());
  for (const auto& [name, value] : {std::pair{kDepth, rating.te_depth},
                                    {kStars, rating.stars},
                                    {kB, braid.b},
                                    {kBxb, braid.bxb},
                                    {kBackdoor, rating.backdoor}})
    if (value) count(name, *value, std::to_string(*value));
}

void RatingSummary::add_records(std::size_t count) {
  const std::lock_guard lock(mutex_);
  invalid_ += static_cast<std::ptrdiff_t>(count);
}

void RatingSummary::leave_out() {
  const std::lock_guard lock(mutex_);
  --invalid_;
}

std::string RatingSummary::to_text(bool as_json) {
  if (invalid_ > 0)
    bars_[kStatus][static_cast<double>(Status::invalid)] = {std::string(name_of(Status::invalid)),
                                                            invalid_};
  std::vector<json::Histogram> histograms;
  std::string text;
  for (const auto& [name, bars] : bars_) {
    json::Histogram& histogram = histograms.emplace_back(json::Histogram{kNames[name], {}});
    std::size_t most = 1;
    for (const auto& entry : bars)
      most = std::max(most, histogram.bars.emplace_back(entry.second).second);
    text += fmt::format("{}{}\n", text.empty() ? "" : "\n", histogram.name);
    for (const auto& [label, count] : histogram.bars)
      text += fmt::format("  {:>18} {:>9} {}\n", label, count,
                          std::string((count * kLongestBar + most - 1) / most, '#'));
  }
  return as_json ? json::summary(histograms) : text;
}

}  // namespace ninefold::commands
