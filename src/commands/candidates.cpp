// `candidates`: each cell's digits that occur in some solution.

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "grid/index_set.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/draft.hpp"

namespace ninefold::commands {
namespace {

class CandidatesCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

 private:
  std::size_t records_per_job() const override { return 4; }

  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    const Puzzle& puzzle = record.position.puzzle;
    const std::optional<CandidateGrid> found = true_candidates(puzzle, context().stop);
    if (!found) return fail(work, {record, Status::timed_out});
    if (found->front() == 0) return fail(work, {record, Status::no_solution});
    std::string& results = work.report.results;
    if (context().json) {
      results += json::candidates({record, Status::found}, *found);
      return;
    }
    for (const std::uint64_t digits : *found) {
      for (const Digit digit : DigitSet::from_bits(digits))
        results += symbol_of(value_of(digit), puzzle);
      results += ' ';
    }
    results.back() = '\n';
  }
};

constexpr std::array kCandidatesFunctions = {
    Function{"true_candidates", "puzzle", Function::Gives::result, "Candidates",
             "Each cell's digits that occur in some solution, as `candidates`."}};

}  // namespace

extern const CommandRow kCandidates = {"candidates",
                                       "Print each cell's digits that occur in some solution",
                                       "ninefold candidates .Shape~4x4.Thermo~R1C1~R1C2~R1C3",
                                       make<CandidatesCommand>, kCandidatesFunctions};

}  // namespace ninefold::commands
