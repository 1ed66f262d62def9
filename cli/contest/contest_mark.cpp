// `contest mark`.
#include <fmt/core.h>

#include <set>

#include "cli/commands/commands.hpp"
#include "cli/contest/pack_options.hpp"
#include "cli/io/file_set.hpp"
#include "cli/io/input.hpp"
#include "contest/ranking.hpp"
#include "grid/words.hpp"

namespace ninefold::cli {
namespace {

struct RoundSettings {
  std::vector<int> points;
  print::Size paper = print::kA4;
};

constexpr const char* kRankingTable = "ranking.csv";
constexpr const char* kRankingPages = "ranking.pdf";

void read_folder(const std::filesystem::path& folder, contest::HandInReader& reader) {
  std::set<std::filesystem::path> files;
  std::error_code cause;
  for (const auto& entry : std::filesystem::directory_iterator(folder, cause))
    if (!entry.path().filename().string().starts_with('.')) files.insert(entry.path());
  if (cause) throw Error(fmt::format("cannot read {}: {}", folder.string(), cause.message()));
  for (const std::filesystem::path& file : files)
    reader.read_seat_file(file, [&] { return read_whole(file, kLargestTypedFile); });
}

void save_ranking(const contest::Manifest& manifest, const contest::Ranking& ranking,
                  print::Size paper, const std::string& name) {
  const print::Printed printed = draw_ranking(manifest, ranking, paper);
  const std::filesystem::path folder = make_folder(name);
  FileSet files;
  files.add(folder / kRankingTable, ranking_csv(manifest, ranking));
  files.add(folder / kRankingPages, printed.files[0]);
  files.commit();
  for (const std::string& warning : printed.warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
}

ExitStatus run_mark(const RoundSettings& settings, const Options& options) {
  if (options.inputs.size() != 2)
    throw Error("write: contest mark PACK ANSWERS, with a table or a folder");
  if (!options.output.empty())
    for (const char* const name : {kRankingTable, kRankingPages})
      guard_output(std::filesystem::path(options.output) / name);
  contest::Manifest manifest = load_manifest(options.inputs[0]);
  set_points(manifest, settings.points);
  const std::string& answers = options.inputs[1];
  contest::HandInReader reader(manifest);
  if (std::error_code ignored; std::filesystem::is_directory(answers, ignored)) {
    read_folder(answers, reader);
  } else {
    reader.read_table(answers, read_whole(answers, kLargestTable));
  }
  const contest::HandIns hand_ins = reader.finish();
  for (const std::string& fault : reader.faults()) fmt::print(stderr, "{}\n", fault);
  if (!reader.faults().empty()) {
    fmt::print(stderr, "ninefold: there is no ranking until all answers can be read\n");
    return kRecordFailed;
  }
  if (hand_ins.empty()) throw Error(answers + " has no answers");

  const contest::Ranking ranking = rank_round(manifest, hand_ins);
  if (!options.output.empty()) save_ranking(manifest, ranking, settings.paper, options.output);
  Output("").write(options.json ? ranking_json(manifest, ranking)
                                : ranking_text(manifest, ranking));
  if (const std::size_t absent = manifest.seats.size() - hand_ins.size())
    fmt::print(stderr, "ninefold: {} handed in nothing\n", counted(absent, manifest.unit));
  return kSuccess;
}

}  // namespace

Run declare_contest_mark(Arguments& arguments) {
  const auto settings = std::make_shared<RoundSettings>();
  arguments.takes_files(
      "The pack; then a table of answers, or a folder with a file for each seat. -o names a folder "
      "for ranking.csv and ranking.pdf");
  declare_points(arguments, settings->points);
  declare_paper(arguments, settings->paper);
  return [settings](const Options& options) { return run_mark(*settings, options); };
}

}  // namespace ninefold::cli
