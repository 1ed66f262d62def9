#include "contest/retest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::contest {
namespace {

/// A solver's standard deviation over isomorphs in the study, as a share of the mean.
constexpr double kUsualSpread = 0.2;
constexpr int kMostFurtherAttempts = 20;
constexpr double kFinestMargin = 30;

double attempts_of(const Retest::Row& row) { return static_cast<double>(row.seconds.size()); }

Retest::Row summarise(const Series& series) {
  if (series.attempts.empty())
    throw Error(fmt::format("every attempt of puzzle {} was erased, so the round has no time",
                            formats::quote(series.name)));
  Retest::Row row = {.series = series};
  for (const Attempt& attempt : series.attempts)
    row.worst = std::max(row.worst, attempt.timing.seconds.value_or(0));
  for (const Attempt& attempt : series.attempts) {
    row.seconds.push_back(attempt.timing.seconds.value_or(row.worst));
    row.unfinished += attempt.timing.finished ? 0 : 1;
  }
  const std::vector<double>& times = row.seconds;
  row.best = *std::min_element(times.begin(), times.end());
  row.mean = std::accumulate(times.begin(), times.end(), 0.0) / attempts_of(row);
  double squares = 0;
  for (const double time : times) squares += std::pow(time - row.mean, 2);
  if (times.size() > 1 && row.unfinished == 0)
    row.deviation = std::sqrt(squares / (attempts_of(row) - 1));
  return row;
}

/// The usual spread counts as one more attempt, so that a few close times claim no certainty.
double variance_of(const Retest::Row& row) {
  const double attempts = attempts_of(row);
  return (std::pow(row.deviation.value_or(0), 2) * (attempts - 1) +
          std::pow(kUsualSpread * row.mean, 2)) /
         attempts;
}

struct Uncertainty {
  double variance;
  boost::math::students_t distribution;
};

/// The uncertainty of the sum of the puzzles' means after further attempts, or of a new round's
/// time. The degrees of freedom are Welch and Satterthwaite's.
Uncertainty uncertainty(const Retest& result, int further_attempts, bool of_new_round) {
  double variance = 0;
  double squares = 0;
  for (const Retest::Row& row : result.rows) {
    const double attempts = attempts_of(row) + further_attempts;
    const double part = variance_of(row) * (1 / attempts + (of_new_round ? 1 : 0));
    variance += part;
    squares += part * part / attempts;
  }
  return {variance, variance * variance / squares};
}

/// Times are skewed and never negative, so the round is taken on a logarithmic scale.
double chance_of_claim(const Retest& result) {
  const Uncertainty round = uncertainty(result, 0, true);
  const double log_variance = std::log1p(round.variance / (result.mean * result.mean));
  const double log_centre = std::log(result.mean) - log_variance / 2;
  return cdf(round.distribution, (std::log(result.claimed) - log_centre) / std::sqrt(log_variance));
}

/// Enough to tell, with 95% confidence, on which side of the allowance the mean lies.
void plan_more_attempts(Retest& result) {
  const double wanted = std::max(result.mean - result.claimed - kAllowance, kFinestMargin);
  const auto is_short = [&](const Retest::Row& row) {
    return attempts_of(row) + result.more_attempts < kEnoughAttempts;
  };
  do {
    const Uncertainty mean = uncertainty(result, ++result.more_attempts, false);
    result.margin_then = quantile(mean.distribution, 0.975) * std::sqrt(mean.variance);
  } while (result.more_attempts < kMostFurtherAttempts &&
           (result.margin_then > wanted || formats::any(result.rows, is_short)));
}

Retest weigh(const std::vector<Series>& round, double claimed) {
  Retest result = {.claimed = claimed};
  for (const Series& series : round) {
    const Retest::Row& row = result.rows.emplace_back(summarise(series));
    result.best += row.best;
    result.mean += row.mean;
    result.worst += row.worst;
    result.unfinished += row.unfinished;
    if (attempts_of(row) < kEnoughAttempts)
      result.warnings.push_back(
          fmt::format("too few attempts: puzzle {} has {}, and at least {} are advised",
                      series.name, series.attempts.size(), kEnoughAttempts));
  }
  if (result.unfinished == 0) result.chance = chance_of_claim(result);
  constexpr double kRounding = 1e-6;  // a mean of thirds must still meet its bound exactly
  const bool is_slow = result.mean > claimed + kAllowance + kRounding;
  // Exactly on the bound the mean decides nothing, so a worst round that is too slow leaves it
  // open.
  const bool is_open = result.mean > claimed + kAllowance - kRounding &&
                       result.worst >= claimed * kTooSlow && result.worst > result.mean;
  if (!is_slow && !is_open && result.unfinished == 0) {
    result.verdict = Retest::Verdict::consistent;
  } else if (is_slow && result.best >= claimed * kTooSlow - kRounding) {
    result.verdict = Retest::Verdict::inconsistent;
  } else if (result.unfinished == 0) {
    plan_more_attempts(result);
  }
  return result;
}

}  // namespace

Retest retest(const std::vector<Series>& round, double claimed) {
  if (round.empty()) throw Error("no attempt found");
  Retest result = weigh(round, claimed);
  std::vector<Series> certain = round;
  for (Series& series : certain)
    std::erase_if(series.attempts, [](const Attempt& attempt) { return attempt.is_doubtful; });
  if (formats::any(certain, [](const Series& series) { return series.attempts.empty(); }) ||
      weigh(certain, claimed).verdict != result.verdict)
    result.doubt = "it depends on whether the attempts with an unclear note count";
  return result;
}

}  // namespace ninefold::contest
