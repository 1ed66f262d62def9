// The command line, parsed.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "ninefold/explain.hpp"
#include "ninefold/text.hpp"

namespace ninefold::cli {

enum ExitStatus : std::uint8_t { kSuccess = 0, kRecordFailed = 1, kRunFailed = 2 };

struct Options {
  /// The chosen command.
  ExitStatus (*run)(const Options&) = nullptr;

  std::vector<std::string> inputs;
  std::string output;
  ReadOptions read;
  Stop stop;
  int threads = 0;  // 0: all cores
  bool json = false;

  Engine engine = nullptr;
  std::uint64_t limit = 2000;
  bool any = false;
  bool all = false;

  ExplainOptions explain;
  int grade = 3;
  bool step = false;
};

/// An exit status if the call is over already: help was shown, or it was wrong.
std::variant<Options, ExitStatus> parse_options(int argc, char** argv);

}  // namespace ninefold::cli
