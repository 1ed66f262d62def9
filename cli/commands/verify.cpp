#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/pipeline.hpp"
#include "formats/characters.hpp"
#include "formats/stream/lines.hpp"
#include "grid/deadline.hpp"
#include "grid/words.hpp"
#include "json/checking.hpp"
#include "ninefold/models.hpp"
#include "rules/candidates.hpp"

namespace ninefold::cli {
namespace {

using json::Judgement;

// The longest paths take a few MiB.
constexpr std::size_t kLongestLine = std::size_t{32} << 20;

Report report_on(const formats::Line& line, const std::string& input_name, const Options& options) {
  Record record = {.line = line.number};
  Judgement judgement;
  Report report = {.records = 1};
  try {
    if (line.too_long)
      throw Error(fmt::format("the line is longer than {} MiB", kLongestLine >> 20));
    const Deadline deadline(options.stop);
    const std::optional<json::Claim> claim = json::read_claim(line.text, deadline);
    if (claim) record.position = claim->explanation.start;
    if (!claim) record.error = name_of(Status::timed_out);
    judgement =
        claim ? judge(*claim, engines::sat, deadline.remaining()) : Judgement{Status::timed_out};
  } catch (const Error& error) {
    record.error = error.what();
    judgement = {Status::invalid, 0, record.error};
    report.messages = fmt::format("{}:{}: {}\n", input_name, line.number, record.error);
  }
  if (judgement.status == Status::timed_out && interrupted()) return {.cut_short = true};
  if (is_failure(judgement.status)) report.status = kRecordFailed;
  if (judgement.status == Status::invalid || judgement.status == Status::timed_out)
    report.failures = 1;
  const int unproved = judgement.unproved_cells;
  if (unproved > 0)
    report.messages = fmt::format(
        "{}:{}: warning: the proof starts from a player's work in {}, which no step proves\n",
        input_name, line.number, counted(unproved, "cell"));
  // Anyone could narrow `allowed` until the proof is easy, and `puzzle` would look the same.
  if (judgement.status == Status::verified && candidates_matter(record.position.puzzle))
    report.messages += fmt::format(
        "{}:{}: warning: the proof is of a Sukaku, and takes its candidates in `allowed` as "
        "given\n",
        input_name, line.number);
  if (options.json) {
    report.results =
        json::verification({record, judgement.status, judgement.error}, judgement.proved, unproved);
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
