// No two lines share a cell or cross, and no mark lies under another.
#include <set>

#include "generate/variants/drawing.hpp"
#include "rules/kind.hpp"

namespace ninefold::generator {
namespace {

using rules::Pair;
using Line = std::vector<int>;

constexpr int kPercentOnLines = 48;
constexpr int kLineTriesPerCell = 30;
constexpr int kShortestLine = 3;

constexpr std::array<Pair, 8> kMoves = {
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

class Marker {
 public:
  Marker(const Recipe& recipe, const Grid& solution, Random& random)
      : recipe_(recipe),
        solution_(solution),
        random_(random),
        geometry_(recipe.frame().shape),
        size_(geometry_.size()),
        is_alone_(count_from(SettableKind::killer) == 1) {}

  std::vector<Rule> draw() {
    std::vector<Rule::Kind> lines;
    for (const auto& [ingredient, kind] : {std::pair{SettableKind::arrow, Rule::Kind::arrow},
                                           {SettableKind::thermo, Rule::Kind::thermo},
                                           {SettableKind::renban, Rule::Kind::renban},
                                           {SettableKind::whispers, Rule::Kind::whispers}})
      if (recipe_.has(ingredient)) lines.push_back(kind);
    const int on_lines =
        size_ * size_ * kPercentOnLines / (recipe_.has(SettableKind::killer) ? 200 : 100);
    for (const Rule::Kind kind : lines) add_lines(kind, on_lines / static_cast<int>(lines.size()));
    for (const Pair& pair : rules::edge_pairs(size_))
      if (!joined_.contains(pair)) mark_edge(pair.first, pair.second);
    if (recipe_.has(SettableKind::oddeven)) add_parities();
    if (recipe_.has(SettableKind::sandwich)) add_sandwiches();
    return std::move(rules_);
  }

 private:
  std::ptrdiff_t count_from(SettableKind first) const {
    return std::count_if(recipe_.ingredients().begin(), recipe_.ingredients().end(),
                         [&](SettableKind ingredient) { return ingredient >= first; });
  }

  /// A mixture has fewer of each kind.
  bool takes(int percent_alone) { return random_.below(is_alone_ ? 100 : 250) < percent_alone; }

  int least_whisper() const { return (size_ + 1) / 2; }

  int shaft_of(const Line& arrow) const {
    int total = 0;
    for (const int cell : std::span(arrow).subspan(1)) total += solution_[cell];
    return total;
  }

  /// From its lowest digit to its highest, or 0 if one repeats.
  int span_of(const Line& line) const {
    std::set<int> digits;
    for (const int cell : line) digits.insert(solution_[cell]);
    return digits.size() == line.size() ? *digits.rbegin() - *digits.begin() + 1 : 0;
  }

  /// Whether the line, with its newest cell, can still grow into one of that length.
  bool may_be(Rule::Kind kind, const Line& line, int length) const {
    const int rise = solution_[line.back()] - solution_[line[line.size() - 2]];
    if (kind == Rule::Kind::thermo) return rise > 0 && rise <= (size_ + 2) / 3;
    if (kind == Rule::Kind::whispers) return std::abs(rise) >= least_whisper();
    if (kind == Rule::Kind::arrow) return shaft_of(line) <= solution_[line[0]];
    return span_of(line) != 0 && span_of(line) <= length;
  }

  bool is_whole(Rule::Kind kind, const Line& line) const {
    if (kind == Rule::Kind::arrow) return shaft_of(line) == solution_[line[0]];
    return kind != Rule::Kind::renban || span_of(line) == std::ssize(line);
  }

  /// Straight moves come first, and none turns back.
  bool extend(Rule::Kind kind, Line& line, int length, Pair& heading) {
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
      if (may_be(kind, line, length)) {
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

  void add_lines(Rule::Kind kind, int cells) {
    const int longest = std::max(kShortestLine, kind == Rule::Kind::arrow ? 4 : 2 * size_ / 3);
    const int tries = kLineTriesPerCell * size_ * size_;
    for (int i = 0; i < tries && cells > 0; ++i) {
      Line line = {random_.below(size_ * size_)};
      if (used_.has(Cell(line[0]))) continue;
      // The long ones get the first choice of room.
      const int shortest = std::max(kShortestLine, longest - i * 3 * longest / tries / 2);
      const int length = kShortestLine + random_.below(longest - kShortestLine + 1);
      for (Pair heading = {0, 0}; std::ssize(line) < length;)
        if (!extend(kind, line, length, heading)) break;
      if (std::ssize(line) < shortest - random_.below(2) || std::ssize(line) < kShortestLine ||
          !is_whole(kind, line))
        continue;
      used_ |= rules::set_of(line);
      for (std::size_t j = 1; j < line.size(); ++j)
        joined_.insert(std::minmax(line[j - 1], line[j]));
      cells -= static_cast<int>(line.size());
      rules_.push_back({kind, std::move(line),
                        kind == Rule::Kind::arrow      ? 1
                        : kind == Rule::Kind::whispers ? least_whisper()
                                                       : 0});
    }
  }

  void mark_edge(int first, int second) {
    const auto [low, high] = std::minmax(solution_[first], solution_[second]);
    if (recipe_.has(SettableKind::xv) && (low + high == 5 || low + high == 10) && takes(150)) {
      rules_.push_back({Rule::Kind::xv, {first, second}, low + high});
    } else if (recipe_.has(SettableKind::kropki) && high == 2 * low && takes(90)) {
      rules_.push_back({Rule::Kind::ratio, {first, second}, 2});
    } else if (recipe_.has(SettableKind::kropki) && high == low + 1 && takes(75)) {
      rules_.push_back({Rule::Kind::difference, {first, second}, 1});
    } else if (recipe_.has(SettableKind::greaterthan) && share_a_box(first, second) &&
               takes(is_alone_ ? 100 : 50)) {
      if (solution_[first] == low) std::swap(first, second);
      rules_.push_back({Rule::Kind::greater_than, {first, second}});
    }
  }

  bool share_a_box(int first, int second) const {
    return geometry_.box(Cell(first)) == geometry_.box(Cell(second));
  }

  void add_parities() {
    for (const Cell cell : geometry_.cells())
      if (!used_.has(cell) && takes(33))
        rules_.push_back(
            {solution_[cell.index] % 2 == 1 ? Rule::Kind::odd : Rule::Kind::even, {cell.index}});
  }

  void add_sandwiches() {
    for (const House house : IndexRange<House>(2 * size_)) {
      if (!takes(100)) continue;
      Rule rule = {Rule::Kind::sandwich, rules::cells_of(house, geometry_)};
      bool is_inside = false;
      for (const int cell : rule.cells) {
        const bool is_crust = solution_[cell] == 1 || solution_[cell] == size_;
        is_inside ^= is_crust;
        if (is_inside && !is_crust) rule.value += solution_[cell];
      }
      rules_.push_back(std::move(rule));
    }
  }

  const Recipe& recipe_;
  const Grid& solution_;
  Random& random_;
  Geometry geometry_;
  int size_;
  bool is_alone_;
  Cells used_;
  std::set<Pair> joined_;
  std::vector<Rule> rules_;
};

}  // namespace

std::vector<Rule> draw_marks(const Recipe& recipe, const Grid& solution, Random& random) {
  return Marker(recipe, solution, random).draw();
}

}  // namespace ninefold::generator
