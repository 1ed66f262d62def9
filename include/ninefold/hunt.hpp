// Hunting hard puzzles: the puzzles in and around one, and a filter. docs/hunting.md shows a hunt.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ninefold/generate.hpp"
#include "ninefold/rate.hpp"

namespace ninefold {

// The five functions that follow throw for givens that clash, and for a puzzle with candidates of
// its own (a Sukaku).

/// The puzzle with its naked and hidden singles filled in. Throws if they end in a contradiction.
Puzzle expand(const Puzzle& puzzle);

/// A minimal puzzle among the puzzle's clues, or nothing if `stop` ends the search. Throws unless
/// the puzzle has one solution.
std::optional<Puzzle> minimise(const Puzzle& puzzle, const Stop& stop = {});
/// The same, and then without every rule that it can spare. A jigsaw's regions stay.
std::optional<Puzzle> minimise_with_rules(const Puzzle& puzzle, const Stop& stop = {});

/// A callback that is shown each puzzle found, and returns whether to go on.
using VisitPuzzle = std::function<bool(const Puzzle& puzzle)>;

/// Visits every minimal puzzle among the puzzle's clues once, in the same order on every run. Also
/// throws above 16×16.
Ending for_each_minimal(const Puzzle& puzzle, const VisitPuzzle& visit, const Stop& stop = {});

/// The puzzles with one solution that lack `remove` of a puzzle's clues, and have `add` others. A
/// new clue may stand where one was taken away, with another value.
struct Neighbourhood {
  static constexpr int kFarthest = 8;

  int remove = 1;
  int add = 1;
  /// Whether new clues may stand only in the cells that were emptied.
  bool same_pattern = false;
  /// Whether to keep only neighbours from which no clue can be taken.
  bool minimal = false;
  /// Whether to leave out isomorphs of earlier neighbours and of the puzzle, which must then have a
  /// canonical form.
  bool without_isomorphs = false;
};

/// Visits each neighbour once, in the same order on every run. The puzzle may have any number of
/// solutions. Also throws above 16×16.
Ending for_each_neighbour(const Puzzle& puzzle, const Neighbourhood& neighbourhood,
                          const VisitPuzzle& visit, const Stop& stop = {});

/// A puzzle passes if it meets every part that is set.
struct Filter {
  /// As in Order: stars, by their names or numbers.
  std::string level = {};
  std::optional<Range> se = {};
  std::optional<Range> effort = {};
  std::optional<Range> di = {};
  std::optional<Range> te_depth = {};
  std::optional<Range> stars = {};
  /// A puzzle that has no such value does not pass.
  std::optional<Range> b = {};
  std::optional<Range> bxb = {};
  std::optional<Range> backdoor = {};
  /// The id or family of a technique that the path of explain() uses.
  std::string technique = {};
  /// As in Order.
  std::string needs = {};

  friend bool operator==(const Filter&, const Filter&) = default;
};

/// Whether a puzzle passes a Filter, and whether it could be rated at all.
struct Sifted {
  /// Only a puzzle that is `rated` can pass.
  Rating::Outcome outcome = Rating::Outcome::rated;
  bool passes = false;
};

/// Rates only as far as the answer needs. Throws for an unknown name, an empty range or a technique
/// that no path has, and for a variant unless just `level`, `stars` and `technique` are asked.
Sifted sift(const Puzzle& puzzle, const Filter& filter, const Stop& stop = {});

}  // namespace ninefold
