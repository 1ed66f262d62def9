#include "cli/io/input.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/io/pictures.hpp"
#include "formats/characters.hpp"
#include "formats/links/links.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::cli {
namespace {

// Chunks grow, since a short input should start quickly, and a long batch keeps more lanes busy.
constexpr std::size_t kFirstChunk = std::size_t{96} << 10;
constexpr std::size_t kLargestChunk = 4 * kFirstChunk;

Error unreadable(const std::string& name) {
  return Error(fmt::format("{}: cannot read: {}", name, std::generic_category().message(errno)));
}

}  // namespace

bool is_puzzle_text(std::string_view argument) {
  using namespace formats;
  if (is_link(argument) || is_variant_text(argument) || contains(argument, '\n') ||
      argument.starts_with("{\""))
    return true;
  if (is_rounded_puzzle(argument)) return true;
  if (contains(argument, '/')) return false;
  // Word Sudoku: a square number of letters and blanks, with more blanks than a name would have.
  if (argument.size() >= 16 && side_of(argument.size()) != 0 &&
      all(argument, [](char c) { return is_letter(c) || is_blank(c); }) &&
      count(argument, [](char c) { return c == '.'; }) * 4 >= std::ssize(argument))
    return true;
  const int letters = count(argument, [](char c) { return is_letter(c) && to_upper(c) != 'X'; });
  const int cells = count(argument, is_cell_character);
  if (letters == 0) return cells >= 4;
  return argument.size() >= 36 && (cells > letters * 2 || argument.size() >= 100) &&
         (!argument.starts_with("--") || argument.size() >= 81);
}

Input::Input(const std::string& argument, std::size_t position, Use use) : name_(argument) {
  if (argument == "-") {
    name_ = "<stdin>";
    file_ = STDIN_FILENO;
  } else {
    file_ = open(argument.c_str(), O_RDONLY | O_CLOEXEC);
  }
  if (file_ == kNoFile) {
    if ((errno != ENOENT && errno != ENAMETOOLONG && errno != ENOTDIR) || !is_puzzle_text(argument))
      throw unreadable(name_);
    name_ = fmt::format("<argument {}>", position);
    buffer_ = argument;
    return;
  }
  guard_input(file_, name_, use);
  struct stat status = {};
  if (fstat(file_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
  buffer_.resize(size_ == 0 ? kFirstChunk : std::min<std::size_t>(size_ + 1, kFirstChunk));
}

Input::~Input() {
  if (file_ > STDIN_FILENO) close(file_);
}

bool Input::is_ready(std::chrono::milliseconds patience) const {
  if (file_ == kNoFile || size_ != 0) return true;
  pollfd request = {.fd = file_, .events = POLLIN, .revents = 0};
  return poll(&request, 1, static_cast<int>(patience.count())) > 0;
}

std::string_view Input::read() {
  if (file_ == kNoFile) return consumed_++ == 0 ? std::string_view(buffer_) : std::string_view();
  if (consumed_ >= 2 * buffer_.size() && size_ != 0)
    buffer_.resize(std::min(2 * buffer_.size(), kLargestChunk));
  ssize_t length = 0;
  do {
    length = ::read(file_, buffer_.data(), buffer_.size());
  } while (length < 0 && errno == EINTR);
  if (length < 0) throw unreadable(name_);
  if (size_ != 0 && length == std::ssize(buffer_) && formats::contains(buffer_, '\n')) {
    // A line that is cut in two misses the reader's shortcut, so it is left for the next chunk.
    const auto rest = static_cast<off_t>(buffer_.size() - 1 - buffer_.rfind('\n'));
    if (rest < length && lseek(file_, -rest, SEEK_CUR) >= 0) length -= rest;
  }
  consumed_ += length;
  return {buffer_.data(), static_cast<std::size_t>(length)};
}

std::optional<double> Input::fraction_read() const {
  if (size_ == 0) return std::nullopt;
  return std::min(1.0, static_cast<double>(consumed_) / static_cast<double>(size_));
}

std::string read_whole(Input& input, std::size_t largest) {
  const auto too_large = [&] {
    return Error(fmt::format("{}: it is larger than {} MiB", input.name(), largest >> 20));
  };
  if (input.size() > largest) throw too_large();
  std::string text;
  std::size_t line_start = 0;
  for (std::string_view bytes = input.read(); !bytes.empty(); bytes = input.read()) {
    if (text.size() + bytes.size() > largest) throw too_large();
    if (const std::size_t end = bytes.find_last_of("\r\n"); end != std::string_view::npos)
      line_start = text.size() + end + 1;
    text += bytes;
    if (text.size() - line_start > formats::kLargestDocument && !is_picture(text))
      throw Error(fmt::format("{}: it has a line longer than {} MiB", input.name(),
                              formats::kLargestDocument >> 20));
  }
  return text;
}

std::string read_whole(const std::string& path, std::size_t largest) {
  Input input(path, 1);
  return read_whole(input, largest);
}

}  // namespace ninefold::cli
