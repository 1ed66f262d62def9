// The detector: takes a stream in pieces of any size, and hands each line to its format.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/stream/early.hpp"
#include "formats/stream/limits.hpp"
#include "formats/stream/table.hpp"
#include "formats/text/csv.hpp"

namespace ninefold::formats {

struct ReaderExtras {
  Deal deal = {};
  /// Whether the fields of every table go into Record::columns, which is slower.
  bool names_columns = false;
  CountSolutions count_solutions = {};
};

class Reader {
 public:
  /// Throws for an unknown format or alphabet.
  explicit Reader(const ReadOptions& options, ReaderExtras extras = {});
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  void feed(std::string_view bytes);
  /// The sender may be waiting for an answer: gives records that more lines could still change.
  /// If they do, the changed record follows with a warning. `is_late` is as for Parser::preview.
  void pause(bool is_late);
  void finish();

  /// The records that were completed since the last call.
  Batch take_batch();
  /// Whether anything so far was meant as a puzzle, even a bad one.
  bool found_puzzle() const { return output_.found_puzzle; }

 private:
  void take_plain_lines(std::string_view& text);
  bool take_plain_line(std::string_view text, std::uint64_t number);
  void take_line(const Line& raw);
  void take_text(const Line& line);
  void take_comment(const Line& line);
  void name_columns(const Line& line, std::size_t records_before);
  bool may_take_plain_lines() const;
  bool offer_to(Parser& parser, const Line& line);
  bool offer(const Line& line);
  void close_open_parser();
  void reject_non_puzzle(const Line& line, std::string cause);

  Output output_;
  Decoder decoder_;
  LineSplitter splitter_{kLargestDocument};
  std::vector<std::unique_ptr<Parser>> parsers_;
  Parser* open_ = nullptr;
  bool plain_lines_allowed_;
  bool names_columns_;
  std::optional<Header> header_;
  EarlyRecords early_;
  /// Whether the line that opened the record was quoted, so that its other lines are too.
  bool in_paste_ = false;
  bool in_noise_ = false;
  /// Whether the first line showed a kind of file that is not text.
  bool is_refused_whole_ = false;
  /// The last line in a list that names a rule, or 0.
  std::uint64_t last_heading_ = 0;
};

}  // namespace ninefold::formats
