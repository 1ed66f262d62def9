#include <fmt/core.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "cli/commands/commands.hpp"
#include "cli/commands/order_options.hpp"
#include "cli/commands/seed.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/output.hpp"
#include "cli/io/threads.hpp"
#include "cli/terminal/progress.hpp"
#include "formats/puzzle_line.hpp"
#include "generate/maker.hpp"
#include "json/generated.hpp"

namespace ninefold::cli {
namespace {

using generator::Made;

struct GenerateSettings {
  OrderOptions order;
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  Shard shard;
};

class Production {
 public:
  Production(const Options& options, const GenerateSettings& settings, const Order& order,
             std::uint64_t seed)
      : options_(options),
        seed_(seed),
        maker_(order, seed),
        novelty_(maker_),
        output_(options.output),
        deadline_(options.stop),
        progress_(isatty(STDERR_FILENO) != 0),
        first_(settings.count * settings.shard.index / settings.shard.count),
        end_(settings.count * (settings.shard.index + 1) / settings.shard.count) {}

  ExitStatus run() {
    std::uint64_t next = first_;
    const auto take = [&](tbb::flow_control& control) {
      if (next >= end_ || exhausted_ || deadline_.passed()) control.stop();
      return std::exchange(next, next + maker_.batch_size());
    };
    const auto make = [&](std::uint64_t from) {
      return maker_.make(from, std::min<std::uint64_t>(maker_.batch_size(), end_ - from),
                         deadline_);
    };
    const auto write = [&](std::vector<Made> batch) { write_batch(std::move(batch)); };
    with_threads(options_, [&](std::size_t tokens) {
      tbb::parallel_pipeline(
          tokens,
          tbb::make_filter<void, std::uint64_t>(tbb::filter_mode::serial_in_order, take) &
              tbb::make_filter<std::uint64_t, std::vector<Made>>(tbb::filter_mode::parallel, make) &
              tbb::make_filter<std::vector<Made>, void>(tbb::filter_mode::serial_in_order, write));
    });
    progress_.clear();
    if (interrupted()) return kRecordFailed;
    output_.commit({.has_result = written_ > 0 || first_ == end_});
    if (written_ == end_ - first_) return kSuccess;
    fmt::print(
        stderr, "ninefold: {} with {} of {} puzzles\n",
        deadline_.passed() ? "timed out" : "found only isomorphs of earlier puzzles, and stopped",
        written_, end_ - first_);
    return kRecordFailed;
  }

 private:
  void write_batch(std::vector<Made> batch) {
    std::string text;
    for (auto made = batch.begin(); made != batch.end() && !exhausted_; ++made) {
      const std::uint64_t number = made->number + 1;
      const std::optional<Puzzle> puzzle = novelty_.admit(std::move(*made), deadline_);
      exhausted_ = !puzzle && !deadline_.passed();
      if (!puzzle) continue;
      text += options_.json ? json::generated(*puzzle, seed_, number) : to_line(*puzzle) + '\n';
      ++written_;
    }
    if (text.empty()) return;
    if (options_.output.empty() && isatty(STDOUT_FILENO) != 0) progress_.clear();
    try {
      output_.write(text);
    } catch (const Error&) {
      abandon_work();
      throw;
    }
    const double done = static_cast<double>(written_) / static_cast<double>(end_ - first_);
    const auto left = std::lround(std::chrono::duration<double>(Clock::now() - start_).count() *
                                  (1 - done) / done);
    progress_.show(done, fmt::format("{} of {}, {}:{:02} left", written_, end_ - first_, left / 60,
                                     left % 60));
  }

  using Clock = std::chrono::steady_clock;

  const Options& options_;
  std::uint64_t seed_;
  generator::Maker maker_;
  generator::Novelty novelty_;
  Output output_;
  Deadline deadline_;
  Progress progress_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t first_;
  std::uint64_t end_;
  std::uint64_t written_ = 0;
  std::atomic<bool> exhausted_ = false;
};

}  // namespace

Run declare_generate(Arguments& arguments) {
  const auto settings = std::make_shared<GenerateSettings>();
  arguments.number<std::uint64_t>("-n", "N", "How many; default: 1", settings->count, 1,
                                  1'000'000'000'000);
  const auto seed = declare_seed(arguments, settings->seed);
  settings->order.declare(arguments);
  arguments.shard("Make only the Kth of N parts of the run", settings->shard).needs(seed);
  arguments.runs_in_parallel("The time allowed for the whole run");
  return [settings](const Options& options) {
    const Order order = settings->order.order();
    const generator::Brief checked(order);  // a refusal should not follow a note about the seed
    return Production(options, *settings, order, settle_seed(settings->seed)).run();
  };
}

}  // namespace ninefold::cli
