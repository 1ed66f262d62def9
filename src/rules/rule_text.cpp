// Fills in the words of a kind for one rule, and lists a puzzle's rules for its player.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {
namespace {

/// The fields that a kind's words and label may hold.
class Fields {
 public:
  Fields(const Rule& rule, const Geometry& geometry, const Language& language = english())
      : rule_(rule), geometry_(geometry), language_(language) {}

  std::string fill_in(std::string_view pattern) const {
    return fill_blanks(language_.wording(pattern),
                       [this](std::string_view key) { return std::optional(field(key)); });
  }

 private:
  std::string field(std::string_view key) const {
    if (key == "value") return std::to_string(rule_.value);
    if (key == "first") return name(cell(0));
    if (key == "second") return name(cell(1));
    if (key == "last") return name(cell(SIZE_MAX));
    if (key == "size") return std::to_string(geometry_.size());
    if (key == "middle") return std::to_string((geometry_.size() + 1) / 2);
    if (key == "digits") return fmt::to_string(fmt::join(rule_.digits, "-"));
    if (key == "list")
      return fmt::to_string(fmt::join(rule_.digits, geometry_.size() > 9 ? " " : ""));
    if (key == "choices") return language_.one_of(texts_of(rule_.digits, fmt::to_string<int>));
    if (key == "pattern") return rule_.pattern;
    if (key == "called")
      return rule_.name.empty() ? "" : " " + language_.say("\"{name}\"", {{"name", rule_.name}});
    if (key == "line") return about_line(N_("row {number}"), N_("column {number}"));
    if (key == "side")
      return cell(0).index < cell(1).index
                 ? about_line(N_("left of row {number}"), N_("above column {number}"))
                 : about_line(N_("right of row {number}"), N_("below column {number}"));
    if (key == "pairs") return pairs();
    if (key == "counts") return counts();
    if (key == "terms") return terms();
    if (key == "classes") return classes();
    if (key == "start") return first_cell_under(rule_);
    return parts(key == "alternatives" ? N_("{first}; or {last}") : N_("{first} and {last}"));
  }

  Cell cell(std::size_t i) const {
    return Cell(rule_.cells.empty() ? 0 : rule_.cells[std::min(i, rule_.cells.size() - 1)]);
  }
  std::string name(Cell at) const { return name_of(at, geometry_, language_); }

  /// One of two phrases, as the rule's cells lie along a row or along a column.
  std::string about_line(std::string_view of_row, std::string_view of_column) const {
    const bool is_row = geometry_.row(cell(0)) == geometry_.row(cell(1));
    const int number = 1 + (is_row ? geometry_.row(cell(0)) : geometry_.column(cell(0)));
    return language_.say(is_row ? of_row : of_column, {{"number", std::to_string(number)}});
  }

  /// "1-3, 3-1"; or "any but 1-2, 2-1" if that is shorter.
  std::string pairs() const {
    const int size = geometry_.size();
    std::vector<bool> is_allowed(static_cast<std::size_t>(size) * size);
    for (std::size_t i = 1; i < rule_.digits.size(); i += 2)
      is_allowed[(rule_.digits[i - 1] - 1) * size + rule_.digits[i] - 1] = true;
    std::array<std::vector<std::string>, 2> lists;
    for (int i = 0; i < size * size; ++i)
      lists[is_allowed[i] ? 1 : 0].push_back(fmt::format("{}-{}", i / size + 1, i % size + 1));
    if (lists[0].empty()) return language_.say("anything");
    if (lists[1].empty()) return language_.say("nothing");
    return lists[0].size() < lists[1].size()
               ? language_.say("anything but {pairs}", {{"pairs", language_.one_of(lists[0])}})
               : language_.one_of(lists[1]);
  }

  /// "2312" for two 3s and one 2.
  std::string counts() const {
    std::string text;
    for (std::size_t i = 0; i < std::min(rule_.numbers.size(), rule_.digits.size()); ++i)
      text += fmt::format("{}{}", rule_.numbers[i], rule_.digits[i]);
    return text;
  }

  /// "r1c1 + r1c2 - 2 * r1c3"
  std::string terms() const {
    std::string text;
    for (std::size_t i = 0; i < rule_.cells.size(); ++i) {
      const std::int64_t weight = i < rule_.numbers.size() ? rule_.numbers[i] : 1;
      text += weight < 0 ? (i == 0 ? "-" : " - ") : (i == 0 ? "" : " + ");
      if (std::abs(weight) != 1) text += fmt::format("{} * ", std::abs(weight));
      text += name(cell(i));
    }
    return text;
  }

  /// "1/4/7, 2/5/8 and 3/6/9"
  std::string classes() const {
    std::map<int, std::vector<int>> members;
    for (int digit = 1; digit <= geometry_.size(); ++digit)
      members[kind_of(rule_).class_of(digit, rule_, geometry_.size())].push_back(digit);
    return language_.each_of(texts_of(
        members, [](const auto& one) { return fmt::to_string(fmt::join(one.second, "/")); }));
  }

  std::string first_cell_under(const Rule& rule) const {
    if (!rule.parts.empty()) return first_cell_under(rule.parts[0]);
    return name(Cell(rule.cells.empty() ? 0 : rule.cells[0]));
  }

  /// Parts are not drawn, so their words must give their cells, and what a letter would stand for.
  std::string part_in_words(const Rule& part) const {
    const Layout layout = kind_of(part).layout;
    if (layout == Layout::nest)
      return "(" + Fields(part, geometry_, language_).fill_in(kind_of(part).look.label) + ")";
    std::string text = name_of(part, geometry_, language_);
    if (part.cells.size() > 2 && layout != Layout::outside && layout != Layout::corner) {
      const auto named = [this](int at) { return name(Cell(at)); };
      text = language_.say(
          "{rule} over {cells}",
          {{"rule", text}, {"cells", language_.each_of(texts_of(part.cells, named))}});
    }
    if (kind_of(part).look.is_lettered) text += " [" + meaning_of(part, geometry_, language_) + "]";
    return text;
  }

  std::string parts(std::string_view joint) const {
    const std::string between = language_.say(joint, {{"first", ""}, {"last", ""}});
    return fmt::to_string(fmt::join(
        texts_of(rule_.parts, [this](const Rule& part) { return part_in_words(part); }), between));
  }

  const Rule& rule_;
  const Geometry& geometry_;
  const Language& language_;
};

std::pair<Words, Look> words_and_look(const Rule& rule) {
  const Kind& kind = kind_of(rule);
  std::pair both = {kind.words, kind.look};
  if (kind.vary != nullptr) kind.vary(rule, both.first, both.second);
  return both;
}

Words words_of(const Rule& rule) { return words_and_look(rule).first; }

void add_sentence(RuleSentence sentence, std::vector<RuleSentence>& sentences) {
  if (std::none_of(sentences.begin(), sentences.end(),
                   [&](const RuleSentence& other) { return other.text == sentence.text; }))
    sentences.push_back(std::move(sentence));
}

void add_meanings_of_parts(const Rule& rule, const Geometry& geometry, const Language& language,
                           std::vector<RuleSentence>& sentences) {
  for (const Rule& part : rule.parts) {
    add_meanings_of_parts(part, geometry, language, sentences);
    if (part.parts.empty() && !kind_of(part).look.is_lettered &&
        !kind_of(part).words.meaning.starts_with('{'))
      add_sentence({meaning_of(part, geometry, language)}, sentences);
  }
}

}  // namespace

std::string name_of(Cell cell, const Geometry& geometry, const Language& language) {
  if (&language == &english()) return geometry.name(cell);  // a path names thousands of cells
  return language.say("r{row}c{column}", {{"row", std::to_string(geometry.row(cell) + 1)},
                                          {"column", std::to_string(geometry.column(cell) + 1)}});
}

std::string name_of(const Rule& rule, const Geometry& geometry, const Language& language) {
  return Fields(rule, geometry, language).fill_in(words_of(rule).name);
}

std::string meaning_of(const Rule& rule, const Geometry& geometry, const Language& language) {
  return Fields(rule, geometry, language).fill_in(words_of(rule).meaning);
}

std::string insight_of(const Rule& rule, const Geometry& geometry) {
  return Fields(rule, geometry).fill_in(words_of(rule).insight);
}

Look look_of(const Rule& rule) { return words_and_look(rule).second; }

std::string label_of(const Rule& rule, const Geometry& geometry) {
  return Fields(rule, geometry).fill_in(look_of(rule).label);
}

std::string name_of(const Group& group, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  const Rule& rule = puzzle.rules[group.rule];
  const std::string_view house = words_of(rule).house;
  return house.empty() ? name_of(rule, geometry)
                       : fmt::format("{} {}", house, geometry.name(Cell(group.cells[0])));
}

std::vector<Way> ways_of_pointer(int pointer, std::span<const int> house, int digit,
                                 const Puzzle& puzzle) {
  std::vector<Way> ways;
  for (int place = 1; const int cell : house) {
    ways.push_back({fmt::format("{} with the {} in {}", symbol_of(place, puzzle),
                                symbol_of(digit, puzzle), Geometry(puzzle.shape).name(Cell(cell))),
                    {{pointer, bit_of(place)}, {cell, bit_of(digit)}}});
    ++place;
  }
  return ways;
}

std::string kinds_in(const Puzzle& puzzle) {
  std::vector<std::string_view> ids;
  bool has_regions = puzzle.shape.has_boxes();
  for (const Rule& rule : puzzle.rules) {
    has_regions |= kind_of(rule).layout == Layout::region;
    if (std::find(ids.begin(), ids.end(), kind_of(rule).id) == ids.end())
      ids.push_back(kind_of(rule).id);
  }
  if (!has_regions) ids.insert(ids.begin(), "no boxes");
  return fmt::to_string(fmt::join(ids, ", "));
}

std::string letter_at(std::size_t number) {
  return static_cast<char>('a' + number % 26) + (number < 26 ? "" : std::to_string(number / 26));
}

std::vector<std::string> letters_of(const Puzzle& puzzle) {
  // Lines that mean the same share a letter. Other rules have one each, which joins their cells.
  const auto is_alike = [](const Rule& a, const Rule& b) {
    return kind_of(a).layout == Layout::line && a.kind == b.kind && a.digits == b.digits &&
           a.pattern == b.pattern && a.name == b.name;
  };
  std::vector<const Rule*> lettered;
  std::vector<std::string> letters;
  for (const Rule& rule : puzzle.rules) {
    std::string& letter = letters.emplace_back();
    if (!kind_of(rule).look.is_lettered) continue;
    const auto alike = std::find_if(lettered.begin(), lettered.end(),
                                    [&](const Rule* other) { return is_alike(rule, *other); });
    letter = letter_at(alike - lettered.begin());
    if (alike == lettered.end()) lettered.push_back(&rule);
  }
  return letters;
}

std::vector<RuleSentence> rule_sentences(const Puzzle& puzzle, const Language& language) {
  const Geometry geometry(puzzle.shape);
  std::vector<RuleSentence> sentences = {{language.say(
      puzzle.shape.has_boxes() ? N_("Each row, column and box holds {first} to {last} once.")
                               : N_("Each row and column holds {first} to {last} once."),
      {{"first", symbol_of(1, puzzle)}, {"last", symbol_of(geometry.size(), puzzle)}})}};
  if (puzzle.alphabet.size() > 9 && puzzle.alphabet[9] == 'A' && !puzzle.rules.empty())
    sentences[0].text += " " + language.say("A counts as 10.");
  const std::vector<std::string> letters = letters_of(puzzle);
  std::map<Rule::Kind, std::string_view> remarks;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const Rule& rule = puzzle.rules[i];
    const Kind& kind = kind_of(rule);
    std::string text = meaning_of(rule, geometry, language);
    if (kind.remark != nullptr && !remarks.contains(rule.kind))
      remarks[rule.kind] = kind.remark(puzzle);
    if (!remarks[rule.kind].empty()) text += " " + language.say(remarks[rule.kind]);
    if (kind.layout == Layout::line && !letters[i].empty()) text.insert(0, letters[i] + ": ");
    add_sentence({std::move(text), &rule}, sentences);
  }
  for (const Rule& rule : puzzle.rules) add_meanings_of_parts(rule, geometry, language, sentences);
  return sentences;
}

std::string rules_in_words(const Puzzle& puzzle) {
  std::string text;
  for (const RuleSentence& sentence : rule_sentences(puzzle))
    text += (text.empty() ? "" : "\n") + sentence.text;
  return text;
}

}  // namespace ninefold::rules
