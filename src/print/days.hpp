// The days on which a newspaper appears.
#pragma once

#include <bitset>
#include <chrono>
#include <vector>

#include "grid/language.hpp"

namespace ninefold::print {

class Calendar {
 public:
  /// Read "2027-01-31", and "mon..sat" or "wed,sun". Both throw for other text.
  void start_on(std::string_view date);
  void keep_to(std::string_view weekdays);

  bool has_a_start() const { return first_.has_value(); }
  /// The dates of so many issues, in words.
  std::vector<std::string> dates(std::size_t count, const Language& language) const;

 private:
  std::optional<std::chrono::sys_days> first_;
  /// By weekday, from Monday.
  std::bitset<7> appears_ = 0x7f;
};

}  // namespace ninefold::print
