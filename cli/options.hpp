// The options that commands share, and the parsing of the command line.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "ninefold/stop.hpp"
#include "ninefold/text.hpp"

namespace ninefold::cli {

enum ExitStatus : std::uint8_t { kSuccess = 0, kRecordFailed = 1, kRunFailed = 2 };

struct Options {
  std::vector<std::string> inputs;
  std::string output;
  ReadOptions read;
  Stop stop;
  int threads = 0;  // 0: all cores
  bool json = false;
  /// As in formats::ReaderExtras.
  bool names_columns = false;
  /// Whether to fill Intake::lines.
  bool keeps_lines = false;
};

/// A command, with its own options bound.
using Run = std::function<ExitStatus(const Options&)>;

struct Call {
  Run run;
  Options options;
};

/// An exit status if the call is over already: help was shown, or it was wrong.
std::variant<Call, ExitStatus> parse_call(int argc, char** argv);

}  // namespace ninefold::cli
