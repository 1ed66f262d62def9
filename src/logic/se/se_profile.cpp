// Sudoku Explainer 1.2.1's scale, as a profile over the finders: which of them it uses, in what
// order, and what it charges. Values are in tenths.
#include <climits>

#include "logic/path/path.hpp"
#include "logic/se/se_forcing.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

constexpr int kCheapestChain = 65;
constexpr int kPlainChain = 70;
constexpr int kNakedSingle = 23;
constexpr int kTopOfTheScale = 119;
// Each assumption keeps a reason for every candidate, so the memory grows with the square.
constexpr int kMostCandidatesInChains = 2000;

/// Returns what a step costs, or 0 if the scale does not know it. It may cut the step down.
using Price = int (*)(const Board& board, Step& step);

struct Rule {
  std::vector<Pass> passes;
  int tenths;  // the least
  Price price = nullptr;
  /// From this rating on, the indirect forms cost nothing extra, and do the work of a direct one.
  int needless_from = INT_MAX;
  /// A quick rule that costs nothing extra is tried before the others.
  bool is_quick = false;
};

Rule rule(const std::vector<std::string>& ids, int tenths, Price price = nullptr,
          int needless_from = INT_MAX) {
  return {make_plan({.techniques = ids, .one_solution = true, .uniqueness = true}, false).passes,
          tenths, price, needless_from};
}

/// It comes after all smaller subsets.
Rule basic(const std::string& id, int tenths, bool is_quick = true) {
  Rule one = rule({id}, tenths);
  one.passes[0].bounds.easier_failed = true;
  one.is_quick = is_quick;
  return one;
}

CellSet cells_of(std::span<const int> indices) {
  CellSet cells;
  for (const int index : indices) cells.add(Cell(index));
  return cells;
}

/// A direct step only places the hidden single that its eliminations would leave in these houses.
bool make_direct(const Board& board, Step& step, const HouseSet& houses) {
  for (const Candidate gone : step.eliminate) {
    for (const House house : board.layout().houses(cell_of(gone)) & houses) {
      CellSet places = board.places(house, digit_of(gone));
      for (const Candidate other : step.eliminate)
        if (other.value == gone.value) places.remove(cell_of(other));
      if (!places.only()) continue;
      step.place = {candidate_at(places.first(), digit_of(gone))};
      step.eliminate.clear();
      return true;
    }
  }
  return false;
}

int price_direct_intersection(const Board& board, Step& step) {
  const HouseType type = board.layout().type(house_of(step.truths[0], board.layout()));
  if (!make_direct(board, step, board.layout().houses(type))) return 0;
  return type == HouseType::box ? 17 : 19;
}

int price_direct_subset(const Board& board, Step& step) {
  if (!make_direct(board, step, {house_of(step.truths[0], board.layout())})) return 0;
  return step.truths.size() == 2 ? 20 : 25;
}

/// A subset with the roof is priced as naked or as its hidden complement, whichever is smaller.
std::optional<int> subset_surcharge(const Board& board, Step& step, const CellSet& roof,
                                    const CellSet& partners, DigitSet pair) {
  const int extras = (board.candidates(roof) - pair).size();
  for (const House house : board.layout().houses_around(roof | partners)) {
    const auto outside = [&](Candidate gone) { return !board.open(house).has(cell_of(gone)); };
    if (std::all_of(step.eliminate.begin(), step.eliminate.end(), outside)) continue;
    const int open = board.open(house).size();
    const int naked = partners.size() + 1;
    const int hidden = open - naked;
    const bool as_hidden =
        2 * hidden < open && hidden >= extras && !board.candidates(partners).meets(pair);
    if (!as_hidden && 2 * naked > open) continue;
    std::erase_if(step.eliminate, outside);
    return as_hidden ? hidden - 2 : naked - 1;
  }
  return std::nullopt;
}

/// The scale knows a loop only while all its cells still have both digits.
int price_unique_loop(const Board& board, Step& step) {
  const CellSet cells = cells_of(step.deadly);
  const CellSet floor = cells & board.cells_with(2);
  DigitSet pair = board.candidates(floor);
  for (const Cell cell : cells) pair &= board.candidates(cell);
  if (pair.size() != 2) return 0;
  const int length = cells.size();
  const int tenths = length >= 10 ? 50 : 45 + (length - 4) / 2;
  CellSet partners;
  for (const Truth truth : step.truths)
    if (truth.kind == Truth::Kind::cell) partners |= CellSet{Cell(truth.index)} - cells;
  if (partners.empty()) return tenths;
  if ((cells - floor).size() != 2) return 0;
  const std::optional<int> surcharge = subset_surcharge(board, step, cells - floor, partners, pair);
  return surcharge ? tenths + *surcharge : 0;
}

int price_bug(const Board& /*board*/, Step& step) { return step.technique == "bug" ? 56 : 57; }

/// Type 3 costs a tenth more for each cell that joins the extra candidates in a subset.
Rule bug_with_partners(int count) {
  Rule sized = rule({"bug-3"}, 57 + count);
  sized.passes[0].bounds.size = count;
  return sized;
}

const std::vector<Rule>& pattern_rules() {
  static const std::vector<Rule> rules = {
      rule({"pointing", "claiming"}, 17, price_direct_intersection, 28),
      rule({"hidden-pair"}, 20, price_direct_subset, 34),
      rule({"naked-single"}, kNakedSingle, nullptr, kNakedSingle),
      rule({"hidden-triple"}, 25, price_direct_subset, 40),
      basic("pointing", 26),
      basic("claiming", 28),
      basic("naked-pair", 30),
      rule({"x-wing"}, 32),
      basic("hidden-pair", 34),
      basic("naked-triple", 36),
      rule({"swordfish"}, 38),
      basic("hidden-triple", 40),
      rule({"xy-wing"}, 42),
      rule({"xyz-wing"}, 44),
      rule({"unique-rectangle-1", "unique-rectangle-2", "unique-rectangle-3", "unique-rectangle-4",
            "unique-rectangle-5", "unique-loop"},
           45, price_unique_loop),
      basic("naked-quad", 50, false),
      rule({"jellyfish"}, 52),
      basic("hidden-quad", 54, false),
      rule({"bug", "bug-2", "bug-4"}, 56, price_bug),
      bug_with_partners(1),
      bug_with_partners(2),
      bug_with_partners(3),
      bug_with_partners(4),
      bug_with_partners(5),
      rule({"aligned-pair-exclusion"}, 62),
  };
  return rules;
}

class Rater {
 public:
  Rater(const Position& position, const Deadline& deadline, const SeOptions& options)
      : board_(position), blanks_(board_.open().size()), deadline_(deadline), options_(options) {
    board_.do_without_words();
    rating_.hardest = options.floor;
  }

  std::optional<SeRating> run() {
    for (place_singles(); !board_.open().empty() && rating_.hardest <= options_.ceiling;
         place_singles())
      if (deadline_.passed() || !apply_easiest()) return std::nullopt;
    return rating_;
  }

 private:
  void charge(int tenths, bool places) {
    rating_.hardest = std::max(rating_.hardest, std::min(tenths, kTopOfTheScale));
    if (rating_.first_step == 0) rating_.first_step = rating_.hardest;
    if (rating_.first_placement == 0 && places) rating_.first_placement = rating_.hardest;
  }

  /// Singles are most of every path and need no words, so the board places them.
  void place_singles() {
    while (rating_.hardest < kNakedSingle && place_cheapest_hidden_singles()) {
    }
    if (rating_.hardest >= kNakedSingle && board_.place_singles()) charge(kNakedSingle, true);
  }

  /// All of the cheapest kind go at once; placing one never makes another dearer.
  bool place_cheapest_hidden_singles() {
    const Layout& layout = board_.layout();
    const auto place = [&](const HouseSet& houses, int tenths) {
      if (!board_.place_hidden_singles(houses)) return false;
      charge(tenths, true);
      return true;
    };
    const HouseSet boxes = layout.houses(HouseType::box);
    if (rating_.hardest >= 15) return place(boxes | layout.lines(), 15);
    HouseSet nearly_full;
    for (const House house : layout.houses())
      nearly_full.add_if(board_.missing(house).size() == 1, house);
    return place(nearly_full, 10) || place(boxes, 12) || place(layout.lines(), 15);
  }

  /// Ends the rating if nothing cheaper than this has applied, and this is above the ceiling.
  bool exceeds_ceiling(int tenths) {
    if (std::min(tenths, kTopOfTheScale) <= options_.ceiling) return false;
    charge(tenths, false);
    return true;
  }

  bool apply(const Rule& rule) {
    if (exceeds_ceiling(rule.tenths)) return true;
    steps_.clear();
    if (rule.price == nullptr) {
      find_next_step(board_, rule.passes, deadline_, steps_);
    } else {
      steps_ = find_all_steps(board_, rule.passes, deadline_);
    }
    const Step* best = nullptr;
    int least = 0;
    for (Step& step : steps_) {
      const int tenths = rule.price == nullptr ? rule.tenths : rule.price(board_, step);
      if (tenths == 0 || (best != nullptr && tenths >= least)) continue;
      best = &step;
      least = tenths;
    }
    if (best == nullptr) return false;
    charge(least, !best->place.empty());
    board_.apply(*best);
    return true;
  }

  /// The order of the steps that cost nothing extra does not change the rating.
  bool comes_first(const Rule& rule) const {
    return rule.is_quick && rule.tenths <= rating_.hardest;
  }

  /// Multiple chains are quick to seek, and seldom miss what a pattern or a Nishio finds.
  bool has_free_multiple_chains() const {
    return options_.floor >= se::tenths_of(se::Level::multiple);
  }

  bool apply_easiest() {
    if (has_free_multiple_chains())
      return apply_quick_rule() || apply_short_chains() || apply_forcing();
    return apply_quick_rule() || apply_pattern() || apply_short_chains() || apply_chains();
  }

  bool apply_quick_rule() {
    const auto& rules = pattern_rules();
    return std::any_of(rules.begin(), rules.end(),
                       [&](const Rule& rule) { return comes_first(rule) && apply(rule); });
  }

  bool apply_pattern() {
    const auto& rules = pattern_rules();
    return std::any_of(rules.begin(), rules.end(), [&](const Rule& rule) {
      return rating_.hardest < rule.needless_from && !comes_first(rule) && apply(rule);
    });
  }

  const CandidateTable* table_for_chains() const {
    const CandidateTable* const table = CandidateTable::of(board_);
    return table != nullptr && table->size() <= kMostCandidatesInChains ? table : nullptr;
  }

  /// Plain chains that cost nothing extra need no count of their nodes.
  bool apply_short_chains() {
    if (rating_.hardest < kPlainChain) return false;
    const CandidateTable* const table = table_for_chains();
    if (table == nullptr) return false;
    const se::SeTruths web(board_, *table);
    Deduction all;
    for (const int target :
         se::StrongLinks(web).find_short_chains(web.all(), rating_.hardest - kPlainChain))
      all.eliminate.push_back((*table)[target]);
    board_.apply(all);
    return !all.eliminate.empty();
  }

  bool apply_chains() {
    if (exceeds_ceiling(kCheapestChain)) return true;
    const CandidateTable* const table = table_for_chains();
    if (table == nullptr) return false;
    const se::SeGraph web({board_, *table});
    se::Hints hints;
    hints.reset(web.size(), rating_.hardest);
    se::StrongLinks links(web);
    find_static_chains(web, web.all(), links, hints);
    if (apply(hints.take(), *table)) return true;

    static const Rule aligned_triples = rule({"aligned-triple-exclusion"}, 75);
    return apply(aligned_triples) || apply_forcing(web);
  }

  bool apply_forcing() {
    const CandidateTable* const table = table_for_chains();
    return table != nullptr && apply_forcing(se::SeGraph({board_, *table}));
  }

  bool apply_forcing(const se::SeGraph& web) {
    const LiveCandidates all = web.all();
    const se::Level last = board_.size() <= 9 ? se::Level::doubly_nested : se::Level::nested;
    const se::Level first = has_free_multiple_chains() ? se::Level::multiple : se::Level::nishio;
    for (int level = static_cast<int>(first);
         level <= static_cast<int>(last) && !deadline_.passed(); ++level) {
      if (exceeds_ceiling(se::tenths_of(static_cast<se::Level>(level)))) return true;
      if (options_.progress && level >= static_cast<int>(se::Level::plus))
        options_.progress(1 - board_.open().size() / blanks_, rating_.hardest / 10.0);
      if (apply(se::ForcingSearch(web, static_cast<se::Level>(level), deadline_)
                    .run(all, rating_.hardest),
                web.table))
        return true;
    }
    return false;
  }

  /// The scale takes one chain at a time. Taking all that cost no more than the easiest, or than
  /// the rating so far, gives the same value nearly always, and needs far fewer searches.
  bool apply(const std::vector<se::Hint>& hints, const CandidateTable& table) {
    Deduction all;
    for (const se::Hint& hint : hints) {
      charge(hint.tenths, se::is_on(hint.result));
      (se::is_on(hint.result) ? all.place : all.eliminate)
          .push_back(table[se::candidate_of(hint.result)]);
    }
    board_.apply(all);  // which ends the table's life
    return !hints.empty();
  }

  Board board_;
  double blanks_;
  const Deadline& deadline_;
  const SeOptions& options_;
  SeRating rating_;
  std::vector<Step> steps_;
};

}  // namespace

std::optional<SeRating> rate_se(const Position& position, const Deadline& deadline,
                                const SeOptions& options) {
  return Rater(position, deadline, options).run();
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
