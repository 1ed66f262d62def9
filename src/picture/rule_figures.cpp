#include "picture/rule_figures.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "grid/puzzle.hpp"
#include "picture/outline.hpp"
#include "rules/kind.hpp"

namespace ninefold::picture {
namespace {

// Lengths are in cells.
constexpr double kCircle = 0.4;
constexpr double kCageInset = 0.08;
/// Of a figure, in sizes of type.
constexpr double kFigureWidth = 0.62;

class RuleArtist {
 public:
  explicit RuleArtist(const GridLayout& grid)
      : grid_(grid), size_(grid.puzzle().shape.size()), cell_(grid.cell_side()) {}

  Figures take() { return std::move(figures_); }

  void draw(const Rule& rule) {
    using Kind = Rule::Kind;
    const std::vector<int>& cells = rule.cells;
    switch (rule.kind) {
      case Kind::jigsaw:
        return grid_.puzzle().shape.has_boxes() ? outline(Role::sign, cells, kCageInset / 2)
                                                : outline(Role::thick, cells, 0);
      case Kind::diagonal:
        return diagonal(rule.value);
      case Kind::windoku:
        for (const std::vector<int>& window : rules::windows_of(grid_.puzzle().shape))
          shade(window);
        return;
      case Kind::extra_region:
        return extra_region(cells);
      case Kind::killer:
        return cage(Role::cage, rule);
      case Kind::sum:
        return cage(Role::total, rule);
      case Kind::thermo:
        add(Role::band, Form::disc, at(cells[0]), 0.36);
        return path(Role::band, centres(cells));
      case Kind::arrow:
        return arrow(rule);
      case Kind::difference:
        return dot(Role::hollow, rule, rule.value != 1);
      case Kind::ratio:
        return dot(Role::dot, rule, rule.value != 2);
      case Kind::xv:
        add(Role::blank, Form::disc, middle_of(rule), 0.17);
        return text(rule.value == 10  ? "X"
                    : rule.value == 5 ? "V"
                                      : std::to_string(rule.value),
                    middle_of(rule), 1.3);
      case Kind::odd:
        return add(Role::band, Form::disc, at(cells[0]), 0.39);
      case Kind::even:
        return add(Role::band, Form::square, at(cells[0]), 0.37);
      case Kind::greater_than:
        add(Role::blank, Form::disc, middle_of(rule), 0.14);
        return chevron(Role::sign, towards(middle_of(rule), at(cells[1]), 0.08), at(cells[0]), 0.15,
                       0.12);
      case Kind::maximum:
      case Kind::minimum:
        return fortress(rule);
      case Kind::whispers:
        return path(Role::whisper, centres(cells));
      case Kind::renban:
        return path(Role::renban, centres(cells));
      case Kind::palindrome:
        return path(Role::mirror, centres(cells));
      case Kind::clone:
        return clone(cells);
      case Kind::between:
        return between(cells);
      case Kind::region_sum:
        path(Role::casing, centres(cells));
        return path(Role::core, centres(cells));
      case Kind::little_killer:
        return little_killer(rule);
      case Kind::sandwich:
        return text(std::to_string(rule.value), towards(at(cells[0]), at(cells[1]), -0.88), 1.75);
      case Kind::quadruple:
        return quadruple(rule);
      // These are stated in words alone.
      case Kind::disjoint:
      case Kind::antiknight:
      case Kind::antiking:
      case Kind::nonconsecutive:
      case Kind::no_ratio:
      case Kind::no_xv:
      case Kind::pair:
        return;
    }
  }

 private:
  Point at(int cell) const { return grid_.centre_of(cell); }
  Point shifted(Point point, double right, double down) const {
    return {point.x + right * cell_, point.y + down * cell_};
  }
  Point towards(Point from, Point to, double length) const {
    const double distance = std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-9);
    return shifted(from, (to.x - from.x) * length / distance, (to.y - from.y) * length / distance);
  }
  std::vector<Point> centres(std::span<const int> cells) const {
    std::vector<Point> points;
    points.reserve(cells.size());
    for (const int cell : cells) points.push_back(at(cell));
    return points;
  }

  void add(Role role, Form form, Point centre, double size) {
    figures_.push_back({role, form, {centre}, size * cell_});
  }
  void path(Role role, std::vector<Point> points) {
    figures_.push_back({role, Form::path, std::move(points)});
  }
  void text(std::string words, Point centre, double scale = 1) {
    figures_.push_back(
        {Role::clue, Form::text, {centre}, scale * grid_.clue_size(), std::move(words)});
  }
  void shade(std::span<const int> cells) {
    for (const int cell : cells) add(Role::shade, Form::square, at(cell), 0.5);
  }
  void outline(Role role, std::span<const int> cells, double inset) {
    for (std::vector<Point>& corners : outlines_of(cells, grid_, inset * cell_))
      path(role, std::move(corners));
  }
  /// The head of an arrow that comes from `tail`.
  void chevron(Role role, Point tip, Point tail, double length, double half_width) {
    const Point base = towards(tip, tail, length);
    const Point aside = {base.x + (tip.y - base.y), base.y - (tip.x - base.x)};
    path(role, {towards(base, aside, half_width), tip, towards(base, aside, -half_width)});
  }

  /// Cells that share no edge are also joined by a line.
  Point middle_of(const Rule& pair) {
    const Point first = at(pair.cells[0]);
    const Point second = at(pair.cells[1]);
    if (!rules::share_an_edge(pair.cells[0], pair.cells[1], size_))
      path(Role::stroke, {towards(first, second, 0.3), towards(second, first, 0.3)});
    return {(first.x + second.x) / 2, (first.y + second.y) / 2};
  }

  void diagonal(int direction) {
    const std::vector<int> cells = rules::diagonal_cells(direction, size_);
    const Point first = at(cells.front());
    const Point last = at(cells.back());
    path(Role::stroke,
         {towards(first, last, -std::sqrt(0.5)), towards(last, first, -std::sqrt(0.5))});
  }

  /// The outline tells areas apart where they touch.
  void extra_region(std::span<const int> cells) {
    shade(cells);
    outline(Role::stroke, cells, 0.04);
    const std::vector<std::vector<int>> parts = connected_parts(cells, size_);
    const std::string letter = parts.size() > 1 ? next_letter() : "";
    for (const std::vector<int>& part : parts)
      if (!letter.empty()) tag(part[0], letter);
  }

  /// From the top right corner leftwards.
  void tag(int cell, const std::string& letter) {
    text(letter, shifted(at(cell), 0.35 - 0.18 * tags_[cell]++, -0.3));
  }

  std::string next_letter() {
    const int number = letters_++;
    return static_cast<char>('a' + number % 26) + (number < 26 ? "" : std::to_string(number / 26));
  }

  /// The outline leaves a gap for the total. The parts of a cage that is not connected share a
  /// letter.
  void cage(Role role, const Rule& rule) {
    const rules::Cells own = rules::set_of(rule.cells);
    const double inset = own.meets(caged_) ? 1.8 * kCageInset : kCageInset;
    caged_ |= own;
    const std::vector<std::vector<int>> parts =
        connected_parts(rules::without_repeats(rule.cells), size_);
    const std::string letter = parts.size() > 1 ? next_letter() : "";
    std::string label = (rule.value == 0 ? "" : std::to_string(rule.value)) + letter;
    const double type = grid_.clue_size() / cell_;
    for (const std::vector<int>& part : parts) {
      std::vector<std::vector<Point>> outlines = outlines_of(part, grid_, inset * cell_);
      if (!label.empty()) {
        double& taken = label_widths_[part[0]];
        const double width = type * kFigureWidth * static_cast<double>(label.size());
        const Point corner = shifted(at(part[0]), -0.5, -0.5);
        text(label, shifted(corner, 0.06 + taken + width / 2, 0.06 + 0.42 * type));
        taken += width + 0.06;
        outlines[0].front().x = std::min(corner.x + (0.03 + taken) * cell_, outlines[0][1].x);
        outlines[0].back().y = corner.y + (0.09 + 0.84 * type) * cell_;
      }
      for (std::vector<Point>& corners : outlines) path(role, std::move(corners));
      label = letter;
    }
  }

  void arrow(const Rule& rule) {
    const std::span<const int> circle = std::span(rule.cells).first(rule.value);
    if (circle.size() == 1) {
      add(Role::stroke, Form::disc, at(circle[0]), kCircle);
    } else {
      pill(at(circle.front()), at(circle.back()));
    }
    std::vector<Point> shaft = centres(std::span(rule.cells).subspan(rule.value));
    shaft.insert(shaft.begin(), towards(at(rules::arrow_start(rule, size_)), shaft[0], kCircle));
    const Point before = shaft[shaft.size() - 2];
    shaft.back() = towards(shaft.back(), before, -0.2);
    chevron(Role::stroke, shaft.back(), before, 0.2, 0.16);
    path(Role::stroke, std::move(shaft));
  }

  void pill(Point first, Point last) {
    constexpr int kSteps = 12;
    const double half_turn = std::acos(-1);
    double angle = std::atan2(last.y - first.y, last.x - first.x) + half_turn / 2;
    std::vector<Point> points;
    for (const Point end : {first, last}) {
      for (int step = 0; step <= kSteps; ++step) {
        const double now = angle + half_turn * step / kSteps;
        points.push_back(shifted(end, kCircle * std::cos(now), kCircle * std::sin(now)));
      }
      angle += half_turn;
    }
    points.push_back(points[0]);
    path(Role::stroke, std::move(points));
  }

  void dot(Role role, const Rule& rule, bool shows_value) {
    const Point centre = middle_of(rule);
    add(role, Form::disc, centre, 0.115);
    if (shows_value) text(std::to_string(rule.value), shifted(centre, 0.19, -0.19));
  }

  void fortress(const Rule& rule) {
    const Point centre = at(rule.cells[0]);
    add(Role::shade, Form::square, centre, 0.5);
    for (const int other : std::span(rule.cells).subspan(1))
      if (rule.kind == Rule::Kind::maximum) {
        chevron(Role::sign, towards(centre, at(other), 0.43), centre, 0.09, 0.13);
      } else {
        chevron(Role::sign, towards(centre, at(other), 0.34), at(other), 0.09, 0.13);
      }
  }

  void clone(std::span<const int> cells) {
    const std::string letter = next_letter();
    for (const int cell : cells) {
      for (const double reach : {0.2, 0.38})
        for (const double side : {-1, 1})
          path(Role::stroke, {shifted(at(cell), side * (0.5 - reach), side * 0.5),
                              shifted(at(cell), side * 0.5, side * (0.5 - reach))});
      tag(cell, letter);
    }
  }

  void between(std::span<const int> cells) {
    std::vector<Point> line = centres(cells);
    for (const Point end : {line.front(), line.back()}) add(Role::stroke, Form::disc, end, kCircle);
    line.front() = towards(line.front(), line[1], kCircle);
    line.back() = towards(line.back(), line[line.size() - 2], kCircle);
    path(Role::stroke, std::move(line));
  }

  void little_killer(const Rule& rule) {
    const auto [down, right] = rules::direction_of(rule.cells, size_);
    const Point first = at(rule.cells[0]);
    const Point tail = shifted(first, -0.76 * right, -0.76 * down);
    const Point tip = shifted(first, -0.57 * right, -0.57 * down);
    text(std::to_string(rule.value), shifted(first, -1.02 * right, -1.0 * down), 1.4);
    path(Role::sign, {tail, tip});
    chevron(Role::sign, tip, tail, 0.1, 0.08);
  }

  void quadruple(const Rule& rule) {
    const Point centre = shifted(at(rule.cells[0]), 0.5, 0.5);
    std::array<std::string, 2> rows;
    const std::size_t first_row = rule.digits.size() > 2 ? 2 : rule.digits.size();
    for (std::size_t i = 0; i < rule.digits.size(); ++i)
      rows[i < first_row ? 0 : 1] += symbol_of(rule.digits[i], grid_.puzzle());
    add(Role::ring, Form::disc, centre, rows[1].empty() ? 0.24 : 0.3);
    text(rows[0], shifted(centre, 0, rows[1].empty() ? 0 : -0.115));
    if (!rows[1].empty()) text(rows[1], shifted(centre, 0, 0.115));
  }

  const GridLayout& grid_;
  int size_;
  double cell_;
  Figures figures_;
  rules::Cells caged_;
  /// By cell: the room that totals have taken in its corner.
  std::map<int, double> label_widths_;
  std::map<int, int> tags_;
  int letters_ = 0;
};

}  // namespace

Figures rule_figures(const GridLayout& grid) {
  RuleArtist artist(grid);
  for (const Rule& rule : grid.puzzle().rules) artist.draw(rule);
  return artist.take();
}

}  // namespace ninefold::picture
