// What the page asks of the core beside the commands: facts, pictures and steps for a game in play.
// `Calls` in docs/schema.json lists the requests and answers.
#pragma once

#include <string>
#include <string_view>

namespace ninefold::json {

/// `bytes` is the text or file for the request `read`, or the pixels for `photo`. An answer is
/// `{"result": ...}`, or `{"error": "cause"}`.
std::string call(std::string_view request, std::string_view bytes);

}  // namespace ninefold::json
