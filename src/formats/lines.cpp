#include "formats/lines.hpp"

#include <algorithm>
#include <utility>

#include "formats/characters.hpp"

namespace ninefold::formats {
namespace {

/// Looks a window at a time: a file with only one kind of line end would otherwise be searched to
/// its end for the other kind, once per line.
std::size_t find_line_end(std::string_view text) {
  constexpr std::size_t kWindow = 512;
  for (std::size_t start = 0; start < text.size(); start += kWindow) {
    const std::string_view window = text.substr(start, kWindow);
    const std::size_t end = std::min(window.find('\n'), window.find('\r'));
    if (end != std::string_view::npos) return start + end;
  }
  return std::string_view::npos;
}

}  // namespace

std::string_view Decoder::decode(std::string_view bytes) {
  if (encoding_ == Encoding::utf8) return bytes;
  pending_ += bytes;
  if (encoding_ == Encoding::unknown) {
    const std::size_t size_before = pending_.size();
    using Mark = std::pair<std::string_view, Encoding>;
    for (const auto& [mark, encoding] :
         {Mark{"\xef\xbb\xbf", Encoding::utf8}, Mark{"\xff\xfe", Encoding::utf16_little},
          Mark{"\xfe\xff", Encoding::utf16_big}, Mark{"", Encoding::utf8}}) {
      if (pending_.starts_with(mark)) {
        pending_.erase(0, mark.size());
        encoding_ = encoding;
        break;
      }
      if (mark.starts_with(pending_)) return {};
    }
    if (encoding_ == Encoding::utf8 && size_before == pending_.size()) {
      const auto is_text = [&](int at) { return pending_[at] >= '\t' && pending_[at] <= '~'; };
      if (pending_.size() == 1 && pending_[0] != '\n') encoding_ = Encoding::unknown;
      if (pending_.size() > 1 && is_text(0) && pending_[1] == 0) encoding_ = Encoding::utf16_little;
      if (pending_.size() > 1 && is_text(1) && pending_[0] == 0) encoding_ = Encoding::utf16_big;
    }
    if (encoding_ == Encoding::unknown) return {};
    if (encoding_ == Encoding::utf8) return pending_;
  }
  convert_utf16();
  return decoded_;
}

void Decoder::convert_utf16() {
  const auto unit = [&](std::size_t at) -> char32_t {
    const unsigned first = static_cast<unsigned char>(pending_[at]);
    const unsigned second = static_cast<unsigned char>(pending_[at + 1]);
    return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
  };
  decoded_.clear();
  std::size_t at = 0;
  for (; at + 2 <= pending_.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0xd800 >> 10) {
      if (at + 4 > pending_.size()) break;
      if (unit(at + 2) >> 10 == 0xdc00 >> 10) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
      }
    }
    append_utf8(code, decoded_);
  }
  pending_.erase(0, at);
}

std::optional<Line> LineSplitter::next(std::string_view& text) {
  while (!text.empty()) {
    if (std::exchange(after_cr_, false) && text.front() == '\n') text.remove_prefix(1);
    const std::size_t end = find_line_end(text);
    const bool complete = end != std::string_view::npos;
    const std::string_view piece = text.substr(0, end);
    after_cr_ = complete && text[end] == '\r';
    text.remove_prefix(complete ? end + 1 : text.size());

    if (skipping_) {
      skipping_ = !complete;
    } else if (partial_.size() + piece.size() > longest_) {
      partial_.clear();
      skipping_ = !complete;
      return Line{.text = {}, .number = ++count_, .too_long = true};
    } else if (complete && partial_.empty()) {
      return Line{.text = piece, .number = ++count_};
    } else {
      partial_ += piece;
      if (complete) return finish();
    }
  }
  return std::nullopt;
}

std::optional<Line> LineSplitter::finish() {
  if (partial_.empty()) return std::nullopt;
  line_ = std::exchange(partial_, {});
  return Line{.text = line_, .number = ++count_};
}

}  // namespace ninefold::formats
