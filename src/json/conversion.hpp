// A converted record as JSON.
#pragma once

#include <string>
#include <string_view>

#include "ninefold/text.hpp"

namespace ninefold::json {

std::string conversion(const Record& record, std::string_view format, std::string_view text,
                       const std::vector<std::string>& warnings);

}  // namespace ninefold::json
