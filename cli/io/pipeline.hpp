// Streams the inputs through a command on all cores, and writes the results in input order.
//
//     read, cut into jobs  ──►  run jobs side by side  ──►  write reports
//          (one thread)                                     (one thread, in order)
//
// Only a few jobs are under way at once, so memory does not grow with the input.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"

namespace ninefold::cli {

struct Report {
  std::string results = {};
  /// Places in `results` at which to wait for a key.
  std::vector<std::size_t> pauses = {};
  std::string messages = {};
  ExitStatus status = kSuccess;
  std::size_t records = 0;
  /// Of those, how many have only the name of their failure to show.
  std::size_t failures = 0;
  /// For the progress of a search: the puzzles that it found.
  std::size_t found = 0;
  /// An interrupt ended the job early, so later reports would leave a gap.
  bool cut_short = false;
  /// Completes the report just before it is written: on one thread at a time, in input order.
  std::function<void(Report&)> settle = {};
  /// For a result too long to hold: replaces the report, once written, with its next part.
  std::function<Report()> sequel = {};
};

using Job = std::function<Report()>;
using Jobs = std::deque<Job>;

/// Cuts one input into jobs.
class Cutter {
 public:
  Cutter() = default;
  Cutter(const Cutter&) = delete;
  Cutter& operator=(const Cutter&) = delete;
  virtual ~Cutter() = default;

  virtual void feed(std::string_view bytes, Jobs& jobs) = 0;
  /// The input has been quiet for this long.
  virtual void pause(std::chrono::milliseconds /*silence*/, Jobs& /*jobs*/) {}
  /// Throws if the input held nothing for the command.
  virtual void finish(Jobs& jobs) = 0;
};

using MakeCutter = std::function<std::unique_ptr<Cutter>(const std::string& input_name)>;

/// The text to write after all reports. It is not asked for if the run was interrupted.
using Closing = std::function<std::string()>;

ExitStatus run_pipeline(const Options& options, const MakeCutter& make_cutter,
                        const Closing& closing = {});

}  // namespace ninefold::cli
