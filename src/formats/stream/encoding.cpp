#include "formats/stream/encoding.hpp"

#include <iconv.h>
#include <utf8cpp/utf8.h>

#include <cerrno>
#include <cstdint>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

/// Whether two bytes start a text in UTF-16: they are its byte-order mark, or a character of ASCII.
bool starts_utf16(char high, char low) {
  return (high == '\xfe' && low == '\xff') || (high == 0 && low >= '\t' && low <= '~');
}

std::shared_ptr<void> open_converter(const char* from) {
  iconv_t converter = iconv_open("UTF-8", from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw Error(std::string("this system cannot convert text from ") + from);
  return {converter, [](void* open) { iconv_close(static_cast<iconv_t>(open)); }};
}

/// Appends `bytes` to `text` as UTF-8, and leaves an unfinished character in `bytes`. A code unit,
/// of `unit` bytes, that stands for no character becomes a space.
void convert(void* converter, std::size_t unit, std::string_view& bytes, std::string& text) {
  constexpr std::size_t kMostBytesPerByte = 3;
  const std::size_t before = text.size();
  text.resize(before + kMostBytesPerByte * bytes.size());
  char* in = const_cast<char*>(bytes.data());  // iconv does not write to it
  char* out = &text[before];
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size() - before;
  while (iconv(static_cast<iconv_t>(converter), &in, &in_left, &out, &out_left) == SIZE_MAX &&
         errno == EILSEQ) {
    *out++ = ' ';
    --out_left;
    in += unit;
    in_left -= unit;
  }
  text.resize(text.size() - out_left);
  bytes.remove_prefix(bytes.size() - in_left);
}

}  // namespace

std::string_view Decoder::decode(std::string_view bytes) {
  if (is_chosen_ && !converter_) return bytes;
  pending_ += bytes;
  const bool is_start = !is_chosen_;
  if (is_start) {
    // A lone line end is passed on at once, since its sender may be waiting for an answer.
    if (pending_ != "\n" && (pending_.size() < 2 || pending_ == kUtf8Mark.substr(0, 2))) return {};
    is_chosen_ = true;
    if (starts_utf16(pending_[0], pending_[1])) converter_ = open_converter("UTF-16BE");
    if (pending_.size() > 1 && starts_utf16(pending_[1], pending_[0]))
      converter_ = open_converter("UTF-16LE");
  }
  std::string_view text = pending_;
  if (converter_) {
    decoded_.clear();
    convert(converter_.get(), sizeof(char16_t), text, decoded_);
    pending_.erase(0, pending_.size() - text.size());
    text = decoded_;
  }
  return text.substr(is_start && text.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0);
}

std::string to_utf8(std::string_view text) {
  std::string result;
  std::shared_ptr<void> converter;
  for (;;) {
    const std::size_t valid = utf8::find_invalid(text.begin(), text.end()) - text.begin();
    result += text.substr(0, valid);
    if (valid == text.size()) return result;
    if (!converter) converter = open_converter("WINDOWS-1252");
    std::string_view byte = text.substr(valid, 1);
    convert(converter.get(), 1, byte, result);
    text.remove_prefix(valid + 1);
  }
}

std::string decode_whole(std::string_view bytes) {
  Decoder decoder;
  std::string decoded(decoder.decode(bytes));
  return to_utf8(decoded.append(decoder.rest()));
}

}  // namespace ninefold::formats
