// The lines of an input as they came, until the records that start on them have been read.
#pragma once

#include <deque>
#include <string>

#include "formats/stream/limits.hpp"
#include "formats/stream/lines.hpp"

namespace ninefold::cli {

class RawLines {
 public:
  void feed(std::string_view bytes) {
    for (std::string_view text = decoder_.decode(bytes); !text.empty();) keep(splitter_.next(text));
  }
  void finish() { keep(splitter_.finish()); }

  /// Forgets all up to this one. Empty if it is not there, as for the second record of a line.
  std::string take(std::uint64_t number) {
    std::string text;
    for (; !lines_.empty() && lines_.front().first <= number; lines_.pop_front())
      if (lines_.front().first == number) text = std::move(lines_.front().second);
    return text;
  }

 private:
  /// A shorter line holds no puzzle, and a longer one is a document.
  void keep(const std::optional<formats::Line>& line) {
    if (line && line->text.size() >= formats::kFewestCells)
      lines_.emplace_back(line->number, line->text);
  }

  formats::Decoder decoder_;
  formats::LineSplitter splitter_{formats::kLongestLine};
  std::deque<std::pair<std::uint64_t, std::string>> lines_;
};

}  // namespace ninefold::cli
