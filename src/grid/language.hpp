// The language of what is printed. A phrase is written in English where it is used, with its blanks
// in braces, and that text is its key in a translation. scripts/update_po.py gathers the phrases.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Marks a phrase that is kept in a table, and translated only when it is used.
#define N_(english) english

namespace ninefold {

using Blanks = std::initializer_list<std::pair<std::string_view, std::string>>;

/// Puts `value_of(name)` in place of each {name} for which it gives a value. A blank that is
/// written {Name} starts a sentence, so its value gets a capital. Values are not searched for
/// blanks.
template <class ValueOf>
std::string fill_blanks(std::string_view wording, const ValueOf& value_of) {
  constexpr char kToCapital = 'A' - 'a';
  std::string text;
  for (std::size_t open = 0; (open = wording.find('{')) != std::string_view::npos;) {
    const std::size_t close = wording.find('}', open);
    if (close == std::string_view::npos) break;
    std::string name(wording.substr(open + 1, close - open - 1));
    const bool wants_capital = name[0] >= 'A' && name[0] <= 'Z';
    if (wants_capital) name[0] -= kToCapital;
    std::optional<std::string> value = value_of(name);
    if (value && wants_capital && (*value)[0] >= 'a' && (*value)[0] <= 'z')
      (*value)[0] += kToCapital;
    text.append(wording.substr(0, open)).append(value.value_or("{"));
    wording.remove_prefix(value ? close + 1 : open + 1);
  }
  return text.append(wording);
}

/// English, from which the translations derive.
class Language {
 public:
  Language() = default;
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;
  virtual ~Language() = default;

  /// A tag such as "de" or "pt-BR", by which a font chooses among its glyphs.
  virtual std::string tag() const { return "en"; }
  bool is_english() const { return tag() == "en" || tag().starts_with("en-"); }

  /// A phrase with its blanks still open. The second is for a phrase whose form depends on a count.
  virtual std::string_view wording(std::string_view english) const { return english; }
  virtual std::string_view wording(std::string_view one, std::string_view many,
                                   std::size_t count) const {
    return count == 1 ? one : many;
  }

  std::string say(std::string_view english, Blanks blanks = {}) const {
    return filled(wording(english), blanks, {});
  }
  /// The count is also the value of the blank {count}.
  std::string say_for(std::size_t count, std::string_view one, std::string_view many,
                      Blanks blanks = {}) const {
    return filled(wording(one, many, count), blanks, count);
  }

  /// "a, b and c"; and "a, b or c".
  std::string each_of(std::span<const std::string> items) const {
    return joined(items, N_("{first} and {last}"));
  }
  std::string one_of(std::span<const std::string> items) const {
    return joined(items, N_("{first} or {last}"));
  }

 private:
  static std::string filled(std::string_view wording, Blanks blanks,
                            std::optional<std::size_t> count) {
    return fill_blanks(wording, [&](std::string_view name) -> std::optional<std::string> {
      for (const auto& [own_name, value] : blanks)
        if (own_name == name) return value;
      if (count && name == "count") return std::to_string(*count);
      return std::nullopt;
    });
  }

  std::string joined(std::span<const std::string> items, std::string_view pair) const {
    if (items.size() < 2) return items.empty() ? "" : items[0];
    std::string first = items[0];
    for (const std::string& item : items.subspan(1, items.size() - 2)) first += ", " + item;
    return say(pair, {{"first", first}, {"last", items.back()}});
  }
};

inline const Language& english() {
  static const Language language;
  return language;
}

}  // namespace ninefold
