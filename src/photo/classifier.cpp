#include "photo/classifier.hpp"

#include <algorithm>

namespace ninefold::photo {
namespace {

/// Where the classes of a cell start.
enum Class : std::uint8_t { kBlank, kPrinted, kWritten = 10, kTurned = 19, kMarked, kClasses };

constexpr std::array<Layer, 6> kCellLayers = {{{3, 16, 3, true},
                                               {16, 32, 3, true},
                                               {32, 64, 3},
                                               {64, 64, 3, true},
                                               {64, 128, 4},
                                               {128, kClasses, 1}}};
constexpr std::array<Layer, 4> kMarkLayers = {
    {{1, 16, 3, true}, {16, 32, 3, true}, {32, 48, 4}, {48, 9, 1}}};

constexpr std::array<std::uint8_t, stored_size(kCellLayers) + stored_size(kMarkLayers)> kStored = {
#include "photo_weights.inc"
};

}  // namespace

Classifier::Classifier()
    : cells_(kCellLayers, kStored.data()),
      marks_(kMarkLayers, kStored.data() + stored_size(kCellLayers)) {}

Odds Classifier::read_cell(std::span<const Features> views) const {
  std::array<float, kClasses> mean = {};
  for (const Features& view : views) {
    const std::vector<float> chances = cells_(view);
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += chances[i] / views.size();
  }
  Odds odds = {
      .blank = mean[kBlank] + mean[kMarked], .turned = mean[kTurned], .marked = mean[kMarked]};
  std::copy_n(&mean[kPrinted], 9, odds.printed.begin());
  std::copy_n(&mean[kWritten], 9, odds.written.begin());
  return odds;
}

}  // namespace ninefold::photo
