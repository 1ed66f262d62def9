// What the commands that read puzzles share: cutting the records into jobs, and reporting failures.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "commands/frame/command.hpp"

namespace ninefold::commands {

/// Some records of one input, and the report on them.
struct Work {
  Work(const Intake& whole, std::size_t from, std::size_t to)
      : intake(whole), batch(whole.batch), begin(from), end(to) {}

  const Intake& intake;
  const formats::Batch& batch;
  std::size_t begin;
  std::size_t end;
  /// The record that answer() was called for.
  std::size_t current = 0;
  Report report = {};

  std::span<const Grid9> grids() const { return batch.grids().subspan(begin, end - begin); }
  /// The place of the current record among those of all inputs, from 0.
  std::uint64_t ordinal() const { return intake.records_before + current; }
  /// Whether the record came by itself, as when typed; a drawing then suits it.
  bool is_alone() const { return batch.size() == 1; }
  /// Both add a message that names the record's place.
  void tell(const Record& record, std::string_view message);
  void warn(const Record& record, std::string_view message);
};

class PuzzleCommand : public Command {
 public:
  using Command::Command;

  void add_jobs(const std::shared_ptr<const Intake>& intake, Jobs& jobs) override;

 protected:
  virtual std::size_t records_per_job() const { return 1; }
  /// Answers the records one by one. A command overrides it to take plain 9×9s straight from their
  /// batch. Like all that follow, it is called from many threads at once.
  virtual void answer_all(Work& work) const;
  /// Reports a bad record, or hands a good one to answer().
  void answer_one(Work& work, std::size_t index) const;
  /// The record could be read. An Error makes it invalid.
  virtual void answer(Work& work, const Record& record) const = 0;

  /// Whether the status of a failed record stands in the results, in its place.
  virtual bool shows_failures() const { return true; }
  void fail(Work& work, const json::Heading& heading) const;
  /// Fails the record if its givens clash, and returns whether they do.
  bool rejects_clash(Work& work, const Record& record) const;
  /// Searches as far as a second solution.
  Solutions solve_briefly(const Puzzle& puzzle) const;
  /// The only solution that was found. If there is none or several, that fails the record.
  std::optional<Grid> only_solution(Work& work, const Record& record, Solutions found) const;
};

/// Adds --limit, for the commands that count solutions.
Option& declare_limit(OptionSet& options, const std::string& help, std::uint64_t& limit);
/// Adds --keep-notes, for the commands that can pass on the other fields of a puzzle's line.
Option& declare_keep_notes(OptionSet& options, bool& keeps);
/// The puzzle as one line, which for a 9×9 also holds its own candidates.
std::string whole_line(const Puzzle& puzzle);
/// Ends a line of results with such a note, if there is one.
void end_line(std::string_view note, std::string& results);

}  // namespace ninefold::commands
