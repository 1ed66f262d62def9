#include "rules/kind.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grid/puzzle.hpp"
#include "grid/words.hpp"

namespace ninefold::rules {

extern const Kind kJigsaw, kDiagonal, kWindoku, kExtraRegion, kDisjoint, kAntiknight, kAntiking,
    kNonconsecutive, kNoRatio, kNoXv, kKiller, kSum, kThermo, kArrow, kDifference, kRatio, kXv,
    kOdd, kEven, kGreaterThan, kMaximum, kMinimum, kWhispers, kRenban, kPalindrome, kClone,
    kBetween, kRegionSum, kLittleKiller, kSandwich, kQuadruple, kPair;

namespace {

/// Every kind, in the order of Rule::Kind.
constexpr std::array kKinds = {&kJigsaw,       &kDiagonal,   &kWindoku,    &kExtraRegion,
                               &kDisjoint,     &kAntiknight, &kAntiking,   &kNonconsecutive,
                               &kNoRatio,      &kNoXv,       &kKiller,     &kSum,
                               &kThermo,       &kArrow,      &kDifference, &kRatio,
                               &kXv,           &kOdd,        &kEven,       &kGreaterThan,
                               &kMaximum,      &kMinimum,    &kWhispers,   &kRenban,
                               &kPalindrome,   &kClone,      &kBetween,    &kRegionSum,
                               &kLittleKiller, &kSandwich,   &kQuadruple,  &kPair};
static_assert(kKinds.size() == static_cast<std::size_t>(Rule::Kind::pair) + 1);

std::string filled_in(std::string_view pattern, const Rule& rule, const Geometry& geometry) {
  const auto cell = [&](std::size_t i) {
    return Cell(rule.cells.empty() ? 0 : rule.cells[std::min(i, rule.cells.size() - 1)]);
  };
  std::string pairs;
  for (std::size_t i = 1; i < rule.digits.size(); i += 2)
    pairs += fmt::format("{}{}-{}", i > 1 ? ", " : "", rule.digits[i - 1], rule.digits[i]);
  std::string terms;
  for (const int at : rule.cells) terms += (terms.empty() ? "" : " + ") + geometry.name(Cell(at));
  const bool is_row = geometry.row(cell(0)) == geometry.row(cell(1));
  return fmt::format(fmt::runtime(pattern), fmt::arg("value", rule.value), fmt::arg("pairs", pairs),
                     fmt::arg("terms", terms), fmt::arg("size", geometry.size()),
                     fmt::arg("first", geometry.name(cell(0))),
                     fmt::arg("second", geometry.name(cell(1))),
                     fmt::arg("last", geometry.name(cell(SIZE_MAX))),
                     fmt::arg("digits", fmt::to_string(fmt::join(rule.digits, "-"))),
                     fmt::arg("line", geometry.name(geometry.houses_of(cell(0))[is_row ? 0 : 1])));
}

std::string fault_of(const Rule& rule, const Puzzle& puzzle) {
  const Kind& kind = kind_of(rule);
  const auto count = std::ssize(rule.cells);
  if (count < kind.fewest_cells || count > kind.most_cells)
    return fmt::format("it has {}, but needs at {} {}", counted(count, "cell"),
                       count < kind.fewest_cells ? "least" : "most",
                       count < kind.fewest_cells ? kind.fewest_cells : kind.most_cells);
  Cells seen;
  for (const int cell : rule.cells) {
    if (!kind.may_revisit && seen.has(Cell(cell)))
      return fmt::format("it has {} twice", Geometry(puzzle.shape).name(Cell(cell)));
    seen.add(Cell(cell));
  }
  return kind.fault == nullptr ? "" : kind.fault(rule, puzzle);
}

}  // namespace

const Kind& kind_of(Rule::Kind kind) { return *kKinds[static_cast<int>(kind)]; }

std::optional<Rule::Kind> kind_named(std::string_view id) {
  for (std::size_t i = 0; i < kKinds.size(); ++i)
    if (kKinds[i]->id == id) return static_cast<Rule::Kind>(i);
  return std::nullopt;
}

void require_sound_rules(const Puzzle& puzzle) {
  require_well_formed(puzzle);
  for (const Rule& rule : puzzle.rules)
    if (const std::string fault = fault_of(rule, puzzle); !fault.empty())
      throw Error(fmt::format("{}: {}",
                              rule.cells.empty() && kind_of(rule).fewest_cells > 0
                                  ? fmt::format("a `{}` rule", kind_of(rule).id)
                                  : name_of(rule, Geometry(puzzle.shape)),
                              fault));
}

std::string name_of(const Rule& rule, const Geometry& geometry) {
  return filled_in(kind_of(rule).words(rule).name, rule, geometry);
}

std::string meaning_of(const Rule& rule, const Geometry& geometry) {
  return filled_in(kind_of(rule).words(rule).meaning, rule, geometry);
}

std::string name_of(const Group& group, const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  const Rule& rule = puzzle.rules[group.rule];
  const std::string first = geometry.name(Cell(group.cells[0]));
  if (rule.kind == Rule::Kind::windoku) return "the shaded area at " + first;
  return rule.kind == Rule::Kind::disjoint ? "the disjoint group of " + first
                                           : name_of(rule, geometry);
}

std::string kinds_in(const Puzzle& puzzle) {
  std::vector<std::string_view> ids;
  for (const Rule& rule : puzzle.rules)
    if (std::find(ids.begin(), ids.end(), kind_of(rule).id) == ids.end())
      ids.push_back(kind_of(rule).id);
  if (!puzzle.shape.has_boxes() && std::find(ids.begin(), ids.end(), "jigsaw") == ids.end())
    ids.insert(ids.begin(), "no boxes");
  return fmt::to_string(fmt::join(ids, ", "));
}

std::vector<std::string> rules_in_words(const Puzzle& puzzle) {
  const Geometry geometry(puzzle.shape);
  std::vector<std::string> sentences = {
      fmt::format("Each {} holds {} to {} once.",
                  puzzle.shape.has_boxes() ? "row, column and box" : "row and column",
                  symbol_of(1, puzzle), symbol_of(geometry.size(), puzzle))};
  if (puzzle.alphabet.size() > 9 && puzzle.alphabet[9] == 'A')
    sentences.emplace_back("A counts as 10.");
  for (const Rule& rule : puzzle.rules) {
    std::string sentence = meaning_of(rule, geometry);
    if (std::find(sentences.begin(), sentences.end(), sentence) == sentences.end())
      sentences.push_back(std::move(sentence));
  }
  return sentences;
}

}  // namespace ninefold::rules
