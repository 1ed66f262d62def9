// Whether a puzzle needs a technique: with the basics it is enough, and all easier ones are not.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/step.hpp"

namespace ninefold::generator {

class Need {
 public:
  /// Throws if the technique is unknown, or is never needed.
  explicit Need(const std::string& technique);

  /// 0 if the puzzle needs it. Else the smaller, the more of the conditions hold: the basics fail,
  /// it applies, it is enough, and the easier ones are not.
  double gap(const Puzzle& puzzle, const Deadline& deadline) const;

 private:
  std::vector<std::string> easier_;
  /// The families of the basics, and last the technique.
  std::vector<std::string> enough_;
};

/// How far the path's hardest technique stands from the end of the list.
std::ptrdiff_t steps_to_spare(const std::vector<Step>& path, const std::vector<std::string>& ids);

}  // namespace ninefold::generator
