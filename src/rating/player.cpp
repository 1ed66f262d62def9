#include "rating/player.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "grid/index_set.hpp"
#include "grid/random.hpp"
#include "rating/notes.hpp"

namespace ninefold::rating {
namespace {

/// A wrong guess is abandoned when this many more are nested in it. This bounds the work.
constexpr int kMostNested = 6;

class Player {
 public:
  Player(const Sheet& start, const Grid& solution, Habits habits, const Deadline& deadline)
      : start_(start),
        ruling_(start.ruling()),
        solution_(solution),
        deadline_(deadline),
        appeal_{habits.cell, habits.line, habits.line, Habits::kBox},
        follow_up_(habits.follow_up),
        sheet_(start),
        offered_(ruling_.cell_count()) {}

  /// Incomplete if the deadline passes.
  Tally run(std::uint64_t seed) {
    random_ = Random(seed);
    tally_ = {.fewest_ways = start_.blanks()};
    sheet_ = start_;
    offers_.clear();
    stack_.clear();
    seen_ = 0;
    while (!sheet_.finished()) {
      const int cells = survey();
      if (offers_.empty()) {
        if (deadline_.passed()) break;
        get_unstuck();
      } else {
        count_step(cells);
        const std::optional<Spot> next = follow_up();
        write(next ? *next : scan());
      }
    }
    return tally_;
  }

 private:
  struct Offer {
    Spot spot;
    Cell cell;
    int appeal;
  };

  /// Brings the offers up to date. Returns how many cells they would fill.
  int survey() {
    for (const Spot spot : sheet_.singles().subspan(seen_))
      offers_.push_back({spot, ruling_.cell(sheet_.first(spot)), appeal_[ruling_.rank(spot)]});
    seen_ = sheet_.singles().size();
    ++stamp_;
    int ways = 0;
    std::size_t kept = 0;
    for (const Offer offer : offers_) {
      const bool open = !sheet_.filled(offer.spot);
      ways += static_cast<int>(open) & static_cast<int>(offered_[offer.cell.index] != stamp_);
      offered_[offer.cell.index] = stamp_;
      offers_[kept] = offer;
      kept += static_cast<std::size_t>(open);
    }
    offers_.resize(kept);
    return ways;
  }

  void count_step(int ways) {
    ++tally_.steps;
    tally_.ways += ways;
    // The last cells are few, but no bottleneck.
    if (4 * sheet_.blanks() > start_.blanks())
      tally_.fewest_ways = std::min(tally_.fewest_ways, ways);
  }

  /// A consequence that is overlooked stays on offer for a scan.
  std::optional<Spot> follow_up() {
    while (!stack_.empty()) {
      const Spot spot = stack_.back();
      stack_.pop_back();
      if (sheet_.filled(spot)) continue;
      const int chance = follow_up_ * appeal_[ruling_.rank(spot)];
      if (random_.below(Habits::kBox * Habits::kBox) < chance) return spot;
    }
    return std::nullopt;
  }

  Spot scan() {
    int appeal = 0;
    for (const Offer offer : offers_) appeal += offer.appeal;
    const std::int64_t length = Tally::kPartsOfLook * sheet_.blanks() * Habits::kBox / appeal;
    tally_.scanned += length;
    tally_.scanned_squares += length * length;
    auto offer = offers_.begin();
    for (int rest = random_.below(appeal); rest >= offer->appeal; ++offer) rest -= offer->appeal;
    return offer->spot;
  }

  void write(Spot single) {
    ++(ruling_.rank(single) == 0 ? tally_.negative : tally_.positive);
    sheet_.write(sheet_.first(single));
    stack_consequences();
  }

  void stack_consequences() {
    for (const Spot spot : sheet_.singles().subspan(seen_)) stack_.push_back(spot);
  }

  void get_unstuck() {
    ++tally_.notes;
    const int patterns = apply_notes(sheet_);
    count_step(patterns);
    if (patterns == 0) {
      const Choice guess = bifurcate(sheet_);
      if (ruling_.is_in(guess, solution_)) {
        ++tally_.positive;
        sheet_.write(guess);
      } else {
        refute(sheet_, guess, 0);
        sheet_.strike(guess);
      }
    }
    stack_consequences();
  }

  /// One of the choices of one of the tightest spots.
  Choice bifurcate(const Sheet& sheet) {
    ++tally_.guesses;
    const std::vector<Spot> spots = sheet.tightest_spots();
    const Spot spot = spots[random_.below(static_cast<int>(spots.size()))];
    std::uint64_t options = sheet.options(spot);
    for (int skip = random_.below(count_bits(options)); skip > 0; --skip) options &= options - 1;
    return ruling_.choice(spot, std::countr_zero(options));
  }

  /// Follows a wrong guess to its contradiction, with more guesses where singles run out again.
  void refute(Sheet sheet, Choice guess, int nested) {
    sheet.write(guess);
    tally_.positive += 1 + sheet.write_singles();
    while (!sheet.finished() && nested < kMostNested && !deadline_.passed()) {
      const Choice next = bifurcate(sheet);
      refute(sheet, next, ++nested);
      sheet.strike(next);
      tally_.positive += sheet.write_singles();
    }
  }

  const Sheet& start_;
  const Ruling& ruling_;
  const Grid& solution_;
  const Deadline& deadline_;
  std::array<int, 4> appeal_;  // by a spot's rank
  int follow_up_;

  Random random_{0};
  Tally tally_;
  Sheet sheet_;
  std::size_t seen_ = 0;  // how many of the sheet's singles have been surveyed
  std::vector<Offer> offers_;
  std::vector<Spot> stack_;   // the consequences of fresh digits not yet looked at
  std::vector<int> offered_;  // by cell: the last survey that met it
  int stamp_ = 0;
};

}  // namespace

std::optional<std::vector<Tally>> play(const Puzzle& puzzle, Habits habits, int runs,
                                       const Deadline& deadline) {
  const std::optional<Grid> solution = solution_of(puzzle, deadline);
  if (!solution) return std::nullopt;
  const Ruling ruling(puzzle.shape);
  const Sheet start(ruling, puzzle);
  Player player(start, *solution, habits, deadline);
  std::vector<Tally> tallies;
  for (int run = 0; run < runs; ++run) {
    tallies.push_back(player.run(run));
    if (deadline.passed()) return std::nullopt;
  }
  return tallies;
}

}  // namespace ninefold::rating
