// A command's options, with those that only the command line has.
#pragma once

#include <string>

#include "cli/options.hpp"

namespace ninefold::cli {

class Arguments : public options::OptionSet {
 public:
  /// Every command has --json and --output.
  explicit Arguments(Options& options) : options_(options) {
    flag("--json", "Print one JSON object per line", options.json);
    value("-o,--output", "FILE", "Write to this file, once the result is complete",
          [&options](const std::string& path) { options.output = path; });
  }

  /// Adds --threads and --timeout.
  void runs_in_parallel(bool times_each_record) {
    number("--threads", "N", "Default: all cores", options_.threads, 1, kMostThreads);
    commands::declare_timeout(*this, options_, times_each_record);
  }

  void takes_files(const std::string& help) {
    value("input", "INPUT", help,
          [this](const std::string& name) { options_.inputs.push_back(name); });
  }

  /// Adds the input files, --threads and --timeout.
  void reads_input(const std::string& help = kInputHelp) {
    takes_files(help);
    runs_in_parallel(true);
  }

  /// Adds what reads_input() does, and the options for reading puzzles.
  void reads_puzzles(const std::string& help = kInputHelp) {
    reads_input(help);
    reading(options_.read);
  }

 private:
  static constexpr const char* kInputHelp = "Files or puzzles; - or none is standard input";
  static constexpr int kMostThreads = 1024;

  Options& options_;
};

}  // namespace ninefold::cli
