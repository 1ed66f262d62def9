// A line on standard error that shows a long run advancing.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>

namespace ninefold::cli {

class Progress {
 public:
  explicit Progress(bool visible) : visible_(visible) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void advance(std::size_t records, std::size_t found, std::optional<double> fraction);
  void show(std::optional<double> fraction, std::string_view label);
  /// Makes room for a message.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool visible_;
  bool drawn_ = false;
  std::size_t records_ = 0;
  std::size_t found_ = 0;
  Clock::time_point next_drawing_ = Clock::now() + std::chrono::milliseconds(500);
};

}  // namespace ninefold::cli
