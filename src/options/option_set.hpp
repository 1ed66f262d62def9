// Options as data: each has its names, its type, its help, and a function that takes its value.
//
// A value always arrives as the text that would be typed on the command line. The packages and a
// book's file turn their own values into that text, so that every option is parsed and checked in
// one place.
#pragma once

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "formats/characters.hpp"
#include "ninefold/range.hpp"
#include "ninefold/text.hpp"

namespace ninefold::options {

struct Option {
  /// The type decides how a package spells the value. It takes `names` as a list, a `range` or a
  /// `box` as a pair, and `puzzles` as a list of texts where the command line takes a file. A
  /// player's `work` is text, or a list, which arrives as JSON.
  enum class Type : std::uint8_t {
    flag,
    integer,
    number,
    text,
    names,
    range,
    level,
    box,
    seed,
    puzzles,
    work
  };
  using Take = std::function<void(const std::string& text)>;

  /// On the command line, such as "--seed" or "-o,--output". A word without a dash stands for the
  /// arguments that are no options. It is empty if only the packages have the option.
  std::string spelling;
  /// In the packages and in a book's file, such as "keep_symmetry"; empty if they lack it.
  std::string key;
  Type type = Type::text;
  std::string placeholder;
  std::string help;
  /// Throws an Error for a value that is not right. A flag's text is empty.
  Take take;
  /// The default, as it would be typed; empty if it has none.
  std::string usual = {};
  /// The packages' functions that have it, with spaces between them; empty for all of its row's.
  std::string functions = {};
  std::vector<const Option*> needed = {};
  std::vector<const Option*> excluded = {};

  /// Whether it is a flag such as `--no-uniqueness`, which a package spells `uniqueness=False`.
  bool is_negated() const { return spelling.starts_with("--no-"); }

  // These return the option, so that they can follow one another.
  Option& needs(const Option& other);
  Option& excludes(const Option& other);
  Option& keyed(std::string other_key);
  Option& only_for(std::string some_functions);
  Option& only_on_command_line() { return keyed(""); }
  Option& only_in_packages();
};

/// The open end of a range stands for this.
constexpr double kLargestAmount = 1e9;

/// Returns whether the whole text is a decimal number, whatever the locale.
bool to_decimal(std::string_view text, double& number);

/// Reads decimal digits only, unlike CLI11, which takes 010 for 8 and -1 for a huge number.
template <class Number>
Number to_number(std::string_view text, Number lowest, Number highest) {
  Number number = {};
  bool is_number = false;
  if constexpr (std::is_integral_v<Number>) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    is_number = error == std::errc() && stop == text.data() + text.size();
  } else {
    is_number = to_decimal(text, number);
  }
  if (is_number && number >= lowest && number <= highest) return number;
  throw Error(
      fmt::format("{} is not a number from {} to {}", formats::quote(text), lowest, highest));
}

/// From "2x3".
Shape to_box(const std::string& text);

/// One of several parts of a run.
struct Shard {
  int index = 0;
  int count = 1;
};

/// Every target must outlive the set. The value that it holds when it is declared is the default.
class OptionSet {
 public:
  const std::deque<Option>& all() const { return options_; }

  Option& add(const std::string& spelling, Option::Type type, std::string placeholder,
              std::string help, Option::Take take);

  Option& flag(const std::string& spelling, std::string help, bool& target);
  Option& value(const std::string& spelling, std::string placeholder, std::string help,
                Option::Take take);
  /// The text may not be empty.
  Option& text(const std::string& spelling, std::string placeholder, std::string help,
               std::string& target);
  /// A list with commas, which may not be empty. `check` is called once it is in the target.
  Option& names(const std::string& spelling, std::string placeholder, std::string help,
                std::vector<std::string>& target, const std::function<void()>& check = {});
  Option& range(const std::string& spelling, std::string help, std::optional<Range>& target);
  Option& box(std::string help, std::optional<Shape>& target);
  Option& seed(std::optional<std::uint64_t>& target);
  Option& shard(std::string help, Shard& target);

  template <class Number>
  Option& number(const std::string& spelling, std::string placeholder, std::string help,
                 Number& target, Number lowest, Number highest) {
    Option& option =
        add(spelling, std::is_integral_v<Number> ? Option::Type::integer : Option::Type::number,
            std::move(placeholder), std::move(help),
            [&target, lowest, highest](const std::string& text) {
              target = to_number(text, lowest, highest);
            });
    if (target != 0 && target >= lowest) option.usual = fmt::format("{}", target);
    return option;
  }

  /// Adds the options for reading puzzles, such as --from and --box.
  void reading(ReadOptions& target);

 private:
  /// A deque keeps its items in place, since options point to one another.
  std::deque<Option> options_;
};

}  // namespace ninefold::options
