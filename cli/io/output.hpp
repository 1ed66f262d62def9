// Where results go: standard output, or a file that only a complete result replaces.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cli/io/draft.hpp"
#include "cli/io/guard.hpp"

namespace ninefold::cli {

/// What a run that reached its end has to show for it.
struct Harvest {
  bool has_result = true;
  bool has_failure = false;
};

class Output {
 public:
  /// Empty or "-" means standard output. Every member throws if the system refuses, and this
  /// one also if the file is an input.
  explicit Output(const std::string& path, Use use = Use::other);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Without commit(), an old file stays as it was.
  ~Output();

  /// Unbuffered: a waiting program sees it at once.
  void write(std::string_view text);
  /// Ends the writing, and frees the file's descriptor.
  void close();
  /// Puts the file in place. It spares an old one, and says so, where that would lose data.
  void commit(const Harvest& harvest = {});

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::filesystem::path target_;
  std::optional<Draft> draft_;
  int file_;
  bool replaces_ = false;
  /// The old file has other names, or an owner that a new one cannot be given.
  bool overwrites_ = false;
};

}  // namespace ninefold::cli
