// ISS text on one line. It is also how a variant is written wherever a classic puzzle is a line.
#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/iss/general_forms.hpp"
#include "formats/iss/items.hpp"
#include "formats/record.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

class IssWriter {
 public:
  explicit IssWriter(const Puzzle& puzzle) : puzzle_(puzzle), size_(puzzle.shape.size()) {}

  /// The shape always comes first, so that in a list each line is known to start a puzzle.
  std::string write() {
    text_ = fmt::format(".Shape~{0}x{0}", size_);
    write_regions();
    for (const Rule& rule : puzzle_.rules)
      if (!write_strict(rule)) write_rule(rule);
    std::string givens;
    for (int cell = 0; cell < puzzle_.shape.cell_count(); ++cell) {
      const int given = puzzle_.givens[cell];
      if (given != 0) givens += fmt::format("{}_{}", name(cell), given);
      if (puzzle_.candidates.empty() || puzzle_.candidates[cell] == rules::up_to(size_)) continue;
      // Candidates that allow a cell's given say nothing, but could be read back as a rule.
      if (given != 0 && (puzzle_.candidates[cell] & rules::bit_of(given)) != 0) continue;
      // ISS has no empty list, but two givens in one cell leave it no digit either.
      givens += puzzle_.candidates[cell] == 0
                    ? fmt::format("{0}_1{0}_2", name(cell))
                    : fmt::format("{}_{}", name(cell),
                                  fmt::join(values_in(puzzle_.candidates[cell]), "_"));
    }
    return givens.empty() ? text_ : text_ + "." + givens;
  }

 private:
  std::string name(int cell) const { return "~" + iss::name_of_cell(cell, size_); }

  void write_regions() {
    const Shape shape = puzzle_.shape;
    if (shape.has_boxes() && shape == Shape::of_size(size_)) return;
    text_ += ".NoBoxes";
    const std::vector<int> regions = rules::regions_of(puzzle_);
    if (std::count(regions.begin(), regions.end(), -1) == std::ssize(regions)) return;
    text_ += ".Jigsaw~";
    for (const int region : regions) text_ += region < 0 ? 'z' : "0123456789abcdef"[region];
  }

  /// ISS's strict rules spare just the pairs that bear one of its own marks.
  std::vector<Rule> strict_bans(Rule::Kind kind) const {
    Puzzle plain = puzzle_;
    std::erase_if(plain.rules, [&](const Rule& rule) {
      return rules::kind_of(rule).layout != rules::Layout::edge || !iss::item_of(rule, size_);
    });
    return kind == Rule::Kind::no_xv ? strict_xv(plain) : strict_kropki(plain);
  }

  /// Returns whether the rule is one of the strict ones, or half of one.
  bool write_strict(const Rule& rule) {
    if (rules::kind_of(rule).layout != rules::Layout::ban) return false;
    const std::vector<Rule> bans = strict_bans(rule.kind);
    if (!has(bans, rule) || !all(bans, [&](const Rule& ban) { return has(puzzle_.rules, ban); }))
      return false;
    if (rule == bans.back()) text_ += bans.size() == 1 ? ".StrictXV" : ".StrictKropki";
    return true;
  }

  /// ISS lays windows and disjoint groups on the usual boxes.
  bool depends_on_other_boxes(const Rule& rule) const {
    return rules::kind_of(rule).fault == rules::unless_boxed && puzzle_.shape.has_boxes() &&
           puzzle_.shape != Shape::of_size(size_);
  }

  void write_rule(const Rule& rule) {
    const rules::Kind& kind = rules::kind_of(rule);
    if (kind.layout == rules::Layout::region && !puzzle_.shape.has_boxes()) return;
    if (kind.layout == rules::Layout::nest)
      return write_nest(kind.spellings.iss[0].name(), rule.parts);
    if (rule.kind == Rule::Kind::one_of) {
      text_ += fmt::format(".{}_{}", name(rule.cells[0]), fmt::join(rule.digits, "_"));
    } else if (const auto item = iss::item_of(rule, size_); item && !depends_on_other_boxes(rule)) {
      text_ += *item;
    } else if (const std::vector<Rule> forms = iss::general_forms_of(rule, puzzle_);
               forms.size() == 1) {
      write_rule(forms[0]);
    } else {
      write_nest("And", forms);
    }
  }

  void write_nest(std::string_view type, std::span<const Rule> parts) {
    text_.append(".").append(type);
    const Rule* before = nullptr;
    for (const Rule& part : parts) {
      // Lines with one table share an item, which counts as a single part.
      if (type == "And" && before != nullptr && part.kind == Rule::Kind::pair &&
          before->kind == part.kind && before->digits == part.digits && before->name == part.name) {
        text_ += '~';
        for (const int cell : part.cells) text_ += name(cell);
      } else {
        write_rule(part);
      }
      before = &part;
    }
    text_ += ".End";
  }

  const Puzzle& puzzle_;
  int size_;
  std::string text_;
};

}  // namespace

std::string iss_text(const Puzzle& puzzle) {
  rules::require_sound_rules(puzzle);
  return IssWriter(puzzle).write();
}

std::string write_iss(const Record& record) { return iss_text(record.position.puzzle) + '\n'; }

}  // namespace ninefold::formats
