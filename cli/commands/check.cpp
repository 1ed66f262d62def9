#include "ninefold/check.hpp"

#include <array>

#include "cli/commands/commands.hpp"
#include "cli/commands/limit.hpp"
#include "cli/io/puzzle_command.hpp"
#include "json/checking.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

std::vector<int> cells_at_fault(const Diagnosis& diagnosis) {
  std::vector<int> cells;
  for (const auto& pair : diagnosis.clashes) cells.insert(cells.end(), pair.begin(), pair.end());
  for (const Mend& mend : diagnosis.mends)
    if (const auto clue = mend.remove ? mend.remove : mend.add) cells.push_back(clue->cell);
  if (cells.empty())
    for (const Candidate clue : diagnosis.blame) cells.push_back(clue.cell);
  return cells;
}

class CheckCommand : public PuzzleCommand {
 public:
  CheckCommand(const Options& options, std::uint64_t limit)
      : PuzzleCommand(options, 8), limit_(limit) {}

 private:
  void answer(Work& work, const Record& record) const override {
    const Puzzle& puzzle = record.position.puzzle;
    const auto [status, error, diagnosis, text, wrong] = json::check_record(
        record, {.limit = limit_, .fallback = engines::sat, .stop = options().stop});
    const json::Heading heading = {record, status, error};
    if (heading.status == Status::timed_out) {
      fail(work, heading);
      return;
    }
    if (is_failure(heading.status)) work.report.status = kRecordFailed;
    if (!heading.error.empty()) work.tell(record, heading.error);

    std::string& results = work.report.results;
    if (options().json) {
      results += json::diagnosis(heading, diagnosis, text, wrong);
      return;
    }
    if (terminal().is_present() && (work.is_alone() || is_failure(heading.status)))
      results += terminal().draw(puzzle, puzzle.givens, cells_at_fault(diagnosis));
    results.append(terminal().wrap(text)) += '\n';
  }

  std::uint64_t limit_;
};

}  // namespace

Run declare_check(Arguments& arguments) {
  const auto limit = std::make_shared<std::uint64_t>();
  arguments.reads_puzzles();
  declare_limit(arguments, "The most solutions to count", *limit);
  return [limit](Options options) {
    options.names_columns = true;  // for the stored solution
    return CheckCommand(options, *limit).run();
  };
}

}  // namespace ninefold::cli
