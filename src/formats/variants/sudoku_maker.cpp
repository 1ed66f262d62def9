// Sudoku Maker's JSON. A kind's spelling is the number of its type, and then a key that must be
// set.
//
// On a grid W wide, a cell is rW + c, a corner r(W + 1) + c, and a place outside the grid
// (r + 1)(W + 2) + c + 1. An edge is (2r)W + c to the left of a cell, and (2r + 1)W + c below it.
#include <fmt/core.h>

#include <map>
#include <set>

#include "formats/characters.hpp"
#include "formats/drawings/drawings.hpp"
#include "formats/text/symbols.hpp"

namespace ninefold::formats {
namespace {

enum MakerType : std::uint16_t {
  kGivens = 0,
  kRegions = 1,
  kScript = 1000,
  kFirstCosmetic = 2000,
  kRowsAndColumns = 2003,
  kFogLights = 4000,
  kFogTriggers = 4001,
};

constexpr std::string_view kConstraintKeys =
    "type name style disabled cells lines thermometers cages clues groups bulbsWithArrows slow "
    "minDifference negative "
    "overrideNegativeDifferences overrideNegativeRatios";

int maker_size(const Json& puzzle) {
  const std::size_t cells = items_of(required(puzzle, "cells"), "cells").size();
  const int size = side_of(cells);
  const auto differs = [&](const char* key, int usual) {
    return puzzle.contains(key) && puzzle[key] != usual;
  };
  if (static_cast<std::size_t>(size) * size != cells || differs("width", size) ||
      differs("height", size) || differs("size", size))
    throw unknown_rule("a grid that is not square");
  if (size < 4 || size > Rule::kMaxSize) throw Error("the grid must be from 4×4 to 16×16");
  if (differs("minDigit", 1) || differs("maxDigit", size))
    throw unknown_rule("another range of digits");
  return size;
}

class MakerReader {
 public:
  explicit MakerReader(const Json& puzzle) : source_(puzzle), size_(maker_size(puzzle)) {
    puzzle_ = Puzzle::blank(Shape::without_boxes(size_));
  }

  Record read() {
    std::vector<const Json*> constraints;
    for (const Json& constraint : items_of(required(source_, "constraints"), "constraints"))
      if (!is_set(member(constraint, "disabled"))) constraints.push_back(&constraint);
    const auto first_of = [&](int type) -> const Json* {
      const auto found = std::find_if(constraints.begin(), constraints.end(), [&](const Json* one) {
        return member(*one, "type") == type;
      });
      return found == constraints.end() ? nullptr : *found;
    };
    if (member(source_, "type") == "custom" && first_of(kRowsAndColumns) == nullptr)
      throw UnknownRule(
          "in this custom puzzle, rows and columns may repeat digits, which is not Sudoku");
    if (const Json* const regions = first_of(kRegions)) read_regions(*regions);
    read_cells(first_of(kGivens) != nullptr);
    for (const Json* const constraint : constraints)
      within(fmt::format("constraint {}", constraint - &source_["constraints"][0] + 1), [&] {
        if (constraint != first_of(kRegions)) read_constraint(*constraint);
      });
    for (const auto& [mark, constraint] : negatives_) add_bans(mark, *constraint, constraints);
    recognise_groups(puzzle_);
    if (has_drawings_)
      record_.unread.push_back(unread_drawings("cosmetic lines, cages or symbols"));
    for (const auto& [key, name] :
         {std::pair{"title", "name"}, {"author", "author"}, {"rules", "comment"}})
      set_about(record_.about, key, text_of(member(source_, name), name));
    return settled(std::move(record_));
  }

 private:
  std::vector<int> cells_in(const Json& object, const char* key = "cells") const {
    return cells_numbered(member(object, key), size_);
  }
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }

  void read_regions(const Json& constraint) {
    set_regions(puzzle_, list_at(constraint, "regions", [](const Json& region) {
                  return region.is_number() && region >= 0 ? region.dump() : "";
                }));
  }

  /// Digits that fill the grid are the setter's solution. Fewer are entries.
  void read_cells(bool has_givens) {
    Grid values;
    for (const Json& cell : source_["cells"]) {
      values.push_back(is_set(member(cell, "value")) ? number_of(cell["value"], "value", 1, size_)
                                                     : 0);
      if (has_givens && is_set(member(cell, "given")))
        puzzle_.givens[values.size() - 1] = values.back();
    }
    if (!has(values, 0)) return offer_solution(record_, std::move(values));
    for (std::size_t cell = 0; cell < values.size(); ++cell)
      if (puzzle_.givens[cell] != 0) values[cell] = 0;
    record_.position.entries = std::move(values);
  }

  void read_constraint(const Json& constraint) {
    const int type = number_of(required(constraint, "type"), "type", 0, UINT16_MAX);
    if (type == kGivens || (type == kRowsAndColumns && !is_set(member(constraint, "areas"))))
      return;
    if (type == kFogLights) return light(record_, cells_in(constraint));
    if (type == kFogTriggers) return read_fog_patterns(constraint);
    if (const std::optional<Rule> sort = rule_for(type, constraint))
      return read_rules_of(*sort, constraint);
    const std::size_t before = record_.drawings.size();
    read_sudoku_maker_drawings(constraint, record_);
    std::string name = text_of(member(constraint, "name"), "name");
    if (name.empty()) name = text_of(member(member(constraint, "definition"), "name"), "name");
    if (type >= kFirstCosmetic && type < kRowsAndColumns) {
      has_drawings_ |= record_.drawings.size() > before;
    } else if (type == kScript) {
      record_.unread.push_back(
          fmt::format("it has a rule in JavaScript ({}), which is never run", quote(name)));
    } else {
      record_.unread.emplace_back(
          unknown_rule(name.empty() ? fmt::format("type {}, as it is set here", type) : name)
              .what());
    }
  }

  /// Whether the rule sorts the digits into these groups, which have bit d for the digit d.
  bool has_groups(const Rule& rule, const Json& groups) const {
    std::map<int, int> own;
    for (int digit = 1; digit <= size_; ++digit)
      own[rules::kind_of(rule).class_of(digit, rule, size_)] |= 1 << digit;
    return groups.size() == own.size() &&
           all(own, [&](const auto& group) { return has(groups, group.second); });
  }

  /// A rule without cells that has the constraint's kind and value; none if it is not understood
  /// whole.
  std::optional<Rule> rule_for(int type, const Json& constraint) const {
    for (const auto& item : constraint.items())
      if (is_set(item.value()) && !is_among(item.key(), kConstraintKeys)) return std::nullopt;
    for (const auto& [kind, spelling] :
         spelled_as(&rules::Spellings::sudoku_maker, std::to_string(type))) {
      const rules::Kind& form = rules::kind_of(kind);
      Rule rule = {
          kind, {}, clue_of(member(constraint, "minDifference"), spelling.value_on(size_))};
      const bool has_slanted_clue =
          form.layout == rules::Layout::outside &&
          any(items_of(member(constraint, "clues"), "clues"),
              [](const Json& clue) { return is_set(member(clue, "diagonal")); });
      if (is_set(member(constraint, "slow")) == (spelling.rest() == "slow") && !has_slanted_clue &&
          (form.class_of == nullptr ||
           (!constraint.contains("minDifference") &&
            has_groups(rule, items_of(member(constraint, "groups"), "groups")))))
        return rule;
    }
    return std::nullopt;
  }

  void read_rules_of(const Rule& sort, const Json& constraint) {
    const Rule::Kind kind = sort.kind;
    const auto list = [&](const char* key) -> const Json& {
      return items_of(member(constraint, key), key);
    };
    using enum rules::Layout;
    switch (rules::kind_of(kind).layout) {
      case grid:
      case ban:
        if (kind == Rule::Kind::disjoint) return add_disjoint_by_regions(puzzle_);
        return add(sort);
      case line:
        for (const Json& one : list(constraint.contains("lines") ? "lines" : "thermometers"))
          add_line(puzzle_, {kind, cells_numbered(one, size_), sort.value});
        return;
      case arrow:
        for (const Json& bulb : list("bulbsWithArrows"))
          for (const Json& shaft : items_of(member(bulb, "arrows"), "arrows"))
            add_arrow(puzzle_, kind, cells_in(bulb, "bulbCells"), cells_numbered(shaft, size_));
        return;
      case cage:
        for (const Json& one : list("cages")) read_cage(kind, one);
        return;
      case shapes:
        for (const Json& group : list("groups"))
          read_equal_cells(kind, cells_numbered(group, size_));
        return;
      case edge:
      case corner:
      case outside:
      case diagonal:
        for (const Json& clue : list("clues")) read_clue(sort, clue);
        if (!list("negative").empty()) negatives_.emplace_back(kind, &constraint);
        return;
      default:
        add_marked(puzzle_, kind, cells_in(constraint));
    }
  }

  void read_cage(Rule::Kind kind, const Json& cage) {
    Rule rule = {kind, cells_in(cage)};
    if (rules::kind_of(kind).fields.empty()) {
      rule.value = clue_of(member(cage, "value"), 0);
    } else {
      read_look_and_say(text_of(member(cage, "value"), "value"), size_, rule);
      if (rule.digits.empty()) return;
    }
    add_line(puzzle_, std::move(rule));
  }

  void read_equal_cells(Rule::Kind kind, std::span<const int> cells) {
    for (std::size_t i = 1; i < cells.size(); ++i) add({kind, {cells[i - 1], cells[i]}});
  }

  void read_clue(Rule rule, const Json& clue) {
    const rules::Layout layout = rules::kind_of(rule).layout;
    const auto place = [&](const char* key, int width) {
      const int number = number_of(required(clue, key), key, 0, INT16_MAX);
      return rules::Pair(number / width, number % width);
    };
    rule.value = clue_of(member(clue, "value"), rule.value);
    if (layout == rules::Layout::corner) {
      rule.cells =
          cells_at_corner(number_of(required(clue, "corner"), "corner", 0, INT16_MAX), size_);
      rule.digits = list_at(
          clue, "digits", [&](const Json& digit) { return number_of(digit, "digits", 1, size_); });
      if (rule.digits.empty()) return;
    } else if (layout == rules::Layout::edge) {
      const auto [half_row, column] = place("edge", size_);
      const int row = half_row / 2;
      const int below = half_row % 2;
      rule.cells = {cell_at(row, column - 1 + below, size_, "its edge"),
                    cell_at(row + below, column, size_, "its edge")};
    } else {
      if (text_of(member(clue, "value"), "value").empty()) return;
      const auto [row, column] = place("outerCell", size_ + 2);
      rule.cells =
          layout == rules::Layout::outside
              ? line_seen_from(row - 1, column - 1, size_)
              : diagonal_seen_from(row - 1, column - 1, member(clue, "diagonal") == 1, size_);
      if (rule.cells.empty()) throw Error("a clue does not point into the grid from outside");
    }
    add(std::move(rule));
  }

  /// A mark lifts the bans of its own kind, and a dot those of the other colour if it says so.
  void add_bans(Rule::Kind mark, const Json& constraint, std::span<const Json* const> all) {
    std::set<int> values;
    for (const Json& value : constraint["negative"]) values.insert(clue_of(value, 0));
    if (mark == Rule::Kind::xv && values == std::set{5, 10}) values = {0};
    const char* const lifter =
        mark == Rule::Kind::ratio ? "overrideNegativeRatios" : "overrideNegativeDifferences";
    const bool is_lifted = mark != Rule::Kind::xv && any(all, [&](const Json* other) {
                             return is_set(member(*other, lifter));
                           });
    const Rule::Kind ban = mark == Rule::Kind::xv      ? Rule::Kind::no_xv
                           : mark == Rule::Kind::ratio ? Rule::Kind::no_ratio
                                                       : Rule::Kind::nonconsecutive;
    for (const int value : values)
      add({ban, is_lifted ? strict_kropki(puzzle_)[0].cells : marked_pairs(puzzle_, {mark}),
           value});
  }

  /// The patterns, by their numbers, are what a right digit lights unless its cell is among the
  /// overrides.
  void read_fog_patterns(const Json& constraint) {
    constexpr std::array<bool (*)(int, int), 6> kPatterns = {
        [](int down, int across) { return down + across == 0; },
        [](int down, int across) { return down + across == 1; },
        [](int down, int across) { return down * across == 1; },
        [](int down, int across) { return down * across == 2; },
        [](int down, int) { return down == 0; },
        [](int, int across) { return across == 0; }};
    const std::vector<int> patterns =
        rules::without_repeats(list_at(constraint, "patterns", [&](const Json& number) {
          return number_of(number, "patterns", 0, 5);
        }));
    const std::vector<int> overrides = cells_in(constraint, "overrides");
    std::vector<Fog::Reveal> reveals;
    for (int cell = 0; !patterns.empty() && cell < size_ * size_; ++cell) {
      if (has(overrides, cell)) continue;
      Fog::Reveal& reveal = reveals.emplace_back(Fog::Reveal{{cell}, {}});
      for (const int pattern : patterns)
        for (const int lit : cells_around(cell, size_, kPatterns[pattern]))
          reveal.cells.push_back(lit);
    }
    std::map<std::string, std::vector<int>> effects;
    for (const Json& effect : items_of(member(constraint, "effects"), "effects"))
      for (const int cell : cells_in(effect))
        effects[text_of(member(effect, "label"), "label")].push_back(cell);
    for (const Json& trigger : items_of(member(constraint, "triggers"), "triggers"))
      reveals.push_back(
          {cells_in(trigger),
           rules::without_repeats(effects[text_of(member(trigger, "label"), "label")])});
    (record_.fog ? *record_.fog : record_.fog.emplace()).reveals = std::move(reveals);
  }

  const Json& source_;
  int size_;
  Record record_;
  Puzzle& puzzle_ = record_.position.puzzle;
  /// The constraints with a list of banned values, each after the kind of its marks.
  std::vector<std::pair<Rule::Kind, const Json*>> negatives_;
  bool has_drawings_ = false;
};

}  // namespace

Record read_sudoku_maker(const Json& link) { return MakerReader(required(link, "puzzle")).read(); }

}  // namespace ninefold::formats
