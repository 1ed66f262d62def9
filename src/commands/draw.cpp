// The packages' pictures, as SVG. The command line draws with `print`, which needs Cairo.

#include "commands/entries.hpp"
#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "json/explanation.hpp"
#include "picture/svg.hpp"

namespace ninefold::commands {
namespace {

class DrawCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override { declare_entries(options, context(), entries_); }

 private:
  void answer(Work& work, const Record& record) const override {
    work.report.results += picture::to_svg(with_entries(record, entries_).position, record.play);
  }

  std::optional<std::string> entries_;
};

class DrawStepCommand : public Command {
 public:
  using Command::Command;

  void declare(OptionSet& options) override {
    options.number("--index", "N", "The step, counted from 0", index_, 0, INT32_MAX);
  }

  Report report_on(const formats::Line& line, const std::string& /*input_name*/) override {
    const auto [explanation, alternatives] =
        json::read_claim(line.text, Deadline({}), json::Keep::all).value_or(json::Claim());
    const std::vector<Step>& steps = explanation.steps;
    if (index_ >= std::ssize(steps))
      throw Error(fmt::format("`index`: the explanation has only {} steps", steps.size()));
    Position position = explanation.start;
    for (int i = 0; i < index_ && !alternatives; ++i)
      position = ninefold::apply(position, steps[i]);
    return {.results = picture::to_svg(position, steps[index_])};
  }

 private:
  int index_ = 0;
};

constexpr std::array kDrawFunctions = {
    Function{"svg", "puzzle", Function::Gives::text, "",
             "The puzzle as a picture, with a player's digits, marks and colours."}};
constexpr std::array kDrawStepFunctions = {
    Function{"step_svg", "explanation index", Function::Gives::text, "",
             "A step as a picture, drawn on the position before it."}};

}  // namespace

extern const CommandRow kDraw = {"", "", "", make<DrawCommand>, kDrawFunctions};
extern const CommandRow kDrawStep = {
    "", "", "", make<DrawStepCommand>, kDrawStepFunctions, CommandRow::Input::explanations};

}  // namespace ninefold::commands
