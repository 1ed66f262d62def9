// `check`: whether a puzzle is sound, and with it the solution that its record states.

#include "ninefold/check.hpp"

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/record.hpp"
#include "grid/words.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {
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
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    declare_limit(options, "The most solutions to count", limit_);
  }

  void start() override { context().names_columns = true; }  // for the stored solution

 private:
  std::size_t records_per_job() const override { return 8; }

  void answer(Work& work, const Record& record) const override {
    const Puzzle& puzzle = record.position.puzzle;
    const Diagnosis diagnosis = check(puzzle, {limit_, context().fallback, context().stop});
    json::Heading heading = {record, json::status_of(diagnosis.verdict)};
    if (heading.status == Status::timed_out) return fail(work, heading);
    if (heading.status == Status::invalid) heading.error = first_clash(puzzle);

    std::string text = describe(diagnosis, puzzle);
    const std::vector<int> wrong = wrong_in_stored_solution(record, heading.status);
    const auto name = [&](int cell) { return Geometry(puzzle.shape).name(Cell(cell)); };
    const std::string fault = "the stored solution is wrong in " + listing_of(wrong, name);
    if (!wrong.empty() && heading.status == Status::valid) {
      heading.status = Status::invalid;
      heading.error = fault;
      text = "invalid: " + fault + "\n  The puzzle itself has" + text.substr(text.find(' '));
    } else if (!wrong.empty()) {
      text += "\n  Also, " + fault + ".";
    }
    for (const std::string& doubt : record.unread)
      text += "\n  Note that " + formats::printable(doubt) + ".";

    if (is_failure(heading.status)) work.report.status = kRecordFailed;
    if (!heading.error.empty()) work.tell(record, heading.error);
    std::string& results = work.report.results;
    if (context().json) {
      results += json::diagnosis(heading, diagnosis, text, wrong);
      return;
    }
    if (terminal().is_present() && (work.is_alone() || is_failure(heading.status)))
      results += terminal().draw(puzzle, puzzle.givens, cells_at_fault(diagnosis));
    results.append(terminal().wrap(text)) += '\n';
  }

  /// The cells in which the stored solution differs from the only one. Where the puzzle has no such
  /// solution, they are those in which the stored one breaks a rule.
  std::vector<int> wrong_in_stored_solution(const Record& record, Status verdict) const {
    std::vector<int> cells = formats::faults_in_solution(record);
    if (cells.empty() || verdict != Status::valid) return cells;
    const Solutions found =
        solve(record.position.puzzle,
              {.limit = 1, .fallback = context().fallback, .stop = context().stop});
    if (found.grids.empty()) return cells;
    cells.clear();
    for (int cell = 0; cell < std::ssize(record.solution); ++cell)
      if (record.solution[cell] != found.grids[0][cell]) cells.push_back(cell);
    return cells;
  }

  std::uint64_t limit_ = 0;
};

constexpr std::array kCheckFunctions = {Function{
    "check", "puzzle", Function::Gives::result, "Diagnosis",
    "Whether the puzzle is sound, or what was miscopied. Givens that clash are a finding too."}};

}  // namespace

extern const CommandRow kCheck = {"check", "Say whether a puzzle is sound, or what was miscopied",
                                  "ninefold check examples/miscopied.txt", make<CheckCommand>,
                                  kCheckFunctions};

}  // namespace ninefold::commands
