// `contest pack`.
#include <fmt/core.h>

#include <random>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/contest/pack_options.hpp"
#include "cli/io/file_set.hpp"
#include "cli/io/gather.hpp"
#include "cli/io/input.hpp"
#include "cli/io/language_option.hpp"
#include "cli/io/output.hpp"
#include "contest/booklets.hpp"
#include "contest/seating.hpp"
#include "grid/words.hpp"
#include "print/paper.hpp"

namespace ninefold::cli {
namespace {

constexpr int kMostSeats = 10'000;

struct PackSettings {
  contest::Room room = {.seats = 0};
  int sittings = 0;
  std::optional<std::uint64_t> seed;
  std::string title;
  std::shared_ptr<print::Translation> language = std::make_shared<print::Translation>();
  contest::BookletStyle style = {.paper = print::kA4, .language = language.get()};
  bool one_file = false;
  std::vector<int> points;
};

class RoundGatherer : public Gatherer<contest::Solved> {
 public:
  using Gatherer::Gatherer;

 private:
  std::optional<contest::Solved> prepare(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return std::nullopt;
    const Puzzle& puzzle = record.position.puzzle;
    std::optional<Grid> solution = only_solution(work, record, solve_briefly(puzzle));
    if (!solution) return std::nullopt;
    if (*solution == puzzle.givens) throw Error("this grid is already full");
    return contest::Solved{puzzle, std::move(*solution)};
  }
};

/// Unlike other commands' seeds it is not shown, and has all 64 bits.
std::uint64_t secret_seed() {
  std::random_device entropy;
  return std::uint64_t{entropy()} << 32 | entropy();
}

Error of_another_pack(const std::filesystem::path& path) {
  return Error(path.string() + " belongs to another pack; move it, or give another -o");
}

std::string booklet_name(const contest::Manifest& manifest, std::size_t seat) {
  const std::size_t digits = std::to_string(manifest.seats.size()).size();
  return fmt::format("{}-{:0{}}.pdf", manifest.unit, seat + 1, digits);
}

/// Another pack's booklets could be handed out with these, and would then be marked wrong.
void require_no_other_booklets(const contest::Manifest& manifest,
                               const std::filesystem::path& folder) {
  for (const std::string& name : names_in(folder)) {
    const std::vector<std::string_view> parts = formats::split(name, "-.");
    if (parts.size() != 3 || (parts[0] != "seat" && parts[0] != "sitting") || parts[2] != "pdf")
      continue;
    const int number = formats::to_number(parts[1]).value_or(0);
    if (number > 0 &&
        (number > std::ssize(manifest.seats) || name != booklet_name(manifest, number - 1)))
      throw of_another_pack(folder / name);
  }
}

void write_pack(const contest::Manifest& manifest, const PackSettings& settings,
                const std::string& folder_name) {
  const std::string manifest_text = write_manifest(manifest);
  if (manifest_text.size() > kLargestManifest)
    throw Error(fmt::format("the manifest would be larger than {} MiB; split the round or the room",
                            kLargestManifest >> 20));
  const std::filesystem::path folder = make_folder(folder_name);
  FileSet files;
  std::set<std::string> warnings;
  // Booklets that were handed out can be marked only with their own manifest.
  const auto holds_already = [&](const std::string& name, std::string_view bytes) {
    if (!is_regular_file(folder / name)) return false;
    if (old_content(folder / name) != bytes) throw of_another_pack(folder / name);
    return true;
  };
  const auto add = [&](const std::string& name, std::string_view bytes) {
    holds_already(name, bytes);
    files.add(folder / name, bytes);
  };
  const auto add_pdf = [&](const std::string& name, const print::Printed& printed) {
    add(name, printed.files[0]);
    warnings.insert(printed.warnings.begin(), printed.warnings.end());
  };
  add("manifest.json", manifest_text);
  add("key.csv", answer_table(manifest));
  require_no_other_booklets(manifest, folder);
  for (std::size_t seat = 0; seat < manifest.seats.size(); ++seat)
    add_pdf(booklet_name(manifest, seat), draw_booklets(manifest, seat, seat + 1, settings.style));
  if (const std::string name = "booklets.pdf"; settings.one_file || exists(folder / name)) {
    const print::Printed all = draw_booklets(manifest, 0, manifest.seats.size(), settings.style);
    if (settings.one_file) {
      add_pdf(name, all);
    } else if (holds_already(name, all.files[0])) {
      files.drop(folder / name);
    }
  }
  add_pdf("key.pdf", draw_answer_key(manifest, settings.style));
  if (const std::string lack = settings.language->shortfall(); !lack.empty()) warnings.insert(lack);
  files.commit();
  for (const std::string& warning : warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
}

ExitStatus run_pack(PackSettings settings, Options& options) {
  if (settings.sittings > 0) settings.room.seats = settings.sittings;
  if (settings.room.seats == 0) throw Error("contest pack needs --seats or --sittings");
  if (options.output.empty()) throw Error("contest pack needs -o with a folder");
  RoundGatherer round(options);
  if (const ExitStatus status = round.gather(options); status != kSuccess) {
    fmt::print(stderr, "ninefold: nothing was written\n");
    return status;
  }
  contest::Manifest manifest = {.title = settings.title,
                                .unit = settings.sittings > 0 ? "sitting" : "seat",
                                .seed = settings.seed ? *settings.seed : secret_seed(),
                                .round = round.items()};
  set_points(manifest, settings.points);
  const int agreement = deal_copies(manifest, settings.room);
  write_pack(manifest, settings, options.output);

  Output report("");
  for (std::size_t i = 0; options.json && i < manifest.round.size(); ++i)
    report.write(json::printed({{.position = {manifest.round[i].puzzle}}, Status::printed},
                               settings.style.pages_before_puzzles() + static_cast<int>(i) + 1, 0));
  fmt::print(stderr,
             "ninefold: {} holds {} of {}. Neighbours' solutions agree in at most {}.\n"
             "Keep key.pdf, key.csv and manifest.json from the contestants.\n",
             options.output, counted(manifest.seats.size(), "booklet"),
             counted(manifest.round.size(), "puzzle"), counted(agreement, "cell"));
  return kSuccess;
}

}  // namespace

Run declare_contest_pack(Arguments& arguments) {
  const auto settings = std::make_shared<PackSettings>();
  arguments.reads_puzzles();
  const Option& seats = arguments.number("--seats", "N", "A booklet for each of N seats",
                                         settings->room.seats, 1, kMostSeats);
  arguments
      .number("--sittings", "N", "A booklet for each of N sittings of a retest", settings->sittings,
              1, kMostSeats)
      .excludes(seats);
  arguments
      .number("--row-length", "N", "Seats in a row, so that those in front count as neighbours",
              settings->room.row_length, 1, kMostSeats)
      .needs(seats);
  arguments.seed(settings->seed);
  arguments.value(
      "--title", "TEXT", "At the head of each page",
      [settings](const std::string& text) { settings->title = formats::printable(text); });
  declare_paper(arguments, settings->style.paper);
  declare_language(arguments, *settings->language);
  declare_points(arguments, settings->points);
  arguments.flag("--cover", "A cover sheet that hides puzzle 1", settings->style.has_cover);
  arguments.flag("--one-file", "Also write all booklets as booklets.pdf", settings->one_file);
  return [settings](Options& options) { return run_pack(*settings, options); };
}

}  // namespace ninefold::cli
