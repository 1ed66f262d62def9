#include "options/option_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <sstream>

#include "formats/stream/reader.hpp"

namespace ninefold::options {
namespace {

using Type = Option::Type;

/// From "A..B", "A..", "..B" or "A".
Range to_range(std::string_view text) {
  const auto end = [](std::string_view part, double otherwise) {
    return part.empty() ? otherwise : to_number(part, 0.0, kLargestAmount);
  };
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos)
    return {end(text.substr(0, dots), 0), end(text.substr(dots + 2), kLargestAmount)};
  const double value = to_number(text, 0.0, kLargestAmount);
  return {value, value};
}

}  // namespace

Option& Option::needs(const Option& other) {
  needed.push_back(&other);
  return *this;
}

Option& Option::excludes(const Option& other) {
  excluded.push_back(&other);
  return *this;
}

Option& Option::keyed(std::string other_key) {
  key = std::move(other_key);
  return *this;
}

Option& Option::only_for(std::string some_functions) {
  functions = std::move(some_functions);
  return *this;
}

Option& Option::only_in_packages() {
  spelling.clear();
  return *this;
}

// Emscripten's library has no from_chars for a double.
bool to_decimal(std::string_view text, double& number) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  return !(stream >> std::noskipws >> number).fail() && stream.eof();
}

Shape to_box(const std::string& text) {
  const std::vector<std::string_view> sides = formats::split(text, "xX");
  if (sides.size() != 2) throw Error("write it as rows x columns, such as 2x3");
  return {to_number(sides[0], 2, 999), to_number(sides[1], 2, 999)};
}

Option& OptionSet::add(const std::string& spelling, Type type, std::string placeholder,
                       std::string help, Option::Take take) {
  std::string key(formats::trim(spelling.substr(spelling.starts_with("--no-") ? 5 : 0), "-"));
  std::replace(key.begin(), key.end(), '-', '_');
  return options_.emplace_back(Option{spelling, std::move(key), type, std::move(placeholder),
                                      std::move(help), std::move(take)});
}

Option& OptionSet::flag(const std::string& spelling, std::string help, bool& target) {
  return add(spelling, Type::flag, "", std::move(help),
             [&target](const std::string&) { target = true; });
}

Option& OptionSet::value(const std::string& spelling, std::string placeholder, std::string help,
                         Option::Take take) {
  return add(spelling, Type::text, std::move(placeholder), std::move(help), std::move(take));
}

Option& OptionSet::text(const std::string& spelling, std::string placeholder, std::string help,
                        std::string& target) {
  return value(spelling, std::move(placeholder), std::move(help),
               [&target](const std::string& given) {
                 if (given.empty()) throw Error("it needs a value");
                 target = given;
               });
}

Option& OptionSet::names(const std::string& spelling, std::string placeholder, std::string help,
                         std::vector<std::string>& target, const std::function<void()>& check) {
  return add(spelling, Type::names, std::move(placeholder), std::move(help),
             [&target, check](const std::string& list) {
               if (formats::words(list, ", ").empty()) throw Error("it needs a value");
               for (const std::string_view name : formats::words(list, ", "))
                 target.emplace_back(name);
               if (check) check();
             });
}

Option& OptionSet::range(const std::string& spelling, std::string help,
                         std::optional<Range>& target) {
  return add(spelling, Type::range, "A..B", std::move(help),
             [&target](const std::string& given) { target = to_range(given); });
}

Option& OptionSet::box(std::string help, std::optional<Shape>& target) {
  return add("--box", Type::box, "RxC", std::move(help),
             [&target](const std::string& given) { target = to_box(given); });
}

Option& OptionSet::seed(std::optional<std::uint64_t>& target) {
  return add("--seed", Type::seed, "S", "The same seed gives the same result; default: a new one",
             [&target](const std::string& given) {
               target = to_number<std::uint64_t>(given, 0, UINT64_MAX);
             });
}

Option& OptionSet::shard(std::string help, Shard& target) {
  return value("--shard", "K/N", std::move(help), [&target](const std::string& given) {
    const std::vector<std::string_view> parts = formats::split(given, "/");
    if (parts.size() != 2) throw Error("write it as K/N, such as 2/8");
    target.count = to_number(parts[1], 1, 1'000'000);
    target.index = to_number(parts[0], 1, target.count) - 1;
  });
}

void OptionSet::reading(ReadOptions& target) {
  const auto check = [&target] { const formats::Reader refuses_bad_options(target); };
  value("--from", "FORMAT",
        fmt::format("One of {}; default: detected", fmt::join(formats::format_names(), ", ")),
        [&target, check](const std::string& name) {
          target.format = name == "auto" ? "" : name;
          check();
        })
      .keyed("format")
      .only_for("read");
  value("--alphabet", "SYMBOLS", "Such as 1-G, 0-F, A-P or numbers; default: detected",
        [&target, check](const std::string& symbols) {
          target.alphabet = symbols;
          check();
        });
  box("The rows and columns of a box; default: wider than tall", target.box);
  names("--rules", "RULE,...",
        fmt::format("Add these to every puzzle: {}", fmt::join(formats::undrawn_rules(), ", ")),
        target.rules, [&target, check] {
          for (std::string& name : target.rules) name = formats::rule_id(name);
          check();
        });
  flag("--ignore-unread", "Go on with the rules that were read, where another was not",
       target.ignore_unread);
}

}  // namespace ninefold::options
