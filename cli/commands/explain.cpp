// `explain` and `hint`.
#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/commands/path_options.hpp"
#include "cli/io/puzzle_command.hpp"
#include "cli/terminal/step_view.hpp"
#include "coach/suspects.hpp"
#include "grid/words.hpp"
#include "json/explanation.hpp"
#include "ninefold/models.hpp"
#include "rules/candidates.hpp"

namespace ninefold::cli {
namespace {

/// Said before the steps, so that nobody follows them in vain.
std::string warning_for(const Explanation& explanation) {
  const std::string check = "`ninefold check` says what may be miscopied.\n";
  if (explanation.outcome == Explanation::Outcome::multiple_solutions)
    return "This puzzle has several solutions; " + check;
  if (explanation.outcome != Explanation::Outcome::no_solution) return "";
  return suspects_text(explanation) + "\nIf all that you wrote in is right, " + check +
         (explanation.steps.empty()
              ? ""
              : "The steps below only show where the mistake leads, so do not write them in.\n");
}

struct ExplainSettings {
  ExplainOptions explain;
  bool no_uniqueness = false;
  PathOptions path;
  bool step = false;
  int grade = 3;
};

void declare_logic(Arguments& arguments, ExplainSettings& settings) {
  arguments.reads_puzzles();
  ExplainOptions& explain = settings.explain;
  // A hint for a full grid costs nothing, and checks the names.
  const auto check_names = [&explain] { hint(parse("1234341221434321"), explain); };
  const auto techniques =
      arguments.value("--techniques", "ID,...",
                      "Use only these techniques or families; `ninefold techniques` lists them",
                      [&explain, check_names](const std::string& text) {
                        for (const std::string_view name : formats::split(text, ","))
                          explain.techniques.emplace_back(formats::trim(name));
                        check_names();
                      });
  arguments
      .value("--methods", "ORDER",
             "Use SDKSolve's methods in this order, such as 12RS3NT4UVGHJKLM5Z",
             [&explain, check_names](const std::string& text) {
               explain.methods = "0" + text;
               check_names();
             })
      .excludes(techniques);
  arguments.flag("--no-uniqueness", "Never assume that the puzzle has one solution",
                 settings.no_uniqueness);
}

class ExplainCommand : public PuzzleCommand {
 public:
  ExplainCommand(const Options& options, const ExplainSettings& settings, bool hinting)
      : PuzzleCommand(options, settings.explain.all || settings.path.shortest ? 1 : 4),
        settings_(settings),
        explain_(settings.explain),
        hinting_(hinting) {
    explain_.uniqueness = !settings.no_uniqueness;
    if (!hinting) settings.path.apply_to(explain_);
    explain_.fallback = engines::sat;
    explain_.stop = options.stop;
  }

 private:
  void answer(Work& work, const Record& record) const override {
    const std::size_t before = work.report.results.size();
    const bool clashes = rejects_clash(work, record);
    if (clashes && !hinting_) return;
    // A digit that clashes is a wrong digit too. The suspects take the place of the bare status.
    work.report.results.resize(before);
    const Explanation explanation = (hinting_ ? hint : explain)(record.position, explain_);
    const std::string clash = clashes ? first_clash(record.position.puzzle) : "";
    const json::Heading heading = {
        record, clashes ? Status::invalid : json::status_of(explanation.outcome), clash};
    if (heading.status == Status::timed_out) {
      fail(work, heading);
      return;
    }
    // Where the mistake is, is all that a hint was asked for.
    if (is_failure(heading.status) && !(hinting_ && heading.status == Status::mistake))
      work.report.status = kRecordFailed;

    if (options().json) {
      work.report.results += json::explanation(
          heading, explanation, hinting_ ? std::optional(settings_.grade) : std::nullopt);
    } else if (hinting_) {
      write_hint(work.report, heading.status, explanation);
    } else {
      write_path(work.report, heading.status, explanation);
    }
  }

  StepStyle style() const { return {.grade = settings_.grade, .folds = !settings_.path.unfold}; }

  void write_hint(Report& report, Status status, const Explanation& explanation) const {
    report.results +=
        mistakes_text(explanation, terminal()) + terminal().wrap(warning_for(explanation)) +
        (explanation.is_sequence ? way_text : hint_text)(explanation, style(), terminal());
    const std::vector<Step>& steps = explanation.steps;
    if (explanation.is_sequence && !steps.empty() && steps.back().place.empty())
      report.results += terminal().wrap(
          status == Status::stuck
              ? "This only removes candidates: the techniques allowed lead to no digit.\n"
              : "This only removes candidates: no digit follows from here.\n");
    if (status == Status::solved || status == Status::stuck)
      report.results.append(name_of(status)) += '\n';
  }

  void write_path(Report& report, Status status, const Explanation& explanation) const {
    report.results += to_line(explanation.start.puzzle) + '\n' +
                      mistakes_text(explanation, terminal()) +
                      terminal().wrap(warning_for(explanation));
    const std::vector<std::string> pages = path_pages(explanation, style(), terminal());
    for (const std::string& page : pages) {
      report.results += page;
      if (settings_.step && &page != &pages.back()) report.pauses.push_back(report.results.size());
    }
    report.results +=
        fmt::format("{} after {}\n\n", name_of(status), counted(explanation.steps.size(), "step"));
  }

  const ExplainSettings& settings_;
  ExplainOptions explain_;
  bool hinting_;
};

}  // namespace

Run declare_explain(Arguments& arguments) {
  const auto settings = std::make_shared<ExplainSettings>();
  declare_logic(arguments, *settings);
  declare_path_options(arguments, settings->path);
  arguments.flag("--step", "On a terminal, wait for a key between steps", settings->step);
  return [settings](const Options& options) {
    return ExplainCommand(options, *settings, false).run();
  };
}

Run declare_hint(Arguments& arguments) {
  const auto settings = std::make_shared<ExplainSettings>();
  declare_logic(arguments, *settings);
  arguments.number("--grade", "1..3",
                   "1 names the technique, 2 says where to look, 3 (the default) says all",
                   settings->grade, 1, 3);
  const auto all =
      arguments.flag("--all", "List every step that is available", settings->explain.all);
  const auto needed =
      arguments
          .choice("--needed",
                  "Go on to the next digit, with only the steps that it needs (default)",
                  settings->explain.needed, true)
          .excludes(all);
  arguments
      .choice("--no-needed", "Just the easiest step, even if it only removes candidates",
              settings->explain.needed, false)
      .excludes(needed);
  declare_unfold(arguments, settings->path);
  return
      [settings](const Options& options) { return ExplainCommand(options, *settings, true).run(); };
}

}  // namespace ninefold::cli
