// From the bytes of an input to a command's jobs.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "cli/options.hpp"

namespace ninefold::cli {

using commands::Job, commands::Jobs;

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

/// `records_cut` counts the puzzles of all inputs.
std::unique_ptr<Cutter> make_cutter(CommandRow::Input input, Command& command,
                                    const Options& options, const std::string& name,
                                    std::uint64_t& records_cut);

}  // namespace ninefold::cli
