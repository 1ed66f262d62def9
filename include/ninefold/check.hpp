// Whether a puzzle is sound, and if not, what was miscopied.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ninefold/solve.hpp"

namespace ninefold {

/// One change to the givens: a clue taken away, added, or both (changed or moved).
struct Mend {
  std::optional<Candidate> remove = {};
  std::optional<Candidate> add = {};
  /// Whether the change leaves exactly one solution, rather than several.
  bool unique = true;
};

/// What check() finds. The verdict says which of the lists are filled.
struct Diagnosis {
  enum class Verdict : std::uint8_t { valid, clash, no_solution, multiple_solutions, stopped };

  Verdict verdict = Verdict::valid;
  /// The number of solutions, up to CheckOptions::limit.
  std::uint64_t solutions = 0;
  bool more_solutions = false;
  /// The symmetries of the pattern of clues, among "rotate180", "rotate90", "mirror" (left to
  /// right), "flip" (top to bottom), "diagonal" and "antidiagonal".
  std::vector<std::string> symmetries = {};
  /// The number of ways to move rows and columns, transposition included, that a relabelling then
  /// undoes. The identity counts, so most puzzles have 1. It is unset without a canonical form.
  std::optional<std::uint64_t> automorphisms = {};

  /// For a valid puzzle, the clues that can each be taken away without a second solution arising.
  std::vector<Candidate> redundant = {};
  /// For a clash, the pairs of cells whose givens conflict.
  std::vector<std::array<int, 2>> clashes = {};
  /// Without a solution, a set of clues that cannot stand together, but can without any one of
  /// them.
  std::vector<Candidate> blame = {};
  /// Whether `blame` is known to be the smallest such set.
  bool blame_is_smallest = false;
  /// With several solutions, the cells in which the counted solutions differ.
  std::vector<int> open_cells = {};
  /// The single changes that give the puzzle a solution; the likeliest come first.
  std::vector<Mend> mends = {};
  /// Whether every search finished. If the effort for a large grid ran out, `redundant` and `mends`
  /// may lack some items, and `blame` may have too many.
  bool exhaustive = true;
  /// Whether a valid puzzle has clues that could be taken away. A Sukaku's filled cells are none.
  bool has_clues = true;
  /// For a puzzle that is not valid, the boxes turned on their side, if that leaves one solution.
  std::optional<Shape> better_shape = {};

  // The remaining fields are for a variant. Rules are named by their index in Puzzle::rules.

  /// For a puzzle that is not valid, what its cages and regions alone show to be miscopied, such as
  /// totals that do not add up to those of their rows. Each is a sentence.
  std::vector<std::string> slips = {};
  /// For a clash, the rules that the givens break.
  std::vector<int> broken_rules = {};
  /// Without a solution, the rules that cannot stand together with `blame`. Each is needed for
  /// that.
  std::vector<int> blamed_rules = {};
  /// For a valid puzzle, the rules that can each be taken away without a second solution arising.
  std::vector<int> redundant_rules = {};
  /// Each cell's digits that occur in some solution. Unless `exhaustive`, it may have too many.
  CandidateGrid possible = {};
};

struct CheckOptions {
  /// The most solutions to count.
  std::uint64_t limit = 2000;
  /// The engine for a puzzle that stalls the others, as in SolveOptions.
  Engine fallback = nullptr;
  Stop stop = {};
};

Diagnosis check(const Puzzle& puzzle, const CheckOptions& options = {});

/// The diagnosis in words: a summary line, then a line for each detail.
std::string describe(const Diagnosis& diagnosis, const Puzzle& puzzle);

}  // namespace ninefold
