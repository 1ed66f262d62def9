#include "symmetry/shuffle.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "cli/commands.hpp"
#include "cli/puzzle_command.hpp"
#include "cli/puzzle_line.hpp"
#include "cli/seed.hpp"
#include "grid/deadline.hpp"
#include "json/isomorphs.hpp"

namespace ninefold::cli {
namespace {

// The copies of one puzzle are held in memory together.
constexpr int kMostCopies = 1'000'000;

struct ShuffleSettings {
  int copies = 1;
  std::optional<std::uint64_t> seed;
  Moves moves;
  bool keep_symmetry = false;
  /// To apply in place of random ones. What it means depends on the shape of the record.
  std::optional<std::string> transform;
};

Moves to_moves(const std::string& list) {
  const std::map<std::string_view, bool Moves::*> kinds = {
      {"digits", &Moves::digits}, {"rows", &Moves::rows},     {"columns", &Moves::columns},
      {"bands", &Moves::bands},   {"stacks", &Moves::stacks}, {"transpose", &Moves::transpose}};
  Moves moves;
  for (const auto& kind : kinds) moves.*kind.second = false;
  for (const std::string_view name : formats::split(list, ",")) {
    if (!kinds.contains(name))
      throw Error(formats::quote(name) +
                  " is not one of digits, rows, columns, bands, stacks, transpose");
    moves.*kinds.at(name) = true;
  }
  return moves;
}

/// A transform that suits no shape is a wrong call; the cause given is that for a 9×9.
void require_some_shape_fits(const std::string& transform) {
  for (int rows = 2; rows * 2 <= Shape::kMaxSize; ++rows)
    for (int columns = 2; rows * columns <= Shape::kMaxSize; ++columns) {
      try {
        Transform::parse(transform, {rows, columns});
        return;
      } catch (const Error&) {
        continue;
      }
    }
  Transform::parse(transform);
}

class ShuffleCommand : public PuzzleCommand {
 public:
  ShuffleCommand(const Options& options, const ShuffleSettings& settings)
      : PuzzleCommand(options, std::max(1, 512 / settings.copies)), settings_(settings) {}

 private:
  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    const Puzzle& puzzle = record.position.puzzle;
    const Shuffler shuffler = settings_.keep_symmetry
                                  ? Shuffler::keeping_symmetry(puzzle, settings_.moves)
                                  : Shuffler(puzzle.shape, settings_.moves);
    // Each record has its own stream, so neither threads nor the cuts between jobs can matter.
    Random random(Random(Random(settings_.seed.value_or(0)).next() + work.ordinal()).next());
    const Deadline deadline(options().stop);
    std::vector<json::Copy> copies;
    std::string lines;
    for (int made = 0; made < settings_.copies; ++made) {
      if (deadline.passed()) {
        fail(work, {record, Status::timed_out});
        return;
      }
      const Transform transform = settings_.transform
                                      ? Transform::parse(*settings_.transform, puzzle.shape)
                                      : shuffler.draw(random);
      std::string line = line_with_candidates(transform.apply(puzzle));
      if (options().json) {
        copies.push_back({std::move(line), transform.to_string()});
      } else {
        lines.append(line) += '\n';
      }
    }
    work.report.results +=
        options().json ? json::copies({record, Status::shuffled}, copies, settings_.seed) : lines;
  }

  const ShuffleSettings& settings_;
};

}  // namespace

Run declare_shuffle(Arguments& arguments) {
  const auto settings = std::make_shared<ShuffleSettings>();
  arguments.reads_puzzles();
  const auto copies = arguments.number("-n", "N", "Copies of each puzzle; default: 1",
                                       settings->copies, 1, kMostCopies);
  const auto seed = declare_seed(arguments, settings->seed);
  const auto keep = arguments.flag("--keep-symmetry", "Keep the symmetry of the pattern of clues",
                                   settings->keep_symmetry);
  const auto only = arguments.value(
      "--only", "KIND,...", "Shuffle only these: digits, rows, columns, bands, stacks, transpose",
      [settings](const std::string& list) { settings->moves = to_moves(list); });
  arguments
      .value("--apply", "TRANSFORM",
             "Apply a printed transform, or rotate90, rotate180, rotate270, mirror, flip, "
             "transpose or antidiagonal",
             [settings](const std::string& text) {
               require_some_shape_fits(text);
               settings->transform = text;
             })
      .excludes(copies)
      .excludes(seed)
      .excludes(keep)
      .excludes(only);
  return [settings](const Options& options) {
    if (!settings->transform) settings->seed = settle_seed(settings->seed);
    return ShuffleCommand(options, *settings).run();
  };
}

}  // namespace ninefold::cli
