#include "formats/variants/mentions.hpp"

#include <array>
#include <utility>

#include "formats/characters.hpp"

namespace ninefold::formats {
namespace {

struct Naming {
  /// Whole words, or two words run together. A `*` stands for any ending.
  std::string_view words;
  std::string_view kinds;
  bool is_other_puzzle = false;
};

constexpr auto kNamings = std::to_array<Naming>({
    {"knight* antiknight*", "antiknight"},
    {"king kings antiking*", "antiking"},
    {"disjoint*", "disjoint extraregion"},
    {"windoku hyper hypersudoku", "windoku extraregion"},
    {"diagonal diagonals sudokux xsudoku", "diagonal littlekiller antiking sum"},
    {"consecutive nonconsecutive", "nonconsecutive difference renban whispers"},
    {"killer* cage cages", "killer littlekiller clone extraregion sum"},
    {"jigsaw* irregular squiggly nonomino*", "jigsaw"},
    {"thermo*", "thermo"},
    {"arrow arrows", "arrow littlekiller maximum minimum"},
    {"sandwich*", "sandwich"},
    {"kropki", "difference ratio noratio nonconsecutive"},
    {"renban*", "renban"},
    {"whisper*", "whispers"},
    {"palindrom*", "palindrome"},
    {"clone*", "clone"},
    {"oddeven evenodd", "odd even"},
    {"xsum*", "xv"},  // as in "digits joined by an X sum to 10"
    {"entrop* modular nabner zipper* lockout skyscraper* fog foglight taxicab", ""},
    {"doubler* liar wrogn norowcol", ""},
    {"samurai gattai twodoku multidoku kenken calcudoku kakuro futoshiki", "", true},
});

/// Calls `visit` with each run of letters. A capital after a small letter starts a new one.
template <class Visit>
void for_each_word(std::string_view text, Visit visit) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    end = start + 1;
    if (!is_letter(text[start])) continue;
    while (end < text.size() && is_letter(text[end]) &&
           !(is_upper(text[end]) && is_lower(text[end - 1])))
      ++end;
    visit(text.substr(start, end - start));
  }
}

/// The note of every line in a list is looked up, so the patterns are kept by their first letter.
const Naming* naming_of(std::string_view word) {
  using Patterns = std::vector<std::pair<std::string_view, const Naming*>>;
  static const auto kByInitial = [] {
    std::array<Patterns, 26> patterns;
    for (const Naming& naming : kNamings)
      for (const std::string_view pattern : words(naming.words))
        patterns[pattern[0] - 'a'].emplace_back(pattern, &naming);
    return patterns;
  }();
  for (const auto& [pattern, naming] : kByInitial[word[0] - 'a'])
    if (pattern.ends_with('*') ? word.starts_with(pattern.substr(0, pattern.size() - 1))
                               : word == pattern)
      return naming;
  return nullptr;
}

}  // namespace

std::vector<Mention> rules_named_in(std::string_view text) {
  std::vector<Mention> mentions;
  std::vector<const Naming*> found;
  std::string last;
  for_each_word(text, [&](std::string_view spelling) {
    std::string word = lower_case(spelling);
    const Naming* naming = naming_of(word);
    const bool is_pair = naming == nullptr && !last.empty() && naming_of(last) == nullptr;
    if (is_pair) naming = naming_of(last += word);
    if (naming != nullptr && !has(found, naming)) {
      found.push_back(naming);
      mentions.push_back({is_pair ? last : word, naming->kinds, naming->is_other_puzzle});
    }
    last = std::move(word);
  });
  return mentions;
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> found;
  for_each_word(name, [&](std::string_view word) { found.push_back(lower_case(word)); });
  return found;
}

}  // namespace ninefold::formats
