// A small convolutional network, run forwards.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ninefold::photo {

/// By row, column and channel.
struct Features {
  int side;
  int channels;
  std::vector<float> values = std::vector<float>(static_cast<std::size_t>(side) * side * channels);

  float* at(int y, int x) { return &values[(y * side + x) * channels]; }
  const float* at(int y, int x) const { return &values[(y * side + x) * channels]; }
};

/// A kernel of 3 is padded, and so keeps the side. All but the last have 16 outputs or a multiple.
struct Layer {
  int inputs;
  int outputs;
  int kernel;
  bool pools = false;

  /// The biases are the first row of the weights.
  constexpr int rows() const { return 1 + kernel * kernel * inputs; }
};

/// A weight is stored in two bytes, low then high, in units of 1/1024.
constexpr std::size_t stored_size(std::span<const Layer> layers) {
  std::size_t size = 0;
  for (const Layer& layer : layers) size += 2 * layer.rows() * layer.outputs;
  return size;
}

class Network {
 public:
  /// `layers` must outlast the network.
  Network(std::span<const Layer> layers, const std::uint8_t* stored);

  /// The chance of each class.
  std::vector<float> operator()(Features features) const;

 private:
  std::span<const Layer> layers_;
  /// For each layer. Its rows are filled up to whole blocks.
  std::vector<std::vector<float>> weights_;
};

}  // namespace ninefold::photo
