// Checks steps against the checker and against the solution, until it has seen enough of them.
// They are those of whole paths, and all that are on offer in hard positions and in isomorphs of
// the catalogue's examples. The files on the command line add puzzles, one to a line.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include "ninefold/explain.hpp"
#include "ninefold/generate.hpp"
#include "ninefold/symmetry.hpp"
#include "ninefold/text.hpp"

namespace {

using namespace ninefold;

class Tally {
 public:
  std::uint64_t steps() const { return steps_; }

  void follow(const Puzzle& puzzle, const ExplainOptions& options = {}) {
    const Explanation path = explain({puzzle}, options);
    count(path.steps, puzzle, verify(path.start, path.steps));
  }

  void list(const Position& position, const std::vector<std::string>& ids) {
    const Explanation all = hint(position, {.techniques = ids, .all = true});
    for (const Step& step : all.steps)
      count({&step, 1}, all.start.puzzle, verify(all.start, {&step, 1}));
  }

  /// Returns whether all is well.
  bool report() {
    int missing = 0;
    for (const Technique& known : techniques()) {
      if (known.id == "search") continue;
      fmt::print("{:>10} {}\n", seen_[known.id], known.id);
      missing += seen_[known.id] == 0 ? 1 : 0;
    }
    fmt::print("{} steps, {} false, {} unproved; {} techniques did not occur\n", steps_, false_,
               unproved_, missing);
    return false_ + unproved_ + missing == 0;
  }

 private:
  void count(std::span<const Step> steps, const Puzzle& puzzle, const Verification& check) {
    const Grid solution = solve(puzzle).grids.at(0);
    const auto is_true = [&](Candidate one) { return solution[one.cell] == one.value; };
    const std::uint64_t faults = false_ + unproved_;
    for (const Step& step : steps) {
      ++seen_[step.technique];
      const bool holds = std::all_of(step.place.begin(), step.place.end(), is_true) &&
                         std::none_of(step.eliminate.begin(), step.eliminate.end(), is_true);
      false_ += holds ? 0 : 1;
    }
    steps_ += steps.size();
    unproved_ += steps.size() - check.proved;
    if (false_ + unproved_ > faults)
      fmt::print("fault in {} ({}): {}\n", to_line(puzzle), steps.back().technique, check.cause);
  }

  std::map<std::string, std::uint64_t> seen_;
  std::uint64_t steps_ = 0;
  std::uint64_t false_ = 0;
  std::uint64_t unproved_ = 0;
};

Position after(const Puzzle& puzzle, const std::vector<std::string>& ids) {
  Position position = {puzzle};
  for (const Step& step : explain(position, {.techniques = ids}).steps)
    position = apply(position, step);
  return position;
}

Position shuffled(const Position& position, std::uint64_t seed) {
  const Transform transform = Transform::random(position.puzzle.shape, seed);
  Puzzle marked = position.puzzle;
  marked.candidates = position.marks;
  return {transform.apply(position.puzzle), transform.apply(position.entries),
          transform.apply(marked).candidates};
}

/// Random puzzles have no large franken fish, so this plants one: an empty 12×12 in which the first
/// box and the last four rows may have 1 only in the columns where the grid has it.
Puzzle with_large_fish(const Grid& grid) {
  const auto is_base = [](int cell) { return cell >= 8 * 12 || (cell < 3 * 12 && cell % 12 < 4); };
  std::array<bool, 12> is_cover = {};
  for (int cell = 0; cell < 144; ++cell) is_cover[cell % 12] |= is_base(cell) && grid[cell] == 1;
  Puzzle puzzle = Puzzle::blank({3, 4});
  puzzle.candidates.assign(144, 0xfff);
  for (int cell = 0; cell < 144; ++cell)
    if (is_base(cell) && !is_cover[cell % 12]) puzzle.candidates[cell] = 0xffe;
  return puzzle;
}

void check_examples(Tally& tally) {
  for (const Technique& known : techniques()) {
    if (known.example.empty()) continue;
    const Position start =
        hint(parse(known.example), {.techniques = {known.id}, .needed = false}).start;
    tally.list(start, {known.id});
    // Most transforms would change a variant's rules.
    for (int seed = 0; seed < 20 && start.puzzle.is_classic(); ++seed)
      tally.list(shuffled(start, seed), {known.id});
  }
  for (const Puzzle& puzzle : generate({.shape = {3, 4}}, 50, 1))
    tally.list({with_large_fish(solve(puzzle).grids.at(0))}, {"franken-large-fish"});
}

void check_file(Tally& tally, const char* name) {
  std::ifstream file(name);
  if (!file) throw Error(fmt::format("cannot read {}", name));
  for (std::string line; std::getline(file, line);) {
    if (line.size() < 81) continue;
    const Puzzle puzzle = parse(line.substr(0, 81)).puzzle;
    tally.follow(puzzle);
    tally.list({puzzle}, {"exotic"});
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw Error("give the number of steps, and any files of 9×9 puzzles");
  Tally tally;
  check_examples(tally);
  for (int i = 2; i < argc; ++i) check_file(tally, argv[i]);
  for (std::uint64_t seed = 0; tally.steps() < std::stoull(argv[1]); ++seed) {
    const std::vector<Puzzle> puzzles = generate({}, 500, seed);
    for (const Puzzle& puzzle : puzzles) tally.follow(puzzle);
    for (const Puzzle& puzzle : std::span(puzzles).first(20)) {
      tally.follow(puzzle, {.needed = true});
      tally.list(after(puzzle, {"singles"}), {});
    }
  }
  return tally.report() ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
