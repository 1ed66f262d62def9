// `explain` and `hint`.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/puzzle_command.hpp"
#include "cli/step_view.hpp"
#include "grid/words.hpp"
#include "json/explanation.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

Status status_of(Explanation::Outcome outcome) {
  constexpr std::array kStatuses = {Status::solved,      Status::hint,               Status::mistake,  Status::stuck,
                                    Status::no_solution, Status::multiple_solutions, Status::timed_out};
  return kStatuses[static_cast<int>(outcome)];
}

/// Said before the steps, so that nobody follows them in vain.
std::string warning_for(Status status) {
  if (status != Status::no_solution && status != Status::multiple_solutions) return "";
  return fmt::format("This puzzle has {}; `ninefold check` says what may be miscopied.\n",
                     status == Status::no_solution ? "no solution" : "several solutions");
}

class ExplainCommand : public PuzzleCommand {
 public:
  ExplainCommand(const Options& options, bool hinting)
      : PuzzleCommand(options, options.explain.all ? 1 : 4), explain_(options.explain), hinting_(hinting) {
    explain_.fallback = engines::sat;
    explain_.stop = options.stop;
  }

 private:
  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    const Explanation explanation = (hinting_ ? hint : explain)(record.position, explain_);
    const json::Heading heading = {record, status_of(explanation.outcome)};
    if (heading.status == Status::timed_out) {
      fail(work, heading);
      return;
    }
    // Where the mistake is, is all that a hint was asked for.
    if (is_failure(heading.status) && !(hinting_ && heading.status == Status::mistake)) work.report.status = kRecordFailed;

    if (options().json) {
      work.report.results += json::explanation(heading, explanation, hinting_ ? std::optional(options().grade) : std::nullopt);
    } else if (hinting_) {
      write_hint(work.report, heading.status, explanation);
    } else {
      write_path(work.report, heading.status, explanation);
    }
  }

  void write_hint(Report& report, Status status, const Explanation& explanation) const {
    report.results += mistakes_text(explanation, terminal()) + warning_for(status) + hint_text(explanation, options().grade, terminal());
    if (status == Status::solved || status == Status::stuck) report.results.append(name_of(status)) += '\n';
  }

  void write_path(Report& report, Status status, const Explanation& explanation) const {
    report.results += to_line(explanation.start.puzzle) + '\n' + mistakes_text(explanation, terminal()) + warning_for(status);
    const std::vector<std::string> pages = path_pages(explanation, terminal());
    for (const std::string& page : pages) {
      report.results += page;
      if (options().step && &page != &pages.back()) report.pauses.push_back(report.results.size());
    }
    report.results += fmt::format("{} after {}\n\n", name_of(status), counted(explanation.steps.size(), "step"));
  }

  ExplainOptions explain_;
  bool hinting_;
};

}  // namespace

ExitStatus run_explain(const Options& options) { return ExplainCommand(options, false).run(); }
ExitStatus run_hint(const Options& options) { return ExplainCommand(options, true).run(); }

}  // namespace ninefold::cli
