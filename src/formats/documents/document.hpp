// A format whose records are gathered over any number of lines and then parsed whole.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "formats/codecs.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"

namespace ninefold::formats {

class DocumentParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return first_line_ != 0; }
  bool is_document() const override { return true; }

  void close() override { conclude(text_); }

 protected:
  virtual void read(std::string_view text) = 0;

  /// A document of one line is not copied, since it may be most of the memory in use.
  void read_line(std::string_view text, std::uint64_t line) {
    first_line_ = line;
    conclude(text);
  }

  void gather(std::string_view text, std::uint64_t line) {
    if (first_line_ == 0) first_line_ = counted_line_ = line;
    if (too_large_) return;
    text_.append(text) += '\n';
    if (text_.size() <= kLargestDocument) return;
    too_large_ = true;
    output().reject(
        first_line_,
        fmt::format("the document is larger than {} MiB; split it, or put each puzzle on a line",
                    kLargestDocument >> 20));
  }

  void forget() {
    text_.clear();
    first_line_ = counted_ = 0;
    too_large_ = false;
    output().in_list = false;
  }

  /// Quick if the offsets ascend.
  std::uint64_t line_at(std::size_t offset) {
    if (text_.empty()) return first_line_;
    offset = std::min(offset, text_.size() - 1);
    if (offset < counted_) {
      counted_ = 0;
      counted_line_ = first_line_;
    }
    counted_line_ += std::count(&text_[counted_], &text_[offset], '\n');
    counted_ = offset;
    return counted_line_;
  }

 private:
  void conclude(std::string_view text) {
    try {
      if (!too_large_) read(text);
    } catch (const DocumentError& error) {
      output().reject(line_at(error.offset()), error.what());
    } catch (const Error& error) {
      output().reject(first_line_, error);
    }
    forget();
  }

  std::string text_;
  std::uint64_t first_line_ = 0;
  std::size_t counted_ = 0;
  std::uint64_t counted_line_ = 0;
  bool too_large_ = false;
};

}  // namespace ninefold::formats
