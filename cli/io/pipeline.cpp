#include "cli/io/pipeline.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <unistd.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "cli/io/cutters.hpp"
#include "cli/io/input.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/output.hpp"
#include "cli/io/threads.hpp"
#include "cli/terminal/keyboard.hpp"
#include "cli/terminal/progress.hpp"
#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"

namespace ninefold::cli {
namespace {

using std::chrono::milliseconds;

// A sender that is silent for this long is taken to be waiting for its answers.
constexpr milliseconds kSilence(20);

/// The jobs of all inputs in turn. It never blocks on input unless told to wait, so that finished
/// results are not held up behind a read.
class JobSource {
 public:
  JobSource(Command& command, const Options& options, CommandRow::Input kind)
      : command_(command),
        options_(options),
        kind_(kind),
        arguments_(options.inputs.empty() ? std::vector<std::string>{"-"} : options.inputs) {}

  /// Whether next() has a job.
  bool has_job() {
    while (jobs_.empty() && can_advance()) advance();
    return !jobs_.empty() && !interrupted();
  }

  /// Whether next() has a job, and no other is at hand.
  bool has_lone_job() {
    if (!wait()) return false;
    while (jobs_.size() == 1 && can_advance()) advance();
    return jobs_.size() == 1;
  }

  Job next() {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }

  std::optional<double> fraction_done() const {
    const std::optional<double> read = input_ ? input_->fraction_read() : 1.0;
    if (arguments_.size() > 1 || !read) return std::nullopt;
    // The chunk that was read last is still being handed out.
    const double left = static_cast<double>(jobs_.size()) / static_cast<double>(chunk_jobs_ + 1);
    return *read * (1 - left) + chunk_start_ * left;
  }

  /// Returns false when nothing more will come.
  bool wait() {
    while (!has_job() && !is_over())
      if (input_ && !input_->is_ready(kSilence)) cutter_->pause(silence_ += kSilence, jobs_);
    return has_job();
  }

 private:
  bool is_over() const { return interrupted() || (!input_ && opened_ == arguments_.size()); }

  bool can_advance() const { return !is_over() && (!input_ || input_->is_ready(milliseconds(0))); }

  void advance() {
    if (kind_ == CommandRow::Input::none) {
      if (Job job = command_.next_job()) return jobs_.push_back(std::move(job));
      opened_ = arguments_.size();
      return;
    }
    silence_ = {};
    try {
      if (!input_) {
        ++opened_;
        input_.emplace(arguments_[opened_ - 1], opened_, Use::filter);
        cutter_ = make_cutter(kind_, command_, options_, input_->name(), records_cut_);
        return;
      }
      chunk_start_ = input_->fraction_read().value_or(0);
      if (const std::string_view bytes = input_->read(); !bytes.empty()) {
        cutter_->feed(bytes, jobs_);
        chunk_jobs_ = jobs_.size();
        return;
      }
      cutter_->finish(jobs_);
      chunk_jobs_ = jobs_.size();
    } catch (const Error& error) {
      jobs_.emplace_back([message = fmt::format("{}\n", error.what())] {
        return Report{.messages = message, .status = kRunFailed};
      });
    }
    input_.reset();
  }

  Command& command_;
  const Options& options_;
  CommandRow::Input kind_;
  std::vector<std::string> arguments_;
  std::uint64_t records_cut_ = 0;
  std::size_t opened_ = 0;
  std::optional<Input> input_;
  std::unique_ptr<Cutter> cutter_;
  Jobs jobs_;
  milliseconds silence_ = {};
  double chunk_start_ = 0;
  std::size_t chunk_jobs_ = 0;
};

class ReportWriter {
 public:
  ReportWriter(const Options& options, bool reads_input)
      : options_(options),
        output_(options.output, reads_input ? Use::filter : Use::other),
        is_on_screen_(options.output.empty() && isatty(STDOUT_FILENO) != 0),
        progress_(isatty(STDERR_FILENO) != 0 && !(is_on_screen_ && reads_input)) {}

  void write(Report& report, std::optional<double> fraction_done) {
    write_part(report, fraction_done);
    while (report.sequel && !cut_short_) {
      report = std::exchange(report.sequel, {})();
      write_part(report, fraction_done);
    }
  }

  ExitStatus finish(Command& command) {
    if (!interrupted()) {
      Report last = command.finish();
      write(last, 1);
    }
    progress_.clear();
    if (status_ == kRunFailed || interrupted()) return status_;
    output_.commit({.has_result = records_ > failures_, .has_failure = status_ != kSuccess});
    return status_;
  }

 private:
  void write_part(Report& report, std::optional<double> fraction_done) {
    if (cut_short_) return;
    if (report.settle) report.settle(report);
    records_ += report.records;
    failures_ += report.failures;
    cut_short_ = report.cut_short;
    status_ = std::max(status_, report.status);
    const std::string_view results = report.results;
    if (is_on_screen_ && !results.empty()) progress_.clear();
    std::size_t written = 0;
    for (const std::size_t pause : report.pauses) {
      output_.write(results.substr(written, pause - written));
      written = pause;
      if (wait_for_key()) continue;
      cut_short_ = true;
      abandon_work();
      return;
    }
    output_.write(results.substr(written));
    if (options_.json) measure_lines(report);
    if (!report.messages.empty()) {
      progress_.clear();
      std::fputs(report.messages.c_str(), stderr);
    }
    if (report.fraction_done) return progress_.show(report.fraction_done, report.progress);
    if (report.records + report.found > 0)
      progress_.advance(report.records, report.found, fraction_done);
  }

  void measure_lines(Report& report) {
    if (has_long_line_) return;
    for (std::string_view rest = report.results; !rest.empty() && !has_long_line_;) {
      const std::size_t room = formats::kLargestDocument - line_length_;
      const std::size_t end = rest.rfind('\n', room);
      line_length_ = end == std::string_view::npos ? line_length_ + rest.size() : 0;
      has_long_line_ = line_length_ > formats::kLargestDocument;
      rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    }
    if (has_long_line_)
      report.messages += fmt::format(
          "ninefold: warning: an object is larger than {} MiB, too large to be read back as a "
          "puzzle\n",
          formats::kLargestDocument >> 20);
  }

  const Options& options_;
  Output output_;
  bool is_on_screen_;
  Progress progress_;
  ExitStatus status_ = kSuccess;
  std::size_t records_ = 0;
  std::size_t failures_ = 0;
  std::size_t line_length_ = 0;
  bool has_long_line_ = false;
  bool cut_short_ = false;
};

/// Runs jobs until the source has none ready.
void run_in_parallel(JobSource& source, ReportWriter& writer, std::size_t jobs_at_once) {
  struct Ticket {
    Job job;
    std::optional<double> fraction_done;
    Report report = {};
  };
  const auto take = [&](tbb::flow_control& control) -> Ticket {
    if (source.has_job()) return {source.next(), source.fraction_done()};
    control.stop();
    return {};
  };
  const auto run = [](Ticket ticket) {
    ticket.report = std::exchange(ticket.job, {})();
    return ticket;
  };
  const auto write = [&](Ticket ticket) {
    try {
      writer.write(ticket.report, ticket.fraction_done);
    } catch (const Error&) {
      abandon_work();  // or a long job would keep the error waiting
      throw;
    }
  };
  tbb::parallel_pipeline(
      jobs_at_once, tbb::make_filter<void, Ticket>(tbb::filter_mode::serial_in_order, take) &
                        tbb::make_filter<Ticket, Ticket>(tbb::filter_mode::parallel, run) &
                        tbb::make_filter<Ticket, void>(tbb::filter_mode::serial_in_order, write));
}

}  // namespace

ExitStatus run_pipeline(Command& command, const Options& options, CommandRow::Input input) {
  JobSource source(command, options, input);
  ReportWriter writer(options, input != CommandRow::Input::none);
  // Starting the threads takes longer than most single puzzles.
  if (source.has_lone_job()) {
    Report report = source.next()();
    writer.write(report, std::nullopt);
  }
  if (source.wait())
    with_threads(options, [&](std::size_t jobs_at_once) {
      while (source.wait()) run_in_parallel(source, writer, jobs_at_once);
    });
  return writer.finish(command);
}

}  // namespace ninefold::cli
