// What ninefold/_arrays.py calls through ctypes: jobs on rows of 81 values from 0 to 9. Each
// returns false if a value is above 9, or memory ran out.
#include <algorithm>
#include <atomic>
#include <vector>

#include "ninefold/grade.hpp"
#include "symmetry/minlex.hpp"
#include "symmetry/shuffle.hpp"

namespace {

using ninefold::Grid9, ninefold::Grade;
using Flags9 = std::array<bool, 81>;

bool are_digits(const Grid9* rows, std::size_t count) {
  std::uint8_t highest = 0;
  for (std::size_t i = 0; i < count; ++i)
    for (const std::uint8_t value : rows[i]) highest = std::max(highest, value);
  return highest <= 9;
}

bool solves(const Grid9& answer, const Grid9& givens) {
  std::uint8_t strays = 0;
  for (int cell = 0; cell < 81; ++cell)
    strays |= std::min<std::uint8_t>(givens[cell], givens[cell] ^ answer[cell]);
  if (strays != 0) return false;
  constexpr unsigned kAllDigits = 0x3fe;
  unsigned in_every_house = kAllDigits;
  std::array<unsigned, 9> columns = {};
  for (int band = 0; band < 3; ++band) {
    std::array<unsigned, 3> boxes = {};
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      unsigned digits = 0;
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const unsigned digit = 1U << answer[9 * row + column];
        digits |= digit;
        columns[column] |= digit;
        boxes[column / 3] |= digit;
      }
      in_every_house &= digits;
    }
    in_every_house &= boxes[0] & boxes[1] & boxes[2];
  }
  for (const unsigned digits : columns) in_every_house &= digits;
  return in_every_house == kAllDigits;
}

/// As grade() does, given what the lanes found of the puzzle.
Grade::Outcome mark(const Grid9& givens, const Grid9& answer, const ninefold::Result9& found,
                    Flags9& wrong, Flags9& missing) {
  if (found.count == 0) return Grade::Outcome::no_solution;
  if (found.count > 1) {
    const Grade grade = ninefold::grade({.shape = {}, .givens = {givens.begin(), givens.end()}},
                                        {answer.begin(), answer.end()});
    for (const int cell : grade.wrong) wrong[cell] = true;
    for (const int cell : grade.missing) missing[cell] = true;
    return grade.outcome;
  }
  std::uint8_t any_wrong = 0;
  for (int cell = 0; cell < 81; ++cell) {
    const std::uint8_t written = answer[cell];
    const std::uint8_t stray = std::min<std::uint8_t>(written, written ^ found.solution[cell]);
    missing[cell] = written == 0;
    wrong[cell] = stray != 0;
    any_wrong |= stray;
  }
  return any_wrong != 0 ? Grade::Outcome::wrong : Grade::Outcome::incomplete;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

/// Row i gets the transform that `shuffle` gives the puzzle number `first + i`.
bool ninefold_shuffle_grids(const Grid9* rows, std::size_t count, Grid9* copies, std::uint64_t seed,
                            std::uint64_t first) {
  if (!are_digits(rows, count)) return false;
  const ninefold::Shuffler shuffler({});
  for (std::size_t i = 0; i < count; ++i) {
    ninefold::Random random = ninefold::shuffle_stream(seed, first + i);
    copies[i] = shuffler.copy_of(rows[i], random);
  }
  return true;
}

/// A row whose digits clash gets zeros, and is flagged.
bool ninefold_canonical_grids(const Grid9* rows, std::size_t count, Grid9* forms,
                              bool* clashes) try {
  if (!are_digits(rows, count)) return false;
  for (std::size_t i = 0; i < count; ++i) {
    const std::optional<ninefold::Minlex> form = ninefold::find_minlex({}, rows[i]);
    forms[i] = form ? form->cells : Grid9{};
    clashes[i] = !form;
  }
  return true;
} catch (const std::exception&) {
  return false;
}

/// The outputs must be zeros, which stand for a correct answer. Only the other puzzles are solved.
bool ninefold_grade_grids(const Grid9* puzzles, std::size_t count, const Grid9* answers,
                          Grade::Outcome* outcomes, Flags9* wrong, Flags9* missing) try {
  if (!are_digits(puzzles, count) || !are_digits(answers, count)) return false;
  std::vector<std::size_t> places;
  std::vector<Grid9> open;
  open.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (solves(answers[i], puzzles[i])) continue;
    places.push_back(i);
    open.push_back(puzzles[i]);
  }
  std::vector<ninefold::Result9> found(open.size());
  ninefold::solve_batch(open, found);
  for (auto result = found.begin(); const std::size_t i : places)
    outcomes[i] = mark(puzzles[i], answers[i], *result++, wrong[i], missing[i]);
  return true;
} catch (const std::exception&) {
  return false;
}
}
#pragma GCC visibility pop
