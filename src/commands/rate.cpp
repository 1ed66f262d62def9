// `rate`, and the filter that it also is.
#include "ninefold/rate.hpp"

#include <fmt/core.h>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "commands/rating_summary.hpp"
#include "formats/puzzle_line.hpp"
#include "generate/criteria.hpp"
#include "generate/hunting/sieve.hpp"
#include "rating/scales.hpp"

namespace ninefold::commands {
namespace {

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
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    options
        .names("--scale", "NAME,...",
               "Any of se, effort, di, te, stars, braid and backdoor; default: the first five",
               scale_names_, [this] { scales_ = rating::with_scales(scale_names_); })
        .keyed("scales")
        .only_for("rate rate_many");
    const Option& format =
        options
            .value("--format", "serate", "Write PUZZLE ED=se/ep/ed",
                   [this](const std::string& name) {
                     if (name != "serate")
                       throw Error(formats::quote(name) + " is not a format; there is only serate");
                     is_serate_ = true;
                   })
            .only_on_command_line();
    options.flag("--summary", "Print histograms in place of a line for each puzzle", summarises_)
        .excludes(format)
        .only_on_command_line();
    declare_keep_notes(options, keeps_notes_);
    generator::declare_criteria(options, filter_, "Pass on only puzzles", "sift");
  }

  void start() override {
    if (filter_ != Filter() || context().gives_indices) {
      sieve_.emplace(filter_);
      context().keeps_lines =
          !context().json && scale_names_.empty() && !is_serate_ && !summarises_;
    }
    if (!is_serate_) return;
    if (context().json || !scales_.se)
      throw Error("--format serate needs the scale se, and excludes --json");
    scales_ = rating::with_scales(std::vector<std::string>{"se"});
  }

  Report finish() override {
    return {.results = summarises_ ? summary_.to_text(context().json) : ""};
  }

 private:
  std::size_t records_per_job() const override { return 8; }

  void answer_all(Work& work) const override {
    PuzzleCommand::answer_all(work);
    if (!summarises_) return;
    work.report.results.clear();
    summary_.add_records(work.end - work.begin);
  }

  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    if (sieve_ && !sifts(work, record)) return;
    if (!scale_names_.empty()) rating::require_scales_fit(record.position.puzzle, scales_);
    const Rating rating = rate_showing_progress(record.position.puzzle, work.is_alone());
    const json::Heading heading = {record, json::status_of(rating.outcome)};
    if (summarises_) summary_.add(heading.status, rating);
    if (is_failure(heading.status)) {
      fail(work, heading);
    } else if (context().json) {
      work.report.results += json::rating(heading, rating);
    } else {
      work.report.results += whole_line(record.position.puzzle) + fields_of(rating, is_serate_);
      end_line(keeps_notes_ ? record.note : "", work.report.results);
    }
  }

  bool shows_failures() const override { return !context().keeps_lines; }

  /// Returns whether the record has passed, and is still to be rated.
  bool sifts(Work& work, const Record& record) const {
    const auto [outcome, passes] =
        (*sieve_)(record.position.puzzle, context().fallback, context().stop);
    if (const Status status = json::status_of(outcome); is_failure(status)) {
      if (summarises_) summary_.add(status, {});
      fail(work, {record, status, std::string(name_of(status))});
      return false;
    }
    if (!passes) {
      if (summarises_) summary_.leave_out();
      return false;
    }
    ++work.report.found;
    if (context().gives_indices) {
      work.report.results += fmt::format("{{\"index\":{}}}\n", work.ordinal());
      return false;
    }
    if (!context().keeps_lines) return true;
    // A record that is more or less than its first line is written as one.
    const std::string& line = work.intake.lines[work.current];
    const std::vector<Record> alone = read(line, context().read);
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
    RateOptions wanted = scales_;
    wanted.fallback = context().fallback;
    wanted.stop = context().stop;
    if (alone && context().start_progress)
      wanted.progress = [show = context().start_progress()](double done, double se) {
        show(done, fmt::format("se {:.1f} so far", se));
      };
    return rate(puzzle, wanted);
  }

  std::vector<std::string> scale_names_;
  RateOptions scales_ = {.stars = true};
  bool is_serate_ = false;
  bool summarises_ = false;
  bool keeps_notes_ = false;
  Filter filter_;
  std::optional<hunting::Sieve> sieve_;
  mutable RatingSummary summary_;
};

constexpr std::array kRateFunctions = {
    Function{"rate", "puzzle", Function::Gives::result, "Rating",
             "How hard the puzzle is, alike for all its isomorphs."},
    Function{"rate_many", "puzzles", Function::Gives::results, "Rating",
             "A rating for each puzzle. One whose `status` is not \"rated\" has its `error`, and "
             "no values."},
    Function{"sift", "puzzles", Function::Gives::passed, "",
             "The puzzles that meet every condition, as they were. Each is rated only as far as "
             "that needs, and one without a rating is left out with a warning."}};

}  // namespace

extern const CommandRow kRate = {"rate", "Say how hard a puzzle is, alike for all its isomorphs",
                                 "ninefold rate examples/famous.txt", make<RateCommand>,
                                 kRateFunctions};

}  // namespace ninefold::commands
