// `solve` and `count`. 9×9s of plain givens are searched in batches; the rest, and those that need
// more words than a line, go one by one.
#include <fmt/format.h>

#include <memory>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/plain_line.hpp"
#include "grid/suggestion.hpp"
#include "solve/draft.hpp"

namespace ninefold::commands {
namespace {

/// Up to the first result that needs more words than a line.
std::span<const Result9> common_start_of(std::span<const Result9> results) {
  return {results.begin(), std::find_if(results.begin(), results.end(), [](const Result9& result) {
            return result.ending != Ending::complete || result.count == 0;
          })};
}

class SearchCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void answer_all(Work& work) const override {
    if (!answers_in_batches() || work.grids().size() == 1) {
      PuzzleCommand::answer_all(work);
      return;
    }
    const std::size_t size = work.grids().size();
    // The results are left uncleared, and Emscripten has no make_unique_for_overwrite.
    const std::unique_ptr<Result9[]> results(new Result9[size]);  // NOLINT(*-c-arrays)
    work.report.results.reserve(size * (context().json ? 230 : 82));
    for (std::size_t i = work.begin; i < work.end && !work.report.cut_short;) {
      std::size_t plain = 0;
      while (i + plain < work.end && work.batch.has_plain_puzzle(i + plain)) ++plain;
      if (plain == 0) {
        answer_one(work, i++);
        continue;
      }
      solve_batch(work.batch.grids().subspan(i, plain), {results.get(), plain}, search_);
      for (std::size_t k = 0; k < plain && !work.report.cut_short; ++k) {
        const std::span<const Result9> rest(&results[k], plain - k);
        k += context().json ? report_brief_json(work, i + k, rest)
                            : report_briefly(work.report, rest);
        if (k < plain) report_fully(work, i + k, results[k]);
      }
      i += plain;
    }
  }

 protected:
  void declare_engine(OptionSet& options) {
    std::vector<std::string_view> names = {"auto"};
    for (const NamedEngine& known : context().engines) names.push_back(known.name);
    const std::string listed = fmt::to_string(fmt::join(names, ", "));
    const auto take = [this, names, listed](const std::string& name) {
      if (!formats::has(names, name))
        throw Error(formats::quote(name) + " is not one of " + listed + suggestion(name, names));
      for (const NamedEngine& known : context().engines)
        if (known.name == name) engine_ = known;
    };
    options.value("--engine", "NAME", "One of " + listed + "; auto is the default", take)
        .only_on_command_line();
  }

  /// Each search stops at `limit` solutions, and keeps the first `keep`.
  void aim_at(std::uint64_t limit, std::size_t keep) {
    search_ = {.limit = limit,
               .keep = keep,
               .engine = engine_.engine,
               .fallback = context().fallback,
               .stop = context().stop};
  }

  /// A batch keeps one solution of each puzzle, and its results are written briefly.
  virtual bool answers_in_batches() const { return search_.keep <= 1; }
  /// Writes results as text for as long as they are common ones, and returns how many were.
  virtual std::size_t report_briefly(Report& report, std::span<const Result9> results) const = 0;
  /// The same as JSON, from the record at `first`.
  virtual std::size_t report_brief_json(Work& /*work*/, std::size_t /*first*/,
                                        std::span<const Result9> /*results*/) const {
    return 0;
  }
  /// The search is complete, and the givens do not clash.
  virtual void report(Work& work, const Record& record, const Solutions& found) const = 0;

  NamedEngine engine_;
  /// The value of --limit.
  std::uint64_t limit_ = 0;

 private:
  void answer(Work& work, const Record& record) const override {
    if (!rejects_clash(work, record))
      conclude(work, record, solve(record.position.puzzle, search_));
  }

  void report_fully(Work& work, std::size_t index, const Result9& result) const {
    const Record record = work.batch.record(index);
    if (result.count == 0 && rejects_clash(work, record)) return;
    Solutions found = {.count = result.count, .ending = result.ending};
    if (result.count != 0) found.grids.emplace_back(result.solution.begin(), result.solution.end());
    conclude(work, record, found);
  }

  void conclude(Work& work, const Record& record, const Solutions& found) const {
    if (found.ending == Ending::complete) {
      report(work, record, found);
    } else if (found.ending == Ending::stuck) {
      std::string cause(engine_.why_stuck);
      if (found.count > 0)
        cause += fmt::format("; solutions found: {}, and there may be more", found.count);
      fail(work, {record, Status::stuck, cause});
    } else {
      fail(work, {record, Status::timed_out});
    }
  }

  SolveOptions search_;
};

class SolveCommand : public SearchCommand {
 public:
  using SearchCommand::SearchCommand;

  void declare(OptionSet& options) override {
    declare_engine(options);
    const Option& any =
        options.flag("--any", "Take the first solution, without the proof", takes_any_)
            .only_for("solve");
    const Option& all = options.flag("--all", "List all solutions, up to the limit", lists_all_)
                            .excludes(any)
                            .only_on_command_line();
    declare_limit(options, "The most solutions to list", limit_).needs(all).only_for("solutions");
  }

  void start() override {
    if (lists_all_) return aim_at(limit_ + 1, limit_ + 1);
    aim_at(takes_any_ ? 1 : 2, 1);
  }

 private:
  std::size_t records_per_job() const override {
    return lists_all_                                                      ? 1
           : engine_.engine == nullptr || engine_.engine == engines::lanes ? 8192
                                                                           : 32;
  }

  std::size_t report_briefly(Report& report, std::span<const Result9> results) const override {
    constexpr std::string_view kSeveral = name_of(Status::multiple_solutions);
    const std::span<const Result9> common = common_start_of(results);
    std::string& text = report.results;
    const std::size_t before = text.size();
    text.resize(before + common.size() * 82);
    char* at = &text[before];
    for (const Result9& result : common) {
      if (result.count == 1) {
        formats::write_plain_line(result.solution, at);
        at += 81;
      } else {
        at += kSeveral.copy(at, kSeveral.size());
        report.status = kRecordFailed;
        ++report.failures;
      }
      *at++ = '\n';
    }
    text.resize(at - text.data());
    return common.size();
  }

  std::size_t report_brief_json(Work& work, std::size_t first,
                                std::span<const Result9> results) const override {
    std::size_t i = first;
    for (const Result9& result : results) {
      if (result.count != 1 || result.ending != Ending::complete || !work.batch.is_plain(i) ||
          !work.batch.note(i).empty())
        break;
      json::append_solution(work.batch.grids()[i], work.batch.line(i), result.solution,
                            work.report.results);
      ++i;
    }
    return i - first;
  }

  void report(Work& work, const Record& record, const Solutions& found) const override {
    const Puzzle& puzzle = record.position.puzzle;
    std::string& results = work.report.results;
    if (found.count == 0 && !(lists_all_ && context().is_package)) {  // whose list is then empty
      fail(work, {record, Status::no_solution});
    } else if (lists_all_) {
      list(work, record, found);
    } else if (found.count > 1) {
      fail(work, {record, Status::multiple_solutions});
    } else if (context().json) {
      results += json::solution({record, Status::solved}, found.grids[0]);
    } else {
      if (terminal().is_present() && work.is_alone())
        results += terminal().draw(puzzle, found.grids[0]);
      results.append(formats::solution_line(found.grids[0], puzzle)) += '\n';
    }
  }

  void list(Work& work, const Record& record, const Solutions& found) const {
    const bool more = found.count > limit_;
    const std::span<const Grid> grids(found.grids.data(), more ? limit_ : found.count);
    if (context().json) {
      work.report.results += json::solutions({record, Status::solved}, grids, more);
    } else {
      for (const Grid& grid : grids)
        work.report.results.append(formats::solution_line(grid, record.position.puzzle)) += '\n';
    }
    if (more)
      work.tell(record,
                fmt::format("there are more than {} solutions; --limit lists more", grids.size()));
  }

  bool takes_any_ = false;
  bool lists_all_ = false;
};

class CountCommand : public SearchCommand {
 public:
  using SearchCommand::SearchCommand;

  void declare(OptionSet& options) override {
    declare_engine(options);
    declare_limit(options, "Counting stops above this many", limit_);
    options.flag("--estimate", "Above the limit, estimate the number", estimates_)
        .only_on_command_line();
  }

  void start() override { aim_at(limit_ + 1, 0); }

 private:
  bool answers_in_batches() const override { return !estimates_; }
  /// A job is as large as the engine likes, unless each of its counts could take long.
  std::size_t records_per_job() const override {
    return estimates_ ? 1 : engine_.engine != nullptr ? 256 : limit_ <= 10'000 ? 8192 : 1200;
  }

  std::string count_line(std::uint64_t count) const {
    return count > limit_ ? fmt::format(">{}\n", limit_) : fmt::format("{}\n", count);
  }

  std::size_t report_briefly(Report& report, std::span<const Result9> results) const override {
    const std::span<const Result9> common = common_start_of(results);
    for (const Result9& result : common) report.results += count_line(result.count);
    return common.size();
  }

  void report(Work& work, const Record& record, const Solutions& found) const override {
    const bool more = found.count > limit_;
    std::optional<Estimate> estimate;
    if (estimates_) {
      estimate = more ? estimate_beyond(record.position.puzzle, found.count, context().stop)
                      : Estimate{static_cast<double>(found.count)};
      if (!estimate) return fail(work, {record, Status::timed_out});
    }
    std::string& results = work.report.results;
    if (context().json) {
      results +=
          json::count({record, Status::counted}, std::min(found.count, limit_), more, estimate);
    } else if (estimate && more) {
      results += fmt::format("{:.3g} ± {:.2g}\n", estimate->solutions, estimate->error);
    } else {
      results += count_line(found.count);
    }
  }

  bool estimates_ = false;
};

constexpr std::array kSolveFunctions = {
    Function{"solve", "puzzle", Function::Gives::line, "solution",
             "The solution as a line, proved to be the only one."},
    Function{"solutions", "puzzle", Function::Gives::lines, "solutions",
             "The solutions up to the limit, in the same order on every run.", "--all"},
    Function{"solve_many", "puzzles", Function::Gives::solved, "",
             "The solutions, and for each puzzle whether it has 0, 1, or 2 and more. Where that "
             "count is not 1, the solution is empty."}};
constexpr std::array kCountFunctions = {
    Function{"count", "puzzle", Function::Gives::number, "count",
             "The number of solutions, up to the limit."},
    Function{"estimate", "puzzle", Function::Gives::result, "Count",
             "The number of solutions as an `estimate`, with its standard `error_of_estimate`. Up "
             "to the limit it is exact.",
             "--estimate"}};

}  // namespace

extern const CommandRow kSolve = {
    "solve", "Print each puzzle's solution, proved to be the only one",
    "ninefold solve examples/famous.txt", make<SolveCommand>, kSolveFunctions};
extern const CommandRow kCount = {"count", "Print the number of solutions",
                                  "ninefold count --limit 1000 ................",
                                  make<CountCommand>, kCountFunctions};

}  // namespace ninefold::commands
