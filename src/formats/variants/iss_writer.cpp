// ISS text on one line. It is also how a variant is written wherever a classic puzzle is a line.
#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "formats/variants/iss_types.hpp"
#include "formats/variants/variants.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kCoordinates = "123456789abcdefg";

class IssWriter {
 public:
  explicit IssWriter(const Puzzle& puzzle) : puzzle_(puzzle), size_(puzzle.shape.size()) {}

  /// The shape always comes first, so that in a list each line is known to start a puzzle.
  std::string write() {
    text_ = fmt::format(".Shape~{0}x{0}", size_);
    write_regions();
    for (const Rule& rule : puzzle_.rules) write_rule(rule);
    std::string givens;
    for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
      if (puzzle_.givens[cell] != 0)
        givens += fmt::format("{}_{}", name(cell), puzzle_.givens[cell]);
      if (!puzzle_.candidates.empty() && puzzle_.candidates[cell] != rules::up_to(size_))
        givens +=
            fmt::format("{}_{}", name(cell), fmt::join(values_in(puzzle_.candidates[cell]), "_"));
    }
    return givens.empty() ? text_ : text_ + "." + givens;
  }

 private:
  std::string name(int cell) const {
    return fmt::format("~R{}C{}", kCoordinates[cell / size_], kCoordinates[cell % size_]);
  }
  void item(std::string_view head, std::span<const int> cells = {}) {
    text_.append(".").append(head);
    for (const int cell : cells) text_ += name(cell);
  }

  void write_regions() {
    const Shape shape = puzzle_.shape;
    if (shape.has_boxes() && shape == Shape::of_size(size_)) return;
    item("NoBoxes");
    const std::vector<int> regions = rules::regions_of(puzzle_);
    if (std::count(regions.begin(), regions.end(), -1) == std::ssize(regions)) return;
    item("Jigsaw~");
    for (const int region : regions) text_ += region < 0 ? 'z' : "0123456789abcdef"[region];
  }

  bool has_rule(Rule::Kind kind, const std::vector<int>& cells, int value) const {
    return has(puzzle_.rules, Rule{kind, cells, value});
  }

  /// ISS's strict rules spare just the pairs that bear one of its own marks.
  std::vector<int> plain_marks(std::initializer_list<Rule::Kind> kinds) const {
    Puzzle plain = puzzle_;
    std::erase_if(plain.rules, [&](const Rule& rule) { return type_of(rule) == nullptr; });
    return marked_pairs(plain, kinds);
  }

  const IssType* type_of(const Rule& rule) const {
    for (const IssType& type : kIssTypes) {
      if (type.kind != rule.kind || (type.form != IssForm::valued && type.value != rule.value))
        continue;
      if (type.form == IssForm::neighbours &&
          !rules::share_an_edge(rule.cells[0], rule.cells[1], size_))
        continue;
      if (rule.kind != Rule::Kind::nonconsecutive || rule.cells.empty()) return &type;
    }
    return nullptr;
  }

  /// Returns whether the rule is one of the strict ones, or half of one.
  bool write_strict(const Rule& rule) {
    if (rule.kind == Rule::Kind::no_xv && rule.cells == plain_marks({Rule::Kind::xv})) {
      item("StrictXV");
      return true;
    }
    if ((rule.kind != Rule::Kind::nonconsecutive || rule.value != 1) &&
        (rule.kind != Rule::Kind::no_ratio || rule.value != 2))
      return false;
    if (rule.cells != plain_marks({Rule::Kind::difference, Rule::Kind::ratio}) ||
        !has_rule(Rule::Kind::nonconsecutive, rule.cells, 1) ||
        !has_rule(Rule::Kind::no_ratio, rule.cells, 2))
      return false;
    if (rule.kind == Rule::Kind::no_ratio) item("StrictKropki");
    return true;
  }

  void write_rule(const Rule& rule) {
    if (write_strict(rule)) return;
    const std::vector<int>& cells = rule.cells;
    // ISS reads a pill from left to right or downwards, and lays groups on the usual boxes.
    if (rule.kind == Rule::Kind::arrow &&
        !std::is_sorted(cells.begin(), cells.begin() + rule.value))
      return item("Sum~" + iss_arrow_weights(rule.value, cells.size()), cells);
    if ((rule.kind == Rule::Kind::windoku || rule.kind == Rule::Kind::disjoint) &&
        puzzle_.shape.has_boxes() && puzzle_.shape != Shape::of_size(size_)) {
      for (const std::vector<int>& group : groups_of(rule.kind, puzzle_.shape))
        item("AllDifferent", group);
      return;
    }
    if (const IssType* const type = type_of(rule)) {
      item(type->form == IssForm::valued ? fmt::format("{}~{}", type->name, rule.value)
                                         : std::string(type->name),
           rule.kind == Rule::Kind::renban ? rules::without_repeats(cells) : cells);
      return;
    }
    switch (rule.kind) {
      case Rule::Kind::jigsaw:
        if (puzzle_.shape.has_boxes()) item("AllDifferent", cells);
        break;
      case Rule::Kind::odd:
      case Rule::Kind::even:
        item("", cells);
        for (int value = rule.kind == Rule::Kind::odd ? 1 : 2; value <= size_; value += 2)
          text_ += fmt::format("_{}", value);
        break;
      case Rule::Kind::maximum:
      case Rule::Kind::minimum:
        for (const int other : std::span(cells).subspan(1))
          write_rule({Rule::Kind::greater_than, rule.kind == Rule::Kind::maximum
                                                    ? std::vector{cells[0], other}
                                                    : std::vector{other, cells[0]}});
        break;
      case Rule::Kind::clone:
        for (std::size_t i = 0; i < cells.size() / 2; ++i)
          item("SameValues~2", std::array{cells[i], cells[cells.size() / 2 + i]});
        break;
      case Rule::Kind::little_killer:
        // ISS has one direction for each diagonal.
        if (iss_diagonal(cells[0], size_) == cells) {
          item(fmt::format("LittleKiller~{}", rule.value), std::span(cells).first(1));
        } else {
          item(fmt::format("Sum~{}", rule.value), cells);
        }
        break;
      case Rule::Kind::sandwich:
        item(cells[1] == cells[0] + 1
                 ? fmt::format("Sandwich~{}~R{}", rule.value, kCoordinates[cells[0] / size_])
                 : fmt::format("Sandwich~{}~C{}", rule.value, kCoordinates[cells[0]]));
        break;
      case Rule::Kind::quadruple:
        item("Quad", std::span(cells).first(1));
        text_ += fmt::format("~{}", fmt::join(rule.digits, "~"));
        break;
      default:
        write_table(rule);
    }
  }

  void write_table(const Rule& rule) {
    const std::string head = fmt::format("Pair~{}~_", iss_key(rule, puzzle_.shape));
    for (const rules::Tie& tie :
         rules::compile(
             {.shape = puzzle_.shape, .givens = puzzle_.givens, .alphabet = "", .rules = {rule}})
             .ties)
      item(head, std::array{tie.first, tie.second});
    if (rule.kind == Rule::Kind::xv) item(head, rule.cells);
  }

  const Puzzle& puzzle_;
  int size_;
  std::string text_;
};

}  // namespace

std::string iss_key(const Rule& rule, Shape shape) {
  const Puzzle blank = Puzzle::blank(shape);
  rules::Compiler compiler(blank);
  const rules::Kind& kind = rules::kind_of(rule);
  kind.compile({rule.kind, kind.fewest_cells == 0 ? std::vector<int>() : std::vector{0, 1},
                rule.value, rule.digits},
               compiler);
  const rules::Relation allowed =
      rule.kind == Rule::Kind::xv
          ? compiler.relation([&](int a, int b) { return a + b == rule.value; })
          : compiler.take().ties[0].allowed;
  const int size = shape.size();
  std::string key((size * size + 5) / 6, '\0');
  for (int bit = 0; bit < size * size; ++bit)
    key[bit / 6] |= (allowed[bit / size] >> bit % size & 1) << bit % 6;
  key.erase(key.find_last_not_of('\0') + 1);
  for (char& symbol : key) symbol = kIssKeySymbols[symbol];
  return key;
}

std::string iss_arrow_weights(int pill, std::size_t cells) {
  std::string head = "0_=";
  for (int i = 0; i < static_cast<int>(cells); ++i)
    head += i < pill ? "_1" + std::string(pill - 1 - i, '0') : "_-1";
  return head;
}

std::string iss_text(const Puzzle& puzzle) {
  rules::require_sound_rules(puzzle);
  return IssWriter(puzzle).write();
}

std::string write_iss(const Record& record) { return iss_text(record.position.puzzle) + '\n'; }

}  // namespace ninefold::formats
