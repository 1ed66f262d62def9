// The options of `generate` that say what puzzles to make.
#pragma once

#include "cli/arguments.hpp"
#include "ninefold/generate.hpp"

namespace ninefold::cli {

class OrderOptions {
 public:
  /// The object must stay where it is until the arguments are parsed.
  void declare(Arguments& arguments);
  /// Reads the files that were named. Throws.
  Order order() const;

 private:
  Order order_;
  std::optional<int> size_;
  std::optional<Shape> shape_;
  std::string pattern_;
  std::string near_;
  std::string exclude_;
};

}  // namespace ninefold::cli
