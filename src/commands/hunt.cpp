// `expand`, `minimise` and `neighbours`. One puzzle can keep all cores busy, so a job is some parts
// of one record's hunt. Only the writer, which sees the jobs in order, knows which puzzles are
// isomorphs of earlier ones, and where a record's JSON opens and ends.
#include <memory>
#include <mutex>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "generate/hunting/hunter.hpp"
#include "json/isomorphs.hpp"
#include "json/rating.hpp"
#include "symmetry/canonical.hpp"
#include "symmetry/class_set.hpp"

namespace ninefold::commands {
namespace {

using hunting::HuntGoal;

/// What the jobs of one record share.
struct Chase {
  std::shared_ptr<const Intake> intake;
  std::size_t index = 0;
  std::once_flag started;
  std::optional<Deadline> deadline;
  // The rest is the writer's.
  bool is_open = false;
  std::size_t written = 0;
  Status status = Status::found;
  std::string error;
};

/// What a job has found since its last report.
struct Catch {
  std::vector<std::string> lines;
  std::vector<ClassSet::Key> keys;
  Status status = Status::found;
  std::string error;
};

ClassSet::Key class_of(const Puzzle& puzzle) {
  return ClassSet::key_of(minlex_of(puzzle), puzzle.shape);
}

class HuntCommand : public PuzzleCommand {
 public:
  HuntCommand(Context& context, HuntGoal::Kind kind) : PuzzleCommand(context), goal_{kind} {}

  void declare(OptionSet& options) override {
    options.shard("Do only the Kth of N shares of the work", shard_)
        .only_for("minimals neighbours");
    declare_keep_notes(options, keeps_notes_);
    if (goal_.kind == HuntGoal::Kind::one_minimal) {
      const Option& all =
          options
              .add("--all", Option::Type::flag, "", "Print every minimal puzzle among the clues",
                   [this](const std::string&) { goal_.kind = HuntGoal::Kind::all_minimals; })
              .only_on_command_line();
      options
          .flag("--with-rules", "Also take away rules, until no clue or rule can go",
                goal_.with_rules)
          .excludes(all)
          .only_for("minimise");
    }
    if (goal_.kind != HuntGoal::Kind::neighbours) return;
    Neighbourhood& near = goal_.neighbourhood;
    options.number("--remove", "N", "The clues to take away", near.remove, 0,
                   Neighbourhood::kFarthest);
    options.number("--add", "M", "The new clues to add", near.add, 0, Neighbourhood::kFarthest);
    options.flag("--same-pattern", "Add clues only in the cells that were emptied",
                 near.same_pattern);
    options.flag("--minimal", "Only those from which no clue can be taken", near.minimal);
    options.flag("--no-isomorphs",
                 "Leave out isomorphs of the puzzles that were read or written so far",
                 near.without_isomorphs);
  }

  void start() override { goal_.check(); }

  void add_jobs(const std::shared_ptr<const Intake>& intake, Jobs& jobs) override {
    constexpr std::size_t kMostJobs = 4096;
    const std::uint64_t stride = shard_.count;
    for (std::size_t index = 0; index < intake->batch.size(); ++index) {
      // The parts are dealt to the shards in turn, and each record starts with another.
      const std::uint64_t first =
          (shard_.index + stride - (intake->records_before + index) % stride) % stride;
      const std::uint64_t parts = goal_.part_count(intake->batch.record(index).position.puzzle);
      const std::uint64_t own = (parts + stride - 1 - first) / stride;
      const std::uint64_t pieces =
          std::min<std::uint64_t>(own, 1 + kMostJobs / intake->batch.size());
      if (own == 0) jobs.emplace_back([] { return Report{.records = 1}; });
      const auto chase = std::make_shared<Chase>();
      chase->intake = intake;
      chase->index = index;
      for (std::uint64_t piece = 0; piece < pieces; ++piece) {
        const hunting::Parts some = {first + own * piece / pieces * stride,
                                     first + own * (piece + 1) / pieces * stride, stride};
        jobs.emplace_back([this, chase, some, is_last = piece + 1 == pieces] {
          return set_out(chase, some, is_last);
        });
      }
    }
  }

 private:
  using Hunter = std::shared_ptr<hunting::Hunter>;

  /// For its warnings alone: the jobs do the rest.
  void answer(Work& /*work*/, const Record& /*record*/) const override {}

  bool drops_isomorphs() const { return goal_.neighbourhood.without_isomorphs; }

  Report set_out(const std::shared_ptr<Chase>& chase, hunting::Parts parts, bool is_last) const {
    std::call_once(chase->started, [&] { chase->deadline.emplace(context().stop); });
    const Record record = chase->intake->batch.record(chase->index);
    try {
      if (!record.error.empty()) throw Error(record.error);
      const Puzzle& puzzle = record.position.puzzle;
      const auto hunter = std::make_shared<hunting::Hunter>(
          puzzle, goal_, parts, context().fallback, chase->deadline->remaining());
      if (drops_isomorphs()) class_of(puzzle);  // for its refusals
      return resume(chase, hunter, is_last);
    } catch (const Error& error) {
      return report_of(chase, {{}, {}, Status::invalid, error.what()}, is_last);
    }
  }

  Report resume(const std::shared_ptr<Chase>& chase, const Hunter& hunter, bool is_last) const {
    constexpr std::size_t kMostHeld = 1 << 15;
    Catch found;
    while (std::optional<std::vector<Grid>> next = hunter->next()) {
      for (Grid& givens : *next) {
        const Puzzle puzzle = hunter->puzzle_of(std::move(givens));
        found.lines.push_back(to_line(puzzle));
        if (drops_isomorphs()) found.keys.push_back(class_of(puzzle));
      }
      if (found.lines.size() < kMostHeld) continue;
      Report report = report_of(chase, std::move(found), false);
      report.sequel = [=, this] { return resume(chase, hunter, is_last); };
      return report;
    }
    if (context().is_interrupted()) return {.cut_short = true};
    if (const Status status = json::status_of(hunter->outcome()); is_failure(status))
      found.status = status;
    return report_of(chase, std::move(found), is_last);
  }

  Report report_of(const std::shared_ptr<Chase>& chase, Catch found, bool is_last) const {
    return {.records = is_last ? 1U : 0U,
            .settle = [=, this, found = std::move(found)](Report& report) {
              if (!std::exchange(chase->is_open, true)) open(*chase, found, report);
              if (!is_failure(chase->status)) add(*chase, found, report);
              if (is_last) close(*chase, report);
            }};
  }

  void open(const Chase& chase, const Catch& found, Report& report) const {
    if (found.status == Status::invalid) return;
    Work work(*chase.intake, chase.index, chase.index + 1);
    answer_one(work, chase.index);
    report.messages += work.report.messages;
    report.warnings = work.report.warnings;
    if (drops_isomorphs()) seen_.insert(class_of(work.batch.record(chase.index).position.puzzle));
  }

  void add(Chase& chase, const Catch& found, Report& report) const {
    chase.status = found.status;
    chase.error = found.error;
    for (std::size_t i = 0; i < found.lines.size(); ++i) {
      if (drops_isomorphs() && !seen_.insert(found.keys[i])) continue;
      if (context().json) {
        report.results.append(chase.written == 0 ? json::kBeforePuzzles : ",")
            .append(json::listed(found.lines[i]));
      } else {
        end_line(keeps_notes_ ? chase.intake->batch.note(chase.index) : "",
                 report.results.append(found.lines[i]));
      }
      ++chase.written;
      ++report.found;
    }
  }

  void close(const Chase& chase, Report& report) const {
    Work work(*chase.intake, chase.index, chase.index + 1);
    const Record record = work.batch.record(chase.index);
    const json::Heading heading = {record, chase.status, chase.error};
    const bool has_list = context().json && (chase.written > 0 || !is_failure(chase.status));
    if (is_failure(chase.status)) fail(work, heading);
    if (has_list && chase.written == 0) report.results += json::kBeforePuzzles;
    report.results += has_list ? json::after_list(heading) : work.report.results;
    report.messages += work.report.messages;
    report.status = work.report.status;
    report.failure = work.report.failure;
    report.failures = chase.written == 0 ? work.report.failures : 0;
    report.cut_short = work.report.cut_short;
  }

  HuntGoal goal_;
  options::Shard shard_;
  bool keeps_notes_ = false;
  mutable ClassSet seen_;
};

template <HuntGoal::Kind kKind>
std::unique_ptr<Command> make_hunt(Context& context) {
  return std::make_unique<HuntCommand>(context, kKind);
}

constexpr std::array kExpandFunctions = {
    Function{"expand", "puzzle", Function::Gives::puzzle, "",
             "The puzzle with its naked and hidden singles filled in."}};
constexpr std::array kMinimiseFunctions = {
    Function{"minimise", "puzzle", Function::Gives::puzzle, "",
             "A minimal puzzle among its clues."},
    Function{"minimals", "puzzle", Function::Gives::stream, "",
             "Every minimal puzzle among its clues.", "--all"}};
constexpr std::array kNeighboursFunctions = {Function{
    "neighbours", "puzzle remove add", Function::Gives::stream, "",
    "Every puzzle with one solution that lacks `remove` of the clues, and has `add` others."}};

}  // namespace

extern const CommandRow kExpand = {"expand", "Fill in a puzzle's singles",
                                   "ninefold expand examples/famous.txt",
                                   make_hunt<HuntGoal::Kind::expansion>, kExpandFunctions};
extern const CommandRow kMinimise = {"minimise",
                                     "Print a minimal puzzle among the clues, or all of them",
                                     "ninefold expand examples/loki.txt | ninefold minimise --all",
                                     make_hunt<HuntGoal::Kind::one_minimal>, kMinimiseFunctions};
extern const CommandRow kNeighbours = {
    "neighbours", "Print every puzzle that some clues less and some more make",
    "ninefold neighbours --remove 1 --add 1 examples/loki.txt | ninefold rate --te 3..",
    make_hunt<HuntGoal::Kind::neighbours>, kNeighboursFunctions};

}  // namespace ninefold::commands
