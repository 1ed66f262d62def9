#include "picture/rule_figures.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "grid/puzzle.hpp"
#include "picture/sketch.hpp"
#include "rules/kind.hpp"

namespace ninefold::picture {
namespace {

using rules::Layout;
using rules::Look;
using rules::Mark;
using rules::Stroke;

constexpr Colour kOrnamentEdge = 0x787878;
// Lengths are in cells.
constexpr double kCircle = 0.4;
/// The room for one clue outside the grid. A second clue for the same place stands behind it.
constexpr double kClueDepth = 0.85;

Colour at_strength(Colour colour, double strength) {
  return colour | static_cast<Colour>(255 * (1 - strength)) << 24;
}

/// The row or column of a clue outside the grid, and the end at which it stands.
rules::Pair place_of_clue(const Rule& rule) { return {rule.cells[0], rule.cells[1]}; }

class RuleArtist {
 public:
  explicit RuleArtist(const GridLayout& grid)
      : sketch_(grid), puzzle_(grid.puzzle()), size_(puzzle_.shape.size()) {}

  Figures draw_all() {
    const std::vector<std::string> letters = rules::letters_of(puzzle_);
    for (const std::string& letter : letters) next_letter_ += letter.empty() ? 0 : 1;
    for (std::size_t i = 0; i < letters.size(); ++i) draw(puzzle_.rules[i], letters[i]);
    letter_clones();
    return sketch_.take();
  }

  /// Draws the rule on a few cells at the top left.
  Figures draw_sample(Rule rule) {
    const Layout layout = rules::kind_of(rule).layout;
    const Look look = rules::look_of(rule);
    if (layout == Layout::grid || layout == Layout::loop) {
      shade(std::array{1}, look);
      line(sketch_.centres(std::array{0, 1, 2}), look);
    } else if (layout == Layout::region) {
      sketch_.outline({Role::thick}, std::array{0, 1}, 0.05);
    } else if (layout != Layout::ban && layout != Layout::nest) {
      rule.cells = sample_cells(layout);
      if (layout == Layout::cages) rule.numbers = {2};
      if (layout == Layout::arrow) rule.value = std::min(rule.value, 2);
      if (layout == Layout::corner) rule.digits = {1};
      draw(rule, "");
    }
    return sketch_.take();
  }

 private:
  std::vector<int> sample_cells(Layout layout) const {
    if (layout == Layout::line || layout == Layout::arrow) return {0, 1, 2};
    if (layout == Layout::neighbours) return {1, 0, 2};
    if (layout == Layout::diagonal) return {0, size_ + 1};
    return layout == Layout::cell || layout == Layout::cells ? std::vector{0} : std::vector{0, 1};
  }

  void draw(const Rule& rule, const std::string& letter) {
    const std::vector<int>& cells = rule.cells;
    const Layout layout = rules::kind_of(rule).layout;
    if (layout == Layout::ban || layout == Layout::nest) return;  // these are stated in words alone
    const Look look = rules::look_of(rule);
    const std::string label = rules::label_of(rule, Geometry(puzzle_.shape));
    switch (layout) {
      case Layout::grid:
        return draw_groups(rule, look);
      case Layout::region:
        return puzzle_.shape.has_boxes()
                   ? sketch_.outline({Role::sign}, cells, Sketch::kCageInset / 2)
                   : sketch_.outline({Role::thick}, cells, 0);
      case Layout::cell:
      case Layout::shapes:
        mark_cells(cells, look);
        return sketch_.tag(cells[0], label);
      case Layout::cells:
        return draw_marked_cells(rule, look);
      case Layout::neighbours:
        shade(std::span(cells).first(1), {.mark = Mark::shade});
        for (const int other : std::span(cells).subspan(1))
          sketch_.mark({Role::sign}, look.mark,
                       sketch_.towards(sketch_.at(cells[0]), sketch_.at(other), 0.38),
                       sketch_.at(cells[0]), 0.11);
        return;
      case Layout::edge:
        return draw_edge(cells, look, label);
      case Layout::corner:
        return draw_corner(rule);
      case Layout::line:
      case Layout::loop:
        draw_line(rule, look);
        return sketch_.tag(cells[0], label + letter);
      case Layout::arrow:
        return draw_arrow(rule, look);
      case Layout::cage:
      case Layout::cages:
        return draw_cages(rule, look, label, letter);
      case Layout::outside:
        return draw_outside_clue(rule, look, label);
      default:
        return draw_diagonal_clue(cells, label);
    }
  }

  /// Grey has roles of its own, which the page's themes know.
  static Ink solid(const Look& look) {
    return look.colour == Look::kGrey ? Ink{Role::band}
                                      : Ink{Role::wash, Style{at_strength(look.colour, 0.6)}};
  }
  Ink hair(const Look& look) const {
    return look.colour == Look::kGrey
               ? Ink{Role::stroke}
               : Ink{Role::line, Style{.pen = sketch_.pen(0.04, look.colour)}};
  }
  static bool is_hollow(Mark mark) {
    return mark == Mark::ring || mark == Mark::frame || mark == Mark::diamond;
  }

  void shade(std::span<const int> cells, const Look& look) {
    const Ink ink = look.colour == Look::kGrey
                        ? Ink{Role::shade}
                        : Ink{Role::shade, Style{at_strength(look.colour, 0.3)}};
    for (const int cell : cells)
      if (look.mark == Mark::shade && shaded_.emplace(cell, look.colour).second)
        sketch_.shape(ink, Form::square, sketch_.at(cell), 0.5);
  }

  void mark_cells(std::span<const int> cells, const Look& look) {
    if (look.mark == Mark::shade) return shade(cells, look);
    for (const int cell : cells)
      sketch_.mark(is_hollow(look.mark) ? hair(look) : solid(look), look.mark, sketch_.at(cell), {},
                   look.mark == Mark::ring ? 0.44 : 0.38);
  }

  /// A line through a whole house, as on a diagonal, runs from one edge of the grid to the other.
  void draw_groups(const Rule& rule, const Look& look) {
    if (look.mark == Mark::none && look.stroke == Stroke::none) return;
    for (const rules::Group& group : rules::compile_alone(rule, puzzle_).groups) {
      if (group.is_implied) continue;
      shade(group.cells, look);
      const Point first = sketch_.at(group.cells.front());
      const Point last = sketch_.at(group.cells.back());
      line({sketch_.towards(first, last, -std::sqrt(0.5)),
            sketch_.towards(last, first, -std::sqrt(0.5))},
           look, 0.05);
    }
  }

  /// An outline tells areas apart where they touch. A letter joins the parts of one that is in
  /// pieces, if there are others like it.
  void draw_marked_cells(const Rule& rule, const Look& look) {
    mark_cells(rule.cells, look);
    if (look.stroke != Stroke::none) sketch_.outline({Role::stroke}, rule.cells, 0.04);
    const std::vector<std::vector<int>> parts = connected_parts(rule.cells, size_);
    const auto alike = std::count_if(puzzle_.rules.begin(), puzzle_.rules.end(),
                                     [&](const Rule& other) { return other.kind == rule.kind; });
    const bool has_outline = look.stroke != Stroke::none;
    if (alike < 2 || (has_outline && parts.size() == 1)) return;
    const std::string letter = rules::letter_at(next_letter_++);
    for (const std::vector<int>& part : parts)
      for (const int cell : std::span(part).first(has_outline ? 1 : part.size()))
        sketch_.tag(cell, letter);
  }

  /// Cells that share no edge are also joined by a line.
  void draw_edge(std::span<const int> cells, const Look& look, const std::string& label) {
    const Point first = sketch_.at(cells[0]);
    const Point second = sketch_.at(cells[1]);
    if (!rules::share_an_edge(cells[0], cells[1], size_))
      sketch_.path({Role::stroke},
                   {sketch_.towards(first, second, 0.3), sketch_.towards(second, first, 0.3)});
    const Point middle = {(first.x + second.x) / 2, (first.y + second.y) / 2};
    if (look.mark == Mark::black_dot || look.mark == Mark::white_dot) {
      sketch_.shape({look.mark == Mark::black_dot ? Role::dot : Role::hollow}, Form::disc, middle,
                    0.115);
      if (!label.empty()) sketch_.text(label, sketch_.shifted(middle, 0.19, -0.19));
      return;
    }
    sketch_.shape({Role::blank}, Form::disc, middle, 0.16);
    sketch_.mark({Role::sign}, look.mark, middle, first, 0.135);
    if (!label.empty()) sketch_.text(label, middle, 1.3);
  }

  void draw_corner(const Rule& rule) {
    const Point centre = sketch_.shifted(sketch_.at(rule.cells[0]), 0.5, 0.5);
    std::array<std::string, 2> rows;
    const std::size_t first_row = rule.digits.size() > 2 ? 2 : rule.digits.size();
    for (std::size_t i = 0; i < rule.digits.size(); ++i)
      rows[i < first_row ? 0 : 1] += symbol_of(rule.digits[i], puzzle_);
    sketch_.shape({Role::ring}, Form::disc, centre, rows[1].empty() ? 0.24 : 0.3);
    sketch_.text(rows[0], sketch_.shifted(centre, 0, rows[1].empty() ? 0 : -0.115));
    if (!rows[1].empty()) sketch_.text(rows[1], sketch_.shifted(centre, 0, 0.115));
  }

  /// `width` is that of a dashed or dotted line.
  void line(const std::vector<Point>& points, const Look& look, double width = 0.09) {
    const auto coloured = [&](Role role, double breadth, double strength) {
      Pen pen = sketch_.pen(breadth, at_strength(look.colour, strength));
      pen.dashed = look.stroke == Stroke::dashed;
      pen.dotted = look.stroke == Stroke::dotted;
      sketch_.path({role, Style{.pen = pen}}, points);
    };
    switch (look.stroke) {
      case Stroke::none:
        return;
      case Stroke::hair:
        return sketch_.path(hair(look), points);
      case Stroke::band:
        return sketch_.path({Role::band}, points);
      case Stroke::broad:
        return coloured(Role::wash, 0.44, 0.35);
      case Stroke::cased:
        coloured(Role::wash, 0.25, 0.7);
        return sketch_.path({Role::core}, points);
      case Stroke::plain:
        return coloured(Role::line, 0.12, 0.8);
      default:
        return coloured(Role::line, width, 1);
    }
  }

  /// Narrow lines that share a step run side by side.
  double lane_for(std::span<const int> cells, const Look& look) {
    if (look.stroke == Stroke::band || look.stroke == Stroke::broad || look.stroke == Stroke::cased)
      return 0;
    int lane = 0;
    for (std::size_t i = 1; i < cells.size(); ++i)
      lane = std::max(lane, lanes_[std::minmax(cells[i - 1], cells[i])]);
    for (std::size_t i = 1; i < cells.size(); ++i)
      lanes_[std::minmax(cells[i - 1], cells[i])] = lane + 1;
    constexpr std::array kOffsets = {0.0, 1.0, -1.0};
    return kOffsets[lane % kOffsets.size()];
  }

  /// Draws a line's mark at one end, and makes the line stop at it or in it.
  void end_line(Point& end, Point before, Mark mark, const Look& look) {
    if (mark == Mark::onwards) {
      end = sketch_.towards(end, before, -0.2);
      sketch_.chevron(hair(look), end, before, 0.2, 0.16);
    } else if (is_hollow(mark)) {
      const double radius = mark == Mark::ring ? kCircle : 0.37;
      sketch_.mark(hair(look), mark, end, before, radius);
      end = sketch_.towards(end, before, kCircle);
    } else {
      sketch_.mark(solid(look), mark, end, before, mark == Mark::spot ? 0.2 : 0.36);
    }
  }

  void draw_line(const Rule& rule, const Look& look) {
    std::vector<int> cells = rule.cells;
    if (rules::kind_of(rule).layout == Layout::loop || cells.size() == 1) cells.push_back(cells[0]);
    std::vector<Point> points = sketch_.centres(cells);
    const double lane = lane_for(cells, look);
    for (Point& point : points) point = sketch_.shifted(point, 0.2 * lane, 0.13 * lane);
    const bool is_filled = look.steps == Mark::spot || look.steps == Mark::triangle;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Point middle = {(points[i - 1].x + points[i].x) / 2,
                            (points[i - 1].y + points[i].y) / 2};
      const Ink ink = is_filled
                          ? Ink{Role::line, Style{look.colour, sketch_.pen(0.025, kOrnamentEdge)}}
                          : Ink{Role::stroke};
      sketch_.mark(ink, look.steps, middle, points[i - 1], 0.1);
    }
    const Point left = points[(points.size() - 1) / 2];
    const Point right = points[points.size() / 2];
    sketch_.mark(solid(look), look.middle, {(left.x + right.x) / 2, (left.y + right.y) / 2}, {},
                 0.24);
    const Point second = points[1];
    const Point last_but_one = points[points.size() - 2];
    end_line(points.front(), second, look.mark, look);
    end_line(points.back(), last_but_one, look.last, look);
    line(points, look);
  }

  void draw_arrow(const Rule& rule, const Look& look) {
    const std::span<const int> circle = std::span(rule.cells).first(rule.value);
    if (circle.size() == 1) {
      sketch_.mark(hair(look), look.mark, sketch_.at(circle[0]), {}, kCircle);
    } else {
      const double radius = sketch_.shifted({}, kCircle, 0).x;
      sketch_.area(hair(look),
                   pill_between(sketch_.at(circle.front()), sketch_.at(circle.back()), radius));
    }
    std::vector<Point> shaft = sketch_.centres(std::span(rule.cells).subspan(rule.value));
    shaft.insert(shaft.begin(),
                 sketch_.towards(sketch_.at(rules::arrow_start(rule, size_)), shaft[0], kCircle));
    end_line(shaft.back(), shaft[shaft.size() - 2], look.last, look);
    line(shaft, look);
  }

  /// A letter joins the parts of a cage that is in pieces. Where several sets are, each also has a
  /// number.
  void draw_cages(const Rule& rule, const Look& look, const std::string& label,
                  std::string letter) {
    rules::Segments sets = rules::kind_of(rule).layout == Layout::cages
                               ? rules::segments_of(rule)
                               : rules::Segments{rule.cells};
    if (look.mark != Mark::none) {
      sketch_.mark(hair(look), look.mark, sketch_.at(sets[0][0]), {}, 0.34);
      sketch_.tag(sets[0][0], letter);
      sets[0].erase(sets[0].begin());
    }
    const bool is_in_pieces =
        std::any_of(sets.begin(), sets.end(), [&](const std::vector<int>& set) {
          return connected_parts(rules::without_repeats(set), size_).size() > 1;
        });
    if (is_in_pieces && letter.empty()) letter = rules::letter_at(next_letter_++);
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const std::string name =
          letter + (is_in_pieces && sets.size() > 1 ? std::to_string(i + 1) : "");
      sketch_.cage({look.stroke == Stroke::dashed ? Role::cage : Role::total}, sets[i],
                   label + name, name);
    }
  }

  void draw_outside_clue(const Rule& rule, const Look& look, const std::string& label) {
    const Point centre = sketch_.towards(sketch_.at(rule.cells[0]), sketch_.at(rule.cells[1]),
                                         -0.96 - kClueDepth * clues_[place_of_clue(rule)]++);
    sketch_.mark(is_hollow(look.mark) ? hair(look) : solid(look), look.mark, centre, {},
                 look.mark == Mark::ring ? 0.37 : 0.31);
    sketch_.text(label, centre, look.mark == Mark::none ? 1.75 : 1.5);
  }

  void draw_diagonal_clue(std::span<const int> cells, const std::string& label) {
    const auto [down, right] = rules::direction_of(cells, size_);
    const Point first = sketch_.at(cells[0]);
    const Point tail = sketch_.shifted(first, -0.76 * right, -0.76 * down);
    const Point tip = sketch_.shifted(first, -0.57 * right, -0.57 * down);
    sketch_.text(label, sketch_.shifted(first, -1.02 * right, -1.0 * down), 1.4);
    sketch_.path({Role::sign}, {tail, tip});
    sketch_.chevron({Role::sign}, tip, tail, 0.1, 0.08);
  }

  /// Shapes that are clones of one another, directly or through others, share a letter.
  void letter_clones() {
    using Shapes = std::set<std::vector<int>>;
    std::vector<Shapes> families;
    for (const Rule& rule : puzzle_.rules) {
      if (rules::kind_of(rule).layout != Layout::shapes) continue;
      const auto middle = rule.cells.begin() + std::ssize(rule.cells) / 2;
      Shapes joined = {{rule.cells.begin(), middle}, {middle, rule.cells.end()}};
      std::erase_if(families, [&](const Shapes& family) {
        if (std::none_of(family.begin(), family.end(),
                         [&](const auto& shape) { return joined.contains(shape); }))
          return false;
        joined.insert(family.begin(), family.end());
        return true;
      });
      families.push_back(std::move(joined));
    }
    for (const Shapes& family : families) {
      const std::string letter = rules::letter_at(next_letter_++);
      for (const std::vector<int>& shape : family) {
        sketch_.outline({Role::stroke}, rules::without_repeats(shape), 0.04);
        for (const std::vector<int>& part : connected_parts(rules::without_repeats(shape), size_))
          sketch_.tag(part[0], letter);
      }
    }
  }

  Sketch sketch_;
  const Puzzle& puzzle_;
  int size_;
  std::size_t next_letter_ = 0;
  std::set<std::pair<int, Colour>> shaded_;
  /// How many narrow lines take each step, and how many clues stand at each place outside.
  std::map<rules::Pair, int> lanes_;
  std::map<rules::Pair, int> clues_;
};

Figures centred_without_text(Figures figures) {
  std::erase_if(figures, [](const Figure& figure) {
    return figure.form == Form::text || figure.role == Role::blank;
  });
  if (figures.empty()) return figures;
  Point least = figures[0].points[0];
  Point most = least;
  for (const Figure& figure : figures)
    for (const Point point : figure.points) {
      least = {std::min(least.x, point.x - figure.size), std::min(least.y, point.y - figure.size)};
      most = {std::max(most.x, point.x + figure.size), std::max(most.y, point.y + figure.size)};
    }
  shift(figures, {-std::midpoint(least.x, most.x), -std::midpoint(least.y, most.y)});
  sort_for_painting(figures);
  return figures;
}

}  // namespace

Figures rule_figures(const GridLayout& grid) { return RuleArtist(grid).draw_all(); }

Margins margins_of(const Puzzle& puzzle, std::span<const Drawing> drawings) {
  static constexpr double kWidestMargin = 4;
  Margins margins;
  const auto widen = [](double& margin, double room) {
    margin = std::clamp(room, margin, kWidestMargin);
  };
  std::map<rules::Pair, int> clues;
  for (const Rule& rule : puzzle.rules) {
    const Layout layout = rules::kind_of(rule).layout;
    if (layout == Layout::outside)
      widen(rule.cells[0] < rule.cells[1] ? margins.before : margins.after,
            kClueDepth * ++clues[place_of_clue(rule)]);
    if (layout == Layout::diagonal)
      for (double* const margin : {&margins.before, &margins.after}) widen(*margin, kClueDepth);
  }
  for (const Drawing& drawing : drawings)
    for (const auto& [x, y] : drawing.points) {
      const double reach = (drawing.form == Drawing::Form::text ? 0.7 : 0.5) *
                           std::max(drawing.width, drawing.height);
      widen(margins.before, reach - std::min(x, y));
      widen(margins.after, std::max(x, y) + reach - puzzle.shape.size());
    }
  return margins;
}

std::vector<RuleLine> rule_lines(const Puzzle& puzzle, double cell_side, const Language& language) {
  const Puzzle blank = Puzzle::blank(puzzle.shape);
  const GridLayout grid(blank, {.width = cell_side * puzzle.shape.size()});
  std::vector<RuleLine> lines;
  for (rules::RuleSentence& sentence : rules::rule_sentences(puzzle, language))
    lines.push_back({std::move(sentence.text),
                     sentence.sample == nullptr
                         ? Figures()
                         : centred_without_text(RuleArtist(grid).draw_sample(*sentence.sample))});
  return lines;
}

}  // namespace ninefold::picture
