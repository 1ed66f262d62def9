// A parser recognises the lines of some formats, and reads them. It holds only the record that it
// is in the middle of; all that lasts from one record to the next is the Reader's, in its Output.
#pragma once

#include <memory>

#include "formats/stream/output.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {

class Parser {
 public:
  explicit Parser(Output& output) : output_(output) {}
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  virtual ~Parser() = default;

  /// Returns whether the line belongs to this format. While a format is open it is asked first,
  /// and a line that it declines closes it.
  virtual bool take(const Line& line) = 0;
  /// Whether it is in the middle of a record.
  virtual bool is_open() const { return false; }
  /// Whether, once open, it also takes comments and lines that are too long for others.
  virtual bool is_document() const { return false; }
  /// No more lines of this record will come.
  virtual void close() {}
  /// Puts into `scratch` what it would give if no more lines came, where that is a whole record.
  /// Unless `is_late`, that is only a record of one line.
  virtual void preview(Output& /*scratch*/, bool /*is_late*/) const {}

 protected:
  Output& output() const { return output_; }

 private:
  Output& output_;
};

using MakeParser = std::unique_ptr<Parser>(Output& output);
/// A table falls back on it. table.cpp declares the others.
MakeParser make_one_line_parser;

}  // namespace ninefold::formats
