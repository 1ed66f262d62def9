// Several files that appear together, or not at all.
#pragma once

#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/output.hpp"
#include "print/canvas.hpp"

namespace ninefold::cli {

class FileSet {
 public:
  /// Both throw if the system refuses, or the program is interrupted.
  void add(const std::filesystem::path& path, std::string_view bytes);
  void commit();
  /// Has commit() remove a file that an earlier run wrote, unless this run reads it.
  void drop(const std::filesystem::path& path) { stale_.push_back(path); }

 private:
  std::deque<Output> files_;
  std::vector<std::filesystem::path> stale_;
};

/// With those above it. Throws.
std::filesystem::path make_folder(const std::string& name);
/// In order, and none if the folder cannot be listed.
std::vector<std::string> names_in(const std::filesystem::path& folder);

/// What stands where an output goes, which is no input of the run. Empty if it is not a file that
/// can be read, or is larger than any that we write.
std::string old_content(const std::filesystem::path& path);

/// Writes the first file to `path`, any others to `NAME-2.EXT` and so on, and the answers likewise
/// from `NAME-answer.EXT`. Removes the further files of an earlier run, and prints the warnings.
void save(const print::Printed& printed, const std::string& path,
          const print::Printed& answers = {});

}  // namespace ninefold::cli
