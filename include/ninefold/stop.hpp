// Ending long work early.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace ninefold {

/// When to give up. The default never does.
struct Stop {
  /// The time allowed for one puzzle.
  std::optional<std::chrono::duration<double>> timeout = {};
  /// Work ends soon after this turns true; another thread or a signal handler may set it.
  const std::atomic<bool>* cancel = nullptr;
};

}  // namespace ninefold
