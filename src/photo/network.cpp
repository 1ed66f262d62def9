#include "photo/network.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

namespace ninefold::photo {
namespace {

using Four = float __attribute__((vector_size(16)));

/// Outputs are worked out by the block, or by two.
constexpr int kBlock = 16;

int row_length(const Layer& layer) { return (layer.outputs + kBlock - 1) / kBlock * kBlock; }

Four four_at(const float* first) {
  Four four;
  std::memcpy(&four, first, sizeof four);
  return four;
}

struct Term {
  float input;
  int row_start;
};

/// Works out four sums for each index. They stay in registers meanwhile.
template <std::size_t... kIndex>
void add_up(std::span<const Term> terms, const float* weights, float* sums,
            std::index_sequence<kIndex...> /*fours*/) {
  std::array<Four, sizeof...(kIndex)> fours = {};
  for (const auto [input, row_start] : terms)
    ((fours[kIndex] += input * four_at(weights + row_start + 4 * kIndex)), ...);
  const std::array result = {fours[kIndex]...};
  std::memcpy(sums, result.data(), sizeof result);
}

Features convolved(const Features& in, const Layer& layer, const float* weights) {
  const int padding = layer.kernel == 3 ? 1 : 0;
  const int length = row_length(layer);
  Features out = {in.side + 2 * padding - layer.kernel + 1, length};
  std::vector<Term> terms(layer.rows(), {1, 0});
  for (int place = 0; place < out.side * out.side; ++place) {
    std::size_t count = 1;
    for (int tap = 0; tap < layer.kernel * layer.kernel; ++tap) {
      const int y = place / out.side + tap / layer.kernel - padding;
      const int x = place % out.side + tap % layer.kernel - padding;
      if (std::min(x, y) < 0 || std::max(x, y) >= in.side) continue;
      // Half of the inputs are 0, and are left out without a branch.
      int row_start = (1 + tap * in.channels) * length;
      for (const float input : std::span(in.at(y, x), in.channels)) {
        terms[count] = {input, row_start};
        row_start += length;
        count += input != 0 ? 1 : 0;
      }
    }
    const std::span<const Term> used(terms.data(), count);
    float* const sums = out.at(0, place);
    if (out.channels % (2 * kBlock) == 0) {
      for (int first = 0; first < out.channels; first += 2 * kBlock)
        add_up(used, weights + first, sums + first, std::make_index_sequence<kBlock / 2>());
    } else {
      for (int first = 0; first < out.channels; first += kBlock)
        add_up(used, weights + first, sums + first, std::make_index_sequence<kBlock / 4>());
    }
  }
  return out;
}

/// The largest of each square, or 0 if that is more.
Features rectified(const Features& in, int square) {
  Features out = {in.side / square, in.channels};
  for (int y = 0; y < in.side; ++y)
    for (int x = 0; x < in.side; ++x) {
      float* const most = out.at(y / square, x / square);
      std::transform(most, most + in.channels, in.at(y, x), most,
                     [](float a, float b) { return std::max(a, b); });
    }
  return out;
}

}  // namespace

Network::Network(std::span<const Layer> layers, const std::uint8_t* stored) : layers_(layers) {
  for (const Layer& layer : layers) {
    std::vector<float>& weights = weights_.emplace_back(layer.rows() * row_length(layer));
    for (int row = 0; row < layer.rows(); ++row)
      for (int output = 0; output < layer.outputs; ++output, stored += 2)
        weights[row * row_length(layer) + output] =
            static_cast<std::int16_t>(stored[0] | stored[1] << 8) / 1024.0F;
  }
}

std::vector<float> Network::operator()(Features features) const {
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    features = convolved(features, layers_[i], weights_[i].data());
    if (i + 1 < layers_.size()) features = rectified(features, layers_[i].pools ? 2 : 1);
  }
  std::vector<float> chances = std::move(features.values);
  chances.resize(layers_.back().outputs);
  const float most = *std::max_element(chances.begin(), chances.end());
  for (float& chance : chances) chance = std::exp(std::max(chance - most, -40.0F));
  const float sum = std::accumulate(chances.begin(), chances.end(), 0.0F);
  for (float& chance : chances) chance /= sum;
  return chances;
}

}  // namespace ninefold::photo
