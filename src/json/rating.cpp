#include "json/rating.hpp"

#include "json/object.hpp"

namespace ninefold::json {

Status status_of(Rating::Outcome outcome) {
  constexpr std::array kStatuses = {Status::rated, Status::no_solution, Status::multiple_solutions,
                                    Status::stuck, Status::timed_out};
  return kStatuses[static_cast<int>(outcome)];
}

std::string rating(const Heading& heading, const Rating& rating) {
  Json object = start(heading);
  if (rating.stars) object["level"] = rating.level;
  if (const auto& se = rating.se) object.update({{"se", se->se}, {"ep", se->ep}, {"ed", se->ed}});
  if (const auto& effort = rating.effort)
    object.update({{"effort", effort->seconds},
                   {"spread", effort->spread},
                   {"breadth", effort->breadth},
                   {"narrowest", effort->narrowest}});
  if (rating.di) object["di"] = *rating.di;
  if (rating.te_depth) object["te_depth"] = *rating.te_depth;
  if (rating.stars) object["stars"] = *rating.stars;
  if (const auto& braid = rating.braid)
    object.update({{"b", braid->b ? Json(*braid->b) : Json()},
                   {"bxb", braid->bxb ? Json(*braid->bxb) : Json()}});
  if (rating.backdoor) object["backdoor"] = *rating.backdoor;
  return finish(object);
}

std::string summary(const std::vector<Histogram>& histograms) {
  Json object = Json::object();
  for (const Histogram& histogram : histograms)
    for (const auto& [label, count] : histogram.bars) object[histogram.name][label] = count;
  return finish(object);
}

}  // namespace ninefold::json
