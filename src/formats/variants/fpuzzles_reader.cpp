// The rule keys of f-puzzles, as Rangsk's importer gives them their meaning.
#include <fmt/core.h>

#include <set>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kKeysWithoutRules =
    "size grid title author ruleset solution highlightConflicts disabledlogic "
    "truecandidatesoptions successMessage metadata line text circle rectangle cage fogofwar "
    "foglight triggereffect";

class FpuzzlesRules {
 public:
  FpuzzlesRules(const Json& object, Record& record)
      : object_(object),
        record_(record),
        puzzle_(record.position.puzzle),
        size_(puzzle_.shape.size()) {}

  void read() {
    for (const auto& item : object_.items()) {
      const std::string& key = item.key();
      if (!is_set(item.value()) || is_among(key, kKeysWithoutRules) || key == "negative" ||
          key == "nonconsecutive")
        continue;
      read_key(key, item.value());
    }
    read_bans();
    recognise_groups(puzzle_);
  }

 private:
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }
  std::vector<int> cells_in(const Json& item, const char* key = "cells") const {
    return cells_named(member(item, key), size_);
  }

  void read_key(const std::string& key, const Json& value) {
    const std::vector<Spelled> known = spelled_as(&rules::Spellings::fpuzzles, key);
    if (known.empty()) {
      record_.unread.emplace_back(unknown_rule(key).what());
      return;
    }
    if (key == "disjointgroups") return add_disjoint_by_regions(puzzle_);
    const Rule::Kind kind = known[0].kind;
    if (rules::kind_of(kind).layout == rules::Layout::grid)
      return add({kind, {}, known[0].spelling.value});
    std::vector<int> marked;
    for (std::size_t i = 0; i < items_of(value, key).size(); ++i)
      within(fmt::format("item {} of `{}`", i + 1, key), [&] {
        if (!value[i].is_object()) throw Error("it must be an object");
        read_item(known, value[i], marked);
      });
    add_marked(puzzle_, kind, marked);
  }

  void read_item(std::span<const Spelled> known, const Json& item, std::vector<int>& marked) {
    const Rule::Kind kind = known[0].kind;
    const Json& value = member(item, "value");
    using enum rules::Layout;
    switch (rules::kind_of(kind).layout) {
      case cell:
      case neighbours:
        for (const int one : cells_named(
                 item.contains("cells") ? item["cells"] : Json::array({required(item, "cell")}),
                 size_))
          marked.push_back(one);
        break;
      case line:
        read_lines(known[0], item);
        break;
      case arrow:
        for (const Json& shaft : items_of(member(item, "lines"), "lines"))
          add_arrow(puzzle_, kind, cells_in(item), cells_named(shaft, size_));
        break;
      case shapes:
        read_shapes(kind, item);
        break;
      case corner:
        read_corner(kind, item);
        break;
      case outside:
      case diagonal:
        if (!text_of(value, "value").empty()) read_outside_clue(kind, item);
        break;
      default:
        read_cells(known, item);
    }
  }

  /// Where a key has several spellings, the item's value is the mark that tells them apart.
  void read_cells(std::span<const Spelled> known, const Json& item) {
    const std::string label = lower_case(text_of(member(item, "value"), "value"));
    const rules::Layout layout = rules::kind_of(known[0].kind).layout;
    // A cage without cells holds one of the puzzle's settings.
    if (layout == rules::Layout::cage && cells_in(item).empty() && any(label, is_letter)) return;
    if (cells_in(item).empty()) throw Error("it has no cells");
    if (known.size() == 1)
      return add({known[0].kind, cells_in(item),
                  layout == rules::Layout::cells
                      ? 0
                      : clue_of(member(item, "value"), known[0].spelling.value)});
    for (const auto& [kind, spelling] : known)
      if (label == lower_case(spelling.rest())) return add({kind, cells_in(item), spelling.value});
    if (!label.empty()) throw unknown_rule("the mark " + label);
  }

  void read_lines(const Spelled& spelled, const Json& item) {
    const int usual = spelled.spelling.value_on(size_);
    const int value = clue_of(member(item, "value"), usual);
    if (value != usual && !spelled.spelling.rest().starts_with("value"))
      throw unknown_rule(fmt::format("{} with the value {}", spelled.spelling.name(), value));
    for (const Json& line : items_of(required(item, "lines"), "lines"))
      add_line(puzzle_, {spelled.kind, cells_named(line, size_), value});
  }

  void read_shapes(Rule::Kind kind, const Json& item) {
    Rule rule = {kind, cells_in(item)};
    if (cells_in(item, "cloneCells").size() != rule.cells.size())
      throw Error("its two shapes differ in size");
    for (const int copy : cells_in(item, "cloneCells")) rule.cells.push_back(copy);
    add(std::move(rule));
  }

  void read_corner(Rule::Kind kind, const Json& item) {
    Rule rule = {kind, cells_in(item), 0, list_at(item, "values", [&](const Json& digit) {
                   return number_of(digit, "values", 1, size_);
                 })};
    std::sort(rule.cells.begin(), rule.cells.end());
    if (!rule.digits.empty()) add(std::move(rule));
  }

  void read_outside_clue(Rule::Kind kind, const Json& item) {
    const std::string place = text_of(required(item, "cell"), "cell");
    const auto [row, column] = place_named(place);
    const auto is_margin = [&](int at) { return at == -1 || at == size_; };
    std::vector<int> ray;
    if (rules::kind_of(kind).layout == rules::Layout::outside) {
      ray = line_seen_from(row, column, size_);
    } else if (const std::string way = lower_case(text_of(member(item, "direction"), "direction"));
               is_among(way, "ul ur dl dr")) {
      const int down = way[0] == 'd' ? 1 : -1;
      const int right = way[1] == 'r' ? 1 : -1;
      ray = ray_from(row + down, column + right, down, right, size_);
    }
    if (ray.empty() || (!is_margin(row) && !is_margin(column)))
      throw Error(quote(place) + " does not point into the grid from outside");
    add({kind, std::move(ray), clue_of(member(item, "value"), 0)});
  }

  /// A dot of either colour lifts both bans. They are on the values that the dots bear.
  void read_bans() {
    const std::vector<int> dots =
        marked_pairs(puzzle_, {Rule::Kind::difference, Rule::Kind::ratio});
    if (is_set(member(object_, "nonconsecutive"))) add({Rule::Kind::nonconsecutive, dots, 1});
    for (const Json& item : items_of(member(object_, "negative"), "negative")) {
      const std::string name = text_of(item, "negative");
      if (name == "xv") {
        add(strict_xv(puzzle_)[0]);
        continue;
      }
      if (name != "ratio" && name != "difference") throw unknown_rule("negative " + name);
      const bool is_ratio = name == "ratio";
      std::set<int> values;
      for (const Rule& rule : puzzle_.rules)
        if (rule.kind == (is_ratio ? Rule::Kind::ratio : Rule::Kind::difference))
          values.insert(rule.value);
      if (values.empty()) values.insert(is_ratio ? 2 : 1);
      for (const int value : values)
        add({is_ratio ? Rule::Kind::no_ratio : Rule::Kind::nonconsecutive, dots, value});
    }
  }

  const Json& object_;
  Record& record_;
  Puzzle& puzzle_;
  int size_;
};

}  // namespace

std::string_view drawn_as(const Spelled& spelled) {
  if (rules::kind_of(spelled.kind).layout == rules::Layout::edge) return {};
  return after(spelled.spelling.rest(), "value ").value_or(spelled.spelling.rest());
}

void read_fpuzzles_rules(const Json& object, Record& record) {
  FpuzzlesRules(object, record).read();
}

}  // namespace ninefold::formats
