// A rerun removes the further pages of an earlier run, and must tell them from a user's files. So
// each has a comment with a checksum of its content and of its place in the set, such as "-2". A
// file that was edited, or copied to another page's name, no longer fits its stamp.
#pragma once

#include <string>
#include <string_view>

namespace ninefold::cli {

/// The file is a PDF, an SVG or a PNG.
std::string stamped(std::string file, std::string_view suffix);
bool is_stamped(const std::string& file, std::string_view suffix);

}  // namespace ninefold::cli
