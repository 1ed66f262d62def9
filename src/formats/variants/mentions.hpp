// The words by which people name the rules of variants, in a title, a key or a text of rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/characters.hpp"

namespace ninefold::formats {

struct Mention {
  /// The name as it was found, in lower case.
  std::string word;
  /// The ids of the kinds of rule that are told in such words, with spaces between them. The first
  /// is the one that is meant. It is empty for a rule that Ninefold does not have.
  std::string_view kinds;
  /// Whether the word names another sort of puzzle, of which a grid by itself is at best a part.
  bool is_other_puzzle = false;
};

/// One mention for each rule that the text names.
std::vector<Mention> rules_named_in(std::string_view text);

/// The name of a rule or puzzle in a text whose words run together, such as an address in lower
/// case; empty if there is none.
std::string_view variant_named_within(std::string_view text);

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

/// The words of a key such as `ruleType` or `box_width`, in lower case.
std::vector<std::string> words_of_name(std::string_view name);
/// Whether one of those words passes the test. It builds no list, as every key is asked about.
template <class Test>
bool any_word_of_name(std::string_view name, Test test) {
  bool passes = false;
  for_each_word(name, [&](std::string_view word) { passes = passes || test(lower_case(word)); });
  return passes;
}

}  // namespace ninefold::formats
