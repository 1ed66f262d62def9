// The histograms of `rate --summary`. Many threads may add at once.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "json/rating.hpp"

namespace ninefold::commands {

class RatingSummary {
 public:
  void add(Status status, const Rating& rating);
  /// Records that are counted here, and never added, were invalid.
  void add_records(std::size_t count);
  /// For a record that a filter did not pass.
  void leave_out();
  std::string to_text(bool as_json);

 private:
  void count(int histogram, double place, const std::string& label);

  std::mutex mutex_;
  std::ptrdiff_t invalid_ = 0;
  /// By histogram, then by the bar's place in it.
  std::map<int, std::map<double, std::pair<std::string, std::size_t>>> bars_;
};

}  // namespace ninefold::commands
