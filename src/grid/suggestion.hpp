// How every message about an unknown name ends.
#pragma once

#include <string>
#include <string_view>

#include "grid/spelling.hpp"

namespace ninefold {

/// "; did you mean x-wing?", to follow the message. If no name is near, it is `otherwise`.
template <class Names>
std::string suggestion(std::string_view typed, const Names& names,
                       std::string_view otherwise = "") {
  const std::string question = did_you_mean(typed, names);
  return question.empty() ? std::string(otherwise) : "; " + question;
}

}  // namespace ninefold
