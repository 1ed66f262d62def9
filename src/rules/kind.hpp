// A kind of rule is data: its layout, meaning, words, look and spellings. Each has a file in
// kinds/, and the floors above are written once for each layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grid/language.hpp"
#include "rules/compiler.hpp"
#include "rules/look.hpp"

namespace ninefold::rules {

/// Where a rule lies, and so what its `cells` are.
enum class Layout : std::uint8_t {
  grid,        ///< None: it holds everywhere.
  ban,         ///< It holds between edge neighbours, but for the pairs that it lists.
  region,      ///< A house in place of a box.
  cell,        ///< One marked cell.
  cells,       ///< Marked cells.
  neighbours,  ///< A marked cell, then its edge neighbours that lack the mark.
  edge,        ///< Two cells with a mark between them.
  corner,      ///< The four cells around a corner.
  line,
  loop,   ///< A line that goes on from its last cell to its first.
  arrow,  ///< The `value` cells of a circle or pill, then a line.
  cage,
  cages,     ///< Several cages that belong together, as segments_of() gives them.
  shapes,    ///< A shape, then its copy.
  outside,   ///< A row or column, from a clue outside the grid.
  diagonal,  ///< A diagonal, from a clue outside the grid.
  nest,      ///< None: it has parts.
};

constexpr int kAnyNumber = 4 * kMostCells;

/// How many cells a rule may list.
struct Count {
  int fewest = 0;
  int most = 0;
  /// Whether a cell may be listed twice, as on a loop.
  bool may_revisit = false;
  /// Whether its digits all differ, so that it cannot have more cells than there are digits.
  bool all_differ = false;
};

constexpr Count kOneCell = {1, 1};
constexpr Count kTwoCells = {2, 2};
constexpr Count kSomeCells = {1, kMostCells};
constexpr Count kDifferingCells = {1, kMostCells, false, true};
constexpr Count kAnyLine = {2, kMostCells, true};
constexpr Count kExemptPairs = {0, kAnyNumber, true};

/// How a kind is put into words. The texts may hold the fields that rule_text.cpp lists, such as
/// {value}. The name and the meaning are printed in other languages too, so N_() marks them.
struct Words {
  /// The name of one rule: "the {value} cage at {first}".
  std::string_view name;
  /// What the rule means, for the player. It must be true of all rules that share the text, and of
  /// what SudokuPad draws for them, so it may name a colour or an end but not a pattern.
  std::string_view meaning;
  /// What a teacher adds when the rule removes candidates.
  std::string_view insight = {};
  /// The name of one of several houses that the rule makes, with the house's first cell after it.
  std::string_view house = {};
};

/// One of the cases in which a person goes through a rule, and the digits that it allows.
struct Way {
  std::string name;
  std::vector<std::pair<int, Mask>> limits;
};

/// How steps use a kind.
struct Teaching {
  /// The id of the technique that uses such a rule alone.
  std::string_view technique = "line";
  /// Whether a step goes from one cell to its neighbours, and does not take the rule as a whole.
  bool is_by_pairs = false;
  /// Whether its ties have nothing to do with each other.
  bool has_separate_ties = false;
  /// The cases, of which every filling is in one; and the words before those that are left.
  std::vector<Way> (*ways)(const Rule& rule, const Puzzle& puzzle) = nullptr;
  std::string_view lead = "the candidates allow only";
};

/// A kind's name in a format. Each format's reader says what may follow the name in `text`.
struct Spelling {
  std::string_view text;
  /// The rule's value, where it is not written; `by_size` gives one that depends on the grid.
  int value = 0;
  int (*by_size)(int size) = nullptr;

  std::string_view name() const { return text.substr(0, text.find(' ')); }
  std::string_view rest() const { return text.substr(std::min(name().size() + 1, text.size())); }
  int value_on(int size) const { return by_size == nullptr ? value : by_size(size); }
};

/// The first spelling that fits a rule is the one that is written.
struct Spellings {
  std::vector<Spelling> iss = {};
  std::vector<Spelling> fpuzzles = {};
  std::vector<Spelling> sudoku_maker = {};
  std::vector<Spelling> sudoku_studio = {};
  std::vector<Spelling> sudoku_coach = {};
  /// The words that name the kind in a title or a text of rules, where a `*` stands for any ending.
  std::string_view names = {};
  /// Other kinds' names that a description of this one may use.
  std::string_view borrows = {};
};

/// How `generate --rules` sets a kind.
struct Setting {
  /// The names by which it is ordered, the proper one first; empty if it cannot be.
  std::string_view names = {};
  /// The values that it may be given. `by_size` gives the only one instead.
  std::vector<int> values = {0};
  int (*by_size)(int size) = nullptr;
  /// The most cells of a line, if that is less than two thirds of a row.
  int longest = kMostCells;
  /// How many in a hundred places get a mark or clue that is read off the solution.
  int percent = 100;
  /// Whether a mark on an edge is read off the solution, and only inside the boxes.
  bool stays_in_boxes = false;
  /// The clue outside the grid that a row or column with these digits has.
  int (*clue)(std::span<const int> digits) = nullptr;
  /// Whether that clue is the same from both ends.
  bool is_one_sided = false;
};

/// How a setter draws a kind on the page. The gestures follow from its layout.
struct Tool {
  /// Its name in the list of tools, where the kind's title is not enough.
  std::string_view name = {};
  /// What the setter is asked for each field that the kind uses.
  std::string_view value = {};
  std::string_view digits = {};
  std::string_view numbers = {};
  std::string_view pattern = {};
  /// The value that such a rule mostly has. Without one, each rule has its own as a clue.
  int usual = 0;
  int (*by_size)(int size) = nullptr;
  /// What the order of its cells means, where the layout does not say.
  std::string_view order = {};
  /// For a ban, the ids of the marks that it makes an exception for.
  std::string_view excepts = {};

  int usual_on(int size) const { return by_size == nullptr ? usual : by_size(size); }
  bool has_a_clue() const { return !value.empty() && usual == 0 && by_size == nullptr; }
};

/// The isomorphs that keep a kind's meaning, where its parts do not show that by themselves.
struct Symmetry {
  /// For a kind with a filter, which nobody can look into. `reversal` counts the digits from the
  /// other end, `classes` takes each class of digits to a class, and `unlisted` keeps the rule's
  /// `digits`.
  enum class Renaming : std::uint8_t { by_its_parts, reversal, classes, unlisted, any };
  Renaming renaming = Renaming::by_its_parts;
  /// Whether the meaning survives that left and right, or top and bottom, change places. A kind
  /// that lacks either cannot be transposed.
  bool mirrors = true;
  bool flips = true;
};

struct Kind {
  std::string_view id;
  /// What a puzzle with such rules is called: "Killer".
  std::string_view title;
  Layout layout;
  Count cells = {};
  /// Those of the fields `numbers` and `pattern` that it uses.
  std::string_view fields = {};

  Words words = {};
  Look look = {};
  /// Changes the words and the look where they depend on the rule's value.
  void (*vary)(const Rule& rule, Words& words, Look& look) = nullptr;
  /// A sentence to follow the meaning, where it depends on the puzzle's other rules.
  std::string_view (*remark)(const Puzzle& puzzle) = nullptr;

  /// What else is wrong with a rule, or nothing.
  std::string (*fault)(const Rule& rule, const Puzzle& puzzle) = nullptr;
  /// The moves of its automaton times its cells, where the user chooses those.
  std::size_t (*effort)(const Rule& rule, int size) = nullptr;
  /// What it asks of each cell and the next, if that is all; or of every two cells. By this a table
  /// of pairs is recognised as the kind.
  bool (*relates)(int a, int b, const Rule& rule) = nullptr;
  bool relates_all = false;
  /// The class of a digit, from 0, for a rule that sorts the digits into classes.
  int (*class_of)(int digit, const Rule& rule, int size) = nullptr;
  void (*compile)(const Rule& rule, Compiler& compiler) = nullptr;
  /// The better known rules that a rule as it was read comes to; empty if there are none. The rule
  /// may be unsound, but its cells and digits are on the grid.
  std::vector<Rule> (*recognise)(const Rule& rule, int size) = nullptr;

  Symmetry symmetry = {};
  Teaching teaching = {};
  Spellings spellings = {};
  Setting setting = {};
  Tool tool = {};
};

/// Each kind's file defines this for its kind.
template <Rule::Kind>
Kind describe();

const Kind& kind_of(Rule::Kind kind);
inline const Kind& kind_of(const Rule& rule) { return kind_of(rule.kind); }
/// Every kind, in the order of Rule::Kind.
std::span<const Rule::Kind> all_kinds();
std::optional<Rule::Kind> kind_named(std::string_view id);

/// What is wrong with a rule whose cells and digits are on the grid; empty if nothing is.
std::string fault_of(const Rule& rule, const Puzzle& puzzle);
/// Throws for a malformed rule, with its name and the cause.
void require_sound_rules(const Puzzle& puzzle);

// A rule in words.

/// "the 15 cage at r1c1"
std::string name_of(const Rule& rule, const Geometry& geometry,
                    const Language& language = english());
/// "Digits rise along a thermometer, from its bulb."
std::string meaning_of(const Rule& rule, const Geometry& geometry,
                       const Language& language = english());
/// "r4c5", or what the language makes of it.
std::string name_of(Cell cell, const Geometry& geometry, const Language& language);
std::string insight_of(const Rule& rule, const Geometry& geometry);
/// The group is a rule's: "the rising diagonal", "the shaded area at r2c2".
std::string name_of(const Group& group, const Puzzle& puzzle);
/// "jigsaw, killer"
std::string kinds_in(const Puzzle& puzzle);

Look look_of(const Rule& rule);
std::string label_of(const Rule& rule, const Geometry& geometry);
/// For each of the puzzle's rules, the letter that it bears, if it needs one.
std::vector<std::string> letters_of(const Puzzle& puzzle);
/// "a" to "z", and then "a1" and so on.
std::string letter_at(std::size_t number);

struct RuleSentence {
  std::string text;
  /// The first rule that the sentence is about, to draw as its sample; null if it has none.
  const Rule* sample = nullptr;
};

/// All the rules of a puzzle for its player, a sentence for each kind.
std::vector<RuleSentence> rule_sentences(const Puzzle& puzzle,
                                         const Language& language = english());
/// The same, one to a line.
std::string rules_in_words(const Puzzle& puzzle);

// What the kinds share.

/// A fault, unless the rule's value is in the range. `what` is its noun.
std::string unless_within(const Rule& rule, std::string_view what, int least, int most);
/// A fault, unless the value is a total that so many digits can have.
std::string unless_total(const Rule& rule, const Puzzle& puzzle);
/// A fault, unless the value is a difference that two digits can have.
std::string unless_difference(const Rule& rule, const Puzzle& puzzle);
/// A fault, unless the grid has boxes or could have the usual ones.
std::string unless_boxed(const Rule& rule, const Puzzle& puzzle);
/// A fault, unless the rule's `numbers` cut its cells into segments of at least so many.
std::string unless_segmented(const Rule& rule, int shortest);
/// A fault, unless each of the rule's cells is in a box or region.
std::string unless_in_regions(const Rule& rule, const Puzzle& puzzle);
/// The table of what Kind::relates allows.
Relation relation_of(const Rule& rule, int size);
/// Compiles a kind that says no more than Kind::relates does.
void tie_related(const Rule& rule, Compiler& compiler);
/// The ways of Compiler::point: "3 with the 1 in r1c3".
std::vector<Way> ways_of_pointer(int pointer, std::span<const int> house, int digit,
                                 const Puzzle& puzzle);
bool has_kind(const Puzzle& puzzle, Rule::Kind kind);

// What formats and pictures need of some layouts.

/// The pairs that a rule lists in its `digits`.
Relation table_of(const Rule& rule);
std::vector<int> diagonal_cells(int direction, int size);
/// The step down and to the right along a row, column or diagonal that starts at a clue.
Pair direction_of(std::span<const int> cells, int size);
/// The cell of an arrow's circle that its shaft leaves from.
int arrow_start(const Rule& arrow, int size);

}  // namespace ninefold::rules
