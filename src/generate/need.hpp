// Whether a puzzle needs a technique: with the basics it is enough, and all easier ones are not.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "logic/path/logic.hpp"

namespace ninefold::generator {

class Need {
 public:
  /// Throws if the technique is unknown, or is never needed.
  explicit Need(const std::string& technique);

  /// The gap where the technique leads to a digit, but not to the end.
  static constexpr double kNotEnough = 2;

  /// How far the puzzle is from needing the technique, which is 0 if it does. The gap shrinks with
  /// each condition that holds: the basics fail, the technique applies, it leads to a digit, it
  /// is enough, and the easier ones are not.
  double gap(const Puzzle& puzzle, const Deadline& deadline) const;

 private:
  std::vector<std::string> easier_;
  /// The families of the basics, and last the technique.
  std::vector<std::string> enough_;
};

/// A path by the allowed techniques, with no more in it than shows whether it uses one of them. The
/// puzzle has one solution.
logic::Findings path_for(const std::string& technique, std::span<const std::string> allowed,
                         const Puzzle& puzzle, const Deadline& deadline);

/// How far the path's hardest technique stands from the end of the list.
std::ptrdiff_t steps_to_spare(const std::vector<Step>& path, const std::vector<std::string>& ids);

}  // namespace ninefold::generator
