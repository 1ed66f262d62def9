#include "commands/frame/signature.hpp"

#include <fmt/format.h>

#include <array>

#include "commands/frame/session.hpp"
#include "grid/suggestion.hpp"

namespace ninefold::commands {
namespace {

using Type = Option::Type;

/// The texts that the command line would take for a package's value. There are none for a value
/// that stands for the default, and one for each puzzle of a list.
std::vector<std::string> texts_for(const Option& option, const formats::Json& value) {
  const auto text = [](const formats::Json& part) {
    if (part.is_structured() || part.is_boolean()) throw Error("it has the wrong type");
    return formats::text_of(part, "");
  };
  if (value.is_null() || (value.is_array() && value.empty())) return {};
  if (value.is_string() && text(value).empty()) return {};
  if (option.type == Type::flag) {
    if (!value.is_boolean()) throw Error("it must be true or false");
    return std::vector<std::string>(value == option.is_negated() ? 0 : 1);
  }
  if (option.type == Type::work && value.is_array()) return {formats::dump(value)};
  if (!value.is_array()) return std::vector(text(value) == option.usual ? 0 : 1, text(value));
  std::vector<std::string> items;
  for (const formats::Json& item : value) items.push_back(text(item));
  if (option.type == Type::puzzles) return items;
  if (option.type == Type::names) return {fmt::to_string(fmt::join(items, ","))};
  const bool is_range = option.type == Type::range || option.type == Type::level;
  if (items.size() != 2 || (!is_range && option.type != Type::box))
    throw Error(is_range ? "it must be one value, or the two ends of a range"
                         : "it has the wrong type");
  return {items[0] + (is_range ? ".." : "x") + items[1]};
}

}  // namespace

Signature::Signature(std::string_view name, Context& context) {
  for (const CommandRow* const known : all_rows())
    for (const Function& one : known->functions)
      if (one.name == name) std::tie(row, function) = std::pair(known, &one);
  if (row == nullptr) throw Error("there is no function " + formats::quote(name));
  context.json = function->gives < Function::Gives::puzzle;
  context.gives_indices =
      function->gives == Function::Gives::kept || function->gives == Function::Gives::passed;
  context.keeps_places = function->gives == Function::Gives::each;
  command = row->make(context);
  command->declare(options);
  if (row->input == CommandRow::Input::puzzles || row->input == CommandRow::Input::attempts)
    options.reading(context.read);
  declare_timeout(options, context, row->input != CommandRow::Input::none);
}

std::vector<const Option*> Signature::offered() const {
  std::vector<const Option*> found;
  for (const Option& option : options.all())
    if (!option.key.empty() && (option.functions.empty() ||
                                formats::has(formats::words(option.functions), function->name)))
      found.push_back(&option);
  return found;
}

void Signature::set(const formats::Json& values) const {
  std::vector<std::string> keys;
  std::vector<const Option*> given;
  for (const Option& option : options.all())
    if (!option.spelling.empty() && option.spelling == function->preset) {
      option.take("");
      given.push_back(&option);
    }
  for (const Option* const option : offered()) {
    keys.push_back(option->key);
    try {
      const std::vector<std::string> texts =
          texts_for(*option, formats::member(values, option->key));
      for (const std::string& text : texts) option->take(text);
      if (!texts.empty()) given.push_back(option);
    } catch (const Error& error) {
      throw Error(fmt::format("`{}`: {}", option->key, error.what()));
    }
  }
  for (const auto& item : values.items())
    if (!formats::has(keys, item.key()))
      throw Error("there is no option " + formats::quote(item.key()) +
                  suggestion(item.key(), keys));
  for (const Option* const option : given) {
    for (const Option* const other : option->needed)
      if (!formats::has(given, other))
        throw Error(fmt::format("`{}` needs `{}`", option->key, other->key));
    for (const Option* const other : option->excluded)
      if (formats::has(given, other))
        throw Error(fmt::format("give `{}` or `{}`, not both", other->key, option->key));
  }
}

std::string describe_functions() {
  constexpr std::array kTypes = {"flag",  "integer", "number", "text",    "names", "range",
                                 "level", "box",     "seed",   "puzzles", "work"};
  constexpr std::array kGiven = {"line",    "number", "lines",  "result",  "results",
                                 "solved",  "kept",   "passed", "entries", "puzzle",
                                 "puzzles", "each",   "stream", "text"};
  formats::Json all = formats::Json::array();
  for (const CommandRow* const row : all_rows())
    for (const Function& function : row->functions) {
      if (function.name.starts_with('_')) continue;
      Context context = {.is_package = true};
      const Signature signature(function.name, context);
      formats::Json options = formats::Json::array();
      for (const Option* const option : signature.offered())
        options.push_back(
            {{"key", option->key},
             {"type", kTypes[static_cast<int>(option->type)]},
             {"default", option->type == Type::flag   ? formats::Json(option->is_negated())
                         : option->usual.empty()      ? formats::Json()
                         : option->type == Type::text ? formats::Json(option->usual)
                                                      : formats::parse_json(option->usual)},
             {"help", (option->is_negated() ? "If false: " : "") + option->help}});
      all.push_back(
          {{"name", function.name},
           {"command", row->name},
           {"is_parallel",
            row->input == CommandRow::Input::none || function.gives == Function::Gives::stream ||
                (function.takes.starts_with("puzzles") && function.gives != Function::Gives::text)},
           {"takes", formats::words(function.takes)},
           {"gives", kGiven[static_cast<int>(function.gives)]},
           {"key", function.key},
           {"summary", function.summary},
           {"options", std::move(options)}});
    }
  return formats::dump(all);
}

}  // namespace ninefold::commands
