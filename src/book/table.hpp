// A table of a TOML file, whose every mistake is told with its line.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include "book/plan.hpp"
#include "formats/characters.hpp"
#include "grid/suggestion.hpp"
#include "grid/words.hpp"

namespace ninefold::book {

/// Keeps the line ends, and nothing else that cannot be printed.
inline std::string printable_lines(std::string_view text) {
  std::string lines;
  for (const std::string_view line : formats::split(text, "\n"))
    lines += formats::printable(formats::trim(line, " \t\r")) + '\n';
  return std::string(formats::trim(lines, "\n"));
}

/// A text file of at most 1 MB, as UTF-8. Throws.
std::string decoded_text(std::string_view bytes);
/// Throws PlanError.
toml::table parse_toml(std::string_view bytes);
/// A number that stands for a text, the same in every release.
std::int64_t digest_of(std::string_view text);

class Table {
 public:
  explicit Table(const toml::table& table) : table_(table) {}

  int line() const { return line_of(table_); }
  int line(std::string_view key) const { return has(key) ? line_of(*table_.get(key)) : line(); }
  bool has(std::string_view key) const { return table_.contains(key); }

  std::vector<std::string> keys() const {
    std::vector<std::string> keys;
    for (const auto& entry : table_) keys.emplace_back(entry.first.str());
    return keys;
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view cause) const {
    throw PlanError(line(key), fmt::format("{} {}", formats::quote(key), cause));
  }

  /// A misspelt key would otherwise leave its default in the printed book.
  void allow_only(const std::vector<std::string_view>& known) const {
    for (const std::string& key : keys())
      if (!formats::has(known, key)) refuse_unknown(key, known);
  }

  [[noreturn]] void refuse_unknown(std::string_view key,
                                   const std::vector<std::string_view>& known) const {
    refuse(key, fmt::format("is not a key here; there are {}{}", fmt::join(known, ", "),
                            suggestion(key, known)));
  }

  std::string text(std::string_view key, const std::string& otherwise = "") const {
    return has(key) ? text_in(*table_.get(key), key) : otherwise;
  }

  Setting setting(std::string_view key, const Setting& otherwise = {}) const {
    return {text(key, otherwise.text), line(key)};
  }

  /// A single text counts as a list of one.
  std::vector<Setting> list(std::string_view key) const {
    if (!has(key)) return {};
    const toml::array* const array = table_.get_as<toml::array>(key);
    if (array == nullptr) return {setting(key)};
    std::vector<Setting> items;
    for (const toml::node& item : *array) items.push_back({text_in(item, key), line_of(item)});
    return items;
  }

  /// The index of the word that it is. The first is the default.
  std::size_t choice(std::string_view key, const std::vector<std::string_view>& words) const {
    const auto found = std::find(words.begin(), words.end(),
                                 formats::lower_case(text(key, std::string(words[0]))));
    const auto quoted = [](std::string_view word) { return fmt::format("\"{}\"", word); };
    if (found == words.end()) refuse(key, "must be " + listing_of(words, quoted, "or"));
    return found - words.begin();
  }

  bool is_flag(std::string_view key) const { return table_[key].is_boolean(); }
  bool is_number(std::string_view key) const { return table_[key].is_number(); }

  bool flag(std::string_view key, bool otherwise = false) const {
    if (has(key) && !is_flag(key)) refuse(key, "must be true or false");
    return table_[key].value_or(otherwise);
  }

  template <class Number>
  Number number(std::string_view key, Number lowest, Number highest, Number otherwise) const {
    if (!has(key)) return otherwise;
    const std::optional<std::int64_t> value = table_[key].value_exact<std::int64_t>();
    if (!value || *value < lowest || *value > highest)
      refuse(key, fmt::format("must be a whole number from {} to {}", lowest, highest));
    return static_cast<Number>(*value);
  }

  std::optional<Range> range(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    const toml::array* const ends = table_.get_as<toml::array>(key);
    const bool is_pair = ends != nullptr && ends->size() == 2;
    const auto lowest = is_pair ? table_[key][0] : table_[key];
    const auto highest = is_pair ? table_[key][1] : table_[key];
    if (!lowest.is_number() || !highest.is_number())
      refuse(key, "must be a number, or a range such as [30, 34]");
    return Range{lowest.value_or(0.0), highest.value_or(0.0)};
  }

  /// A level as text, from a name, a number, a pair of those, or text such as "3..4".
  std::string level(std::string_view key) const {
    const auto end = [&](const toml::node& node) {
      if (const std::optional<std::int64_t> stars = node.value_exact<std::int64_t>())
        return std::to_string(*stars);
      if (!node.is_string())
        refuse(key,
               "must be a level in quotes, a whole number from 1 to 6, or a range such as [3, 4]");
      return text_in(node, key);
    };
    if (!has(key)) return "";
    const toml::array* const ends = table_.get_as<toml::array>(key);
    return ends != nullptr && ends->size() == 2 ? end(ends->front()) + ".." + end(ends->back())
                                                : end(*table_.get(key));
  }

  /// Empty if it is not there.
  Table table(std::string_view key) const {
    static const toml::table nothing;
    if (has(key) && !table_[key].is_table())
      refuse(key, fmt::format("must be a table, as in [{}]", key));
    return Table(has(key) ? *table_.get_as<toml::table>(key) : nothing);
  }

  std::vector<Table> tables(std::string_view key) const {
    if (!has(key)) return {};
    if (!table_[key].is_array_of_tables())
      refuse(key, fmt::format("needs double brackets, as in [[{}]]", key));
    std::vector<Table> tables;
    for (const toml::node& item : *table_.get_as<toml::array>(key))
      tables.emplace_back(*item.as_table());
    return tables;
  }

 private:
  static int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

  std::string text_in(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) refuse(key, "must be text in quotes");
    return printable_lines(node.as_string()->get());
  }

  const toml::table& table_;
};

}  // namespace ninefold::book
