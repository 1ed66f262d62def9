// `verify`: proves each step of an explanation or a hint, and all else that it claims.

#include <fmt/core.h>

#include "commands/frame/table.hpp"
#include "grid/deadline.hpp"
#include "grid/words.hpp"
#include "json/explanation.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {
namespace {

class VerifyCommand : public Command {
 public:
  using Command::Command;

  Report report_on(const formats::Line& line, const std::string& input_name) override {
    Record record = {.line = line.number};
    json::Heading heading = {record, Status::timed_out};
    Report report = {.records = 1};
    const auto tell = [&](const std::string& message) {
      report.messages += fmt::format("{}:{}: {}\n", input_name, line.number, message);
    };
    std::size_t proved = 0;
    try {
      if (line.too_long)
        throw Error(fmt::format("the line is longer than {} MiB", json::kLongestClaim >> 20));
      const Deadline deadline(context().stop);
      const std::optional<json::Claim> claim = json::read_claim(line.text, deadline);
      if (claim) record.position = claim->explanation.start;
      if (!claim) record.error = name_of(Status::timed_out);
      if (claim) proved = judge(*claim, deadline, heading);
    } catch (const Error& error) {
      heading.status = Status::invalid;
      tell(heading.error = record.error = error.what());
    }
    const Status status = heading.status;
    if (status == Status::timed_out && context().is_interrupted()) return {.cut_short = true};
    if (is_failure(status)) report.status = kRecordFailed;
    if (status == Status::invalid || status == Status::timed_out) {
      report.failures = 1;
      report.failure = json::failure(heading);
    }

    const int unproved =
        status == Status::verified && proved > 0 ? touched_cells(record.position) : 0;
    if (unproved > 0)
      tell(fmt::format("warning: the proof starts from a player's work in {}, which no step proves",
                       counted(unproved, "cell")));
    // Anyone could narrow `allowed` until the proof is easy, and `puzzle` would look the same.
    if (status == Status::verified && candidates_matter(record.position.puzzle))
      tell("warning: the proof is of a Sukaku, and takes its candidates in `allowed` as given");
    report.results = context().json               ? json::verification(heading, proved, unproved)
                     : status == Status::rejected ? heading.error + '\n'
                                                  : std::string(name_of(status)) + '\n';
    return report;
  }

 private:
  /// Sets the heading's status and error, and returns how many steps were proved.
  std::size_t judge(const json::Claim& claim, const Deadline& deadline,
                    json::Heading& heading) const {
    using Verdict = Verification::Verdict;
    const std::vector<Step>& steps = claim.explanation.steps;
    const Verification found = audit(
        claim.explanation,
        {.all = claim.alternatives, .fallback = context().fallback, .stop = deadline.remaining()});
    const Verdict verdict = found.verdict;
    const std::size_t proved = found.proved;
    if (verdict == Verdict::verified) heading.status = Status::verified;
    if (verdict == Verdict::verified || verdict == Verdict::stopped) return proved;
    heading.status = Status::rejected;
    heading.error = proved == steps.size()
                        ? "rejected: " + found.cause
                        : fmt::format("step {} ({}) does not follow: {}", proved + 1,
                                      formats::quote(steps[proved].technique), found.cause);
    return proved;
  }
};

constexpr std::array kVerifyFunctions = {
    Function{"verify", "explanation", Function::Gives::result, "Verification",
             "Proves each step of an explanation or a hint, which may also be its JSON."}};

}  // namespace

extern const CommandRow kVerify = {"verify",
                                   "Prove each step that `explain --json` or `hint --json` printed",
                                   "ninefold explain --json examples/famous.txt | ninefold verify",
                                   make<VerifyCommand>,
                                   kVerifyFunctions,
                                   CommandRow::Input::explanations};

}  // namespace ninefold::commands
