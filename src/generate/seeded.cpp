#include "generate/seeded.hpp"

#include <charconv>

#include "formats/characters.hpp"
#include "ninefold/generate.hpp"
#include "rating/level.hpp"
#include "rating/shortcuts.hpp"

namespace ninefold::generator {

std::uint64_t parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc() || end != text.data() + text.size())
    throw Error("a seed is a whole number of up to 19 digits");
  return seed;
}

Record deal(const formats::SeededPuzzle& wanted, const Stop& stop) {
  Order order = {.shape = wanted.shape, .level = wanted.level};
  for (const std::string_view name : formats::words(wanted.rules, ","))
    order.rules.emplace_back(name);
  if (wanted.symmetric) order.symmetries = {"rotate180"};
  const std::vector<Puzzle> made = generate(order, 1, parse_seed(wanted.seed), stop);
  if (made.empty()) throw Error("no such puzzle was found");
  Record record = {.position = {made[0]}};
  const rating::Level level =
      wanted.level.empty() ? rating::Level() : rating::parse_level(wanted.level);
  const std::optional<int> stars =
      level.fewest == level.most ? level.most : rating::stars_for(made[0], Deadline(stop));
  if (stars) record.about["level"] = rating::level_name(*stars);
  return record;
}

formats::Deal dealer(Stop stop) {
  if (!stop.timeout) stop.timeout = std::chrono::seconds(30);
  return [stop](const formats::SeededPuzzle& wanted) { return deal(wanted, stop); };
}

}  // namespace ninefold::generator
