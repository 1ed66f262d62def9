// The rule keys of f-puzzles, as Rangsk's importer gives them their meaning.
#include <fmt/core.h>

#include <set>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"
#include "formats/variants/fpuzzles_keys.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kKeysWithoutRules =
    "size grid title author ruleset solution highlightConflicts disabledlogic "
    "truecandidatesoptions successMessage metadata";
constexpr std::string_view kDrawings = "line text circle rectangle cage";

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
      if (!is_set(item.value()) || has(words(kKeysWithoutRules), key) ||
          has(words(kDrawings), key) || key == "negative" || key == "nonconsecutive")
        continue;
      read_key(key, item.value());
    }
    read_bans();
    recognise_groups(puzzle_);
    note_drawings();
  }

 private:
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }
  std::vector<int> cells(const Json& item, const char* key = "cells") const {
    return cells_named(member(item, key), size_);
  }
  int cell(const Json& item) const {
    return cell_named(text_of(required(item, "cell"), "cell"), size_);
  }

  void read_key(const std::string& key, const Json& value) {
    const auto* const plain = std::find_if(kFpuzzlesKeys.begin(), kFpuzzlesKeys.end(),
                                           [&](const FpuzzlesKey& one) { return one.name == key; });
    if (plain == kFpuzzlesKeys.end() &&
        !has(words("maximum minimum arrow xv clone littlekillersum sandwichsum quadruple"), key)) {
      record_.unread.emplace_back(unknown_rule(key).what());
      return;
    }
    if (key == "disjointgroups") return add_disjoint_by_regions(puzzle_);
    if (plain != kFpuzzlesKeys.end() && plain->form == FpuzzlesForm::flag) {
      add({plain->kind, {}, plain->value});
      return;
    }
    std::vector<int> marked;
    for (std::size_t i = 0; i < items_of(value, key).size(); ++i)
      within(fmt::format("item {} of `{}`", i + 1, key), [&] {
        if (!value[i].is_object()) throw Error("it must be an object");
        if (plain != kFpuzzlesKeys.end()) {
          read_plain(*plain, value[i]);
        } else if (key == "maximum" || key == "minimum") {
          marked.push_back(cell(value[i]));
        } else {
          read_special(key, value[i]);
        }
      });
    add_fortress(puzzle_, key == "maximum" ? Rule::Kind::maximum : Rule::Kind::minimum,
                 rules::without_repeats(marked));
  }

  void read_plain(const FpuzzlesKey& key, const Json& item) {
    if (key.form == FpuzzlesForm::cell) {
      add({key.kind, {cell(item)}});
    } else if (key.form == FpuzzlesForm::cells) {
      // A cage without cells holds one of the puzzle's settings.
      if (key.kind == Rule::Kind::killer && cells(item).empty() &&
          any(text_of(member(item, "value"), "value"), is_letter))
        return;
      if (cells(item).empty()) throw Error("it has no cells");
      add({key.kind, cells(item),
           key.kind == Rule::Kind::extra_region ? 0 : clue_of(member(item, "value"), key.value)});
    } else {
      const int value =
          key.kind == Rule::Kind::whispers ? clue_of(member(item, "value"), (size_ + 1) / 2) : 0;
      // A line with nothing on it, such as a bulb alone, says nothing.
      for (const Json& line : items_of(required(item, "lines"), "lines"))
        if (std::ssize(cells_named(line, size_)) >= rules::kind_of(key.kind).fewest_cells)
          add({key.kind, cells_named(line, size_), value});
    }
  }

  void read_special(const std::string& key, const Json& item) {
    const Json& value = member(item, "value");
    if (key == "arrow") {
      read_arrow(item);
    } else if (key == "xv") {
      const std::string mark = lower_case(text_of(value, "value"));
      if (mark != "x" && mark != "v" && !mark.empty()) throw unknown_rule("the mark " + mark);
      if (!mark.empty()) add({Rule::Kind::xv, cells(item), mark == "x" ? 10 : 5});
    } else if (key == "clone") {
      Rule rule = {Rule::Kind::clone, cells(item)};
      if (cells(item, "cloneCells").size() != rule.cells.size())
        throw Error("its two shapes differ in size");
      for (const int copy : cells(item, "cloneCells")) rule.cells.push_back(copy);
      add(std::move(rule));
    } else if (key == "quadruple") {
      Rule rule = {Rule::Kind::quadruple, cells(item), 0,
                   list_at(item, "values", [&](const Json& digit) {
                     return number_of(digit, "values", 1, size_);
                   })};
      std::sort(rule.cells.begin(), rule.cells.end());
      if (!rule.digits.empty()) add(std::move(rule));
    } else if (!text_of(value, "value").empty()) {
      read_outside_clue(key == "sandwichsum", item);
    }
  }

  void read_arrow(const Json& item) {
    std::vector<int> circle = cells(item);
    std::sort(circle.begin(), circle.end());
    for (const Json& line : items_of(member(item, "lines"), "lines")) {
      const std::vector<int> shaft = cells_named(line, size_);
      if (shaft.size() < 2) continue;
      if (!has(circle, shaft[0])) throw Error("its line does not start in its circle");
      Rule rule = {Rule::Kind::arrow, circle, static_cast<int>(circle.size())};
      rule.cells.insert(rule.cells.end(), shaft.begin() + 1, shaft.end());
      add(std::move(rule));
    }
  }

  void read_outside_clue(bool is_sandwich, const Json& item) {
    const std::string place = text_of(required(item, "cell"), "cell");
    const std::vector<std::string_view> parts = words(place, "rRcC");
    const auto line = [&](std::size_t i) {
      return parts.size() == 2 ? std::clamp(to_number(parts[i]).value_or(-9), -9, 99) - 1 : -9;
    };
    const auto is_margin = [&](int at) { return at == -1 || at == size_; };
    const int row = line(0);
    const int column = line(1);
    std::vector<int> ray;
    if (is_sandwich) {
      ray = is_margin(row) ? ray_from(0, column, 1, 0, size_) : ray_from(row, 0, 0, 1, size_);
    } else if (const std::string way = lower_case(text_of(member(item, "direction"), "direction"));
               has(words("ul ur dl dr"), way)) {
      const int down = way[0] == 'd' ? 1 : -1;
      const int right = way[1] == 'r' ? 1 : -1;
      ray = ray_from(row + down, column + right, down, right, size_);
    }
    if (ray.empty() || (!is_margin(row) && !is_margin(column)))
      throw Error(quote(place) + " does not point into the grid from outside");
    add({is_sandwich ? Rule::Kind::sandwich : Rule::Kind::little_killer, std::move(ray),
         clue_of(member(item, "value"), 0)});
  }

  /// A dot of either colour lifts both bans. They are on the values that the dots bear.
  void read_bans() {
    const std::vector<int> dots =
        marked_pairs(puzzle_, {Rule::Kind::difference, Rule::Kind::ratio});
    if (is_set(member(object_, "nonconsecutive"))) add({Rule::Kind::nonconsecutive, dots, 1});
    for (const Json& item : items_of(member(object_, "negative"), "negative")) {
      const std::string name = text_of(item, "negative");
      if (name == "xv") {
        add({Rule::Kind::no_xv, marked_pairs(puzzle_, {Rule::Kind::xv})});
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

  /// A line or cage over cells that all have rules is taken for a picture of those.
  void note_drawings() {
    std::vector<std::string> unexplained;
    std::set<std::string> ruled;
    for (const Rule& rule : puzzle_.rules)
      for (const int at : rule.cells) ruled.insert(Geometry(puzzle_.shape).name(Cell(at)));
    const auto is_ruled = [&](const Json& names) {
      return names.is_array() && all(names, [&](const Json& name) {
               return name.is_string() && ruled.contains(lower_case(name.get<std::string>()));
             });
    };
    for (const std::string_view key : words(kDrawings)) {
      const int drawn = count(items_of(member(object_, key), key), [&](const Json& item) {
        if (key == "line") return !all(member(item, "lines"), is_ruled) || !has_line_rule();
        return is_set(member(item, "cells")) &&
               (key != "cage" || is_set(member(item, "value")) || !is_ruled(item["cells"]));
      });
      if (drawn > 0) unexplained.push_back(counted(drawn, key));
    }
    if (!unexplained.empty()) record_.unread.push_back(unread_drawings(listing(unexplained)));
  }

  bool has_line_rule() const {
    return any(kFpuzzlesKeys, [&](const FpuzzlesKey& key) {
      return !key.drawn_as.empty() && is_set(member(object_, key.name));
    });
  }

  const Json& object_;
  Record& record_;
  Puzzle& puzzle_;
  int size_;
};

}  // namespace

void read_fpuzzles_rules(const Json& object, Record& record) {
  FpuzzlesRules(object, record).read();
}

}  // namespace ninefold::formats
