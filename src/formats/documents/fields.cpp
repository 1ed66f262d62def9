#include "formats/documents/fields.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/documents/json_grids.hpp"
#include "formats/documents/packed_values.hpp"
#include "formats/variants/maps.hpp"
#include "formats/variants/mentions.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

using Counts = Leftover::Counts;

constexpr std::string_view kRegionWords =
    "region regions area areas zone zones jigsaw layout groups boxes blocks";
constexpr std::string_view kRuleWords =
    "rule rules ruleset ruletype variant variants variation constraint constraints restrictions";
/// What a field about rules holds when it asks for no more than the classic ones.
constexpr std::string_view kClassicWords =
    "classic standard normal regular vanilla basic plain default traditional sudoku rules apply "
    "none no off false null nan row rows col cols column columns box boxes block blocks and";
/// Fields that tell how a puzzle was made, rated or played, whatever form their values have.
constexpr std::string_view kHarmlessWords =
    "id ids uid uuid hash seed date created updated time times timer stats statistics score "
    "scores rating ratings difficulty symmetry symmetric symmetrical unique minimal valid success "
    "ok solved solvable completed solution solutions answer answers history moves undo redo steps "
    "path hint hints technique techniques strategies errors mistakes selected comments size "
    "dimensions version";
/// A player's notes say nothing about a puzzle with one solution, but a Sukaku has nothing else.
constexpr std::string_view kNoteWords = "notes candidates marks pencil pencilmarks";

bool is_classic(const Json& value) {
  if (!is_set(value)) return true;
  if (value.is_array()) return all(value, is_classic);
  if (value.is_object())
    return all(value.items(), [](const auto& item) {
      return !is_set(item.value()) || (is_classic(item.key()) && item.value() == Json(true));
    });
  if (!value.is_string()) return false;
  const std::string text = lower_case(value.get_ref<const std::string&>());
  return all(words(text, " ,;._-+/"), [](std::string_view word) {
    const std::vector<std::string_view> sides = split(word, "x");
    return is_among(word, kClassicWords) || word == "0" ||
           (sides.size() == 2 && all(sides, to_number));
  });
}

/// The kinds of rule that a text names, if it names just one.
std::string_view kinds_named_in(std::string_view text) {
  const std::vector<Mention> mentions = rules_named_in(text);
  return mentions.size() == 1 ? mentions[0].kinds : "";
}

void add_rule_leftovers(std::string_view name, const Json& value, Leftovers& leftovers) {
  if (value.is_array() && all(value, [](const Json& item) { return item.is_string(); })) {
    for (const Json& item : value) add_rule_leftovers(name, item, leftovers);
  } else if (is_prose_text(value) && !is_classic(value)) {
    for (Leftover& leftover : leftovers_in_text(quote(name), value.get<std::string>()))
      leftovers.push_back({std::move(leftover.sentence), Counts::always, leftover.kinds});
    leftovers.push_back(
        {fmt::format("the words under {} may hold a rule", quote(name)), Counts::unless_unique});
  } else if (!is_classic(value)) {
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    leftovers.push_back({fmt::format("the rule under {}{} is not read", quote(name),
                                     text.empty() ? "" : ", " + quote(text) + ","),
                         Counts::always, kinds_named_in(fmt::format("{} {}", name, text))});
  }
}

void add_text_leftovers(std::string_view name, const Json& value, Leftovers& leftovers) {
  const auto& text = value.get_ref<const std::string&>();
  if (has_word(name, "type kind mode") && lower_case(text) == "x")
    return add_rule_leftovers(name, "sudoku x", leftovers);
  for (Leftover& leftover : leftovers_in_text(quote(name), text))
    leftovers.push_back(std::move(leftover));
  if (holds_cells(value) && text.size() > Shape::kMaxSize)
    leftovers.push_back(
        {fmt::format("the cells under {} are not read", quote(name)), Counts::unless_unique});
}

}  // namespace

bool has_word(std::string_view name, std::string_view list) {
  return any_word_of_name(name, [&](std::string_view word) { return is_among(word, list); });
}

bool names_regions(std::string_view name) { return has_word(name, kRegionWords); }

bool names_rules(std::string_view name) {
  return names_regions(name) || has_word(name, kRuleWords) || !rules_named_in(name).empty();
}

void add_leftovers(std::string_view name, const Json& value, Leftovers& leftovers) {
  constexpr std::size_t kMostLeftovers = 64;
  if (leftovers.size() >= kMostLeftovers) return;
  const auto add = [&](Counts counts) {
    leftovers.push_back(
        {fmt::format("{} is not read, and may hold a rule", quote(name)), counts, ""});
  };
  if (value == false && has_word(name, "box boxes blocks")) return add(Counts::always);
  if (!is_set(value)) return;
  if (has_word(name, kRuleWords) || !rules_named_in(name).empty())
    return add_rule_leftovers(name, value, leftovers);
  if (value.is_number() || has_word(name, kHarmlessWords)) return;
  if (value.is_string()) return add_text_leftovers(name, value, leftovers);
  if (value.is_boolean() || has_word(name, kNoteWords)) return add(Counts::unless_unique);
  if (value.is_object()) {
    for (const auto& item : value.items()) add_leftovers(item.key(), item.value(), leftovers);
  } else if (!holds_cells(value) && all(value, [](const Json& item) { return item.is_string(); })) {
    for (const Json& item : value) add_text_leftovers(name, item, leftovers);
    // Short texts with a number in them may be places, such as r1c2 or B7.
    if (count(value, [](const Json& item) {
          return any(item.get_ref<const std::string&>(), is_digit);
        }) > 1)
      add(Counts::if_several);
  } else {
    add(Counts::always);
  }
}

void note_named_rules(const Json& object, std::string_view read, Record& record) {
  Leftovers leftovers;
  for (const auto& [key, value] : object.items())
    if (names_rules(key) && !is_among(key, read)) take_rule_field(key, value, record, leftovers);
  for (Leftover& leftover : leftovers) record.unread.push_back(std::move(leftover.sentence));
}

bool take_rule_field(std::string_view name, const Json& value, Record& record,
                     Leftovers& leftovers) {
  Puzzle& puzzle = record.position.puzzle;
  if (is_prose_text(value) && has_word(name, "rules ruleset instructions")) {
    set_about(record.about, "rules", text_of(value, name));
    return true;
  }
  if ((value.is_array() || value.is_string() || is_packed_grid(value)) && names_regions(name) &&
      puzzle.is_classic()) {
    try {
      const CellTexts labels = cells_in_grid(value);
      if (labels.size() == puzzle.givens.size() && is_region_map(labels)) {
        set_regions(puzzle, labels);
        return true;
      }
    } catch (const Error&) {  // NOLINT(*-empty-catch): what is no map is a leftover
    }
  }
  add_leftovers(name, value, leftovers);
  return false;
}

}  // namespace ninefold::formats
