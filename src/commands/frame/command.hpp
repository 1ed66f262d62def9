// What every command is, and what a face does with it.
//
//     declare options  ──►  start  ──►  cut the input into jobs  ──►  finish
//                                            │
//                               run side by side, a report each
//                                            │
//                                 settle and show, in order
//
// A command knows no files, threads or terminal. The face owns those: cli/io/pipeline.hpp for the
// command line, and session.hpp for the packages and the page.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/text/terminal.hpp"
#include "formats/stream/batch.hpp"
#include "formats/stream/lines.hpp"
#include "json/results.hpp"
#include "options/option_set.hpp"

namespace ninefold::commands {

using options::Option;
using options::OptionSet;

enum ExitStatus : std::uint8_t { kSuccess = 0, kRecordFailed = 1, kRunFailed = 2 };

/// What a job has to show.
struct Report {
  /// Text, or with Context::json one object on each line.
  std::string results = {};
  /// Places in `results` at which a terminal waits for a key.
  std::vector<std::size_t> pauses = {};
  /// Lines for standard error. A package gets only the `warnings` among them.
  std::string messages = {};
  std::vector<std::string> warnings = {};
  /// For a package, which may raise it: the first failure, as JSON.
  std::string failure = {};
  ExitStatus status = kSuccess;
  std::size_t records = 0;
  /// How many of the records have only the name of their failure to show.
  std::size_t failures = 0;
  /// For the progress bar: the puzzles that a search found; and where the command knows them better
  /// than the face does, the share of the run that is done and the words for it.
  std::size_t found = 0;
  std::optional<double> fraction_done = {};
  std::string progress = {};
  /// An interrupt ended the job early, so later reports would leave a gap.
  bool cut_short = false;
  /// Completes the report just before it is shown: on one thread at a time, in input order.
  std::function<void(Report&)> settle = {};
  /// For a result too long to hold: replaces the report, once shown, with its next part.
  std::function<Report()> sequel = {};
};

using Job = std::function<Report()>;
using Jobs = std::deque<Job>;

/// Records that were read together.
struct Intake {
  std::string input_name;
  formats::Batch batch;
  /// How many records, of all inputs, came before.
  std::uint64_t records_before = 0;
  /// With Context::keeps_lines: for each record, the line on which it starts, as it came.
  std::vector<std::string> lines = {};
};

/// An engine that --engine can choose.
struct NamedEngine {
  std::string_view name = {};
  Engine engine = nullptr;
  std::string_view why_stuck = "the engine gave up";
};

/// What a face gives to a run: the options that all commands share, and its own services.
struct Context {
  ReadOptions read = {};
  Stop stop = {};
  bool json = false;
  Terminal terminal = {};
  /// A package raises a failure, where the command line prints it.
  bool is_package = false;
  /// Whether a filter names the records that it keeps by their index, so that a package can return
  /// the caller's own items.
  bool gives_indices = false;
  /// Whether a record that fails gets an empty line, so that each line stands at its item's index.
  bool keeps_places = false;

  /// The last engine for a puzzle that stalls; the further ones by name; and the formats that need
  /// an outside solver. A face has those that it links.
  Engine fallback = nullptr;
  std::vector<NamedEngine> engines = {};
  std::vector<std::pair<std::string_view, std::string (*)(const Puzzle&)>> models = {};

  /// These turn the value of an option such as --pattern or --exclude into what it stands for. That
  /// value is a file's name on the command line, and the text itself in a package.
  std::function<std::string(const std::string&)> text_of = {};
  /// On the command line: the text of the file that a value names, or else the value itself.
  std::function<std::string(const std::string&)> text_or_file = {};
  /// The puzzles are shown one by one, so that a large file need not be held. It throws, with the
  /// place, for a bad record and for an Error of the visitor's.
  using Visit = std::function<void(const formats::Batch& batch, std::size_t index)>;
  std::function<void(const std::string&, const ReadOptions&, const Visit&)> visit_puzzles = {};
  /// Tells the user something at once, if the face has a place for that.
  std::function<void(const std::string&)> say = {};
  /// Starts a progress bar for one long record, if the face has any. It ends with the function.
  using ShowProgress = std::function<void(double done, const std::string& label)>;
  std::function<ShowProgress()> start_progress = {};

  // A command sets these when it starts.
  /// Whether the fields of every table go into Record::columns, which is slower.
  bool names_columns = false;
  bool keeps_lines = false;
  /// Whether its jobs must run one after another.
  bool is_serial = false;

  bool is_interrupted() const { return stop.cancel != nullptr && *stop.cancel; }
  /// The seed that was given; or a new one, which is told so that the run can be repeated.
  std::uint64_t settle_seed(std::optional<std::uint64_t> given) const;
};

/// One run of a command. The members of a subclass hold its options; those that are `mutable`
/// change only while a report is settled, or under a lock of their own.
class Command {
 public:
  explicit Command(Context& context) : context_(context) {}
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual void declare(OptionSet& /*options*/) {}
  /// Called once the options are set. Throws if they do not go together.
  virtual void start() {}

  // A command has one of these three, as CommandRow::input says.
  virtual void add_jobs(const std::shared_ptr<const Intake>& /*intake*/, Jobs& /*jobs*/) {}
  /// Called from many threads at once, each time with one explanation or attempt.
  virtual Report report_on(const formats::Line& /*line*/, const std::string& /*input_name*/) {
    return {};
  }
  /// For a command without input. It is empty when the run has no more jobs.
  virtual Job next_job() { return {}; }

  /// What follows all the reports. It is not asked for if the run was interrupted.
  virtual Report finish() { return {}; }

 protected:
  Context& context() { return context_; }
  const Context& context() const { return context_; }
  const Terminal& terminal() const { return context_.terminal; }

 private:
  Context& context_;
};

}  // namespace ninefold::commands
