// The packages' tools for hunting.
#include "generate/hunting/hunter.hpp"
#include "generate/hunting/sieve.hpp"
#include "json/packages/request.hpp"
#include "json/rating.hpp"

namespace ninefold::json {

/// The results are the number of parts, and then the entries that those from `first` to `end` find,
/// or a failure.
void run_hunt(Request& request) {
  using hunting::Quarry;
  const Quarry quarry = {
      static_cast<Quarry::Kind>(
          request.number("kind", 0, static_cast<int>(Quarry::Kind::neighbours)).value_or(0)),
      {.remove = request.number("remove", 0, Neighbourhood::kFarthest).value_or(0),
       .add = request.number("add", 0, Neighbourhood::kFarthest).value_or(0),
       .same_pattern = request.flag("same_pattern"),
       .minimal = request.flag("minimal")}};
  quarry.check();
  const hunting::Parts parts = {static_cast<std::uint64_t>(request.number("first", 0).value_or(0)),
                                static_cast<std::uint64_t>(request.number("end", 0).value_or(0))};
  request.answer_each([&](const Record& record) {
    const Puzzle& puzzle = record.position.puzzle;
    hunting::Hunter hunter(puzzle, quarry, parts, request.fallback(), request.stop());
    std::string results = std::to_string(quarry.part_count(puzzle));
    while (std::optional<std::vector<Grid>> found = hunter.next())
      for (Grid& givens : *found)
        results.append(",") += formats::dump(entry_of({{hunter.puzzle_of(std::move(givens))}}));
    const Status status = status_of(hunter.outcome());
    return is_failure(status) ? failure({record, status}) : results;
  });
}

/// A result is whether the puzzle passes, or a failure.
void run_sift(Request& request) {
  const hunting::Sieve sieve({.level = request.level(),
                              .se = request.range("se"),
                              .effort = request.range("effort"),
                              .di = request.range("di"),
                              .te_depth = request.range("te"),
                              .b = request.range("b"),
                              .bxb = request.range("bxb"),
                              .backdoor = request.range("backdoor"),
                              .technique = request.text("requires"),
                              .needs = request.text("needs")});
  request.answer_each([&](const Record& record) {
    const auto [outcome, passes] =
        sieve(record.position.puzzle, request.fallback(), request.stop());
    const Status status = status_of(outcome);
    return is_failure(status) ? failure({record, status}) : formats::dump(passes);
  });
}

}  // namespace ninefold::json
