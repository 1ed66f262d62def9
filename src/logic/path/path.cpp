#include "logic/path/path.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "grid/words.hpp"
#include "logic/lessons/lessons.hpp"
#include "logic/path/rule_steps.hpp"
#include "logic/path/shortest.hpp"
#include "logic/path/trim.hpp"
#include "logic/path/way.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

// Without a clock, so that the needed path is the same on every machine.
constexpr std::size_t kWidthForNeeded = 3;

/// A variant that has taken this many suppositions is beyond people. From then on, the patterns
/// that take long to rule out are sought only once in a few steps.
constexpr int kNetsBeforeHaste = 30;
constexpr int kNetsBetweenPatterns = 8;

/// What the steps leave without an option, if anything. A cell is plainer than a house.
std::optional<Truth> contradiction_after(Board board, std::span<const Step> steps) {
  for (const Step& step : steps) board.apply(step);
  for (const Cell cell : board.open())
    if (board.candidates(cell).empty()) return truth_of(cell);
  for (const House house : board.layout().houses())
    for (const Digit digit : board.missing(house))
      if (board.places(house, digit).empty())
        return truth_of(house, digit, Geometry(board.layout().puzzle().shape));
  return std::nullopt;
}

void follow_without_singles(Board& board, const Plan& plan, const Deadline& deadline,
                            Findings& findings) {
  std::span<const Pass> passes = plan.passes;
  while (!passes.empty() && passes.front().tier == Technique::Tier::single)
    passes = passes.subspan(1);
  board.place_singles();
  while (!board.open().empty() && find_next_step(board, passes, deadline, findings.steps)) {
    board.apply(findings.steps.back());
    const int open = board.open().size();
    board.place_singles();
    findings.singles_after.push_back(open - board.open().size());
  }
}

/// Makes the plain path, which leads from `start` to `end`, what the request asks for.
void refine(const Board& start, const Plan& whole_plan, const Request& request, const Board& end,
            const Deadline& deadline, std::vector<Step>& path) {
  if (request.refutes) {
    if (request.needed && end.is_broken()) trim(start, request.proves, deadline, path);
    return;
  }
  const bool is_timed = request.shortest.count() > 0;
  if (!request.needed && (!is_timed || !end.open().empty())) return;
  const Plan plan = request.needed ? whole_plan.capped_by(path) : whole_plan;
  // The search for other hard steps knows only the classic rules.
  if (end.open().empty() && start.layout().rulebook() == nullptr) {
    Stop budget = deadline.remaining();
    if (is_timed)
      budget.timeout = std::min(request.shortest, budget.timeout.value_or(request.shortest));
    shorten(start, plan, {Deadline(budget), is_timed ? SIZE_MAX : kWidthForNeeded}, path);
  }
  trim_path(start, plan, request.proves, deadline, path);
}

}  // namespace

bool find_next_step(const Board& board, std::span<const Pass> passes, const Deadline& deadline,
                    std::vector<Step>& steps) {
  const std::size_t before = steps.size();
  for (auto pass = passes.begin();
       pass != passes.end() && steps.size() == before && !deadline.passed(); ++pass) {
    Sink sink(pass->wanted, pass->bounds, false, deadline, steps);
    pass->finder(board, sink);
  }
  return steps.size() > before;
}

std::vector<Step> find_all_steps(const Board& board, std::span<const Pass> passes,
                                 const Deadline& deadline) {
  std::vector<Step> steps;
  for (const Pass& pass : passes) {
    if (deadline.passed() || (pass.last_resort && !steps.empty())) continue;
    Sink sink(pass.wanted, pass.bounds, true, deadline, steps);
    pass.finder(board, sink);
  }
  if (steps.size() < 2) return steps;
  // SDKSolve's methods overlap, and some patterns are met from two sides.
  std::set<
      std::tuple<std::string, std::vector<Candidate>, std::vector<Candidate>, std::vector<int>>>
      seen;
  std::erase_if(steps, [&](const Step& step) {
    std::vector<int> premises;
    premises.reserve(step.truths.size());
    for (const Truth truth : step.truths)
      premises.push_back((truth.index * 64 + truth.value) * 4 + static_cast<int>(truth.kind));
    std::sort(premises.begin(), premises.end());
    return !seen.emplace(step.technique, step.place, step.eliminate, std::move(premises)).second;
  });
  return steps;
}

void follow(Board& board, std::span<const Pass> passes, const Deadline& deadline,
            std::vector<Step>& steps, const Until& until) {
  std::vector<Pass> hasty;
  for (int nets = 0; !board.open().empty() && !board.is_broken();) {
    const bool hurries = !hasty.empty() && nets % kNetsBetweenPatterns != 0;
    if (!(hurries && find_next_step(board, hasty, deadline, steps)) &&
        !find_next_step(board, passes, deadline, steps))
      return;
    board.apply(steps.back());
    if (board.layout().rulebook() != nullptr && !steps.back().proof.empty() &&
        ++nets == kNetsBeforeHaste)
      std::copy_if(passes.begin(), passes.end(), std::back_inserter(hasty), [](const Pass& pass) {
        return pass.tier != Technique::Tier::advanced || pass.serves("short-trial") ||
               pass.serves("rule-net");
      });
    if (until && until(steps.back())) return;
  }
}

Findings find(const Position& position, const Request& request, Goal goal,
              const Deadline& deadline) {
  const Plan plan = make_plan(request, goal == Goal::all_steps, !position.puzzle.is_classic());
  Board board(position);
  if (!request.words) board.do_without_words();
  Findings findings = {.steps = {}, .may_search = plan.search};
  if (goal == Goal::path && request.omits_singles) {
    follow_without_singles(board, plan, deadline, findings);
  } else if (goal == Goal::path) {
    const Board start = board;
    findings.steps.reserve(board.open().size() + 32);
    follow(board, plan.passes, deadline, findings.steps, request.until);
    refine(start, plan, request, board, deadline, findings.steps);
    if (request.refutes) findings.contradiction = contradiction_after(start, findings.steps);
  } else if (!board.open().empty() && !board.is_broken()) {
    if (goal == Goal::all_steps) {
      findings.steps = find_all_steps(board, plan.passes, deadline);
    } else if (request.needed) {
      findings.steps = find_way_to_a_digit(board, plan, request.proves, deadline);
    } else {
      find_next_step(board, plan.passes, deadline, findings.steps);
    }
  }
  if (board.layout().rulebook() != nullptr && request.words) {
    state_facts(findings.steps, goal != Goal::all_steps);
    if (request.needed) fold_singles(Board(position), findings.steps);
  }
  findings.solved = board.open().empty();
  return findings;
}

std::vector<std::string> path_techniques_in(const std::string& name) {
  std::vector<std::string> ids;
  const Entry* named = nullptr;
  for (const Entry& entry : catalogue()) {
    if (entry.id != name && entry.family.name != name) continue;
    named = &entry;
    if (entry.is_in_paths()) ids.emplace_back(entry.id);
  }
  if (named == nullptr)
    throw Error(
        fmt::format("'{}' is not a technique or a family{}", name, technique_suggestion(name)));
  if (named->finder == nullptr)
    throw Error(fmt::format("'{}' is never needed: a path has brute force only on request", name));
  if (ids.empty())
    throw Error(
        fmt::format("'{0}' is never needed: other steps do its work, so no path has it; `hint "
                    "--no-needed --techniques {0}` finds it in a position",
                    name));
  return ids;
}

std::vector<std::string> techniques_before(const std::string& id) {
  const std::vector<std::string> members = path_techniques_in(id);
  if (members[0] != id)
    throw Error(fmt::format("'{}' is a family; give one of its techniques: {}", id,
                            listing(members, "or")));
  std::vector<std::string> ids;
  auto entry = catalogue().begin();
  for (; entry->id != id; ++entry) ids.emplace_back(entry->id);
  if (entry->family.needs == Needs::variant)
    throw Error(
        fmt::format("'{}' is for variants: order them by rules and level, and filter them with "
                    "`rate --requires`",
                    id));
  return ids;
}

std::vector<std::string> path_techniques_up_to(const std::string& id) {
  techniques_before(id);  // for its refusals
  std::vector<std::string> ids;
  for (const Pass& pass : make_plan({.one_solution = true, .uniqueness = true}, false).passes) {
    for (const Wanted& wanted : pass.wanted) ids.emplace_back(wanted.technique);
    if (pass.serves(id)) break;
  }
  return ids;
}

std::vector<Technique> list_techniques() {
  std::vector<Technique> list;
  for (const Entry& entry : catalogue()) {
    Technique& technique = list.emplace_back(Technique{std::string(entry.id),
                                                       std::string(entry.name),
                                                       std::string(entry.family.name),
                                                       {},
                                                       entry.family.tier});
    technique.lesson = lesson_of(entry.id);
    if (entry.family.needs == Needs::variant) technique.example = entry.example;
    if (technique.example.empty() && !entry.example.empty())
      technique.example = fmt::format(":0000:x:{}{}:::", entry.example,
                                      entry.example.find(':') == std::string_view::npos ? ":" : "");
    for (std::string_view codes = entry.hodoku; !codes.empty();) {
      technique.hodoku.emplace_back(codes.substr(0, codes.find(' ')));
      codes.remove_prefix(std::min(codes.size(), technique.hodoku.back().size() + 1));
    }
  }
  return list;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
