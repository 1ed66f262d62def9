#include "formats/variants/mentions.hpp"

#include <array>
#include <utility>

#include "formats/characters.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

/// Whole words, or two words run together. A `*` stands for any ending.
constexpr std::string_view kUnknownRules = "doubler* liar wrogn norowcol";
constexpr std::string_view kOtherPuzzles =
    "samurai gattai twodoku multidoku kenken calcudoku kakuro futoshiki str8ts";

struct Naming {
  std::string_view pattern;
  /// As in Mention.
  std::string kinds = {};
  bool is_other_puzzle = false;

  std::string_view stem() const { return trim(pattern, "*"); }
};

/// The note of every line in a list is looked up, so the namings are kept by their first letter.
using Namings = std::array<std::vector<Naming>, 26>;

Namings list_namings() {
  Namings namings;
  const auto naming_for = [&](std::string_view pattern) -> Naming& {
    std::vector<Naming>& alike = namings[pattern[0] - 'a'];
    const auto known = std::find_if(alike.begin(), alike.end(),
                                    [&](const Naming& one) { return one.pattern == pattern; });
    return known == alike.end() ? alike.emplace_back(Naming{pattern}) : *known;
  };
  for (const auto list : {&rules::Spellings::names, &rules::Spellings::borrows})
    for (const Rule::Kind kind : rules::all_kinds())
      for (const std::string_view pattern : words(rules::kind_of(kind).spellings.*list)) {
        std::string& kinds = naming_for(pattern).kinds;
        kinds.append(kinds.empty() ? "" : " ").append(rules::kind_of(kind).id);
      }
  for (const std::string_view pattern : words(kUnknownRules)) naming_for(pattern);
  for (const std::string_view pattern : words(kOtherPuzzles))
    naming_for(pattern).is_other_puzzle = true;
  return namings;
}

const Namings& all_namings() {
  static const Namings kNamings = list_namings();
  return kNamings;
}

const Naming* naming_of(std::string_view word) {
  for (const Naming& naming : all_namings()[word[0] - 'a'])
    if (naming.pattern.ends_with('*') ? word.starts_with(naming.stem()) : word == naming.pattern)
      return &naming;
  return nullptr;
}

}  // namespace

std::vector<Mention> rules_named_in(std::string_view text) {
  std::vector<Mention> mentions;
  std::string last;
  for_each_word(text, [&](std::string_view spelling) {
    std::string word = lower_case(spelling);
    const Naming* naming = naming_of(word);
    const bool is_pair = naming == nullptr && !last.empty() && naming_of(last) == nullptr;
    if (is_pair) naming = naming_of(last += word);
    const auto names_the_same = [&](const Mention& other) {
      return other.is_other_puzzle == naming->is_other_puzzle &&
             other.kinds.substr(0, other.kinds.find(' ')) ==
                 naming->kinds.substr(0, naming->kinds.find(' '));
    };
    if (naming != nullptr && !any(mentions, names_the_same))
      mentions.push_back({is_pair ? last : word, naming->kinds, naming->is_other_puzzle});
    last = std::move(word);
  });
  return mentions;
}

std::string_view variant_named_within(std::string_view text) {
  for (const std::vector<Naming>& alike : all_namings())
    for (const Naming& naming : alike) {
      // A short word is too often a part of another, as "king" is.
      const bool is_telling =
          naming.pattern.ends_with('*') || naming.pattern.size() > 5 || naming.pattern == "hyper";
      if (is_telling && contains(text, naming.stem())) return naming.stem();
    }
  return {};
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> found;
  for_each_word(name, [&](std::string_view word) { found.push_back(lower_case(word)); });
  return found;
}

}  // namespace ninefold::formats
