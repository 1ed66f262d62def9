#include "ninefold/grade.hpp"

#include <algorithm>

#include "coach/forcing.hpp"
#include "grid/deadline.hpp"
#include "grid/puzzle.hpp"
#include "rules/breaches.hpp"
#include "rules/candidates.hpp"

namespace ninefold {
namespace {

/// Says which digits a puzzle's solutions allow.
class Umpire {
 public:
  Umpire(const Puzzle& puzzle, const GradeOptions& options)
      : puzzle_(puzzle),
        fallback_(options.fallback),
        deadline_(options.stop),
        found_(search(puzzle, 2)) {}

  /// The outcome that takes the place of a grade, if there is one.
  std::optional<Grade::Outcome> obstacle() const {
    if (deadline_.passed()) return Grade::Outcome::stopped;
    return found_.count == 0 ? std::optional(Grade::Outcome::no_solution) : std::nullopt;
  }
  const Deadline& deadline() const { return deadline_; }

  /// Whether some solution has all these digits, and not the `struck` one.
  bool allows(const Grid& digits, std::optional<Candidate> struck = {}) const {
    const auto agree = [](int written, int known) {
      return written == 0 || known == 0 || written == known;
    };
    if (found_.count == 1)
      return std::equal(digits.begin(), digits.end(), found_.grids[0].begin(), agree) &&
             !(struck && found_.grids[0][struck->cell] == struck->value);
    if (!std::equal(digits.begin(), digits.end(), puzzle_.givens.begin(), agree)) return false;
    Puzzle narrowed = puzzle_;
    std::transform(digits.begin(), digits.end(), puzzle_.givens.begin(), narrowed.givens.begin(),
                   [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    if (struck) {
      narrowed.candidates = starting_candidates(narrowed);
      narrowed.candidates[struck->cell] &= ~(std::uint64_t{1} << (struck->value - 1));
    }
    return search(narrowed, 1).count > 0;
  }

  /// With several solutions, a digit is wrong if none has it along with the right ones before it.
  std::vector<int> wrong_in(const Grid& answer) const {
    std::vector<int> wrong;
    if (allows(answer)) return wrong;
    Grid kept(answer.size());
    for (int cell = 0; cell < std::ssize(answer); ++cell) {
      kept[cell] = answer[cell];
      if (answer[cell] == 0 || answer[cell] == puzzle_.givens[cell] || allows(kept)) continue;
      kept[cell] = 0;
      wrong.push_back(cell);
    }
    return wrong;
  }

 private:
  Solutions search(const Puzzle& puzzle, std::uint64_t limit) const {
    return solve(puzzle, {.limit = limit, .fallback = fallback_, .stop = deadline_.remaining()});
  }

  const Puzzle& puzzle_;
  Engine fallback_;
  Deadline deadline_;
  Solutions found_;
};

Grade tally(const Puzzle& puzzle, const Grid& answer, std::vector<int> wrong) {
  Grade grade = {.wrong = std::move(wrong)};
  for (int cell = 0; cell < std::ssize(answer); ++cell) {
    const bool is_given = puzzle.givens[cell] != 0;
    if (std::binary_search(grade.wrong.begin(), grade.wrong.end(), cell)) {
      if (is_given) grade.overwritten.push_back(cell);
    } else if (answer[cell] == 0) {
      grade.missing.push_back(cell);
    } else if (!is_given) {
      grade.right.push_back(cell);
    }
  }
  grade.outcome = !grade.wrong.empty()    ? Grade::Outcome::wrong
                  : grade.missing.empty() ? Grade::Outcome::correct
                                          : Grade::Outcome::incomplete;
  return grade;
}

}  // namespace

Grade grade(const Puzzle& puzzle, const Grid& answer, const GradeOptions& options) {
  require_well_formed(puzzle);
  require_well_formed(Puzzle{.shape = puzzle.shape, .givens = answer, .alphabet = puzzle.alphabet});
  if (rules::is_solution(answer, puzzle)) return tally(puzzle, answer, {});
  const Umpire umpire(puzzle, options);
  if (const auto obstacle = umpire.obstacle()) return {*obstacle};
  const Grade found = tally(puzzle, answer, umpire.wrong_in(answer));
  return umpire.obstacle() ? Grade{Grade::Outcome::stopped} : found;
}

Grade grade(const Position& position, std::span<const Move> moves, const GradeOptions& options) {
  require_well_formed(position);
  const Puzzle& puzzle = position.puzzle;
  for (const Move move : moves)
    if (!is_inside(move.candidate, puzzle.shape)) throw Error("a move is outside the grid");
  const Umpire umpire(puzzle, options);
  if (const auto obstacle = umpire.obstacle()) return {*obstacle};

  // The moves are judged without the wrong entries, which would make anything follow.
  Grid filled = filled_cells(position);
  std::vector<int> wrong = umpire.wrong_in(filled);
  for (const int cell : wrong) filled[cell] = 0;
  coach::Forcing logic(puzzle, filled, options, umpire.deadline());
  std::vector<MoveGrade> verdicts;
  for (const Move move : moves) {
    const auto [cell, value] = move.candidate;
    Grid next = filled;
    if (move.places) next[cell] = static_cast<std::uint8_t>(value);
    const bool is_true = move.places
                             ? (filled[cell] == 0 || filled[cell] == value) && umpire.allows(next)
                             : umpire.allows(filled, move.candidate);
    verdicts.push_back(is_true ? logic.make(move) : MoveGrade());
    if (is_true) filled = std::move(next);
    if (!is_true) wrong.push_back(cell);
    if (umpire.obstacle()) return {Grade::Outcome::stopped};
  }
  std::sort(wrong.begin(), wrong.end());
  wrong.erase(std::unique(wrong.begin(), wrong.end()), wrong.end());
  Grade found = tally(puzzle, filled, std::move(wrong));
  found.moves = std::move(verdicts);
  return found;
}

}  // namespace ninefold
