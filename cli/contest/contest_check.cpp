// `contest check`.
#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/contest/pack_options.hpp"
#include "cli/io/pipeline.hpp"
#include "contest/marking.hpp"
#include "grid/words.hpp"

namespace ninefold::cli {
namespace {

struct MarkingSettings {
  std::size_t seat = 0;
  /// 0 expects an answer to each, in order.
  std::size_t puzzle = 0;
};

class MarkCommand : public PuzzleCommand {
 public:
  /// Every puzzle from the first up to `end` must have an answer.
  MarkCommand(Options& options, const contest::Manifest& manifest, contest::Sheet first,
              std::size_t end)
      : PuzzleCommand(options), manifest_(manifest), copies_(manifest), first_(first), end_(end) {}

  void answer_all(Work& work) const override {
    answer_one(work, work.begin);
    work.report.settle = [this](const Report&) { ++answers_; };
  }

  /// Marks the puzzles to which no answer came.
  Report finish() override {
    std::string text;
    for (std::size_t puzzle = first_.puzzle + answers_; puzzle < end_; ++puzzle)
      text += line_for({.sheet = {first_.seat, puzzle}});
    return {.results = text, .status = text.empty() ? kSuccess : kRecordFailed};
  }

 private:
  void answer(Work& work, const Record& record) const override {
    const contest::Sheet sheet = {first_.seat, first_.puzzle + work.ordinal()};
    if (sheet.puzzle >= manifest_.round.size())
      throw Error("the round has only " + counted(manifest_.round.size(), "puzzle"));
    const contest::Mark result = mark(copies_, sheet, record.position);
    if (!result.is_correct()) work.report.status = kRecordFailed;
    work.report.results += line_for(result);
  }

  std::string line_for(const contest::Mark& mark) const {
    return context().json ? mark_json(manifest_, mark) : mark_text(manifest_, mark);
  }

  const contest::Manifest& manifest_;
  contest::Copies copies_;
  contest::Sheet first_;
  std::size_t end_;
  mutable std::size_t answers_ = 0;
};

ExitStatus run_check(const MarkingSettings& settings, Options options) {
  if (options.inputs.empty() || settings.seat == 0)
    throw Error("write: contest check PACK --seat N [ANSWERS]");
  const contest::Manifest manifest = load_manifest(options.inputs[0]);
  options.inputs.erase(options.inputs.begin());
  if (settings.seat > manifest.seats.size())
    throw Error("the pack has only " + counted(manifest.seats.size(), manifest.unit));
  if (settings.puzzle > manifest.round.size())
    throw Error("the round has only " + counted(manifest.round.size(), "puzzle"));

  // An answer need not show all its symbols, so they cannot always be told from it.
  const Puzzle& sample = manifest.round[settings.puzzle == 0 ? 0 : settings.puzzle - 1].puzzle;
  const bool is_uniform = formats::all(manifest.round, [&](const contest::Solved& other) {
    return other.puzzle.shape == sample.shape && other.puzzle.alphabet == sample.alphabet;
  });
  if (options.read.alphabet.empty() && sample.shape.size() > 9 &&
      (is_uniform || settings.puzzle > 0))
    options.read.alphabet = sample.alphabet;

  MarkCommand command(options, manifest,
                      {settings.seat - 1, settings.puzzle == 0 ? 0 : settings.puzzle - 1},
                      settings.puzzle == 0 ? manifest.round.size() : 0);
  return run_pipeline(command, options);
}

}  // namespace

Run declare_contest_check(Arguments& arguments) {
  const auto settings = std::make_shared<MarkingSettings>();
  arguments.reads_puzzles("The pack's folder or manifest; then the answers, in the round's order");
  arguments.number<std::size_t>("--seat,--sitting", "N", "Whose answers they are", settings->seat,
                                1, 1'000'000);
  arguments.number<std::size_t>("--puzzle", "N", "The first answer is to this puzzle",
                                settings->puzzle, 1, 1'000'000);
  return [settings](const Options& options) { return run_check(*settings, options); };
}

}  // namespace ninefold::cli
