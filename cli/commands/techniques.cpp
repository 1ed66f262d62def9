// `techniques`: the catalogue, or the lessons of some of it.
#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/io/output.hpp"
#include "cli/terminal/step_view.hpp"
#include "grid/spelling.hpp"
#include "json/explanation.hpp"
#include "logic/path/logic.hpp"

namespace ninefold::cli {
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

ExitStatus show_techniques(const Options& options) {
  const Terminal terminal(options);
  std::string text;
  for (const std::string& name : options.inputs)
    for (const Technique* const known : techniques_called(name))
      text += options.json ? json::technique(*known, true)
                           : (text.empty() ? "" : "\n") + lesson_text(*known, terminal);
  if (options.inputs.empty())
    for (const Technique& known : techniques())
      text += options.json ? json::technique(known, false)
                           : fmt::format("{:26}{:20}{}\n", known.id, known.family, known.name);
  Output output(options.output);
  output.write(text);
  output.commit();
  return kSuccess;
}

}  // namespace

Run declare_techniques(Arguments& arguments) {
  arguments.takes_files("Techniques or families whose lessons to print; none lists them all");
  return show_techniques;
}

}  // namespace ninefold::cli
