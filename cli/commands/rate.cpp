#include "ninefold/rate.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/commands/notes.hpp"
#include "cli/commands/rating_summary.hpp"
#include "cli/io/puzzle_command.hpp"
#include "cli/terminal/progress.hpp"
#include "formats/puzzle_line.hpp"
#include "generate/hunting/sieve.hpp"
#include "ninefold/models.hpp"
#include "rating/scales.hpp"

namespace ninefold::cli {
namespace {

struct RateSettings {
  RateOptions scales = {.stars = true};
  bool serate = false;
  bool summary = false;
  bool has_chosen_scales = false;
  bool keeps_notes = false;
  Filter filter;
  std::optional<hunting::Sieve> sieve;
};

void choose_scales(const std::string& list, RateOptions& scales) {
  const std::vector<std::string_view> names = formats::split(list, ",");
  scales = rating::with_scales(std::vector<std::string>(names.begin(), names.end()));
}

std::string fields_of(const Rating& rating, bool serate) {
  if (serate)
    return fmt::format(" ED={:.1f}/{:.1f}/{:.1f}", rating.se->se, rating.se->ep, rating.se->ed);
  std::string text = rating.stars ? " level=" + rating.level : "";
  if (const auto& se = rating.se)
    text += fmt::format(" se={:.1f} ep={:.1f} ed={:.1f}", se->se, se->ep, se->ed);
  if (const auto& effort = rating.effort)
    text += fmt::format(" effort={:.0f} spread={:.0f} breadth={:.1f} narrowest={:.1f}",
                        effort->seconds, effort->spread, effort->breadth, effort->narrowest);
  if (rating.di) text += fmt::format(" di={:.1f}", *rating.di);
  if (rating.te_depth) text += fmt::format(" te_depth={}", *rating.te_depth);
  if (rating.stars) text += fmt::format(" stars={}", *rating.stars);
  if (const auto& braid = rating.braid)
    text += braid->b     ? fmt::format(" b={}", *braid->b)
            : braid->bxb ? fmt::format(" bxb={}", *braid->bxb)
                         : " braid=none";
  if (rating.backdoor) text += fmt::format(" backdoor={}", *rating.backdoor);
  return text;
}

class RateCommand : public PuzzleCommand {
 public:
  RateCommand(const Options& options, const RateSettings& settings, RatingSummary& summary)
      : PuzzleCommand(options, 8),
        settings_(settings),
        summary_(summary),
        on_terminal_(isatty(STDERR_FILENO) != 0) {}

  void answer_all(Work& work) const override {
    PuzzleCommand::answer_all(work);
    if (!settings_.summary) return;
    work.report.results.clear();
    summary_.add_records(work.end - work.begin);
  }

 private:
  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    if (settings_.sieve && !sifts(work, record)) return;
    if (settings_.has_chosen_scales)
      rating::require_scales_fit(record.position.puzzle, settings_.scales);
    const Rating rating = rate_showing_progress(record.position.puzzle, work.is_alone());
    const json::Heading heading = {record, json::status_of(rating.outcome)};
    if (settings_.summary) summary_.add(heading.status, rating);
    if (is_failure(heading.status)) {
      fail(work, heading);
    } else if (options().json) {
      work.report.results += json::rating(heading, rating);
    } else {
      const Puzzle& puzzle = record.position.puzzle;
      work.report.results +=
          (puzzle.shape == Shape() ? formats::line_with_candidates(puzzle) : to_line(puzzle)) +
          fields_of(rating, settings_.serate);
      end_line(settings_.keeps_notes ? record.note : "", work.report.results);
    }
  }

  bool shows_failures() const override { return !options().keeps_lines; }

  /// Returns whether the record has passed, and is still to be rated.
  bool sifts(Work& work, const Record& record) const {
    const auto [outcome, passes] =
        (*settings_.sieve)(record.position.puzzle, engines::sat, options().stop);
    if (const Status status = json::status_of(outcome); is_failure(status)) {
      if (settings_.summary) summary_.add(status, {});
      fail(work, {record, status, std::string(name_of(status))});
      return false;
    }
    if (!passes) {
      if (settings_.summary) summary_.leave_out();
      return false;
    }
    ++work.report.found;
    if (!options().keeps_lines) return true;
    // A record that is more or less than its first line is written as one.
    const std::string& line = work.intake.lines[work.current];
    const std::vector<Record> alone = read(line, options().read);
    const Puzzle& puzzle = record.position.puzzle;
    if (alone.size() == 1 && alone[0].error.empty() && alone[0].position.puzzle == puzzle) {
      work.report.results.append(line) += '\n';
    } else {
      end_line(record.note, work.report.results.append(formats::line_with_candidates(puzzle)));
    }
    return false;
  }

  /// A file has a bar of its own.
  Rating rate_showing_progress(const Puzzle& puzzle, bool alone) const {
    Progress progress(on_terminal_ && alone);
    RateOptions wanted = settings_.scales;
    wanted.fallback = engines::sat;
    wanted.stop = options().stop;
    wanted.progress = [&](double done, double se) {
      progress.show(done, fmt::format("se {:.1f} so far", se));
    };
    return rate(puzzle, wanted);
  }

  const RateSettings& settings_;
  RatingSummary& summary_;
  bool on_terminal_;
};

void declare_filter(Arguments& arguments, Filter& filter) {
  arguments.level("Pass on, unchanged, only the lines of this level", filter.level);
  arguments.range("--se", "For a range on Sudoku Explainer's scale", filter.se);
  arguments.range("--effort", "For a range of seconds", filter.effort);
  arguments.range("--di", "For a range of the Difficulty Index", filter.di);
  arguments.range("--te", "For a range of trial-and-error depth", filter.te_depth);
  arguments.range("--b", "For a range of the B rating", filter.b);
  arguments.range("--bxb", "For a range of the BxB rating", filter.bxb);
  arguments.range("--backdoor", "For a range of backdoor sizes", filter.backdoor);
  arguments.text("--requires", "ID", "For a technique or family that explain's path uses",
                 filter.technique);
  arguments.text("--needs", "ID",
                 "For a technique that solves it with the basics, where easier ones fail",
                 filter.needs);
}

}  // namespace

Run declare_rate(Arguments& arguments) {
  const auto settings = std::make_shared<RateSettings>();
  arguments.reads_puzzles();
  arguments.value("--scale", "NAME,...",
                  "Any of se, effort, di, te, stars, braid and backdoor; default: the first five",
                  [settings](const std::string& list) {
                    choose_scales(list, settings->scales);
                    settings->has_chosen_scales = true;
                  });
  const auto format = arguments.value(
      "--format", "serate", "Write PUZZLE ED=se/ep/ed", [settings](const std::string& name) {
        if (name != "serate")
          throw Error(formats::quote(name) + " is not a format; there is only serate");
        settings->serate = true;
      });
  arguments
      .flag("--summary", "Print histograms in place of a line for each puzzle", settings->summary)
      .excludes(format);
  declare_keep_notes(arguments, settings->keeps_notes);
  declare_filter(arguments, settings->filter);
  return [settings](Options options) {
    if (settings->filter != Filter()) {
      settings->sieve.emplace(settings->filter);
      options.keeps_lines =
          !options.json && !settings->has_chosen_scales && !settings->serate && !settings->summary;
    }
    if (settings->serate) {
      if (options.json || !settings->scales.se)
        throw Error("--format serate needs the scale se, and excludes --json");
      choose_scales("se", settings->scales);
    }
    RatingSummary summary;
    return RateCommand(options, *settings, summary).run([&] {
      return settings->summary ? summary.to_text(options.json) : "";
    });
  };
}

}  // namespace ninefold::cli
