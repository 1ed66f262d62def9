#include "photo/style.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ninefold::photo {
namespace {

/// Pixels at each side of a patch that may hold the cell's borders.
constexpr int kRim = 5;
constexpr int kRounds = 4;
/// As a logarithm.
constexpr double kStrongestShift = 9;
/// The chance that a cell of a symmetric pattern seems to differ from its opposite.
constexpr double kAsymmetry = 0.01;
constexpr double kMostPrint = 46;

/// How much each measure varies, at the least in print and usually in handwriting.
constexpr std::array<double, Style::count> kPrintSpread = {0.6, 0.6, 0.8, 0.09, 0.07, 0.07, 0.07};
constexpr std::array<double, Style::count> kHandSpread = {2.3, 2.3, 2.3, 0.35, 0.25, 0.3, 0.3};
/// Those count as much as this many cells.
constexpr double kWeightOfTheUsual = 3;

/// The place up to which this share of the ink lies.
double place_of_share(const std::array<double, kPatchSide>& ink, double share) {
  double rest = share * std::accumulate(ink.begin(), ink.end(), 0.0);
  for (int i = 0; i < kPatchSide; rest -= ink[i++])
    if (rest < ink[i]) return i + rest / ink[i];
  return 0;
}

struct Tally {
  double weight = 0;
  double sum = 0;
  double squares = 0;

  void add(double value, double share) {
    weight += share;
    sum += share * value;
    squares += share * value * value;
  }
  /// A Student's t with heavy tails, as a logarithm. Few cells are helped out by the usual.
  double density(double value, double usual_mean, double usual_spread) const {
    const double mean = (sum + 0.1 * usual_mean) / (weight + 0.1);
    const double scatter = std::max(0.0, squares - 2 * mean * sum + mean * mean * weight);
    const double variance =
        (scatter + kWeightOfTheUsual * usual_spread * usual_spread) / (weight + kWeightOfTheUsual);
    return -0.5 * std::log(variance) -
           2.5 * std::log1p((value - mean) * (value - mean) / variance / 4);
  }
};

/// How much likelier print is than handwriting, by the other cells, as a logarithm.
double leaning_of(std::size_t cell, std::span<const Odds> odds, std::span<const Style> styles) {
  double leaning = 0;
  for (std::size_t measure = 0; measure < Style::count; ++measure) {
    Tally print;
    Tally hand;
    for (std::size_t other = 0; other < odds.size(); ++other) {
      if (other == cell) continue;
      print.add(styles[other].measures[measure], sum_of(odds[other].printed));
      hand.add(styles[other].measures[measure], sum_of(odds[other].written));
    }
    const double value = styles[cell].measures[measure];
    const double mean = (print.sum + hand.sum) / (print.weight + hand.weight + 1e-9);
    leaning += print.density(value, mean, kPrintSpread[measure]) -
               hand.density(value, mean, kHandSpread[measure]);
    if (measure == 0) leaning += std::log((print.weight + 0.3) / (hand.weight + 0.3));
  }
  return leaning;
}

/// Whether the print keeps its pattern under a half turn, as most published puzzles do.
bool has_symmetric_print(std::span<const Odds> odds) {
  double all = 0;
  double paired = 0;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    all += sum_of(odds[cell].printed);
    paired += sum_of(odds[cell].printed) * sum_of(odds[80 - cell].printed);
  }
  // A grid that is nearly full of type is symmetric by chance.
  return all < kMostPrint && paired > 0.8 * all;
}

}  // namespace

Style style_of(const Patch& patch, float polarity) {
  std::array<float, kPatchSide * kPatchSide> greys;
  std::transform(patch.begin(), patch.end(), greys.begin(),
                 [&](Colour colour) { return polarity > 0 ? colour.grey : 255 - colour.grey; });
  std::vector<int> pixels;
  for (int y = kRim; y < kPatchSide - kRim; ++y)
    for (int x = kRim + 2; x < kPatchSide - kRim - 2; ++x) pixels.push_back(y * kPatchSide + x);
  std::stable_sort(pixels.begin(), pixels.end(), [&](int a, int b) { return greys[a] < greys[b]; });
  constexpr std::size_t kDarkest = 16;
  const double paper = greys[pixels[pixels.size() * 4 / 5]];
  const double depth = paper - greys[pixels[kDarkest / 2]] + 1;
  std::array<double, kPatchSide> rows = {};
  std::array<double, kPatchSide> columns = {};
  double steepness = 1e-6;
  double all_ink = 1e-6;
  for (const int pixel : pixels) {
    const double ink = std::max(0.0, paper - greys[pixel] - 0.4 * depth);
    rows[pixel / kPatchSide] += ink;
    columns[pixel % kPatchSide] += ink;
    all_ink += ink;
    steepness += ink * std::hypot(greys[pixel + 1] - greys[pixel - 1],
                                  greys[pixel + kPatchSide] - greys[pixel - kPatchSide]);
  }
  Colour core;
  for (const int pixel : std::span(pixels).first(kDarkest))
    core = core + patch[pixel] * (1.0F / kDarkest);
  // Grey ink only dims the paper's colour. For its depth, the rest is the same in any light.
  const Colour ground = ground_of(patch);
  const Colour hue = (core - ground * ((core.grey + 20) / (ground.grey + 20))) * (1 / (depth + 10));
  return {{place_of_share(rows, 0.04), place_of_share(rows, 0.96),
           (place_of_share(columns, 0.04) + place_of_share(columns, 0.96)) / 2,
           std::log(depth / (paper + 1)), std::log(steepness / all_ink / depth), hue.red,
           hue.blue}};
}

void weigh_by_style(std::span<Odds, 81> odds, std::span<const Style, 81> styles) {
  const std::vector<Odds> alone(odds.begin(), odds.end());
  double written = 0;
  for (const Odds& own : alone) written += sum_of(own.written);
  // Without handwriting to compare with, an odd cell is as likely print in bad light.
  const double lowest = -std::min(kStrongestShift, 1 + 3 * written);
  for (int round = 0; round < kRounds; ++round) {
    const bool is_symmetric = has_symmetric_print(odds);
    for (std::size_t cell = 0; cell < odds.size(); ++cell) {
      double favour = std::exp(std::clamp(leaning_of(cell, odds, styles), lowest, kStrongestShift));
      if (const double opposite = sum_of(odds[80 - cell].printed); is_symmetric && cell != 40)
        favour *= (opposite + kAsymmetry) / (1 - opposite + kAsymmetry);
      Odds& own = odds[cell] = alone[cell];
      const double print = sum_of(own.printed);
      const double hand = sum_of(own.written);
      // The chance of a digit stays as it is.
      const double scale = (print + hand) / (favour * print + hand);
      for (float& chance : own.printed) chance *= static_cast<float>(favour * scale);
      for (float& chance : own.written) chance *= static_cast<float>(scale);
    }
  }
}

}  // namespace ninefold::photo
