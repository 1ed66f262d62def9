// "How to play", for the sizes, symbols and rules that the book has. No example gives away a digit
// of a puzzle.
#include <set>

#include "book/prose.hpp"
#include "formats/characters.hpp"
#include "ninefold/symmetry.hpp"
#include "print/language/names.hpp"
#include "print/painter.hpp"
#include "rules/kind.hpp"

namespace ninefold::book {
namespace {

using print::Box;
using print::GridLayout;

/// A box in which a beginner finds a digit's one place by striking through lines.
struct FirstMove {
  Puzzle puzzle;
  Candidate found;
  std::vector<int> blockers;
};

/// Takes an isomorph of a puzzle, and shows one digit in just the other boxes of a band and a
/// stack.
FirstMove first_move_like(const print::Item& item) {
  const Shape shape = item.position.puzzle.shape;
  const Geometry geometry(shape);
  const Transform disguise = Transform::random(shape, 1);
  const Grid solution = disguise.apply(item.solution);
  const Cell target = geometry.cell_at(shape.box_rows() / 2, shape.box_columns() / 2);
  FirstMove move = {
      {shape, disguise.apply(item.position.puzzle.givens), {}, item.position.puzzle.alphabet},
      {target.index, solution[target.index]},
      {}};
  for (const Cell cell : geometry.cells()) {
    if (solution[cell.index] != move.found.value) continue;
    const bool blocks = cell != target && (geometry.row(cell) < shape.box_rows() ||
                                           geometry.column(cell) < shape.box_columns());
    move.puzzle.givens[cell.index] = blocks ? solution[cell.index] : 0;
    if (blocks) move.blockers.push_back(cell.index);
  }
  return move;
}

void draw_first_move(print::Canvas& canvas, const FirstMove& move, Box square,
                     print::Lettering lettering) {
  constexpr print::Colour kShade = 0xe4e4e4;
  const GridLayout grid(move.puzzle, square);
  const double cell = grid.cell_side();
  const Box box = {square.x, square.y, move.puzzle.shape.box_columns() * cell,
                   move.puzzle.shape.box_rows() * cell};
  canvas.fill(box, kShade);
  for (const int blocker : move.blockers) {
    const print::Point from = grid.centre_of(blocker);
    const print::Point to = from.y < box.bottom() ? print::Point{box.x + cell / 6, from.y}
                                                  : print::Point{from.x, box.y + cell / 6};
    canvas.line(from, to, {1.2, print::kGrey, true});
    canvas.disc(from, 0.45 * cell, print::kWhite);
  }
  Grid filled = move.puzzle.givens;
  filled[move.found.cell] = static_cast<std::uint8_t>(move.found.value);
  print::paint_grid(canvas, move.puzzle, filled, square, print::kBlack, lettering);
  for (const int blocker : move.blockers) canvas.ring(grid.centre_of(blocker), 0.45 * cell, {1.2});
}

/// A few rules of each new kind on an empty grid, with digits that keep them in the entries. A rule
/// without cells of its own gets a full grid.
Position rules_kept(const Puzzle& puzzle, const std::set<Rule::Kind>& kinds, const Stop& stop) {
  constexpr int kMostOfAKind = 4;
  Position example = {Puzzle::blank(puzzle.shape), Grid(puzzle.givens.size())};
  std::vector<bool> is_shown(puzzle.givens.size());
  std::map<Rule::Kind, int> seen;
  for (const Rule& rule : puzzle.rules) {
    const rules::Layout layout = rules::kind_of(rule).layout;
    const auto alike =
        formats::count(puzzle.rules, [&](const Rule& other) { return other.kind == rule.kind; });
    // A ban with exceptions would look broken without the marks that are left out.
    const bool is_sample = kinds.contains(rule.kind) &&
                           (layout != rules::Layout::ban || rule.cells.empty()) &&
                           seen[rule.kind]++ % ((alike + kMostOfAKind - 1) / kMostOfAKind) == 0;
    if (!is_sample && layout != rules::Layout::region) continue;
    example.puzzle.rules.push_back(rule);
    if (is_sample && rule.cells.empty()) is_shown.assign(is_shown.size(), true);
    for (const int cell : rule.cells) is_shown[cell] = is_shown[cell] || is_sample;
  }
  const Solutions found = solve(example.puzzle, {.limit = 1, .stop = stop});
  if (found.grids.empty()) throw Error("it was stopped");
  for (std::size_t cell = 0; cell < is_shown.size(); ++cell)
    if (is_shown[cell]) example.entries[cell] = found.grids[0][cell];
  return example;
}

class Instructor {
 public:
  explicit Instructor(Prose& prose) : prose_(prose) {}

  void introduce(const print::Item& item, const Section& section) {
    if (item.position.puzzle.is_classic()) {
      introduce_size(item);
    } else {
      introduce_rules(item, section);
    }
  }

 private:
  void add_heading(std::string_view name, const print::Item& item) {
    const std::string heading =
        prose_.plan.word(name, {{"size", std::to_string(item.position.puzzle.shape.size())}});
    if (heading != std::exchange(last_heading_, heading)) prose_.add_subheading(heading);
  }

  /// The side of an example, which is as small as its type allows.
  double side_for(const Puzzle& puzzle) const {
    const print::Size body = prose_.flow.body();
    const GridLayout unit(puzzle, {.width = 1});
    const double legible = 1.001 * prose_.design.smallest_text() /
                           (puzzle.is_classic() ? unit.digit_size() : 0.36 * unit.cell_side());
    const double usual =
        std::clamp(24.0 * puzzle.shape.size(), 0.38 * body.width, 0.68 * body.width);
    return std::min({body.width - 4, body.height - 12, std::max(usual, legible)});
  }

  void add_grid(double side, const std::function<void(Box square)>& draw) {
    prose_.flow.add(
        side + 12, [=](Box box) { draw({box.x + (box.width - side) / 2, box.y + 4, side, side}); });
    prose_.flow.skip(prose_.text_font().size / 2);
  }

  void introduce_size(const print::Item& item) {
    if (!told_.insert(symbols_of(item)).second) return;
    const FirstMove move = first_move_like(item);
    const double side = side_for(move.puzzle);
    if (told_.size() > 1) prose_.flow.keep_together(side + 6 * prose_.text_font().line_height());
    add_heading("size", item);
    prose_.add_paragraphs(prose_.plan.word("basic_rule", {{"symbols", symbols_of(item)}}));
    add_grid(side, [&canvas = prose_.canvas, move, symbols = item.symbols](Box square) {
      draw_first_move(canvas, move, square, {symbols});
    });
    const int size = move.puzzle.shape.size();
    prose_.add_paragraphs(prose_.plan.word(
        "worked_example",
        {{"digit", print::Names(move.puzzle, english(), item.symbols).digit(move.found.value)},
         {"row", std::to_string(move.found.cell / size + 1)},
         {"column", std::to_string(move.found.cell % size + 1)}}));
    if (!std::exchange(has_shown_a_move_, true))
      prose_.add_paragraphs(prose_.plan.word("last_digit"));
  }

  /// Rules that the setter made up hold for one puzzle, and are left to its own page.
  void introduce_rules(const print::Item& item, const Section& section) {
    const Puzzle& puzzle = item.position.puzzle;
    std::set<Rule::Kind> kinds;
    for (const Rule& rule : puzzle.rules) {
      const rules::Kind& kind = rules::kind_of(rule);
      if (!kind.look.is_lettered && rule.parts.empty() && rule.kind != Rule::Kind::one_of &&
          kinds_.emplace(puzzle.shape.size(), rule.kind).second)
        kinds.insert(rule.kind);
    }
    const bool is_new_size = told_.insert(item.rules[0].text).second;
    if (kinds.empty() && !is_new_size) return;
    const Position example = rules_kept(puzzle, kinds, prose_.design.stop);
    Puzzle with_new_rules = puzzle;
    std::erase_if(with_new_rules.rules,
                  [&](const Rule& rule) { return !kinds.contains(rule.kind); });
    std::vector<picture::RuleLine> lines =
        section.rules_text.empty() ? printed_rules({{with_new_rules}}, *prose_.plan.language)
                                   : item.rules;
    if (!is_new_size && lines.size() > 1) lines.erase(lines.begin());

    const print::Font font = prose_.text_font();
    const double side = side_for(example.puzzle);
    const double height =
        draw_rule_lines(prose_.canvas, lines, {.width = prose_.flow.body().width}, font, false);
    prose_.flow.keep_together(height + side + (is_new_size ? 6 : 2) * font.line_height());
    add_heading(puzzle.rules.empty() ? "size" : "more_rules", item);
    if (!kinds.empty() && !std::exchange(has_shown_rules_, true))
      prose_.add_paragraphs(prose_.plan.word("about_rules"));
    for (const picture::RuleLine& line : lines)
      prose_.flow.add(draw_rule_lines(prose_.canvas, {&line, 1},
                                      {.width = prose_.flow.body().width}, font, false) +
                          2,
                      [&canvas = prose_.canvas, line, font](Box box) {
                        draw_rule_lines(canvas, {&line, 1}, box, font, true);
                      });
    if (kinds.empty()) return;
    prose_.flow.skip(font.size / 2);
    add_grid(side, [&canvas = prose_.canvas, example,
                    smallest = prose_.design.smallest_text()](Box square) {
      const GridLayout grid(example.puzzle, square, {}, {.smallest = smallest});
      paint(canvas, grid.lines(), grid, print::kBlack);
      paint(canvas, grid.digits(example.entries), grid, print::kBlack);
    });
  }

  Prose& prose_;
  /// The symbols of classic puzzles, and the first rules of variants, that have had their turn.
  std::set<std::string> told_;
  std::set<std::pair<int, Rule::Kind>> kinds_;
  std::string last_heading_;
  bool has_shown_a_move_ = false;
  bool has_shown_rules_ = false;
};

}  // namespace

void add_how_to_play(Prose& prose, const Stock& stock, std::span<const print::Item> items) {
  const Plan& plan = prose.plan;
  prose.add_paragraphs(plan.word("rules"));
  prose.add_paragraphs(plan.word("stars"));
  if (!plan.qr_host.text.empty()) prose.add_paragraphs(plan.word("qr_codes"));
  Instructor instructor(prose);
  auto item = items.begin();
  for (std::size_t section = 0; section < stock.size(); ++section)
    for (std::size_t i = 0; i < stock[section].size(); ++i)
      instructor.introduce(*item++, plan.sections[section]);
}

}  // namespace ninefold::book
