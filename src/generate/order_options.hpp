// The options that say what puzzles to make.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ninefold/generate.hpp"
#include "options/option_set.hpp"

namespace ninefold::generator {

class OrderOptions {
 public:
  /// These give the text, or the puzzles, that the value of an option stands for.
  using TextOf = std::function<std::string(const std::string&)>;
  using PuzzlesOf = std::function<std::vector<Puzzle>(const std::string&, const ReadOptions&)>;

  /// The object must stay where it is until the options are set.
  void declare(options::OptionSet& options);
  Order order(const TextOf& text_of, const PuzzlesOf& puzzles_of) const;

 private:
  Order order_;
  std::optional<int> size_;
  std::optional<Shape> shape_;
  std::string pattern_;
  std::vector<std::string> near_;
  std::vector<std::string> exclude_;
};

}  // namespace ninefold::generator
