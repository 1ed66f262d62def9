#include "cli/io/draft.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <map>
#include <set>

#include "cli/io/interrupt.hpp"
#include "formats/characters.hpp"

namespace ninefold::cli {
namespace {

/// A lock has this name with six random characters, and each of its drafts adds `-NUMBER`.
constexpr std::string_view kLockName = ".ninefold-draft-XXXXXX";
constexpr std::string_view kLockPrefix = kLockName.substr(0, kLockName.find('X'));

bool is_lock_or_draft(std::string_view name) {
  if (!name.starts_with(kLockPrefix) || name.size() < kLockName.size()) return false;
  const std::string_view rest = name.substr(kLockName.size());
  return rest.empty() || (rest[0] == '-' && formats::to_number(rest.substr(1)));
}

void sweep_drafts_of_dead_runs(const std::filesystem::path& folder) {
  std::map<std::filesystem::path, std::vector<std::filesystem::path>> files_by_lock;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure))
    if (const std::string name = entry->path().filename(); is_lock_or_draft(name))
      files_by_lock[folder / name.substr(0, kLockName.size())].push_back(entry->path());
  for (const auto& [lock, files] : files_by_lock) {
    const int descriptor = open(lock.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0 ? errno == ENOENT : flock(descriptor, LOCK_EX | LOCK_NB) == 0)
      for (const std::filesystem::path& file : files) unlink(file.c_str());
    if (descriptor >= 0) close(descriptor);
  }
}

}  // namespace

/// The system frees the lock when the run ends, however that happens.
class DraftLock {
 public:
  explicit DraftLock(const std::filesystem::path& folder) {
    for (struct stat status = {}; status.st_nlink == 0;) {  // until no sweep came in between
      if (descriptor_ >= 0) close(descriptor_);
      path_ = folder / kLockName;
      descriptor_ = mkostemp(path_.data(), O_CLOEXEC);
      if (descriptor_ < 0) return;
      remove_on_abort(path_);
      flock(descriptor_, LOCK_EX);  // where there are no locks, no sweep gets one either
      if (fstat(descriptor_, &status) != 0) return;
    }
  }
  DraftLock(const DraftLock&) = delete;
  DraftLock& operator=(const DraftLock&) = delete;
  ~DraftLock() {
    if (descriptor_ < 0) return;
    close(descriptor_);
    unlink(path_.c_str());
  }

  /// Empty if the lock could not be made.
  std::string next_name() { return descriptor_ < 0 ? "" : fmt::format("{}-{}", path_, ++drafts_); }

 private:
  std::string path_;
  int descriptor_ = -1;
  int drafts_ = 0;
};

Draft::~Draft() {
  if (!path_.empty()) unlink(path_.c_str());
}

std::string Draft::next_name() {
  static std::map<std::filesystem::path, std::weak_ptr<DraftLock>> locks;
  lock_ = locks[folder_].lock();
  if (!lock_) locks[folder_] = lock_ = std::make_shared<DraftLock>(folder_);
  std::string name = lock_->next_name();
  if (!name.empty()) remove_on_abort(name);
  return name;
}

int Draft::create() {
  static std::set<std::filesystem::path> swept;
  if (swept.insert(folder_).second) sweep_drafts_of_dead_runs(folder_);
#ifdef O_TMPFILE
  // Only through /proc can such a file be given a name later.
  if (access("/proc/self/fd", X_OK) == 0)
    if (const int file = open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600); file >= 0)
      return file;
#endif
  path_ = next_name();
  return path_.empty() ? -1 : open(path_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
}

bool Draft::keep(int descriptor) {
  if (!path_.empty()) return true;
  path_ = next_name();
  const std::string nameless = fmt::format("/proc/self/fd/{}", descriptor);
  return !path_.empty() &&
         linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

}  // namespace ninefold::cli
