// The text of Sigh's Interactive Sudoku Solver: items such as `.Cage~15~R1C1~R1C2`, run together.
#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "formats/characters.hpp"
#include "formats/iss/general_forms.hpp"
#include "formats/iss/items.hpp"
#include "formats/record.hpp"
#include "formats/variants/variants.hpp"
#include "grid/state_machine.hpp"

namespace ninefold::formats {
namespace {

using iss::Arguments;
using iss::is_type;
using iss::number_in;

/// What ISS has beyond a grid of digits and rules on them, by the start of its type.
constexpr auto kBeyondRules = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"var", "extra cells"},
    {"doppelganger", "extra cells"},
    {"connectedvalues", "connectivity"},
    {"chaos", "connectivity"},
    {"fullrank", "full rank"},
});

int size_in(Arguments shape) {
  const std::vector<std::string_view> sides = split(shape.empty() ? "9x9" : shape[0], "xX");
  const int size = number_in(sides[0]);
  if (sides.size() != 2 || number_in(sides[1]) != size)
    throw unknown_rule("a grid that is not square");
  if (size < 4 || size > Rule::kMaxSize) throw Error("the grid must be from 4×4 to 16×16");
  if (shape.size() > 1 && !shape[1].empty() && shape[1] != sides[0] &&
      shape[1] != fmt::format("1-{}", size))
    throw unknown_rule(fmt::format("the values {}", shape[1]));
  if (shape.size() > 2 && shape[2] != "Sudoku") throw unknown_rule(shape[2]);
  return size;
}

class IssReader {
 public:
  explicit IssReader(Puzzle base) : puzzle_(std::move(base)), size_(puzzle_.shape.size()) {
    allowed_ = allowed_by(
        puzzle_.candidates.empty() ? CandidateGrid(puzzle_.givens.size()) : puzzle_.candidates,
        puzzle_.shape);
    for (std::size_t cell = 0; cell < allowed_.size(); ++cell)
      if (puzzle_.givens[cell] != 0) allowed_[cell] = rules::bit_of(puzzle_.givens[cell]);
  }

  Puzzle read(std::span<const std::string_view> items) {
    items_ = items;
    std::vector<Rule> read = take_items(0, false);
    finish_regions();
    std::vector<Rule> bans = strict_bans(read);
    for (Rule& rule : iss::recognised(std::move(read), puzzle_)) {
      if (rule.kind != Rule::Kind::one_of) {
        add(std::move(rule));
        continue;
      }
      std::uint64_t digits = 0;
      for (const int digit : rule.digits) digits |= rules::bit_of(digit);
      allowed_[rule.cells[0]] &= digits;
    }
    for (Rule& ban : bans) add(std::move(ban));
    finish_groups();
    finish_cells();
    return std::move(puzzle_);
  }

 private:
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }

  /// The rules of the items up to the `.End` of this depth. Among the branches of an `Or`, the
  /// rules of each item stay one group.
  std::vector<Rule> take_items(int depth, bool are_branches) {
    std::vector<Rule> rules;
    while (!items_.empty()) {
      const std::string_view item = std::exchange(items_, items_.subspan(1))[0];
      const std::vector<std::string_view> parts = split(item, "~");
      const std::string_view type = parts[0];
      if (is_type(type, "End")) {
        if (depth == 0) throw Error("an `.End` closes nothing");
        return rules;
      }
      Rule group = {Rule::Kind::all_of};
      const bool is_nest =
          is_type(type, "Or") || is_type(type, "And") || is_type(type, "Replicate");
      if (is_nest && depth == Rule::kMaxDepth)
        throw Error(
            fmt::format("`Or`, `And` and `Replicate` nest more than {} deep", Rule::kMaxDepth));
      if (is_nest) group.parts = take_items(depth + 1, is_type(type, "Or"));
      within(quote("." + std::string(item)),
             [&] { take(type, Arguments(parts).subspan(1), depth, group); });
      if (is_type(type, "And") || group.kind == Rule::Kind::any_of || are_branches) {
        rules.push_back(std::move(group));
      } else {
        rules.insert(rules.end(), group.parts.begin(), group.parts.end());
      }
    }
    if (depth > 0) throw Error("an `.End` is missing");
    return rules;
  }

  void take(std::string_view type, Arguments arguments, int depth, Rule& group) {
    const bool is_switch =
        is_type(type, "NoBoxes") || is_type(type, "StrictKropki") || is_type(type, "StrictXV");
    if (depth > 0 && (is_switch || is_type(type, "Jigsaw")))
      throw Error("it cannot be a part of another rule");
    if (is_switch) {
      switches_.insert(lower_case(type));
    } else if (is_type(type, "Jigsaw") && !arguments.empty()) {
      layouts_.emplace_back(arguments.back());
    } else if (type.empty() || is_type(type, "Given")) {
      for (const std::string_view given : arguments)
        allowance_.spend(group.parts.emplace_back(rule_of_given(given)));
    } else if (is_type(type, "Or") || is_type(type, "And")) {
      if (is_type(type, "Or")) group.kind = Rule::Kind::any_of;
      allowance_.spend({});
    } else if (is_type(type, "Replicate")) {
      group.parts = replicated(group.parts, arguments);
    } else if (!is_type(type, "Shape") && !is_type(type, "SearchPriority")) {
      group.parts = iss::read_item(type, arguments, size_, allowance_);
    }
  }

  Rule rule_of_given(std::string_view given) const {
    const std::vector<std::string_view> parts = split(given, "_");
    std::uint64_t digits = 0;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      if (part.empty()) continue;
      if (number_in(part) < 1 || number_in(part) > size_)
        throw Error(fmt::format("{} has a digit that is not from 1 to {}", quote(given), size_));
      digits |= rules::bit_of(number_in(part));
    }
    const int cell = iss::cell_in(parts[0], size_);
    if (parts.size() == 1) throw Error(quote(given) + " has no digit");
    return {Rule::Kind::one_of, {cell}, 0, values_in(digits)};
  }

  /// The arguments are a bit for each cell from the origin on, and the origin if it is not r1c1.
  /// Each cell with a bit gets a copy of the rules, moved as from the origin to it.
  std::vector<Rule> replicated(std::span<const Rule> rules, Arguments arguments) {
    const int origin =
        arguments.size() > 1 && !arguments[1].empty() ? iss::cell_in(arguments[1], size_) : 0;
    const std::string_view bits = arguments.empty() ? "" : arguments[0];
    if (!all(bits, [](char c) { return contains(kSixBitSymbols, c); }))
      throw Error("its list of cells is damaged");
    std::vector<Rule> copies;
    for (int offset = 0; offset < 6 * std::ssize(bits); ++offset) {
      if ((kSixBitSymbols.find(bits[offset / 6]) >> offset % 6 & 1) == 0) continue;
      const int target = origin + offset;
      if (target >= size_ * size_) throw Error("it copies its rules to a cell off the grid");
      for (Rule copy : rules) {
        allowance_.spend(copy);
        move_by(target / size_ - origin / size_, target % size_ - origin % size_, copy);
        copies.push_back(std::move(copy));
      }
    }
    return copies;
  }

  void move_by(int down, int right, Rule& rule) const {
    for (int& cell : rule.cells)
      cell =
          cell_at(cell / size_ + down, cell % size_ + right, size_, "a cell of one of its copies");
    for (Rule& part : rule.parts) move_by(down, right, part);
  }

  /// Only ISS's own marks lift its strict rules, and not a table that means the same.
  std::vector<Rule> strict_bans(std::vector<Rule> read) const {
    Puzzle marked = {.shape = puzzle_.shape};
    while (!read.empty()) {
      Rule rule = std::move(read.back());
      read.pop_back();
      if (rule.kind == Rule::Kind::all_of)
        read.insert(read.end(), rule.parts.begin(), rule.parts.end());
      marked.rules.push_back(std::move(rule));
    }
    std::vector<Rule> bans =
        switches_.contains("strictkropki") ? strict_kropki(marked) : std::vector<Rule>();
    if (switches_.contains("strictxv")) bans.push_back(strict_xv(marked)[0]);
    return bans;
  }

  void finish_regions() {
    bool has_boxes = puzzle_.shape.has_boxes() && !switches_.contains("noboxes");
    if (!has_boxes) puzzle_.shape = Shape::without_boxes(size_);
    for (const std::string& layout : layouts_) {
      if (layout.size() != allowed_.size())
        throw Error(fmt::format("the jigsaw has {} cells, but the grid has {}", layout.size(),
                                allowed_.size()));
      std::vector<std::string> labels;
      std::set<char> free;
      for (const char label : layout) {
        const bool is_region = std::count(layout.begin(), layout.end(), label) == size_;
        if (!is_region) free.insert(label);
        labels.emplace_back(is_region ? 1 : 0, label);
      }
      if (free.size() > 1)
        throw Error(fmt::format("the jigsaw's regions must have {} cells each", size_));
      if (!std::exchange(has_boxes, true)) {
        set_regions(puzzle_, labels);
        continue;
      }
      std::map<std::string, std::vector<int>> regions;
      for (int at = 0; at < std::ssize(labels); ++at) regions[labels[at]].push_back(at);
      regions.erase("");
      for (auto& region : regions) add({Rule::Kind::extra_region, std::move(region.second)});
    }
  }

  /// ISS lays windows and disjoint groups on the usual boxes, even where the regions are taller.
  void finish_groups() {
    for (const Rule::Kind kind : rules::all_kinds())
      if (rules::kind_of(kind).fault == rules::unless_boxed && puzzle_.shape.has_boxes() &&
          puzzle_.shape != usual_ && std::erase(puzzle_.rules, Rule{kind}) != 0)
        for (std::vector<int>& group : groups_of(kind, usual_))
          add({Rule::Kind::extra_region, std::move(group)});
    recognise_groups(puzzle_);
  }

  void finish_cells() {
    const std::uint64_t all = rules::up_to(size_);
    for (std::size_t at = 0; at < allowed_.size(); ++at)
      if (std::has_single_bit(allowed_[at]))
        puzzle_.givens[at] = rules::lowest(std::exchange(allowed_[at], all));
    puzzle_.candidates = any(allowed_, [&](std::uint64_t digits) { return digits != all; })
                             ? allowed_
                             : CandidateGrid();
  }

  Puzzle puzzle_;
  int size_;
  Shape usual_ = blank_of_size(size_).shape;
  CandidateGrid allowed_;
  std::vector<std::string> layouts_;
  std::set<std::string> switches_;
  std::span<const std::string_view> items_;
  iss::Allowance allowance_;
};

}  // namespace

bool is_iss(std::string_view text) {
  // An empty item is a list of no givens.
  while (text.starts_with("..") && text.find_first_not_of('.') <= 3) text.remove_prefix(1);
  for (const std::string_view nest : {".or.", ".and."})
    if (lower_case(text.substr(0, nest.size())) == nest)
      return is_iss(text.substr(nest.size() - 1, kEnoughToTellIss));
  if (text.size() < 6 || text[0] != '.') return false;
  const std::string_view type = text.substr(1, text.substr(1).find_first_of("~."));
  if (!all(type, is_letter)) return false;
  if (text.substr(1 + type.size()).starts_with('~'))
    return !all(text, [](char c) { return c == '~' || is_blank(c); });
  // Without arguments: unlike a line of cells, a type has both cases.
  return (type.size() >= 4 && is_upper(type[0]) && count(type, is_lower) >= 3) ||
         is_among(lower_case(type), "noboxes strictkropki strictxv") ||
         (type.size() >= 6 && any(spelled_as(&rules::Spellings::iss, type),
                                  [](const Spelled& one) { return one.spelling.rest().empty(); }));
}

Puzzle read_iss(std::string_view text, std::optional<Puzzle> base) {
  std::string packed(text);
  std::erase_if(packed, [](char c) { return contains(" \t\r\n", c); });
  const std::vector<std::string_view> items = words(packed, ".");
  for (const std::string_view item : items) {
    const std::string type = lower_case(item.substr(0, item.find('~')));
    for (const auto& [start, what] : kBeyondRules)
      if (type.starts_with(start))
        throw unknown_rule(fmt::format("{} ({})", item.substr(0, type.size()), what));
    if (type != "shape" || item.size() == type.size()) continue;
    const std::vector<std::string_view> parts = split(item, "~");
    within(quote("." + std::string(item)), [&] {
      const int size = size_in(Arguments(parts).subspan(1));
      if (!base) base = blank_of_size(size);
      if (base->shape.size() != size) throw Error("the grid has another size already");
    });
  }
  if (base && base->shape.size() > Rule::kMaxSize)
    throw Error("the grid must be from 4×4 to 16×16");
  return IssReader(base.value_or(Puzzle())).read(items);
}

}  // namespace ninefold::formats
