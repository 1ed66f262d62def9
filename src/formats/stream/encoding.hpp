// Turns input into UTF-8. It may arrive as UTF-8, UTF-16 or Windows-1252.
//
// iconv does the converting. No statistical detector chooses the encoding: among lines of digits it
// sees too few letters, and takes the `ë` of a name for a letter of another code page.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ninefold::formats {

/// Drops a stream's byte-order mark, and converts the stream to UTF-8 if it is UTF-16. Any other
/// stream passes unchanged and uncopied, so its lines still need `to_utf8`.
class Decoder {
 public:
  /// Decodes the next piece. The result is valid until the next call, and while `bytes` is.
  std::string_view decode(std::string_view bytes);
  /// The bytes held back from a stream that ended before it showed its encoding.
  std::string_view rest() const { return is_chosen_ ? std::string_view() : pending_; }

 private:
  bool is_chosen_ = false;
  /// The converter is null unless the stream is UTF-16.
  std::shared_ptr<void> converter_;
  std::string pending_;
  std::string decoded_;
};

/// The text as valid UTF-8: each byte that is no part of a UTF-8 character is read as Windows-1252.
std::string to_utf8(std::string_view text);

/// A whole file as valid UTF-8, whichever of the three encodings it has.
std::string decode_whole(std::string_view bytes);

}  // namespace ninefold::formats
