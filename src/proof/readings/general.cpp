// The general forms: tables of pairs, automata, regular expressions, and rules made of rules.
#include <memory>
#include <set>
#include <utility>

#include "grid/state_machine.hpp"
#include "proof/law.hpp"
#include "proof/readings/matcher.hpp"

namespace ninefold::proof {
namespace {

/// Follows every move that the digits allow, through each segment and the break after it.
bool may_accept(const StateMachine& machine, std::span<const Digits> cells, const Rule& rule,
                int size) {
  std::vector<char> is_in(machine.moves.size());
  std::fill_n(is_in.begin(), machine.start_count, 1);
  std::vector<char> next(is_in.size());
  const auto read = [&](unsigned symbols) {
    std::fill(next.begin(), next.end(), 0);
    for (std::size_t state = 0; state < is_in.size(); ++state)
      if (is_in[state] != 0)
        for (const StateMachine::Move move : machine.moves[state])
          if ((symbols >> (move.symbol - 1) & 1) != 0) next[move.to] = 1;
    is_in.swap(next);
  };
  std::size_t at = 0;
  bool is_first = true;
  for (const std::span<const int> piece : pieces_of(rule)) {
    if (!std::exchange(is_first, false)) read(1U << size);
    for (const std::size_t end = at + piece.size(); at < end; ++at)
      read(cells[at] & digits_from(1, size));
  }
  for (std::size_t state = 0; state < is_in.size(); ++state)
    if (is_in[state] != 0 && machine.accepts[state]) return true;
  return false;
}

Test test_of(const PairBan& ban) {
  return {{ban.first, ban.second}, [digits = ban.digits](std::span<const Digits> pair) {
            for (unsigned rest = pair[0]; rest != 0; rest &= rest - 1)
              if ((pair[1] & ~digits[std::countr_zero(rest)]) != 0) return true;
            return false;
          }};
}

/// Two cells that are down to one digit must not have the same.
bool may_all_differ(std::span<const Digits> cells) {
  unsigned taken = 0;
  for (const Digits cell : cells) {
    if (!std::has_single_bit(cell)) continue;
    if ((taken & cell) != 0) return false;
    taken |= cell;
  }
  return true;
}

/// A part holds only in its own case, so its groups and bans become tests.
Case case_of(const Law& law) {
  Case all = {law.limits, law.sums};
  for (std::size_t i = 1; i < law.equals.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) all.sums.push_back(balance(law.equals[j], law.equals[i]));
  for (const std::vector<int>& group : law.groups) {
    const std::set<int> distinct(group.begin(), group.end());
    all.tests.push_back({{distinct.begin(), distinct.end()}, may_all_differ});
  }
  for (const PairBan& ban : law.bans) all.tests.push_back(test_of(ban));
  for (const Clause& clause : law.clauses) all.conditions.push_back(clause.cases());
  return all;
}

/// The cells of which a law says something.
void add_cells_of(const Law& law, std::set<int>& cells) {
  const auto add_terms = [&](const Linear& sum) {
    for (const auto& term : sum.weights) cells.insert(term.first);
  };
  for (const std::vector<int>& group : law.groups) cells.insert(group.begin(), group.end());
  for (const auto& limit : law.limits) cells.insert(limit.first);
  for (const PairBan& ban : law.bans) cells.insert({ban.first, ban.second});
  for (const Linear& sum : law.sums) add_terms(sum);
  for (const Linear& sum : law.equals) add_terms(balance(sum, law.equals[0]));
  for (const Clause& clause : law.clauses) cells.insert(clause.cells.begin(), clause.cells.end());
}

void read_parts(const Rule& rule, const Puzzle& puzzle, Law& law) {
  std::vector<Law> parts;
  std::set<int> cells;
  for (const Rule& part : rule.parts) add_cells_of(parts.emplace_back(law_of(part, puzzle)), cells);
  law.clauses = {{{cells.begin(), cells.end()},
                  [parts = std::move(parts), needs_all = rule.kind == Rule::Kind::all_of] {
                    Condition cases(needs_all ? 1 : 0);
                    for (const Law& part : parts) {
                      if (needs_all) {
                        cases[0].conditions.push_back({case_of(part)});
                      } else {
                        cases.push_back(case_of(part));
                      }
                    }
                    return cases;
                  }}};
}

}  // namespace

bool read_general_form(const Rule& rule, const Puzzle& puzzle, Law& law) {
  std::set<std::pair<int, int>> pairs;
  for (std::size_t i = 1; i < rule.digits.size(); i += 2)
    pairs.emplace(rule.digits[i - 1], rule.digits[i]);
  const auto is_listed = [&](int a, int b) { return pairs.contains({a, b}); };
  using enum Rule::Kind;
  switch (rule.kind) {
    case pair:
      law.along(rule.cells, is_listed);
      break;
    case all_pairs:
      law.among(rule.cells, is_listed);
      break;
    case automaton:
      law.test(rule.cells, [&rule, size = law.size,
                            machine = std::make_shared<const StateMachine>(
                                unpack_machine(rule.pattern))](std::span<const Digits> cells) {
        return may_accept(*machine, cells, rule, size);
      });
      break;
    case regex:
      law.test(rule.cells, matcher_of(rule.pattern));
      break;
    case any_of:
    case all_of:
      read_parts(rule, puzzle, law);
      break;
    default:
      return false;
  }
  return true;
}

}  // namespace ninefold::proof
