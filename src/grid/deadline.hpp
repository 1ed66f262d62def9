// A Stop whose clock has started.
#pragma once

#include <chrono>

#include "ninefold/stop.hpp"

namespace ninefold {

class Deadline {
 public:
  explicit Deadline(const Stop& stop)
      : stop_(stop), start_(stop.timeout ? Clock::now() : Clock::time_point()) {}

  bool passed() const {
    return (stop_.cancel != nullptr && stop_.cancel->load(std::memory_order_relaxed)) ||
           (stop_.timeout && Clock::now() - start_ >= *stop_.timeout);
  }

  /// The time that is left, to hand to a part of the job.
  Stop remaining() const {
    Stop rest = stop_;
    if (rest.timeout) *rest.timeout -= Clock::now() - start_;
    return rest;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Stop stop_;
  Clock::time_point start_;
};

}  // namespace ninefold
