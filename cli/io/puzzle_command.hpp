// What the commands that read puzzles share: cutting input into jobs, and reporting failures.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "cli/io/pipeline.hpp"
#include "cli/terminal/terminal.hpp"
#include "formats/stream/batch.hpp"
#include "json/results.hpp"

namespace ninefold::cli {

/// Records that were read together.
struct Intake {
  std::string input_name;
  formats::Batch batch;
  /// How many records, of all inputs, came before.
  std::uint64_t records_before = 0;
  /// With Options::keeps_lines: for each record, the line on which it starts, as it came.
  std::vector<std::string> lines = {};
};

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
  /// A message that names the record's place.
  void tell(const Record& record, std::string_view message);
};

class PuzzleCommand {
 public:
  PuzzleCommand(const Options& options, std::size_t records_per_job)
      : options_(options), terminal_(options), records_per_job_(records_per_job) {}
  PuzzleCommand(const PuzzleCommand&) = delete;
  PuzzleCommand& operator=(const PuzzleCommand&) = delete;
  virtual ~PuzzleCommand() = default;

  ExitStatus run(const Closing& closing = {}) const;

  virtual void add_jobs(const std::shared_ptr<const Intake>& intake, Jobs& jobs) const;
  /// Answers the records one by one. Called from many threads at once.
  virtual void answer_all(Work& work) const;

 protected:
  const Options& options() const { return options_; }
  const Terminal& terminal() const { return terminal_; }

  /// Reports a bad record, or hands a good one to answer().
  void answer_one(Work& work, std::size_t index) const;
  /// The record could be read. An Error makes it invalid.
  virtual void answer(Work& work, const Record& record) const = 0;

  /// Whether the status of a failed record stands in the results, in its place.
  virtual bool shows_failures() const { return true; }
  void fail(Work& work, const json::Heading& heading) const;
  /// Fails the record if its givens clash, and returns whether they do.
  bool rejects_clash(Work& work, const Record& record) const;
  /// The same, unless exactly one solution was found.
  bool rejects_unless_unique(Work& work, const Record& record, const Solutions& found) const;

 private:
  const Options& options_;
  Terminal terminal_;
  std::size_t records_per_job_;
};

}  // namespace ninefold::cli
