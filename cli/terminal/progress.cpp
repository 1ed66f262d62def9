#include "cli/terminal/progress.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

namespace ninefold::cli {

void Progress::advance(std::size_t records, std::size_t found, std::optional<double> fraction) {
  records_ += records;
  found_ += found;
  if (visible_)
    show(fraction, found_ == 0 ? fmt::format("{} done", records_)
                               : fmt::format("{} done, {} found", records_, found_));
}

void Progress::show(std::optional<double> fraction, std::string_view label) {
  if (!visible_ || Clock::now() < next_drawing_) return;
  next_drawing_ = Clock::now() + std::chrono::milliseconds(100);
  constexpr int kWidth = 30;
  std::string bar;
  if (fraction)
    bar = fmt::format("[{:{}}] {:3.0f}%  ",
                      std::string(static_cast<std::size_t>(*fraction * kWidth), '#'), kWidth,
                      *fraction * 100);
  fmt::print(stderr, "\r{}{}\x1b[K", bar, label);
  drawn_ = true;
}

void Progress::clear() {
  if (std::exchange(drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace ninefold::cli
