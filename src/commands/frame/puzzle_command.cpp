#include "commands/frame/puzzle_command.hpp"

#include <fmt/core.h>

#include "formats/documents/json_values.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/variants/variants.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {

void Work::tell(const Record& record, std::string_view message) {
  report.messages += fmt::format("{}:{}: {}\n", intake.input_name, record.line, message);
}

void Work::warn(const Record& record, std::string_view message) {
  const std::string text = formats::printable(message);
  tell(record, "warning: " + text);
  report.warnings.push_back(record.line > 1 ? fmt::format("line {}: {}", record.line, text) : text);
}

void PuzzleCommand::add_jobs(const std::shared_ptr<const Intake>& intake, Jobs& jobs) {
  const formats::Batch& batch = intake->batch;
  for (std::size_t begin = 0, end = 0; begin < batch.size(); begin = end) {
    // A large grid can take long, so it is a job of its own.
    const std::size_t last = std::min(batch.size(), begin + records_per_job());
    ++end;
    while (end < last && !batch.is_large(begin) && !batch.is_large(end)) ++end;
    jobs.emplace_back([this, intake, begin, end] {
      Work work(*intake, begin, end);
      answer_all(work);
      work.report.records = end - begin;
      return std::move(work.report);
    });
  }
}

void PuzzleCommand::answer_all(Work& work) const {
  for (std::size_t i = work.begin; i < work.end && !work.report.cut_short; ++i) answer_one(work, i);
}

void PuzzleCommand::answer_one(Work& work, std::size_t index) const {
  work.current = index;
  const Record record = work.batch.record(index);
  for (const std::string& warning : record.warnings) work.warn(record, warning);
  try {
    if (!record.error.empty()) throw Error(record.error);
    for (const std::string& doubt : record.unread) work.warn(record, doubt);
    answer(work, record);
  } catch (const Error& error) {
    fail(work, {record, Status::invalid, error.what()});
  }
}

void PuzzleCommand::fail(Work& work, const json::Heading& heading) const {
  if (heading.status == Status::timed_out && context().is_interrupted()) {
    work.report.cut_short = true;
    return;
  }
  Report& report = work.report;
  report.status = kRecordFailed;
  ++report.failures;
  if (context().is_package && report.failure.empty()) report.failure = json::failure(heading);
  if (context().gives_indices) {
    report.results += formats::dump({{"index", work.ordinal()},
                                     {"status", name_of(heading.status)},
                                     {"error", heading.error}}) +
                      '\n';
  } else if (context().json) {
    report.results += json::failure(heading);
  } else if (context().keeps_places) {
    report.results += '\n';
    report.warnings.push_back(
        fmt::format("item {} has no result: {}", work.ordinal(),
                    heading.error.empty() ? name_of(heading.status) : heading.error));
  } else if (shows_failures() && !context().is_package) {
    report.results.append(name_of(heading.status)) += '\n';
  }
  if (!heading.error.empty()) work.tell(heading.record, heading.error);
}

bool PuzzleCommand::rejects_clash(Work& work, const Record& record) const {
  const Puzzle& puzzle = record.position.puzzle;
  std::string cause = first_clash(puzzle);
  if (cause.empty()) return false;
  if (puzzle.is_classic()) {
    const Shape turned(puzzle.shape.box_columns(), puzzle.shape.box_rows());
    if (find_clashes(turned, puzzle.givens).empty())
      cause += fmt::format("; if its boxes are {0} rows by {1} columns, give --box {0}x{1}",
                           turned.box_rows(), turned.box_columns());
    if (formats::layout_size(to_line(puzzle)) != 0)
      cause += "; if these are a jigsaw's regions, give --from jigsaw";
  }
  fail(work, {record, Status::invalid, cause});
  return true;
}

Solutions PuzzleCommand::solve_briefly(const Puzzle& puzzle) const {
  return solve(puzzle, {.fallback = context().fallback, .stop = context().stop});
}

std::optional<Grid> PuzzleCommand::only_solution(Work& work, const Record& record,
                                                 Solutions found) const {
  if (found.count == 1 && found.ending == Ending::complete) return std::move(found.grids[0]);
  const Status status = found.ending != Ending::complete ? Status::timed_out
                        : found.count == 0               ? Status::no_solution
                                                         : Status::multiple_solutions;
  fail(work, {record, status, std::string(name_of(status))});
  return std::nullopt;
}

Option& declare_limit(OptionSet& options, const std::string& help, std::uint64_t& limit) {
  limit = 2000;
  return options.number<std::uint64_t>("--limit", "N", help, limit, 1, 1'000'000'000'000'000'000);
}

Option& declare_keep_notes(OptionSet& options, bool& keeps) {
  return options.flag("--keep-notes", "Write the other fields of each line after the result", keeps)
      .only_on_command_line();
}

std::string whole_line(const Puzzle& puzzle) {
  return puzzle.shape == Shape() ? formats::line_with_candidates(puzzle) : to_line(puzzle);
}

void end_line(std::string_view note, std::string& results) {
  if (!note.empty()) results.append(" # ").append(formats::printable(note));
  results += '\n';
}

}  // namespace ninefold::commands
