// The text of Sigh's Interactive Sudoku Solver: items such as `.Cage~15~R1C1~R1C2`, run together.
#include <fmt/core.h>

#include <map>
#include <set>

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "formats/variants/iss_types.hpp"
#include "formats/variants/variants.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

using Arguments = std::span<const std::string_view>;

int number_in(std::string_view text) {
  const std::optional<int> number = to_number(text);
  if (!number) throw Error(quote(text) + " is not a number");
  return *number;
}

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

  void take(std::string_view type, Arguments arguments) {
    const auto* const plain =
        std::find_if(kIssTypes.begin(), kIssTypes.end(),
                     [&](const IssType& one) { return is_type(type, one.name); });
    if (is_type(type, "Sum") && !arguments.empty() && contains(arguments[0], '=')) {
      take_weighted_sum(arguments[0], cells(arguments.subspan(1)));
    } else if (plain != kIssTypes.end()) {
      take_plain(*plain, arguments);
    } else if (type.empty() || is_type(type, "Given")) {
      for (const std::string_view given : arguments) take_given(given);
    } else if (is_type(type, "Jigsaw") && !arguments.empty()) {
      layouts_.emplace_back(arguments.back());
    } else if (is_type(type, "NoBoxes") || is_type(type, "StrictKropki") ||
               is_type(type, "StrictXV")) {
      switches_.insert(lower_case(type));
    } else if (!is_type(type, "Shape") && !is_type(type, "SearchPriority")) {
      take_special(type, arguments);
    }
  }

  Puzzle finish() {
    finish_regions();
    finish_groups();
    finish_cells();
    finish_pairs();
    if (switches_.contains("strictkropki")) {
      const std::vector<int> dots =
          marked_pairs(puzzle_, {Rule::Kind::difference, Rule::Kind::ratio});
      add({Rule::Kind::nonconsecutive, plain_marks(dots), 1});
      add({Rule::Kind::no_ratio, plain_marks(dots), 2});
    }
    if (switches_.contains("strictxv"))
      add({Rule::Kind::no_xv, plain_marks(marked_pairs(puzzle_, {Rule::Kind::xv}), true)});
    return std::move(puzzle_);
  }

 private:
  static bool is_type(std::string_view type, std::string_view name) {
    return std::equal(type.begin(), type.end(), name.begin(), name.end(),
                      [](char a, char b) { return to_lower(a) == to_lower(b); });
  }
  void add(Rule rule) { add_rule(puzzle_, std::move(rule)); }

  static int coordinate(char symbol) {
    return is_digit(symbol) ? symbol - '1' : to_lower(symbol) - 'a' + 9;
  }
  int cell(std::string_view name) const {
    if (name.size() != 4 || to_lower(name[0]) != 'r' || to_lower(name[2]) != 'c')
      return cell_named(name, size_);
    return cell_at(coordinate(name[1]), coordinate(name[3]), size_, name);
  }
  std::vector<int> cells(Arguments names) const {
    std::vector<int> found(names.size());
    std::transform(names.begin(), names.end(), found.begin(),
                   [&](std::string_view name) { return cell(name); });
    return found;
  }
  static int take_value(Arguments& arguments) {
    if (arguments.empty()) throw Error("its number is missing");
    const int value = number_in(arguments[0]);
    arguments = arguments.subspan(1);
    return value;
  }

  void take_given(std::string_view given) {
    const std::vector<std::string_view> parts = split(given, "_");
    std::uint64_t digits = 0;
    for (const std::string_view part : std::span(parts).subspan(1)) {
      if (part.empty()) continue;
      if (number_in(part) < 1 || number_in(part) > size_)
        throw Error(fmt::format("{} has a digit that is not from 1 to {}", quote(given), size_));
      digits |= rules::bit_of(number_in(part));
    }
    const int at = cell(parts[0]);
    if (parts.size() == 1) throw Error(quote(given) + " has no digit");
    for (const Rule::Kind kind : {Rule::Kind::odd, Rule::Kind::even})
      if (digits == ((kind == Rule::Kind::odd ? 0x5555U : 0xaaaaU) & rules::up_to(size_))) {
        add({kind, {at}});
        return;
      }
    allowed_[at] &= digits;
  }

  void take_plain(const IssType& type, Arguments arguments) {
    int value = type.value;
    const bool has_default =
        type.kind == Rule::Kind::whispers && !arguments.empty() && !to_number(arguments[0]);
    if (type.kind == Rule::Kind::killer && !arguments.empty() && arguments[0].empty()) {
      arguments = arguments.subspan(1);  // a cage without a total
    } else if (type.form == IssForm::valued && !has_default) {
      value = take_value(arguments);
    }
    if (type.kind == Rule::Kind::nonconsecutive && !arguments.empty())
      throw Error("it takes no cells");
    Rule rule = {type.kind, cells(arguments), value};
    if (type.form == IssForm::neighbours) {
      take_neighbours(rule);
      return;
    }
    if (type.kind == Rule::Kind::arrow && value > 1 && value < std::ssize(rule.cells))
      std::sort(rule.cells.begin(), rule.cells.begin() + value);
    if (type.kind == Rule::Kind::sum && !rule.cells.empty() &&
        rules::is_whole_diagonal(rule.cells, size_))
      rule.kind = Rule::Kind::little_killer;
    add(std::move(rule));
  }

  /// Of the sums with weights, only an arrow is known: its pill's are 100, 10 and 1, in any order
  /// of its cells, and its shaft's are -1.
  void take_weighted_sum(std::string_view head, std::vector<int> list) {
    for (int pill = 1; pill <= 3 && pill < std::ssize(list); ++pill)
      if (head == iss_arrow_weights(pill, list.size()))
        return add({Rule::Kind::arrow, std::move(list), pill});
    throw unknown_rule("a sum with weights");
  }

  void take_neighbours(const Rule& rule) {
    const std::vector<int> list = rules::without_repeats(rule.cells);
    bool has_pair = false;
    for (std::size_t i = 0; i < list.size(); ++i)
      for (std::size_t j = i + 1; j < list.size(); ++j) {
        if (!rules::share_an_edge(list[i], list[j], size_)) continue;
        add({rule.kind, {list[i], list[j]}, rule.value});
        plain_marks_.emplace(rule.kind, std::minmax(list[i], list[j]));
        has_pair = true;
      }
    if (!has_pair) throw Error("no two of its cells share an edge");
  }

  void take_special(std::string_view type, Arguments arguments) {
    const auto needs = [&](std::size_t count) {
      if (arguments.size() < count) throw Error("it is cut short");
    };
    if (is_type(type, "LittleKiller")) {
      needs(2);
      std::vector<int> diagonal = iss_diagonal(cell(arguments[1]), size_);
      if (diagonal.empty()) throw Error("no diagonal starts at " + quote(arguments[1]));
      add({Rule::Kind::little_killer, std::move(diagonal), number_in(arguments[0])});
    } else if (is_type(type, "Sandwich")) {
      needs(2);
      add({Rule::Kind::sandwich, line_named(arguments[1]), number_in(arguments[0])});
    } else if (is_type(type, "Quad")) {
      needs(2);
      const int first = cell(arguments[0]);
      cell_at(first / size_ + 1, first % size_ + 1, size_, "its lower right");
      Rule rule = {Rule::Kind::quadruple, {first, first + 1, first + size_, first + size_ + 1}};
      for (const std::string_view digit : arguments.subspan(1))
        rule.digits.push_back(number_in(digit));
      add(std::move(rule));
    } else if (is_type(type, "SameValues")) {
      const int sets = take_value(arguments);
      const std::vector<int> list = cells(arguments);
      if (sets != std::ssize(list)) throw unknown_rule("SameValues on sets of several cells");
      for (std::size_t i = 1; i < list.size(); ++i)
        add({Rule::Kind::clone, {list[i - 1], list[i]}});
    } else if (is_type(type, "Pair")) {
      needs(3);
      take_pairs(arguments[0], arguments.subspan(1));
    } else {
      throw unknown_rule(type);
    }
  }

  std::vector<int> line_named(std::string_view name) const {
    if (name.size() == 4) throw Error("it needs a row or column, such as R4 or C4");
    const bool is_row = !name.empty() && to_lower(name[0]) == 'r';
    const int number = name.size() == 2   ? coordinate(name[1])
                       : name.size() == 3 ? to_number(name.substr(1)).value_or(1) - 1
                                          : -1;
    if (number < 0 || number >= size_ || (!is_row && to_lower(name[0]) != 'c'))
      throw Error(quote(name) + " is not a row or column");
    return is_row ? ray_from(number, 0, 0, 1, size_) : ray_from(0, number, 1, 0, size_);
  }

  /// A name, which starts with `_` or is empty, begins another line of cells.
  void take_pairs(std::string_view key, Arguments items) {
    if (!all(key, [](char c) { return contains(kIssKeySymbols, c); }))
      throw Error("its table is damaged");
    std::vector<rules::Pair>& pairs = pairs_[std::string(key)];
    for (int last = -1; const std::string_view item : items) {
      const int next = item.empty() || item[0] == '_' ? -1 : cell(item);
      if (last >= 0 && next >= 0) pairs.emplace_back(last, next);
      last = next;
    }
  }

  /// A table that is a known rule's becomes that rule, so that it is drawn and told as one.
  void finish_pairs() {
    std::map<std::string, Rule> known;
    for (int value = pairs_.empty() ? 0 : 2 * size_; value > 0; --value)
      for (const Rule::Kind kind :
           {Rule::Kind::xv, Rule::Kind::ratio, Rule::Kind::difference, Rule::Kind::no_ratio,
            Rule::Kind::nonconsecutive, Rule::Kind::no_xv, Rule::Kind::greater_than}) {
        const bool has_value = kind != Rule::Kind::no_xv && kind != Rule::Kind::greater_than;
        if (const std::string key = iss_key({kind, {}, value}, puzzle_.shape); !key.empty())
          known[key] = {kind, {}, has_value ? value : 0};
      }
    for (const auto& [key, pairs] : pairs_) {
      Rule rule = known.contains(key) ? known[key] : relation_of(key);
      const bool is_ban = rules::kind_of(rule).fewest_cells == 0;
      if (is_ban && add_ban(rule, pairs)) continue;
      if (is_ban) rule = relation_of(key);
      for (const auto& [first, second] : pairs)
        add({rule.kind, {first, second}, rule.value, rule.digits});
    }
  }

  Rule relation_of(std::string_view key) const {
    Rule rule = {Rule::Kind::pair};
    for (int bit = 0; bit < size_ * size_ && bit / 6 < std::ssize(key); ++bit)
      if ((kIssKeySymbols.find(key[bit / 6]) >> bit % 6 & 1) != 0)
        rule.digits.insert(rule.digits.end(), {bit / size_ + 1, bit % size_ + 1});
    return rule;
  }

  /// A ban holds between all edge neighbours that bear no mark.
  bool add_ban(Rule ban, std::span<const rules::Pair> pairs) {
    std::set<rules::Pair> banned;
    for (const auto& [first, second] : pairs) {
      if (!rules::share_an_edge(first, second, size_)) return false;
      banned.insert(std::minmax(first, second));
    }
    const std::vector<rules::Pair> edges = rules::edge_pairs(size_);
    if (banned.size() * 4 < edges.size()) return false;
    for (const rules::Pair& edge : edges)
      if (!banned.contains(edge)) ban.cells.insert(ban.cells.end(), {edge.first, edge.second});
    add(std::move(ban));
    return true;
  }

  /// Only ISS's own marks lift its strict rules, and not a table that means the same.
  std::vector<int> plain_marks(std::span<const int> pairs, bool of_xv = false) const {
    std::vector<int> kept;
    for (std::size_t i = 1; i < pairs.size(); i += 2) {
      const auto bears = [&](Rule::Kind kind) {
        return plain_marks_.contains({kind, {pairs[i - 1], pairs[i]}});
      };
      if (of_xv ? bears(Rule::Kind::xv) : bears(Rule::Kind::difference) || bears(Rule::Kind::ratio))
        kept.insert(kept.end(), {pairs[i - 1], pairs[i]});
    }
    return kept;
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
    if (!puzzle_.shape.has_boxes() || puzzle_.shape == usual_) return;
    for (const Rule::Kind kind : {Rule::Kind::windoku, Rule::Kind::disjoint})
      if (std::erase(puzzle_.rules, Rule{kind}) != 0)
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
  std::map<std::string, std::vector<rules::Pair>> pairs_;
  std::set<std::pair<Rule::Kind, rules::Pair>> plain_marks_;
};

}  // namespace

bool is_iss(std::string_view text) {
  // An empty item is a list of no givens.
  while (text.starts_with("..") && text.find_first_not_of('.') <= 3) text.remove_prefix(1);
  if (text.size() < 6 || text[0] != '.') return false;
  const std::string_view type = text.substr(1, text.substr(1).find_first_of("~."));
  if (!all(type, is_letter)) return false;
  if (text.substr(1 + type.size()).starts_with('~'))
    return !all(text, [](char c) { return c == '~' || is_blank(c); });
  // Without arguments: unlike a line of cells, a type has both cases.
  return (type.size() >= 4 && is_upper(type[0]) && count(type, is_lower) >= 3) ||
         has(words("antiknight antiking anticonsecutive windoku disjointsets noboxes strictkropki "
                   "strictxv"),
             lower_case(type));
}

std::vector<int> iss_diagonal(int first, int size) {
  const int row = first / size;
  const int column = first % size;
  const int last = size - 1;
  if (column == 0 && row < last) return ray_from(row, column, 1, 1, size);
  if (column == last && row > 0 && row < last) return ray_from(row, column, -1, -1, size);
  if (row == 0) return ray_from(row, column, 1, -1, size);
  if (row == last && column > 0 && column < last) return ray_from(row, column, -1, 1, size);
  return {};
}

Puzzle read_iss(std::string_view text, std::optional<Puzzle> base) {
  std::string packed(text);
  std::erase_if(packed, [](char c) { return contains(" \t\r\n", c); });
  const std::vector<std::string_view> items = words(packed, ".");
  const auto in_item = [](std::string_view item, auto read) {
    const std::vector<std::string_view> parts = split(item, "~");
    within(quote("." + std::string(item)), [&] { read(parts[0], Arguments(parts).subspan(1)); });
  };
  for (const std::string_view item : items)
    if (lower_case(item.substr(0, 6)) == "shape~")
      in_item(item, [&](std::string_view, Arguments shape) {
        if (!base) base = blank_of_size(size_in(shape));
        if (base->shape.size() != size_in(shape)) throw Error("the grid has another size already");
      });
  if (base && base->shape.size() > Rule::kMaxSize)
    throw Error("the grid must be from 4×4 to 16×16");
  IssReader reader(base.value_or(Puzzle()));
  for (const std::string_view item : items)
    in_item(item,
            [&](std::string_view type, Arguments arguments) { reader.take(type, arguments); });
  return reader.finish();
}

}  // namespace ninefold::formats
