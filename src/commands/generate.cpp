// `generate`. For a cluster it also comes in halves: any worker can `draft` any numbers of a run,
// and then one must `admit` them all, in order, to replace the isomorphs.

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "commands/frame/table.hpp"
#include "formats/documents/json_values.hpp"
#include "generate/maker.hpp"
#include "generate/order_options.hpp"
#include "json/generated.hpp"

namespace ninefold::commands {
namespace {

using generator::Made;

/// What the three commands share: the order, and the maker for it.
class OrderCommand : public Command {
 public:
  using Command::Command;

  void declare(OptionSet& options) override {
    options
        .number<std::uint64_t>("-n", "N", "How many", count_, context().is_package ? 0 : 1,
                               1'000'000'000'000)
        .keyed("count");
    const Option& seed = options.seed(seed_);
    order_.declare(options);
    options.shard("Make only the Kth of N parts of the run", shard_).needs(seed);
  }

  void start() override {
    const Order order = order_.order(context().text_of, [this](const std::string& given,
                                                               const ReadOptions& options) {
      std::vector<Puzzle> puzzles;
      context().visit_puzzles(given, options, [&](const formats::Batch& batch, std::size_t index) {
        puzzles.push_back(batch.record(index).position.puzzle);
      });
      return puzzles;
    });
    const generator::CheckedOrder checked(
        order);  // a refusal should not follow a note about the seed
    seed_ = context().settle_seed(seed_);
    maker_ = std::make_unique<generator::Maker>(order, *seed_);
    deadline_ = Deadline(context().stop);
    next_ = first_ = count_ * shard_.index / shard_.count;
    end_ = count_ * (shard_.index + 1) / shard_.count;
  }

  Job next_job() override {
    if (next_ >= end_ || is_exhausted_ || deadline_.passed()) return {};
    const std::uint64_t from = std::exchange(next_, next_ + maker_->batch_size());
    return [this, from] {
      const std::size_t count = std::min<std::uint64_t>(maker_->batch_size(), end_ - from);
      return Report{
          .settle = [this, batch = maker_->make(from, count, deadline_)](Report& report) mutable {
            for (Made& made : batch) take(std::move(made), report);
          }};
    };
  }

  Report finish() override {
    Report report = {.records = first_ == end_ ? 1U : 0U};  // an empty shard is a result too
    if (taken_ == end_ - first_) return report;
    const std::string cause =
        is_exhausted_
            ? fmt::format(
                  "there seem to be no more puzzles for this order: after {} of {}, every "
                  "draw was one of their isomorphs",
                  taken_, end_ - first_)
            : fmt::format("timed out with {} of {} puzzles", taken_, end_ - first_);
    report.status = kRecordFailed;
    report.messages = fmt::format("ninefold: {}\n", cause);
    report.failure =
        json::failure({{.error = cause}, is_exhausted_ ? Status::stuck : Status::timed_out, cause});
    return report;
  }

 protected:
  /// Gets the puzzles in the order of their numbers, on one thread at a time.
  virtual void take(Made made, Report& report) = 0;

  /// The puzzle, or another in its place if it is an isomorph of an earlier one.
  std::optional<Puzzle> admit(Made made) {
    if (!novelty_) novelty_.emplace(*maker_);
    std::optional<Puzzle> puzzle =
        is_exhausted_ ? std::nullopt : novelty_->admit(std::move(made), deadline_);
    if (!puzzle && !deadline_.passed()) is_exhausted_ = true;
    taken_ += puzzle ? 1 : 0;
    return puzzle;
  }

  std::uint64_t count_ = 1;
  std::optional<std::uint64_t> seed_;
  std::uint64_t first_ = 0;
  std::uint64_t end_ = 0;
  std::uint64_t taken_ = 0;

 private:
  generator::OrderOptions order_;
  options::Shard shard_;
  std::unique_ptr<generator::Maker> maker_;
  std::optional<generator::IsomorphGuard> novelty_;
  Deadline deadline_ = Deadline({});
  std::uint64_t next_ = 0;
  std::atomic<bool> is_exhausted_ = false;
};

class GenerateCommand : public OrderCommand {
 public:
  using OrderCommand::OrderCommand;

 private:
  using Clock = std::chrono::steady_clock;

  void take(Made made, Report& report) override {
    const std::uint64_t number = made.number + 1;
    const std::optional<Puzzle> puzzle = admit(std::move(made));
    if (!puzzle) return;
    report.results += context().json ? json::generated(*puzzle, seed_.value_or(0), number)
                                     : to_line(*puzzle) + '\n';
    if (++report.records > 1) return;  // the progress is told once for each batch
    const double done = static_cast<double>(taken_) / static_cast<double>(end_ - first_);
    const auto left = std::lround(std::chrono::duration<double>(Clock::now() - start_).count() *
                                  (1 - done) / done);
    report.fraction_done = done;
    report.progress =
        fmt::format("{} of {}, {}:{:02} left", taken_, end_ - first_, left / 60, left % 60);
  }

  Clock::time_point start_ = Clock::now();
};

/// Writes each puzzle of a shard, a tab, and its key.
class DraftCommand : public OrderCommand {
 public:
  using OrderCommand::OrderCommand;

 private:
  void take(Made made, Report& report) override {
    report.results += fmt::format("{}\t{}\n", to_line(made.puzzle), made.key);
    ++taken_;
  }
};

/// Takes the keys of a whole run, a line each. Writes the number of each puzzle that is to be
/// replaced, a tab, and its replacement.
class AdmitCommand : public OrderCommand {
 public:
  using OrderCommand::OrderCommand;

  Job next_job() override { return {}; }

  Report report_on(const formats::Line& line, const std::string& /*input_name*/) override {
    return {.settle = [this, keys = std::string(line.text)](Report& report) {
      for (const std::string_view key : formats::words(keys, "\n"))
        take({taken_, {.shape = {}, .givens = {}}, std::string(key)}, report);
    }};
  }

 private:
  void take(Made made, Report& report) override {
    const std::uint64_t number = made.number;
    const std::optional<Puzzle> kept = admit(std::move(made));
    if (kept && !kept->givens.empty())
      report.results += fmt::format("{}\t{}\n", number, to_line(*kept));
  }
};

constexpr std::array kGenerateFunctions = {
    Function{"generate", "count", Function::Gives::puzzles, "",
             "The puzzles that `ninefold generate` gives for the same options and seed."}};
constexpr std::array kDraftFunctions = {Function{"_draft", "count", Function::Gives::text, "", ""}};
constexpr std::array kAdmitFunctions = {Function{"_admit", "count", Function::Gives::text, "", ""}};

}  // namespace

extern const CommandRow kGenerate = {"generate",
                                     "Make puzzles to order",
                                     "ninefold generate -n 10 --level hard --symmetry rotate180",
                                     make<GenerateCommand>,
                                     kGenerateFunctions,
                                     CommandRow::Input::none};
extern const CommandRow kDraft = {
    "", "", "", make<DraftCommand>, kDraftFunctions, CommandRow::Input::none};
extern const CommandRow kAdmit = {
    "", "", "", make<AdmitCommand>, kAdmitFunctions, CommandRow::Input::explanations};

}  // namespace ninefold::commands
