#include "cli/output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "cli/interrupt.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::cli {

namespace fs = std::filesystem;

Output::Output(const std::string& path) : file_(STDOUT_FILENO) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return;
  name_ = path;
  std::error_code ignored;
  if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
    file_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);  // a device or a pipe cannot be replaced
    if (file_ < 0) fail();
    return;
  }
  target_ = fs::weakly_canonical(path, ignored);  // replace what a link points to, not the link
  if (target_.empty()) target_ = path;
  open_draft();
}

void Output::open_draft() {
  struct stat old = {};
  if (stat(target_.c_str(), &old) != 0) {
    const mode_t mask = umask(0);
    umask(mask);
    old.st_mode = 0666 & ~mask;
  } else if (access(target_.c_str(), W_OK) != 0) {
    fail();
  }
  std::string draft = target_.parent_path() / ".ninefold-XXXXXX";
  file_ = mkstemp(draft.data());
  if (file_ < 0) fail();
  draft_ = std::move(draft);
  remove_on_abort(draft_.c_str());
  fchmod(file_, old.st_mode & 0777);
}

Output::~Output() {
  if (file_ != STDOUT_FILENO) close(file_);
  if (!draft_.empty()) unlink(draft_.c_str());
  remove_on_abort(nullptr);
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

void Output::commit() {
  if (draft_.empty()) return;
  if (fsync(file_) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) fail();
  remove_on_abort(nullptr);
  draft_.clear();
}

void Output::fail() const {
  throw Error(fmt::format("cannot write to {}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace ninefold::cli
