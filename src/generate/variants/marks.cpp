// Draws the lines, marks and clues of a recipe, by their layouts. No two lines share a cell or
// cross, and no mark lies under another.
#include <map>
#include <memory>
#include <set>

#include "generate/variants/drawing.hpp"
#include "rules/filters/conjunction.hpp"
#include "rules/kind.hpp"

namespace ninefold::generator {
namespace {

using rules::Layout;
using rules::Pair;
using Line = std::vector<int>;

constexpr int kPercentOnLines = 48;
constexpr int kLineTriesPerCell = 30;
constexpr int kShortestLine = 3;

constexpr std::array<Pair, 8> kMoves = {
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// Says which digits a rule allows on its cells, wherever those lie.
class Fitting {
 public:
  /// The rule has no cells yet.
  Fitting(Rule rule, const Puzzle& frame) : rule_(std::move(rule)), frame_(frame) {}

  const Rule& rule() const { return rule_; }

  /// Whether a rule of so many cells can start with the solution's digits in these.
  bool may_start(std::span<const int> cells, int length, const Grid& solution) {
    const rules::Conjunction* const parts = parts_of(length);
    if (parts == nullptr) return false;
    rules::Sheet sheet;
    for (int i = 0; i < length; ++i)
      sheet[i] = i < std::ssize(cells) ? rules::bit_of(solution[cells[i]])
                                       : rules::up_to(frame_.shape.size());
    return parts->narrow(sheet);
  }

 private:
  /// The rule's parts on the first cells of the grid; null if it cannot have that length.
  const rules::Conjunction* parts_of(int length) {
    const auto [entry, is_new] = by_length_.try_emplace(length);
    if (!is_new) return entry->second.get();
    Rule rule = rule_;
    for (int cell = 0; cell < length; ++cell) rule.cells.push_back(cell);
    if (rules::fault_of(rule, frame_).empty())
      entry->second = std::make_unique<rules::Conjunction>(rules::compile_alone(rule, frame_));
    return entry->second.get();
  }

  Rule rule_;
  const Puzzle& frame_;
  std::map<int, std::unique_ptr<rules::Conjunction>> by_length_;
};

class Marker {
 public:
  Marker(const Recipe& recipe, const Grid& solution, Random& random)
      : recipe_(recipe),
        solution_(solution),
        random_(random),
        geometry_(recipe.frame().shape),
        size_(geometry_.size()) {
    std::set<std::string_view> drawn;
    for (const Rule::Kind kind : rules::all_kinds())
      if (const Layout layout = rules::kind_of(kind).layout;
          recipe.has(kind) && layout != Layout::grid && layout != Layout::ban &&
          layout != Layout::region)
        drawn.insert(ingredient_of(kind));
    is_alone_ = drawn.size() == 1;
  }

  std::vector<Rule> draw() {
    // Arrows have the least choice of room, so they come first.
    std::vector<Fitting> lines = fittings({Layout::arrow, Layout::line});
    const int on_lines =
        size_ * size_ * kPercentOnLines / (recipe_.has(Rule::Kind::killer) ? 200 : 100);
    for (Fitting& line : lines) add_lines(line, on_lines / static_cast<int>(lines.size()));
    add_edge_marks(fittings({Layout::edge}));
    for (Fitting& mark : fittings({Layout::cell})) add_cell_marks(mark);
    for (const Fitting& clue : fittings({Layout::outside})) add_outside_clues(clue.rule().kind);
    return std::move(rules_);
  }

 private:
  /// One for each of the recipe's kinds with such a layout, and each value that it may have.
  std::vector<Fitting> fittings(std::initializer_list<Layout> layouts) const {
    std::vector<Fitting> found;
    for (const Layout layout : layouts)
      for (const Rule::Kind kind : rules::all_kinds()) {
        if (rules::kind_of(kind).layout != layout || !recipe_.has(kind)) continue;
        const rules::Setting& setting = rules::kind_of(kind).setting;
        for (const int value : setting.values)
          found.emplace_back(
              Rule{kind, {}, setting.by_size == nullptr ? value : setting.by_size(size_)},
              recipe_.frame());
      }
    return found;
  }

  /// A mixture has fewer of each kind.
  bool takes(Rule::Kind kind) {
    return random_.below(is_alone_ ? 100 : 250) < rules::kind_of(kind).setting.percent;
  }

  void add(Rule rule, std::vector<int> cells) {
    rule.cells = std::move(cells);
    rules_.push_back(std::move(rule));
  }

  /// Straight moves come first, and none turns back.
  bool extend(Fitting& fitting, Line& line, int length, Pair& heading) {
    std::array<Pair, 8> moves = kMoves;
    for (std::span half : {std::span(moves).first(4), std::span(moves).last(4)})
      random_.shuffle(half);
    const int row = line.back() / size_;
    const int column = line.back() % size_;
    for (const auto& [down, right] : moves) {
      const int next = (row + down) * size_ + column + right;
      if (std::min(row + down, column + right) < 0 ||
          std::max(row + down, column + right) >= size_ ||
          down * heading.first + right * heading.second < 0 || used_.has(Cell(next)) ||
          std::find(line.begin(), line.end(), next) != line.end() ||
          (down * right != 0 && is_joined(line.back() + right, next - right, line)))
        continue;
      line.push_back(next);
      if (fitting.may_start(line, length, solution_)) {
        heading = {down, right};
        return true;
      }
      line.pop_back();
    }
    return false;
  }

  bool is_joined(int a, int b, const Line& line) const {
    const auto are_they = [&](int one, int next) {
      return std::minmax(one, next) == std::minmax(a, b);
    };
    return joined_.contains(std::minmax(a, b)) ||
           std::adjacent_find(line.begin(), line.end(), are_they) != line.end();
  }

  void add_lines(Fitting& fitting, int cells) {
    const int longest = std::max(
        kShortestLine, std::min(rules::kind_of(fitting.rule()).setting.longest, 2 * size_ / 3));
    const int tries = kLineTriesPerCell * size_ * size_;
    for (int i = 0; i < tries && cells > 0; ++i) {
      Line line = {random_.below(size_ * size_)};
      if (used_.has(Cell(line[0]))) continue;
      // The long ones get the first choice of room.
      const int shortest =
          std::max(kShortestLine, longest - i * 3 * longest / tries / 2 - random_.below(2));
      const int length = shortest + random_.below(longest - shortest + 1);
      for (Pair heading = {0, 0}; std::ssize(line) < length;)
        if (!extend(fitting, line, length, heading)) break;
      if (std::ssize(line) < shortest ||
          !fitting.may_start(line, static_cast<int>(line.size()), solution_))
        continue;
      used_ |= rules::set_of(line);
      for (std::size_t j = 1; j < line.size(); ++j)
        joined_.insert(std::minmax(line[j - 1], line[j]));
      cells -= static_cast<int>(line.size());
      add(fitting.rule(), std::move(line));
    }
  }

  /// Where several marks are true of an edge, a sign is the last choice, since one always is.
  void add_edge_marks(std::vector<Fitting> marks) {
    for (const auto& [first, second] :
         marks.empty() ? std::vector<Pair>() : rules::edge_pairs(size_)) {
      if (joined_.contains({first, second})) continue;
      const bool is_in_a_box = geometry_.box(Cell(first)) == geometry_.box(Cell(second));
      for (Fitting& mark : marks) {
        Line pair = {first, second};
        if (!mark.may_start(pair, 2, solution_)) pair = {second, first};
        if (!mark.may_start(pair, 2, solution_) ||
            (rules::kind_of(mark.rule()).setting.stays_in_boxes && !is_in_a_box) ||
            !takes(mark.rule().kind))
          continue;
        add(mark.rule(), std::move(pair));
        break;
      }
    }
  }

  void add_cell_marks(Fitting& mark) {
    for (const Cell cell : geometry_.cells())
      if (const Line one = {cell.index};
          !used_.has(cell) && mark.may_start(one, 1, solution_) && takes(mark.rule().kind))
        add(mark.rule(), one);
  }

  void add_outside_clues(Rule::Kind kind) {
    const rules::Setting& setting = rules::kind_of(kind).setting;
    for (const House house : IndexRange<House>(2 * size_)) {
      Line line = rules::cells_of(house, geometry_);
      for (int end = 0; end < (setting.is_one_sided ? 1 : 2);
           ++end, std::reverse(line.begin(), line.end())) {
        if (!takes(kind) || !clued_.emplace(line[0], line[1]).second) continue;
        std::vector<int> digits;
        for (const int cell : line) digits.push_back(solution_[cell]);
        add({kind, {}, setting.clue(digits)}, line);
      }
    }
  }

  const Recipe& recipe_;
  const Grid& solution_;
  Random& random_;
  Geometry geometry_;
  int size_;
  bool is_alone_ = false;
  Cells used_;
  std::set<Pair> joined_;
  /// The first two cells of each row or column that has a clue at that end.
  std::set<Pair> clued_;
  std::vector<Rule> rules_;
};

}  // namespace

std::vector<Rule> draw_marks(const Recipe& recipe, const Grid& solution, Random& random) {
  return Marker(recipe, solution, random).draw();
}

}  // namespace ninefold::generator
