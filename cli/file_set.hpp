// Several files of one folder that appear together, or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "print/canvas.hpp"

namespace ninefold::cli {

class FileSet {
 public:
  /// Every member throws if the system refuses.
  explicit FileSet(std::filesystem::path folder);
  FileSet(const FileSet&) = delete;
  FileSet& operator=(const FileSet&) = delete;
  ~FileSet();

  void add(const std::string& name, std::string_view bytes);
  void commit();

 private:
  std::filesystem::path folder_;
  std::filesystem::path drafts_;
  std::vector<std::string> names_;
};

/// Writes the first file to `path`, and any others to `NAME-2.EXT` and so on; then the warnings.
void save(const print::Printed& printed, const std::string& path);

}  // namespace ninefold::cli
