// The detector: takes a stream in pieces of any size, and hands each line to its format.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/format.hpp"
#include "formats/limits.hpp"

namespace ninefold::formats {

/// The names that ReadOptions::format takes.
std::vector<std::string_view> format_names();

class Reader {
 public:
  /// Throws for an unknown format or alphabet.
  explicit Reader(const ReadOptions& options);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  void feed(std::string_view bytes);
  /// Nothing more is coming for now: gives up records that were held in case more followed.
  void pause();
  void finish();

  /// The records that were completed since the last call.
  Batch take_batch();
  /// Whether anything so far was meant as a puzzle, even a bad one.
  bool found_puzzle() const { return output_.found_puzzle; }

 private:
  void take_plain_lines(std::string_view& text);
  void take_line(const Line& raw);
  bool offer_to(Format& format, const Line& line);
  bool offer(const Line& line);
  void close_open_format();
  void reject_non_puzzle(const Line& line, std::string cause);

  Output output_;
  Decoder decoder_;
  LineSplitter splitter_{kLargestDocument};
  std::vector<std::unique_ptr<Format>> formats_;
  Format* open_ = nullptr;
  bool plain_lines_allowed_;
  bool in_noise_ = false;
};

}  // namespace ninefold::formats
