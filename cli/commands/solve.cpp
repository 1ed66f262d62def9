// `solve` and `count`. Plain 9×9 records go through the lanes together; the rest, and those that
// need more words than a line, go one by one.
#include <fmt/core.h>

#include <map>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/limit.hpp"
#include "cli/io/puzzle_command.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/plain_line.hpp"
#include "grid/suggestion.hpp"
#include "ninefold/models.hpp"
#include "print/module.hpp"

namespace ninefold::cli {
namespace {

struct SolveSettings {
  Engine engine = nullptr;
  std::uint64_t limit = 0;
  bool any = false;
  bool all = false;
};

template <bool kIsInteger>
Solutions coin_engine(const Puzzle& puzzle, const SolveOptions& options) {
  return print::entry_of<Engine(bool)>("coin", "ninefold_coin_engine")(kIsInteger)(puzzle, options);
}

void declare_engine(Arguments& arguments, Engine& engine) {
  const std::string names = "auto, lanes, general, cover, ip, lp, sat, warehouse";
  arguments.value("--engine", "NAME", "One of " + names + "; auto is the default",
                  [&engine, names](const std::string& name) {
                    const std::map<std::string, Engine> known = {{"auto", nullptr},
                                                                 {"lanes", engines::lanes},
                                                                 {"general", engines::general},
                                                                 {"cover", engines::cover},
                                                                 {"ip", coin_engine<true>},
                                                                 {"lp", coin_engine<false>},
                                                                 {"sat", engines::sat},
                                                                 {"warehouse", engines::warehouse}};
                    if (!known.contains(name))
                      throw Error(formats::quote(name) + " is not one of " + names +
                                  suggestion(name, formats::words(names, ", ")));
                    engine = known.at(name);
                  });
}

std::string why_stuck(Engine engine, const Solutions& found) {
  std::string cause = "the engine gave up";
  if (engine == coin_engine<false>) cause = "the optimum is fractional";
  if (engine == engines::warehouse) cause = "coin flips nested three deep did not settle it";
  if (found.count == 0) return cause;
  return fmt::format("{}; solutions found: {}, and there may be more", cause, found.count);
}

/// Up to the first result that needs more words than a line.
std::span<const Result9> common_start_of(std::span<const Result9> results) {
  return {results.begin(), std::find_if(results.begin(), results.end(), [](const Result9& result) {
            return result.ending != Ending::complete || result.count == 0;
          })};
}

class SearchCommand : public PuzzleCommand {
 public:
  SearchCommand(const Options& options, const SolveSettings& settings, std::size_t records_per_job,
                std::uint64_t limit, std::size_t keep)
      : PuzzleCommand(options, records_per_job),
        settings_(settings),
        search_{.limit = limit,
                .keep = keep,
                .engine = settings.engine,
                .fallback = engines::sat,
                .stop = options.stop} {}

  void answer_all(Work& work) const override {
    if (search_.keep > 1 || work.grids().size() == 1) {
      PuzzleCommand::answer_all(work);
      return;
    }
    const std::size_t size = work.grids().size();
    const auto results = std::make_unique_for_overwrite<Result9[]>(size);  // NOLINT(*-c-arrays)
    work.report.results.reserve(size * (options().json ? 230 : 82));
    for (std::size_t i = work.begin; i < work.end && !work.report.cut_short;) {
      std::size_t plain = 0;
      while (i + plain < work.end && work.batch.is_plain(i + plain)) ++plain;
      if (plain == 0) {
        answer_one(work, i++);
        continue;
      }
      solve_batch(work.batch.grids().subspan(i, plain), {results.get(), plain}, search_);
      for (std::size_t k = 0; k < plain && !work.report.cut_short; ++k) {
        const std::span<const Result9> rest(&results[k], plain - k);
        k += options().json ? report_brief_json(work, i + k, rest)
                            : report_briefly(work.report, rest);
        if (k < plain) report_fully(work, i + k, results[k]);
      }
      i += plain;
    }
  }

 protected:
  const SolveSettings& settings() const { return settings_; }
  /// Writes results as text for as long as they are common ones, and returns how many were.
  virtual std::size_t report_briefly(Report& report, std::span<const Result9> results) const = 0;
  /// The same as JSON, from the record at `first`.
  virtual std::size_t report_brief_json(Work& /*work*/, std::size_t /*first*/,
                                        std::span<const Result9> /*results*/) const {
    return 0;
  }
  /// The search is complete, and the givens do not clash.
  virtual void report(Work& work, const Record& record, const Solutions& found) const = 0;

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
      fail(work, {record, Status::stuck, why_stuck(settings_.engine, found)});
    } else {
      fail(work, {record, Status::timed_out});
    }
  }

  SolveSettings settings_;
  SolveOptions search_;
};

class SolveCommand : public SearchCommand {
 public:
  SolveCommand(const Options& options, const SolveSettings& settings, std::uint64_t limit,
               std::size_t keep)
      : SearchCommand(options, settings, keep > 1 ? 1 : records_for(settings.engine), limit, keep) {
  }

 private:
  static std::size_t records_for(Engine engine) {
    return engine == nullptr || engine == engines::lanes ? 4096 : 32;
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
      if (result.count != 1 || result.ending != Ending::complete || !work.batch.note(i).empty())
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
    if (found.count == 0) {
      fail(work, {record, Status::no_solution});
    } else if (settings().all) {
      list(work, record, found);
    } else if (found.count > 1) {
      fail(work, {record, Status::multiple_solutions});
    } else if (options().json) {
      results += json::solution({record, Status::solved}, found.grids[0]);
    } else {
      if (terminal().is_present() && work.is_alone())
        results += terminal().draw(puzzle, found.grids[0]);
      results.append(formats::solution_line(found.grids[0], puzzle)) += '\n';
    }
  }

  void list(Work& work, const Record& record, const Solutions& found) const {
    const bool more = found.count > settings().limit;
    const std::span<const Grid> grids(found.grids.data(), more ? settings().limit : found.count);
    if (options().json) {
      work.report.results += json::solutions({record, Status::solved}, grids, more);
    } else {
      for (const Grid& grid : grids)
        work.report.results.append(formats::solution_line(grid, record.position.puzzle)) += '\n';
    }
    if (more)
      work.tell(record,
                fmt::format("there are more than {} solutions; --limit lists more", grids.size()));
  }
};

class CountCommand : public SearchCommand {
 public:
  CountCommand(const Options& options, const SolveSettings& settings)
      : SearchCommand(options, settings, 256, settings.limit + 1, 0) {}

 private:
  std::string count_line(std::uint64_t count) const {
    return count > settings().limit ? fmt::format(">{}\n", settings().limit)
                                    : fmt::format("{}\n", count);
  }

  std::size_t report_briefly(Report& report, std::span<const Result9> results) const override {
    const std::span<const Result9> common = common_start_of(results);
    for (const Result9& result : common) report.results += count_line(result.count);
    return common.size();
  }

  void report(Work& work, const Record& record, const Solutions& found) const override {
    const std::uint64_t limit = settings().limit;
    work.report.results += options().json
                               ? json::count({record, Status::counted},
                                             std::min(found.count, limit), found.count > limit)
                               : count_line(found.count);
  }
};

}  // namespace

Run declare_solve(Arguments& arguments) {
  const auto settings = std::make_shared<SolveSettings>();
  arguments.reads_puzzles();
  declare_engine(arguments, settings->engine);
  const auto any =
      arguments.flag("--any", "Take the first solution, without the proof", settings->any);
  const auto all =
      arguments.flag("--all", "List all solutions, up to the limit", settings->all).excludes(any);
  declare_limit(arguments, "The most solutions to list", settings->limit).needs(all);
  return [settings](const Options& options) {
    if (settings->all)
      return SolveCommand(options, *settings, settings->limit + 1, settings->limit + 1).run();
    return SolveCommand(options, *settings, settings->any ? 1 : 2, 1).run();
  };
}

Run declare_count(Arguments& arguments) {
  const auto settings = std::make_shared<SolveSettings>();
  arguments.reads_puzzles();
  declare_engine(arguments, settings->engine);
  declare_limit(arguments, "Above this many, print >N", settings->limit);
  return [settings](const Options& options) { return CountCommand(options, *settings).run(); };
}

}  // namespace ninefold::cli
