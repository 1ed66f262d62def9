// Where results go: standard output, or a file that only a complete result replaces.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ninefold::cli {

class Output {
 public:
  /// Empty or "-" means standard output. Every member throws if the system refuses.
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Without commit(), an old file stays as it was.
  ~Output();

  /// Unbuffered: a waiting program sees it at once.
  void write(std::string_view text);
  void commit();

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::filesystem::path target_;
  std::string draft_;
  int file_;
};

}  // namespace ninefold::cli
