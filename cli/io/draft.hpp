// The file in which a result grows until it is complete.
//
// Where the system allows, a draft has no name while it is written, so that even a killed run
// leaves nothing. It needs one once it is closed, as the thousands of a set must be. A run holds a
// lock beside its named drafts, and the next run in that folder removes those whose lock is free.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace ninefold::cli {

class DraftLock;

/// A member that fails returns -1 or false, and leaves the cause in `errno`.
class Draft {
 public:
  explicit Draft(std::filesystem::path folder) : folder_(std::move(folder)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  /// Removes the draft, unless it was renamed.
  ~Draft();

  /// Returns a descriptor, which is the caller's to close.
  int create();
  /// Gives the draft a name, so that it outlasts its descriptor.
  bool keep(int descriptor);
  /// Empty while it has no name.
  const std::string& path() const { return path_; }

 private:
  std::string next_name();

  std::filesystem::path folder_;
  std::shared_ptr<DraftLock> lock_;
  std::string path_;
};

}  // namespace ninefold::cli
