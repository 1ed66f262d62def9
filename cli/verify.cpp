#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/pipeline.hpp"
#include "formats/characters.hpp"
#include "formats/lines.hpp"
#include "grid/deadline.hpp"
#include "grid/puzzle.hpp"
#include "json/explanation.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

using Verdict = Verification::Verdict;

constexpr std::size_t kLongestLine = std::size_t{256} << 20;

Verification verify_steps(const json::Claim& claim, const Deadline& deadline) {
  if (!claim.alternatives) return verify(claim.start, claim.steps, deadline.remaining());
  Verification result = verify(claim.start, {});
  for (std::size_t i = 0; i < claim.steps.size() && result.verdict == Verdict::verified; ++i) {
    result = verify(claim.start, {&claim.steps[i], 1}, deadline.remaining());
    result.proved += i;
  }
  return result;
}

/// The checker takes the word of a step that assumes one solution. Here that is tested too.
Verification verify_claim(const json::Claim& claim, const Stop& stop) {
  const Deadline deadline(stop);
  Verification result = verify_steps(claim, deadline);
  const auto proved = claim.steps.begin() + static_cast<std::ptrdiff_t>(result.proved);
  const auto assuming = std::find_if(claim.steps.begin(), proved,
                                     [](const Step& step) { return !step.deadly.empty(); });
  if (assuming == proved) return result;
  const Solutions found = solve(
      claim.start.puzzle, {.keep = 0, .fallback = engines::sat, .stop = deadline.remaining()});
  if (found.ending != Ending::complete) return {.verdict = Verdict::stopped};
  if (found.count <= 1) return result;
  return {Verdict::rejected, static_cast<std::size_t>(assuming - claim.steps.begin()),
          "it assumes one solution, and the puzzle has several"};
}

struct Judgement {
  Status status = Status::verified;
  std::size_t proved = 0;
  std::string error = {};
};

Judgement judge(const json::Claim& claim, const Stop& stop) {
  const Verification result = verify_claim(claim, stop);
  if (result.verdict == Verdict::stopped) return {Status::timed_out, result.proved};
  if (result.verdict == Verdict::rejected)
    return {Status::rejected, result.proved,
            fmt::format("step {} ({}) does not follow: {}", result.proved + 1,
                        formats::quote(claim.steps[result.proved].technique), result.cause)};
  if (claim.solved && !result.solved)
    return {Status::rejected, result.proved,
            "the steps follow, but do not solve the puzzle as claimed"};
  return {Status::verified, result.proved};
}

Report report_on(const formats::Line& line, const std::string& input_name, const Options& options) {
  Record record = {.line = line.number};
  Judgement judgement;
  Report report = {.records = 1};
  try {
    if (line.too_long)
      throw Error(fmt::format("the line is longer than {} MiB", kLongestLine >> 20));
    const json::Claim claim = json::read_claim(line.text);
    record.position = claim.start;
    judgement = judge(claim, options.stop);
  } catch (const Error& error) {
    record.error = error.what();
    judgement = {Status::invalid, 0, record.error};
    report.messages = fmt::format("{}:{}: {}\n", input_name, line.number, record.error);
  }
  if (judgement.status == Status::timed_out && interrupted()) return {.cut_short = true};
  if (is_failure(judgement.status)) report.status = kRecordFailed;
  if (options.json) {
    report.results =
        json::verification({record, judgement.status, judgement.error}, judgement.proved);
  } else {
    report.results =
        (judgement.status == Status::rejected ? judgement.error
                                              : std::string(name_of(judgement.status))) +
        '\n';
  }
  return report;
}

class LineCutter : public Cutter {
 public:
  LineCutter(const Options& options, std::string name)
      : options_(options), name_(std::move(name)) {}

  void feed(std::string_view bytes, Jobs& jobs) override {
    for (std::string_view text = decoder_.decode(bytes); !text.empty();)
      add(splitter_.next(text), jobs);
  }
  void finish(Jobs& jobs) override {
    add(splitter_.finish(), jobs);
    if (!found_)
      throw Error(name_ + ": no explanation found; `ninefold explain --json` writes them");
  }

 private:
  void add(const std::optional<formats::Line>& line, Jobs& jobs) {
    if (!line || (!line->too_long && formats::trim(line->text).empty())) return;
    found_ |= formats::trim(line->text).starts_with('{');
    jobs.emplace_back([&options = options_, name = name_, text = std::string(line->text),
                       line = *line]() mutable {
      line.text = text;
      return report_on(line, name, options);
    });
  }

  const Options& options_;
  std::string name_;
  formats::Decoder decoder_;
  formats::LineSplitter splitter_{kLongestLine};
  bool found_ = false;
};

}  // namespace

Run declare_verify(Arguments& arguments) {
  arguments.reads_input();
  return [](const Options& options) {
    return run_pipeline(options, [&](const std::string& name) {
      return std::make_unique<LineCutter>(options, name);
    });
  };
}

}  // namespace ninefold::cli
