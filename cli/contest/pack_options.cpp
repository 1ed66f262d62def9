#include "cli/contest/pack_options.hpp"

#include <filesystem>

#include "cli/io/input.hpp"
#include "formats/codecs.hpp"
#include "grid/words.hpp"

namespace ninefold::cli {

contest::Manifest load_manifest(const std::string& name) {
  std::filesystem::path path = name;
  if (std::error_code ignored; is_directory(path, ignored)) path /= "manifest.json";
  const std::string text = read_whole(path, kLargestManifest);
  try {
    return contest::read_manifest(text);
  } catch (const formats::DocumentError& error) {
    const std::string_view before = std::string_view(text).substr(0, error.offset());
    throw Error(fmt::format("{}:{}: {}", path.string(),
                            std::count(before.begin(), before.end(), '\n') + 1, error.what()));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

void declare_points(Arguments& arguments, std::vector<int>& points) {
  arguments.value("--points", "N,...", "What each puzzle is worth; default: 1",
                  [&points](const std::string& list) {
                    for (const std::string_view word : formats::split(list, ","))
                      points.push_back(to_number(formats::trim(word), 0, contest::kMostPoints));
                  });
}

void set_points(contest::Manifest& manifest, const std::vector<int>& points) {
  if (points.empty()) return;
  if (points.size() != manifest.round.size())
    throw Error(fmt::format("--points has {}, but the round has {}",
                            counted(points.size(), "number"),
                            counted(manifest.round.size(), "puzzle")));
  manifest.points = points;
}

void declare_paper(Arguments& arguments, print::Size& paper) {
  arguments.value("--paper", "SIZE", "As for print; default: a4",
                  [&paper](const std::string& name) { paper = print::parse_paper(name); });
}

}  // namespace ninefold::cli
