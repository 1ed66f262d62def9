#include "cli/io/puzzle_command.hpp"

#include <fmt/core.h>
#include <utility>

#include "cli/io/interrupt.hpp"
#include "cli/io/pictures.hpp"
#include "cli/io/raw_lines.hpp"
#include "formats/characters.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/reader.hpp"
#include "generate/seeded.hpp"
#include "rules/candidates.hpp"
#include "solve/without.hpp"

namespace ninefold::cli {
namespace {

class PuzzleCutter : public Cutter {
 public:
  PuzzleCutter(const PuzzleCommand& command, const Options& options, std::string name,
               std::uint64_t& records_cut)
      : command_(command),
        options_(options),
        reader_(options.read, {.deal = generator::dealer(options.stop),
                               .names_columns = options.names_columns,
                               .count_solutions = brief_counter(options.stop)}),
        name_(std::move(name)),
        records_cut_(records_cut) {}

  void feed(std::string_view bytes, Jobs& jobs) override {
    if (std::exchange(is_at_start_, false) && is_picture(bytes)) picture_.emplace();
    if (picture_) return picture_->feed(bytes);
    reader_.feed(bytes);
    if (options_.keeps_lines) lines_.feed(bytes);
    cut(reader_.take_batch(), jobs);
  }
  void pause(std::chrono::milliseconds silence, Jobs& jobs) override {
    // Long enough for a slow sender's next line, and short enough for a person who has pasted.
    constexpr std::chrono::milliseconds kEndOfDrawnGrid(300);
    reader_.pause(silence >= kEndOfDrawnGrid);
    cut(reader_.take_batch(), jobs);
  }
  void finish(Jobs& jobs) override {
    if (picture_) {
      formats::Batch batch;
      batch.add(picture_->finish(options_.read));
      return cut(std::move(batch), jobs);
    }
    reader_.finish();
    lines_.finish();
    cut(reader_.take_batch(), jobs);
    if (!reader_.found_puzzle()) throw Error(name_ + ": no puzzle found");
  }

 private:
  void cut(formats::Batch records, Jobs& jobs) {
    const auto intake = std::make_shared<Intake>(Intake{name_, std::move(records), records_cut_});
    records_cut_ += intake->batch.size();
    for (std::size_t i = 0; options_.keeps_lines && i < intake->batch.size(); ++i)
      intake->lines.push_back(lines_.take(intake->batch.line(i)));
    command_.add_jobs(intake, jobs);
  }

  const PuzzleCommand& command_;
  const Options& options_;
  formats::Reader reader_;
  RawLines lines_;
  std::optional<PictureReader> picture_;
  bool is_at_start_ = true;
  std::string name_;
  std::uint64_t& records_cut_;
};

}  // namespace

void Work::tell(const Record& record, std::string_view message) {
  report.messages += fmt::format("{}:{}: {}\n", intake.input_name, record.line, message);
}

ExitStatus PuzzleCommand::run(const Closing& closing) const {
  std::uint64_t records_cut = 0;
  const auto make_cutter = [&](const std::string& name) {
    return std::make_unique<PuzzleCutter>(*this, options_, name, records_cut);
  };
  return run_pipeline(options_, make_cutter, closing);
}

void PuzzleCommand::add_jobs(const std::shared_ptr<const Intake>& intake, Jobs& jobs) const {
  const formats::Batch& batch = intake->batch;
  for (std::size_t begin = 0, end = 0; begin < batch.size(); begin = end) {
    // A large grid can take long, so it is a job of its own.
    const std::size_t last = std::min(batch.size(), begin + records_per_job_);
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
  for (const std::string& warning : record.warnings) work.tell(record, "warning: " + warning);
  if (record.error.empty())
    for (const std::string& doubt : record.unread)
      work.tell(record, "warning: " + formats::printable(doubt));
  try {
    if (!record.error.empty()) throw Error(record.error);
    answer(work, record);
  } catch (const Error& error) {
    fail(work, {record, Status::invalid, error.what()});
  }
}

void PuzzleCommand::fail(Work& work, const json::Heading& heading) const {
  if (heading.status == Status::timed_out && interrupted()) {
    work.report.cut_short = true;
    return;
  }
  work.report.status = kRecordFailed;
  ++work.report.failures;
  if (options_.json) {
    work.report.results += json::failure(heading);
  } else if (shows_failures()) {
    work.report.results.append(name_of(heading.status)) += '\n';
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

bool PuzzleCommand::rejects_unless_unique(Work& work, const Record& record,
                                          const Solutions& found) const {
  if (found.count == 1 && found.ending == Ending::complete) return false;
  const Status status = found.ending != Ending::complete ? Status::timed_out
                        : found.count == 0               ? Status::no_solution
                                                         : Status::multiple_solutions;
  fail(work, {record, status, std::string(name_of(status))});
  return true;
}

}  // namespace ninefold::cli
