// A kind of rule: its form, its words, and the parts that it compiles to. Each has a file in
// kinds/.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "grid/geometry.hpp"
#include "rules/parts.hpp"

namespace ninefold::rules {

/// Gathers the parts of one rule after another.
class Compiler {
 public:
  explicit Compiler(const Puzzle& puzzle) : puzzle_(puzzle), geometry_(puzzle.shape) {
    parts_.size = size();
  }

  const Puzzle& puzzle() const { return puzzle_; }
  const Geometry& geometry() const { return geometry_; }
  int size() const { return geometry_.size(); }
  void next_rule() { ++rule_; }
  Parts take() { return std::move(parts_); }

  void group(std::vector<int> cells) { parts_.groups.push_back({std::move(cells), rule_}); }
  void implied_house(std::vector<int> cells) {
    parts_.groups.push_back({std::move(cells), rule_, true});
  }
  void limit(int cell, Mask digits) { parts_.limits.push_back({cell, digits, rule_}); }
  void tie(int first, int second, const Relation& allowed);
  /// The terms of one cell are merged.
  void sum(const std::vector<Term>& terms, int total);
  void filter(std::vector<int> cells, Narrow* narrow);

  template <class Allows>
  Relation relation(Allows allows) const {
    Relation allowed = {};
    for (int a = 1; a <= size(); ++a)
      for (int b = 1; b <= size(); ++b)
        if (allows(a, b)) allowed[a - 1] |= bit_of(b);
    return allowed;
  }
  /// Ties each cell to the next.
  void chain(std::span<const int> cells, const Relation& allowed);
  /// Ties all edge neighbours, but for the pairs that are listed one after another.
  void tie_neighbours(std::span<const int> exempt, const Relation& allowed);

 private:
  const Puzzle& puzzle_;
  Geometry geometry_;
  Parts parts_;
  int rule_ = kClassicRule;
};

/// How a kind is put into words. Both texts may hold {value}, {first}, {second}, {last}, {digits},
/// {pairs}, {terms}, {line} and {size}.
struct Words {
  /// The name of one rule: "the {value} cage at {first}".
  std::string_view name;
  /// What the rule means, for the player. It must be true of all rules that share the text.
  std::string_view meaning;
};

struct Kind {
  std::string_view id;
  int fewest_cells = 0;
  int most_cells = 0;
  /// Whether a cell may be listed twice, as on a loop.
  bool may_revisit = false;
  Words (*words)(const Rule& rule) = nullptr;
  /// What else is wrong with it, or nothing.
  std::string (*fault)(const Rule& rule, const Puzzle& puzzle) = nullptr;
  void (*compile)(const Rule& rule, Compiler& compiler) = nullptr;
};

constexpr int kAnyNumber = 4 * kMostCells;

const Kind& kind_of(Rule::Kind kind);
inline const Kind& kind_of(const Rule& rule) { return kind_of(rule.kind); }
std::optional<Rule::Kind> kind_named(std::string_view id);

/// Throws for a malformed rule, with its name and the cause.
void require_sound_rules(const Puzzle& puzzle);

/// "the 15 cage at r1c1"
std::string name_of(const Rule& rule, const Geometry& geometry);
/// "Digits rise along a thermometer, from its bulb."
std::string meaning_of(const Rule& rule, const Geometry& geometry);
/// The group is a rule's: "the rising diagonal", "the shaded area at r2c2".
std::string name_of(const Group& group, const Puzzle& puzzle);
/// "jigsaw, killer"
std::string kinds_in(const Puzzle& puzzle);
/// All the rules of a puzzle for its player, a sentence for each kind.
std::vector<std::string> rules_in_words(const Puzzle& puzzle);

// What the kinds share.

using Pair = std::pair<int, int>;

std::vector<int> cells_of(House house, const Geometry& geometry);
/// Every two cells that one of these moves joins. A move goes down, or right within its row.
std::vector<Pair> pairs_apart(std::initializer_list<Pair> moves, int size);
inline std::vector<Pair> edge_pairs(int size) { return pairs_apart({{0, 1}, {1, 0}}, size); }
bool share_an_edge(int first, int second, int size);
/// The cells, each once, in the order of their first visit.
std::vector<int> without_repeats(std::span<const int> cells);
std::vector<Term> terms_of(std::span<const int> cells, int weight = 1);
/// A fault, unless the rule's value is in the range. `what` is its noun.
std::string unless_within(const Rule& rule, std::string_view what, int least, int most);
/// The boxes, or the usual ones where the grid has none. None for a prime size.
std::optional<Shape> boxes_of(Shape shape);
/// A fault, unless there are such boxes.
std::string unless_boxed(const Rule& rule, const Puzzle& puzzle);

// What formats, pictures and the generator need of single kinds.

std::vector<int> diagonal_cells(int direction, int size);
std::vector<std::vector<int>> windows_of(Shape shape);
/// Whether the cells run in order along a diagonal, from edge to edge. There must be at least one.
bool is_whole_diagonal(std::span<const int> cells, int size);
/// The step down and to the right along such a diagonal.
Pair direction_of(std::span<const int> cells, int size);
/// The cell of an arrow's circle that its shaft leaves from.
int arrow_start(const Rule& arrow, int size);
/// The box or jigsaw region of each cell, or -1.
std::vector<int> regions_of(const Puzzle& puzzle);
/// A line's stretches within one region.
std::vector<std::vector<int>> runs_of(std::span<const int> line, const Puzzle& puzzle);

}  // namespace ninefold::rules
