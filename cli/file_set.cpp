#include "cli/file_set.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "cli/output.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::cli {
namespace {

namespace fs = std::filesystem;

Error unwritable(const fs::path& path, std::error_code cause) {
  return Error(fmt::format("cannot write to {}: {}", path.string(), cause.message()));
}

}  // namespace

FileSet::FileSet(fs::path folder) : folder_(std::move(folder)) {
  std::string drafts = folder_ / ".ninefold-XXXXXX";
  if (mkdtemp(drafts.data()) == nullptr)
    throw unwritable(folder_, {errno, std::generic_category()});
  drafts_ = drafts;
}

FileSet::~FileSet() {
  std::error_code ignored;
  fs::remove_all(drafts_, ignored);
}

void FileSet::add(const std::string& name, std::string_view bytes) {
  const fs::path target = folder_ / name;
  if (fs::is_directory(target))
    throw unwritable(target, make_error_code(std::errc::is_a_directory));
  std::ofstream file(drafts_ / name, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) throw unwritable(target, {errno, std::generic_category()});
  names_.push_back(name);
}

void FileSet::commit() {
  for (const std::string& name : names_) {
    std::error_code cause;
    fs::rename(drafts_ / name, folder_ / name, cause);
    if (cause) throw unwritable(folder_ / name, cause);
  }
}

void save(const print::Printed& printed, const std::string& path) {
  Output first(path);
  first.write(printed.files[0]);
  if (printed.files.size() > 1) {
    const fs::path file = path;
    FileSet others(file.parent_path());
    std::string name;
    for (std::size_t i = 1; i < printed.files.size(); ++i) {
      name = fmt::format("{}-{}{}", file.stem().string(), i + 1, file.extension().string());
      others.add(name, printed.files[i]);
    }
    others.commit();
    fmt::print(stderr, "ninefold: each page is a file, from {} to {}\n", file.filename().string(),
               name);
  }
  first.commit();
  for (const std::string& warning : printed.warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
}

}  // namespace ninefold::cli
