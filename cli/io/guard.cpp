#include "cli/io/guard.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <map>
#include <mutex>

#include "ninefold/puzzle.hpp"

namespace ninefold::cli {
namespace {

enum Direction : std::uint8_t { kRead, kWritten };

/// What this run does with one file. A name is empty if the file is not used in that direction.
struct Uses {
  std::array<std::string, 2> names;
  bool only_filters = true;
};

std::mutex uses_lock;
std::map<std::pair<dev_t, ino_t>, Uses> uses_by_file;

void note_use(const struct stat& file, Direction direction, const std::string& name, Use use) {
  if (!S_ISREG(file.st_mode)) return;  // a pipe or a terminal is not replaced
  const std::scoped_lock lock(uses_lock);
  auto& [names, only_filters] = uses_by_file[{file.st_dev, file.st_ino}];
  names[direction] = name;
  only_filters &= use == Use::filter;
  if (only_filters || names[kRead].empty() || names[kWritten].empty()) return;
  throw Error(
      fmt::format("cannot write to {}: it is also an input{}; give another -o, or read a copy",
                  names[kWritten], names[kRead] == names[kWritten] ? "" : ", as " + names[kRead]));
}

}  // namespace

void guard_input(int descriptor, const std::string& name, Use use) {
  if (struct stat file = {}; fstat(descriptor, &file) == 0) note_use(file, kRead, name, use);
}

void guard_output(const std::filesystem::path& path, Use use) {
  // A folder that is yet to be made, as in `new/../list`, must not hide the file behind it.
  std::error_code ignored;
  const std::filesystem::path place = weakly_canonical(absolute(path, ignored), ignored);
  if (struct stat file = {}; stat(place.c_str(), &file) == 0) note_use(file, kWritten, path, use);
}

bool is_input(const std::filesystem::path& path) {
  struct stat file = {};
  if (stat(path.c_str(), &file) != 0) return false;
  const std::scoped_lock lock(uses_lock);
  const auto found = uses_by_file.find({file.st_dev, file.st_ino});
  return found != uses_by_file.end() && !found->second.names[kRead].empty();
}

}  // namespace ninefold::cli
