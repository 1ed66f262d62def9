#include "cli/io/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <utility>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::cli {

namespace fs = std::filesystem;

namespace {

/// What a link points to is replaced, not the link. It stops at a descriptor, such as /dev/fd/1.
fs::path destination_of(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  for (int links = 0; links < kMostLinks; ++links) {
    const fs::path folder = fs::canonical(fs::absolute(path).parent_path(), failure);
    if (failure) break;
    path = folder / path.filename();
    if (fs::equivalent(folder, "/dev/fd", failure) || !fs::is_symlink(path, failure)) break;
    path = folder / fs::read_symlink(path);
  }
  return path;
}

}  // namespace

Output::Output(const std::string& path, Use use) : file_(STDOUT_FILENO) {
  if (path.empty() || path == "-") return;
  name_ = path;
  target_ = destination_of(path);
  std::error_code ignored;
  if (fs::equivalent(target_.parent_path(), "/dev/fd", ignored)) {
    // Opening it anew would forget that the caller appends.
    file_ = fcntl(formats::to_number(target_.filename().string()).value_or(-1), F_DUPFD_CLOEXEC, 3);
  } else if (fs::exists(target_, ignored) && !fs::is_regular_file(target_, ignored)) {
    file_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);  // a device or a pipe cannot be replaced
  } else {
    guard_output(path, use);
    open_draft();
  }
  if (file_ < 0) fail();
}

void Output::open_draft() {
  struct stat old = {};
  replaces_ = stat(target_.c_str(), &old) == 0;
  if (!replaces_) {
    const mode_t mask = umask(0);
    umask(mask);
    old.st_mode = 0666 & ~mask;
  } else if (access(target_.c_str(), W_OK) != 0) {
    fail();
  }
  file_ = draft_.emplace(target_.parent_path()).create();
  if (file_ < 0) fail();
  overwrites_ = replaces_ && (old.st_nlink > 1 || fchown(file_, old.st_uid, old.st_gid) != 0);
  if (!overwrites_) fchmod(file_, old.st_mode & 0777);
}

Output::~Output() {
  if (file_ != STDOUT_FILENO && file_ >= 0) ::close(file_);
}

void Output::write(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(file_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd request = {.fd = file_, .events = POLLOUT, .revents = 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::close() {
  if (!draft_ || file_ < 0) return;
  // Only an old file can be lost to a crash.
  if ((replaces_ && fsync(file_) != 0) || !draft_->keep(file_) ||
      ::close(std::exchange(file_, -1)) != 0)
    fail();
}

void Output::commit(const Harvest& harvest) {
  if (!draft_) return;
  if (replaces_ && (!harvest.has_result || (harvest.has_failure && is_input(target_)))) {
    fmt::print(stderr, "ninefold: {} is left as it was, since {}\n", name_,
               harvest.has_result ? "it is also an input, and a record failed; give another -o"
                                  : "the run gave no result");
    return;
  }
  close();
  if (overwrites_) {
    std::ifstream from(draft_->path(), std::ios::binary);
    std::ofstream to(target_, std::ios::binary);
    if (from.peek() != EOF) to << from.rdbuf();
    to.close();
    if (!to) fail();
  } else if (rename(draft_->path().c_str(), target_.c_str()) != 0) {
    fail();
  }
  draft_.reset();
}

void Output::fail() const {
  throw Error(fmt::format("cannot write to {}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace ninefold::cli
