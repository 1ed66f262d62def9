#include "search/variant/sweep.hpp"

#include <algorithm>

#include "rules/combinations.hpp"
#include "search/variant/network.hpp"

namespace ninefold::variant {
namespace {

/// The shortest come first, and the longer ones seldom repay their time.
constexpr std::size_t kMostImpliedSumsSwept = 48;
/// With more, the network is quicker, since it runs only those whose cells have changed.
constexpr std::size_t kMostChecksSwept = 1000;

class Planner {
 public:
  explicit Planner(const Network& network) : network_(network), all_(rules::up_to(network.size())) {
    plan_.size = network.size();
  }

  SweepPlan plan(std::span<const rules::Equation> equations) {
    for (const rules::Tie& tie : network_.parts().ties)
      for (const rules::Tie& one_way : {tie, tie.reversed()}) {
        plan_.ties.push_back(one_way);
        plan_.cells_of.push_back({tie.first, tie.second});
      }
    for (const rules::Equation& equation : equations)
      if (equation.is_cage()) add_cage(equation);
    for (const rules::Group& group : network_.parts().groups) add_group(group);
    for (const rules::Equation& equation : equations)
      if (!equation.is_cage())
        for (const int sign : {1, -1}) add_bound(equation, sign);
    return std::move(plan_);
  }

 private:
  void add_cage(const rules::Equation& equation) {
    SweepPlan::Group cage = {.cells = equation.cells(), .required = all_};
    const std::span<const Mask> combinations =
        rules::combinations(network_.size(), static_cast<int>(cage.cells.size()), equation.total());
    for (const Mask digits : combinations) {
      cage.allowed |= digits;
      cage.required &= digits;
    }
    if (combinations.size() > 1) cage.combinations.assign(combinations.begin(), combinations.end());
    cages_.push_back(rules::set_of(cage.cells));
    add(std::move(cage));
  }

  void add_group(const rules::Group& group) {
    if (std::find(cages_.begin(), cages_.end(), rules::set_of(group.cells)) != cages_.end()) return;
    add({group.cells, all_, network_.parts().is_house(group) ? all_ : Mask{0}});
  }

  void add(SweepPlan::Group group) {
    if (group.required != 0 || !group.combinations.empty())
      for (Network::Viewers& viewers : network_.viewers_of(group.cells)) {
        SweepPlan::Audience& audience = group.audiences.emplace_back();
        audience.viewers = std::move(viewers.cells);
        for (std::size_t i = 0; i < group.cells.size(); ++i)
          if ((viewers.members >> i & 1) == 0) audience.unseen_members.push_back(group.cells[i]);
      }
    plan_.cells_of.push_back(group.cells);
    plan_.groups.push_back(std::move(group));
  }

  void add_bound(const rules::Equation& equation, int sign) {
    SweepPlan::Bound bound = {.sets = {}, .most = sign * equation.total()};
    for (int i = 0; const auto [end, weight] : equation.sets()) {
      const bool is_mirrored = sign * weight < 0;
      std::vector<int>& views = bound.sets.emplace_back();
      for (; i < end; ++i) {
        views.push_back(equation.cells()[i] + (is_mirrored ? kSweptCells : 0));
        bound.most += is_mirrored ? kLargestSwept + 1 : 0;
      }
    }
    bound.most = std::clamp(bound.most, -1, kLargestSwept * kSweptCells);
    plan_.cells_of.push_back(equation.cells());
    plan_.bounds.push_back(std::move(bound));
  }

  const Network& network_;
  Mask all_;
  std::vector<rules::Cells> cages_;
  SweepPlan plan_;
};

}  // namespace

bool can_sweep(const rules::Parts& parts) {
  for (const rules::Sum& sum : parts.sums)
    for (const rules::Term term : sum.terms)
      if (std::abs(term.weight) != 1) return false;
  for (const rules::Group& group : parts.groups)
    if (group.cells.empty() || std::ssize(group.cells) > parts.size) return false;
  return parts.size <= kLargestSwept && parts.filters.empty() &&
         2 * (parts.ties.size() + parts.sums.size()) + parts.groups.size() <= kMostChecksSwept;
}

SweepPlan plan_sweep(const Network& network) {
  const std::span<const rules::Equation> all = network.equations();
  const std::size_t most = network.parts().sums.size() + kMostImpliedSumsSwept;
  return Planner(network).plan(all.first(std::min(all.size(), most)));
}

}  // namespace ninefold::variant
