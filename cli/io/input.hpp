// One input argument as a stream of bytes: a file, standard input, or the argument itself.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cli/io/guard.hpp"

namespace ninefold::cli {

/// Whether an argument that names no file was meant as a puzzle rather than as a file's name.
bool is_puzzle_text(std::string_view argument);

class Input {
 public:
  /// `position` counts the inputs from 1. Throws if it cannot be opened, or if the run would
  /// replace it.
  Input(const std::string& argument, std::size_t position, Use use = Use::other);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  /// For messages.
  const std::string& name() const { return name_; }
  /// Whether read() would return at once, waiting at most this long to find out.
  bool is_ready(std::chrono::milliseconds patience) const;
  /// The next bytes, valid until the next call; empty at the end. Throws.
  std::string_view read();
  /// 0 if it is not known, as for a pipe.
  std::uint64_t size() const { return size_; }
  /// How much has been read, from 0 to 1, if the size is known.
  std::optional<double> fraction_read() const;

 private:
  static constexpr int kNoFile = -1;

  std::string name_;
  std::string buffer_;
  int file_ = kNoFile;
  std::uint64_t size_ = 0;
  std::uint64_t consumed_ = 0;
};

/// The most bytes of an input that is read whole. docs/commands.md lists them.
constexpr std::size_t kLargestPuzzleFile = std::size_t{256} << 20;
constexpr std::size_t kLargestManifest = std::size_t{64} << 20;
constexpr std::size_t kLargestTable = std::size_t{32} << 20;
constexpr std::size_t kLargestTypedFile = std::size_t{1} << 20;

/// All of an input argument. Throws as soon as it proves larger than `largest`, or has a line that
/// is longer than any reader takes.
std::string read_whole(Input& input, std::size_t largest = kLargestPuzzleFile);
std::string read_whole(const std::string& path, std::size_t largest = kLargestPuzzleFile);

}  // namespace ninefold::cli
