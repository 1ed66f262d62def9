#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

using rules::Layout;
using rules::Mark;

class FpuzzlesWriter {
 public:
  FpuzzlesWriter(const Puzzle& puzzle, Json& object)
      : puzzle_(puzzle), size_(puzzle.shape.size()), object_(object) {}

  void write() {
    for (const Rule& rule : puzzle_.rules) write_rule(rule);
    // What a ban or a fortress means there depends on the other marks, so it is read back.
    Record back = {{{.shape = puzzle_.shape, .givens = puzzle_.givens}}};
    read_fpuzzles_rules(object_, back);
    const auto require_among = [&](const Puzzle& from, const Puzzle& in) {
      for (const Rule& rule : from.rules)
        if (depends_on_others(rule) && !has(in.rules, rule)) throw no_room(rule);
    };
    require_among(puzzle_, back.position.puzzle);
    require_among(back.position.puzzle, puzzle_);
  }

 private:
  static bool depends_on_others(const Rule& rule) {
    return has(std::array{Layout::ban, Layout::neighbours}, rules::kind_of(rule).layout);
  }
  Error no_room(const Rule& rule) const {
    return Error(fmt::format("f-puzzles has no room for {} as it is meant here; iss and game have",
                             rules::name_of(rule, Geometry(puzzle_.shape))));
  }

  static std::string name(int row, int column) {
    return fmt::format("R{}C{}", row + 1, column + 1);
  }
  std::string name(int cell) const { return name(cell / size_, cell % size_); }
  Json names(std::span<const int> cells) const {
    Json list = Json::array();
    for (const int cell : cells) list.push_back(name(cell));
    return list;
  }
  Json line(std::span<const int> cells) const { return Json::array({names(cells)}); }
  void push(std::string_view key, Json item) {
    object_[std::string(key)].push_back(std::move(item));
  }

  void write_rule(const Rule& rule) {
    const rules::Kind& kind = rules::kind_of(rule);
    if (kind.layout == Layout::ban) return write_ban(rule);
    if (kind.layout == Layout::region && !puzzle_.shape.has_boxes()) return;
    // SudokuPad gives an extra region the total of 1, 2, 3 and so on, which is wrong for a short
    // one.
    if (rule.kind == Rule::Kind::extra_region && std::ssize(rule.cells) < size_)
      return write_rule({Rule::Kind::killer, rule.cells});
    if (rule.kind == Rule::Kind::greater_than)
      return write_rule({Rule::Kind::thermo, {rule.cells[1], rule.cells[0]}});
    // On a jigsaw f-puzzles takes disjoint groups from the regions, and ours are from the usual
    // boxes.
    if (kind.fault != rules::unless_boxed || puzzle_.shape.has_boxes())
      for (const rules::Spelling& spelling : kind.spellings.fpuzzles)
        if (fits(rule, spelling)) return write_item(rule, {rule.kind, spelling});
    if (kind.layout != Layout::region && kind.fault != rules::unless_boxed) throw no_room(rule);
    for (const rules::Group& group : rules::compile_alone(rule, puzzle_).groups)
      if (!group.is_implied) write_rule({Rule::Kind::extra_region, group.cells});
  }

  bool fits(const Rule& rule, const rules::Spelling& spelling) const {
    const Layout layout = rules::kind_of(rule).layout;
    if (layout == Layout::arrow)
      return std::is_sorted(rule.cells.begin(), rule.cells.begin() + rule.value);
    const bool has_fixed_value = layout == Layout::grid ||
                                 (layout == Layout::edge && !spelling.rest().empty()) ||
                                 (layout == Layout::line && !spelling.rest().starts_with("value"));
    return !has_fixed_value || rule.value == spelling.value_on(size_);
  }

  /// The place outside the grid from which a clue looks along these cells.
  std::string place_before(const Rule& rule) const {
    const auto [down, right] = rules::direction_of(rule.cells, size_);
    return name(rule.cells[0] / size_ - down, rule.cells[0] % size_ - right);
  }

  Json place_of(const Rule& rule, const Spelled& spelled) const {
    const std::span<const int> all = rule.cells;
    switch (rules::kind_of(rule).layout) {
      case Layout::cell:
      case Layout::neighbours:
        return drawn_as(spelled).empty() ? Json{{"cell", name(all[0])}}
                                         : Json{{"cells", names(all)}};
      case Layout::line:
        return {{"lines", line(all)}};
      case Layout::arrow: {
        std::vector<int> shaft(all.begin() + rule.value, all.end());
        shaft.insert(shaft.begin(), rules::arrow_start(rule, size_));
        return {{"lines", line(shaft)}, {"cells", names(all.first(rule.value))}};
      }
      case Layout::shapes:
        return {{"cells", names(all.first(all.size() / 2))},
                {"cloneCells", names(all.last(all.size() / 2))}};
      case Layout::corner:
        return {{"cells", names(all)}, {"values", rule.digits}};
      case Layout::outside:
        return {{"cell", place_before(rule)}};
      case Layout::diagonal: {
        const rules::Pair way = rules::direction_of(all, size_);
        return {{"cell", place_before(rule)},
                {"direction",
                 fmt::format("{}{}", way.first > 0 ? 'D' : 'U', way.second > 0 ? 'R' : 'L')},
                {"cells", names(all)}};
      }
      default:
        return {{"cells", names(all)}};
    }
  }

  void write_item(const Rule& rule, const Spelled& spelled) {
    const Layout layout = rules::kind_of(rule).layout;
    const rules::Spelling& spelling = spelled.spelling;
    if (layout == Layout::grid) {
      object_[std::string(spelling.name())] = true;
      return;
    }
    Json item = place_of(rule, spelled);
    if (layout == Layout::edge && !spelling.rest().empty()) {
      item["value"] = spelling.rest();
    } else if (layout == Layout::outside || spelling.rest().starts_with("value") ||
               (layout != Layout::arrow && rule.value != spelling.value_on(size_))) {
      item["value"] = std::to_string(rule.value);
    }
    push(spelling.name(), std::move(item));
    if (!drawn_as(spelled).empty()) draw(rule, drawn_as(spelled));
  }

  /// SudokuPad shows a rule from a user script only by its drawing, so that has the colours and the
  /// marks that the rule's words name.
  void draw(const Rule& rule, std::string_view script_name) {
    const rules::Look look = rules::look_of(rule);
    const std::string colour = fmt::format("#{:06X}", look.colour);
    const auto add = [&](std::string_view key, Json item) {
      item["isNewConstraint"] = true;
      item["fromConstraint"] = script_name;
      push(key, std::move(item));
    };
    const auto add_text = [&](const std::string& place, const std::string& text, double size) {
      add("text", {{"cells", {place}}, {"value", text}, {"fontC", "#000000"}, {"size", size}});
    };
    const std::string label = rules::label_of(rule, Geometry(puzzle_.shape));
    if (rules::kind_of(rule).layout == Layout::outside) {
      add_text(place_before(rule), look.mark == Mark::ring ? "◯" : "▯", 1.2);
      return add_text(place_before(rule), label, 0.7);
    }
    if (look.stroke == rules::Stroke::none)
      return add("cage", {{"cells", names(rule.cells)}, {"outlineC", colour}, {"fontC", colour}});
    add("line", {{"lines", line(rule.cells)},
                 {"outlineC", colour},
                 {"width", look.stroke == rules::Stroke::hair ? 0.1 : 0.25}});
    for (const auto& [mark, cell] :
         {std::pair{look.mark, rule.cells.front()}, {look.last, rule.cells.back()}}) {
      if (mark == Mark::none) continue;
      const double side = mark == Mark::diamond ? 0.55 : 0.8;
      add(mark == Mark::diamond ? "rectangle" : "circle",
          {{"cells", {name(cell)}},
           {"baseC", mark == Mark::disc ? colour : "#FFFFFF"},
           {"outlineC", colour},
           {"fontC", "#000000"},
           {"width", side},
           {"height", side},
           {"angle", mark == Mark::diamond ? 45 : 0}});
    }
    if (!label.empty()) add_text(name(rule.cells[0]), label, 0.4);
  }

  void write_ban(const Rule& rule) {
    const char* const key = rule.kind == Rule::Kind::no_xv      ? "xv"
                            : rule.kind == Rule::Kind::no_ratio ? "ratio"
                                                                : "difference";
    if (rule.kind == Rule::Kind::nonconsecutive && rule.value == 1) {
      object_["nonconsecutive"] = true;
    } else if (!has(member(object_, "negative"), key)) {
      push("negative", key);
    }
  }

  const Puzzle& puzzle_;
  int size_;
  Json& object_;
};

/// There a dot lifts the non-consecutive rule. Where it should not, a short whispers line says the
/// same.
Puzzle with_dots_exempt(const Puzzle& puzzle) {
  Puzzle same = puzzle;
  const std::vector<int> dots = marked_pairs(puzzle, {Rule::Kind::difference, Rule::Kind::ratio});
  const auto ban =
      std::find(same.rules.begin(), same.rules.end(), Rule{Rule::Kind::nonconsecutive, {}, 1});
  if (ban == same.rules.end()) return same;
  ban->cells = dots;
  for (std::size_t i = 1; i < dots.size(); i += 2)
    same.rules.push_back({Rule::Kind::whispers, {dots[i - 1], dots[i]}, 2});
  return same;
}

}  // namespace

void write_fpuzzles_rules(const Puzzle& puzzle, Json& object) {
  FpuzzlesWriter(with_dots_exempt(puzzle), object).write();
}

}  // namespace ninefold::formats
