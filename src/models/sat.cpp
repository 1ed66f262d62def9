// The grid as a formula: a variable for each candidate, and exactly one true in every cell and for
// every digit of every house. A solution that was found is then forbidden by a clause of its own.
#include <cadical.hpp>

#include "grid/deadline.hpp"
#include "grid/puzzle.hpp"
#include "ninefold/models.hpp"

namespace ninefold {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

class Formula : CaDiCaL::Terminator {
 public:
  Formula(const Puzzle& puzzle, const Stop& stop)
      : geometry_(puzzle.shape), variables_(puzzle.givens.size()), deadline_(stop) {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);  // most candidates are false
    solver_.connect_terminator(this);
    const CandidateGrid candidates = starting_candidates(puzzle);
    int count = 0;
    for (const Cell cell : geometry_.cells()) {
      for (const Digit digit : geometry_.digits())
        variables_[cell.index].push_back((candidates[cell.index] >> digit.index & 1) != 0 ? ++count
                                                                                          : 0);
      require_one_of(variables_[cell.index]);
    }
    for (const House house : geometry_.houses()) {
      for (const Digit digit : geometry_.digits()) {
        std::vector<int> places(geometry_.size());
        for (int place = 0; place < geometry_.size(); ++place)
          places[place] = variables_[geometry_.cell_in(house, place).index][digit.index];
        require_one_of(places);
      }
    }
  }

  int solve() { return deadline_.passed() ? 0 : solver_.solve(); }

  Grid take_solution() {
    Grid grid(variables_.size());
    std::vector<int> chosen;
    for (const Cell cell : geometry_.cells()) {
      for (const Digit digit : geometry_.digits()) {
        const int variable = variables_[cell.index][digit.index];
        if (variable == 0 || solver_.val(variable) < 0) continue;
        grid[cell.index] = value_of(digit);
        chosen.push_back(variable);
      }
    }
    for (const int variable : chosen) solver_.add(-variable);
    solver_.add(0);
    return grid;
  }

 private:
  bool terminate() override { return deadline_.passed(); }

  /// Zeros stand for candidates that are gone.
  void require_one_of(std::vector<int> variables) {
    if (deadline_.passed()) return;  // solve() will not start
    std::erase(variables, 0);
    for (const int variable : variables) solver_.add(variable);
    solver_.add(0);
    for (std::size_t i = 0; i < variables.size(); ++i)
      for (std::size_t j = 0; j < i; ++j)
        for (const int literal : {-variables[i], -variables[j], 0}) solver_.add(literal);
  }

  Geometry geometry_;
  std::vector<std::vector<int>> variables_;  // by cell and digit
  Deadline deadline_;
  CaDiCaL::Solver solver_;
};

}  // namespace

Solutions engines::sat(const Puzzle& puzzle, const SolveOptions& options) {
  Formula formula(puzzle, options.stop);
  Solutions found;
  while (found.count < options.limit) {
    const int answer = formula.solve();
    if (answer != kSatisfiable) {
      found.ending = answer == kUnsatisfiable ? Ending::complete : Ending::stopped;
      break;
    }
    Grid solution = formula.take_solution();
    if (found.count++ < options.keep) found.grids.push_back(std::move(solution));
  }
  return found;
}

}  // namespace ninefold
