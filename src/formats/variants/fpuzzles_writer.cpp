#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/variants/documents.hpp"
#include "formats/variants/fpuzzles_keys.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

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
    using enum Rule::Kind;
    return has(std::array{nonconsecutive, no_ratio, no_xv, maximum, minimum}, rule.kind);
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

  void write_plain(const FpuzzlesKey& key, const Rule& rule) {
    if (key.form == FpuzzlesForm::flag) {
      object_[std::string(key.name)] = true;
      return;
    }
    Json item = key.form == FpuzzlesForm::cell    ? Json{{"cell", name(rule.cells[0])}}
                : key.form == FpuzzlesForm::cells ? Json{{"cells", names(rule.cells)}}
                                                  : Json{{"lines", line(rule.cells)}};
    if (rule.value != key.value) item["value"] = std::to_string(rule.value);
    push(key.name, std::move(item));
    if (!key.drawn_as.empty())
      push("line", {{"lines", line(rule.cells)},
                    {"outlineC", key.colour},
                    {"width", 0.25},
                    {"isNewConstraint", true},
                    {"fromConstraint", key.drawn_as}});
  }

  void write_rule(const Rule& rule) {
    // On a jigsaw f-puzzles takes the groups from the regions, and ours are from the usual boxes.
    if (rule.kind == Rule::Kind::disjoint && !puzzle_.shape.has_boxes()) {
      for (std::vector<int>& group : groups_of(rule.kind, puzzle_.shape))
        write_rule({Rule::Kind::extra_region, std::move(group)});
      return;
    }
    // SudokuPad gives an extra region the total of 1, 2, 3 and so on, which is wrong for a short
    // one.
    if (rule.kind == Rule::Kind::extra_region && std::ssize(rule.cells) < size_)
      return write_rule({Rule::Kind::killer, rule.cells});
    for (const FpuzzlesKey& key : kFpuzzlesKeys)
      if (key.kind == rule.kind && (key.form != FpuzzlesForm::flag || key.value == rule.value)) {
        write_plain(key, rule);
        return;
      }
    const std::span<const int> cells = rule.cells;
    const std::string value = std::to_string(rule.value);
    switch (rule.kind) {
      case Rule::Kind::jigsaw:
        if (puzzle_.shape.has_boxes()) write_rule({Rule::Kind::extra_region, rule.cells});
        break;
      case Rule::Kind::windoku:
        for (const std::vector<int>& window : rules::windows_of(puzzle_.shape))
          write_rule({Rule::Kind::extra_region, window});
        break;
      case Rule::Kind::greater_than:
        write_rule({Rule::Kind::thermo, {cells[1], cells[0]}});
        break;
      case Rule::Kind::nonconsecutive:
      case Rule::Kind::no_ratio:
      case Rule::Kind::no_xv:
        write_ban(rule);
        break;
      case Rule::Kind::maximum:
      case Rule::Kind::minimum:
        push(rules::kind_of(rule).id, {{"cell", name(cells[0])}});
        break;
      case Rule::Kind::xv:
        if (rule.value != 5 && rule.value != 10) throw no_room(rule);
        push("xv", {{"cells", names(cells)}, {"value", rule.value == 5 ? "V" : "X"}});
        break;
      case Rule::Kind::arrow:
        write_arrow(rule);
        break;
      case Rule::Kind::clone:
        push("clone", {{"cells", names(cells.first(cells.size() / 2))},
                       {"cloneCells", names(cells.last(cells.size() / 2))}});
        break;
      case Rule::Kind::quadruple:
        push("quadruple", {{"cells", names(cells)}, {"values", rule.digits}});
        break;
      case Rule::Kind::sandwich:
        push("sandwichsum",
             {{"cell", cells[1] == cells[0] + 1 ? name(cells[0] / size_, -1) : name(-1, cells[0])},
              {"value", value}});
        break;
      case Rule::Kind::little_killer: {
        const rules::Pair way = rules::direction_of(cells, size_);
        push("littlekillersum",
             {{"cell", name(cells[0] / size_ - way.first, cells[0] % size_ - way.second)},
              {"direction",
               fmt::format("{}{}", way.first > 0 ? 'D' : 'U', way.second > 0 ? 'R' : 'L')},
              {"cells", names(cells)},
              {"value", value}});
        break;
      }
      default:
        throw no_room(rule);
    }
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

  void write_arrow(const Rule& rule) {
    const std::span<const int> circle = std::span(rule.cells).first(rule.value);
    if (!std::is_sorted(circle.begin(), circle.end())) throw no_room(rule);
    std::vector<int> shaft(rule.cells.begin() + rule.value, rule.cells.end());
    shaft.insert(shaft.begin(), rules::arrow_start(rule, size_));
    push("arrow", {{"lines", line(shaft)}, {"cells", names(circle)}});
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
