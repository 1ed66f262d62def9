#include "json/checking.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "grid/words.hpp"
#include "rules/candidates.hpp"

namespace ninefold::json {
namespace {

/// Without one true solution to compare it with, the cells in which it breaks a rule.
std::vector<int> wrong_in_stored_solution(const Record& record, const Diagnosis& diagnosis,
                                          const CheckOptions& options) {
  std::vector<int> cells = formats::faults_in_solution(record);
  if (cells.empty() || diagnosis.verdict != Diagnosis::Verdict::valid) return cells;
  const Solutions found = solve(record.position.puzzle,
                                {.limit = 1, .fallback = options.fallback, .stop = options.stop});
  if (found.grids.empty()) return cells;
  cells.clear();
  for (int cell = 0; cell < static_cast<int>(record.solution.size()); ++cell)
    if (record.solution[cell] != found.grids[0][cell]) cells.push_back(cell);
  return cells;
}

}  // namespace

Checked check_record(const Record& record, const CheckOptions& options) {
  const Puzzle& puzzle = record.position.puzzle;
  Checked checked = {};
  auto& [status, error, diagnosis, text, wrong] = checked;
  diagnosis = check(puzzle, options);
  status = status_of(diagnosis.verdict);
  if (status == Status::timed_out) return checked;
  text = describe(diagnosis, puzzle);
  if (status == Status::invalid) error = first_clash(puzzle);
  wrong = wrong_in_stored_solution(record, diagnosis, options);
  if (!wrong.empty()) {
    const auto name = [&](int cell) { return Geometry(puzzle.shape).name(Cell(cell)); };
    const std::string fault = "the stored solution is wrong in " + listing_of(wrong, name);
    if (status == Status::valid) {
      status = Status::invalid;
      error = fault;
      text = "invalid: " + fault + "\n  The puzzle itself has" + text.substr(text.find(' '));
    } else {
      text += "\n  Also, " + fault + ".";
    }
  }
  for (const std::string& doubt : record.unread) text += "\n  Note that " + doubt + ".";
  return checked;
}

Judgement judge(const Claim& claim, Engine fallback, const Stop& stop) {
  using Verdict = Verification::Verdict;
  const std::vector<Step>& steps = claim.explanation.steps;
  const Verification result =
      audit(claim.explanation, {.all = claim.alternatives, .fallback = fallback, .stop = stop});
  if (result.verdict == Verdict::stopped) return {Status::timed_out, result.proved};
  if (result.verdict == Verdict::verified)
    return {Status::verified, result.proved, "",
            result.proved > 0 ? touched_cells(claim.explanation.start) : 0};
  if (result.proved == steps.size())
    return {Status::rejected, result.proved, "rejected: " + result.cause};
  return {Status::rejected, result.proved,
          fmt::format("step {} ({}) does not follow: {}", result.proved + 1,
                      formats::quote(steps[result.proved].technique), result.cause)};
}

}  // namespace ninefold::json
