#include "logic/logic.hpp"

namespace ninefold {
namespace logic {

using Find = Findings(const Position&, const Request&, Goal, const Deadline&);

// path.cpp, compiled once for each width.
namespace up_to_9 {
Find find;
std::vector<Technique> list_techniques();
}  // namespace up_to_9
namespace up_to_36 {
Find find;
}

Findings find(const Position& position, const Request& request, Goal goal,
              const Deadline& deadline) {
  return (position.puzzle.shape.size() <= 9 ? up_to_9::find : up_to_36::find)(position, request,
                                                                              goal, deadline);
}

}  // namespace logic

std::span<const Technique> techniques() {
  static const std::vector<Technique> list = logic::up_to_9::list_techniques();
  return list;
}

}  // namespace ninefold
