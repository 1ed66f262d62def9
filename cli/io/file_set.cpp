#include "cli/io/file_set.hpp"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "cli/io/interrupt.hpp"
#include "cli/io/stamp.hpp"
#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::cli {
namespace {

/// The files of `save`: the first, and those with a suffix between its stem and its extension.
class Pages {
 public:
  explicit Pages(std::filesystem::path first) : first_(std::move(first)) {}

  /// Their suffixes are `part`, then `part-2` and so on. Returns the name of the last.
  std::string add(const std::vector<std::string>& files, const std::string& part) {
    std::filesystem::path path = first_;
    for (std::size_t i = 0; i < files.size(); ++i) {
      const std::string suffix = i == 0 ? part : fmt::format("{}-{}", part, i + 1);
      path = path_of(suffix);
      suffixes_.insert(suffix);
      if (!suffix.empty() && exists(symlink_status(path)) && !is_earlier_page(suffix) &&
          !may_have_unstamped_pages())
        throw Error(
            fmt::format("a page would replace {}, which is not as an earlier run for {} wrote it; "
                        "move it, or give another -o",
                        path.string(), first_.string()));
      // A PDF is mostly a whole book, which printers want without metadata.
      const bool is_plain = suffix.empty() && files[i].starts_with("%PDF");
      files_.add(path, is_plain ? files[i] : stamped(files[i], suffix));
    }
    return path.filename();
  }

  void commit() {
    const std::string stem = first_.stem();
    for (const std::string& entry : names_in(absolute(first_).parent_path())) {
      const std::filesystem::path name = entry;
      if (!name.stem().string().starts_with(stem + '-') || name.extension() != first_.extension())
        continue;
      const std::string suffix = name.stem().string().substr(stem.size());
      if (!suffixes_.contains(suffix) && !is_symlink(path_of(suffix)) && is_earlier_page(suffix))
        files_.drop(path_of(suffix));
    }
    files_.commit();
  }

 private:
  std::filesystem::path path_of(const std::string& suffix) const {
    return first_.parent_path() / (first_.stem().string() + suffix + first_.extension().string());
  }

  bool is_earlier_page(const std::string& suffix) const {
    return is_stamped(old_content(path_of(suffix)), suffix);
  }

  /// Beside a first file without a stamp, the others are taken for its pages by their names.
  bool may_have_unstamped_pages() const {
    return exists(first_) && !is_stamped(old_content(first_), "");
  }

  std::filesystem::path first_;
  std::set<std::string> suffixes_;
  FileSet files_;
};

}  // namespace

void FileSet::add(const std::filesystem::path& path, std::string_view bytes) {
  if (interrupted()) throw Error("interrupted");
  Output& file = files_.emplace_back(path);
  file.write(bytes);
  file.close();
}

void FileSet::commit() {
  if (interrupted()) throw Error("interrupted");
  for (Output& file : files_) file.commit();
  for (const std::filesystem::path& path : stale_) {
    std::error_code cause;
    if (!is_input(path)) remove(path, cause);
    if (cause) throw Error(fmt::format("cannot remove {}: {}", path.string(), cause.message()));
  }
}

std::filesystem::path make_folder(const std::string& name) {
  std::error_code cause;
  std::filesystem::create_directories(name, cause);
  if (cause) throw Error(fmt::format("cannot write to {}: {}", name, cause.message()));
  return name;
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
    names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

std::string old_content(const std::filesystem::path& path) {
  constexpr std::uintmax_t kLargest = std::uintmax_t{1} << 30;
  std::error_code failure;
  const std::uintmax_t size = file_size(path, failure);
  if (failure || size > kLargest) return "";
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  return file.read(bytes.data(), std::ssize(bytes)) ? bytes : "";
}

void save(const print::Printed& printed, const std::string& path, const print::Printed& answers) {
  Pages pages(path);
  std::string last = pages.add(printed.files, "");
  if (!answers.files.empty()) last = pages.add(answers.files, "-answer");
  pages.commit();
  if (const std::string first = std::filesystem::path(path).filename(); last != first)
    fmt::print(stderr, "ninefold: each page is a file, from {} to {}\n", first, last);
  for (const std::string& warning : printed.warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
}

}  // namespace ninefold::cli
