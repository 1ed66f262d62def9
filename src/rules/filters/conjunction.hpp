// All the parts of some rules, narrowing a sheet of their own. That asks whether they may hold,
// without making them hold.
#pragma once

#include "rules/unit.hpp"

namespace ninefold::rules {

class Conjunction {
 public:
  /// Rows, columns and boxes among the parts only say which cells differ.
  explicit Conjunction(Parts parts);
  // A copy's units would point into the original's parts.
  Conjunction(const Conjunction&) = delete;
  Conjunction& operator=(const Conjunction&) = delete;

  const Cells& members() const { return members_; }
  /// Strikes digits of its members, and returns whether a filling may be left. Where each has one
  /// digit, that answer is exact.
  bool narrow(Sheet& sheet) const;

 private:
  Parts parts_;
  std::vector<Unit> units_;
  Cells members_;
};

}  // namespace ninefold::rules
