// `techniques`: the catalogue, or the lessons of some of it.
#include <fmt/core.h>

#include "commands/frame/table.hpp"
#include "commands/text/step_view.hpp"
#include "grid/spelling.hpp"
#include "json/explanation.hpp"
#include "logic/path/logic.hpp"

namespace ninefold::commands {
namespace {

std::vector<const Technique*> techniques_called(const std::string& name) {
  const std::string sought = bare_name(name);
  std::vector<const Technique*> found;
  for (const Technique& known : techniques())
    if (sought == bare_name(known.id) || sought == bare_name(known.name) ||
        sought == bare_name(known.family))
      found.push_back(&known);
  if (found.empty())
    throw Error(formats::quote(name) + " is not a technique or a family" +
                logic::technique_suggestion(name));
  return found;
}

std::string lesson_text(const Technique& technique, const Terminal& terminal) {
  const Technique::Lesson& lesson = technique.lesson;
  std::string text =
      terminal.paint({technique.name, Ink::bold}) +
      terminal.wrap(fmt::format(" ({})\n\n{}\n\nHow to spot it: {}\n\nWhy it holds: {}\n",
                                technique.id, lesson.idea, lesson.spotting, lesson.reason));
  if (technique.example.empty()) return text;
  const Explanation example =
      hint(parse(technique.example), {.techniques = {technique.id}, .needed = false});
  return text + "\nExample:\n" + (terminal.is_present() ? "" : technique.example + '\n') +
         hint_text(example, {}, terminal);
}

class TechniquesCommand : public Command {
 public:
  using Command::Command;

  void declare(OptionSet& options) override {
    options.add("names", Option::Type::names, "NAME",
                "Techniques or families whose lessons to give; none lists them all",
                [this](const std::string& list) {
                  for (const std::string_view name : formats::split(list, ","))
                    names_.emplace_back(name);
                });
  }

  Report finish() override {
    const bool is_json = context().json;
    std::string text;
    for (const std::string& name : names_)
      for (const Technique* const known : techniques_called(name))
        text += is_json ? json::technique(*known, true)
                        : (text.empty() ? "" : "\n") + lesson_text(*known, terminal());
    if (names_.empty())
      for (const Technique& known : techniques())
        text += is_json ? json::technique(known, false)
                        : fmt::format("{:26}{:20}{}\n", known.id, known.family, known.name);
    return {.results = text, .records = 1};
  }

 private:
  std::vector<std::string> names_;
};

constexpr std::array kTechniquesFunctions = {
    Function{"techniques", "names", Function::Gives::results, "Technique",
             "All techniques from the easiest on; or those that are named, with their lessons."}};

}  // namespace

extern const CommandRow kTechniques = {"techniques",
                                       "List the techniques from the easiest on, or teach one",
                                       "ninefold techniques x-wing",
                                       make<TechniquesCommand>,
                                       kTechniquesFunctions,
                                       CommandRow::Input::none};

}  // namespace ninefold::commands
