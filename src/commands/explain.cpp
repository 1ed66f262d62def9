// `explain` and `hint`.
#include <fmt/core.h>

#include "coach/suspects.hpp"
#include "commands/entries.hpp"
#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "commands/path_options.hpp"
#include "commands/text/step_view.hpp"
#include "grid/words.hpp"
#include "json/explanation.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {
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

/// What `explain` and `hint` share: the techniques that they may use.
class LogicCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    // A hint for a full grid costs nothing, and checks the names.
    const auto check_names = [this] { hint(parse("1234341221434321"), wishes_); };
    const Option& techniques =
        options.add("--techniques", Option::Type::names, "ID,...",
                    "Use only these techniques or families; `ninefold techniques` lists them",
                    [this, check_names](const std::string& text) {
                      for (const std::string_view name : formats::split(text, ","))
                        wishes_.techniques.emplace_back(formats::trim(name));
                      check_names();
                    });
    options
        .value("--methods", "ORDER",
               "Use SDKSolve's methods in this order, such as 12RS3NT4UVGHJKLM5Z",
               [this, check_names](const std::string& text) {
                 wishes_.methods = "0" + text;
                 check_names();
               })
        .excludes(techniques);
    declare_entries(options, context(), entries_);
    options.add("--no-uniqueness", Option::Type::flag, "",
                "Never assume that the puzzle has one solution",
                [this](const std::string&) { wishes_.uniqueness = false; });
  }

  void start() override {
    wishes_.fallback = context().fallback;
    wishes_.stop = context().stop;
  }

 protected:
  std::size_t records_per_job() const override { return wishes_.all || path_.shortest ? 1 : 4; }

  /// What a user must know before the steps.
  std::string preface(const Explanation& explanation) const {
    return mistakes_text(explanation, terminal()) + terminal().wrap(warning_for(explanation));
  }

  void answer(Work& work, const Record& record) const final {
    tell(work, with_entries(record, entries_));
  }
  virtual void tell(Work& work, const Record& record) const = 0;

  std::optional<std::string> entries_;
  ExplainOptions wishes_;
  PathOptions path_;
};

class ExplainCommand : public LogicCommand {
 public:
  using LogicCommand::LogicCommand;

  void declare(OptionSet& options) override {
    LogicCommand::declare(options);
    path_.declare(options);
    options.flag("--step", "On a terminal, wait for a key between steps", pauses_)
        .only_on_command_line();
  }

  void start() override {
    LogicCommand::start();
    path_.apply_to(wishes_);
  }

 private:
  void tell(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    const Explanation explanation = explain(record.position, wishes_);
    const json::Heading heading = {record, json::status_of(explanation.outcome)};
    if (heading.status == Status::timed_out) return fail(work, heading);
    Report& report = work.report;
    if (is_failure(heading.status)) report.status = kRecordFailed;
    if (context().json) {
      report.results += json::explanation(heading, explanation, std::nullopt);
      return;
    }
    report.results += to_line(explanation.start.puzzle) + '\n' + preface(explanation);
    const std::vector<std::string> pages =
        path_pages(explanation, {.folds = !path_.unfold}, terminal());
    for (const std::string& page : pages) {
      report.results += page;
      if (pauses_ && &page != &pages.back()) report.pauses.push_back(report.results.size());
    }
    if (heading.status == Status::no_solution)
      report.results += terminal().wrap(contradiction_text(explanation) + '\n');
    report.results += fmt::format("{} after {}\n\n", name_of(heading.status),
                                  counted(explanation.steps.size(), "step"));
  }

  bool pauses_ = false;
};

class HintCommand : public LogicCommand {
 public:
  using LogicCommand::LogicCommand;

  void declare(OptionSet& options) override {
    LogicCommand::declare(options);
    options.number("--grade", "1..3", "1 names the technique, 2 says where to look, 3 says all",
                   grade_, 1, 3);
    const Option& all = options.flag("--all", "List every step that is available", wishes_.all);
    const Option& needed =
        options
            .add("--needed", Option::Type::flag, "",
                 "Go on to the next digit, with only the steps that it needs (default)",
                 [this](const std::string&) { wishes_.needed = true; })
            .excludes(all)
            .only_on_command_line();
    options
        .add("--no-needed", Option::Type::flag, "",
             "Just the easiest step, even if it only removes candidates",
             [this](const std::string&) { wishes_.needed = false; })
        .excludes(needed);
    path_.declare_unfold(options);
  }

 private:
  void tell(Work& work, const Record& record) const override {
    // A digit that clashes is a wrong digit too, so the suspects take the place of the bare status.
    const std::string clash = first_clash(record.position.puzzle);
    const Explanation found = hint(record.position, wishes_);
    if (!clash.empty() && context().is_package)
      throw Error(found.suspects.empty() ? clash : clash + ". " + suspects_text(found));
    const std::size_t before = work.report.results.size();
    rejects_clash(work, record);
    work.report.results.resize(before);

    const Status status = clash.empty() ? json::status_of(found.outcome) : Status::invalid;
    if (status == Status::timed_out) return fail(work, {record, status});
    // Where the mistake is, is all that a hint was asked for.
    if (is_failure(status) && status != Status::mistake) work.report.status = kRecordFailed;
    work.report.results += context().json
                               ? json::explanation({record, status, clash}, found, grade_)
                               : text_of(status, found);
  }

  std::string text_of(Status status, const Explanation& found) const {
    const StepStyle style = {.grade = grade_, .folds = !path_.unfold};
    std::string text =
        preface(found) + (found.is_sequence ? way_text : hint_text)(found, style, terminal());
    if (found.is_sequence && !found.steps.empty() && found.steps.back().place.empty())
      text += terminal().wrap(
          status == Status::stuck
              ? "This only removes candidates: the techniques allowed lead to no digit.\n"
              : "This only removes candidates: no digit follows from here.\n");
    if (status == Status::solved || status == Status::stuck) text.append(name_of(status)) += '\n';
    return text;
  }

  int grade_ = 3;
};

constexpr std::array kExplainFunctions = {
    Function{"explain", "puzzle", Function::Gives::result, "Explanation",
             "The path, step by step. Its `status` is \"solved\" if it gets to the end."}};
constexpr std::array kHintFunctions = {Function{"hint", "puzzle", Function::Gives::result,
                                                "Explanation",
                                                "The player's `mistakes`, the `suspects` if there "
                                                "is no solution, or else the way to a digit."}};

}  // namespace

extern const CommandRow kExplain = {"explain", "Solve step by step, as a person would",
                                    "ninefold explain examples/stuck.txt", make<ExplainCommand>,
                                    kExplainFunctions};
extern const CommandRow kHint = {"hint", "Show a mistake, or else the way to the next digit",
                                 "ninefold hint examples/stuck.txt", make<HintCommand>,
                                 kHintFunctions};

}  // namespace ninefold::commands
