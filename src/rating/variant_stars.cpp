#include "rating/variant_stars.hpp"

#include <algorithm>

#include "logic/path/logic.hpp"

namespace ninefold::rating {

namespace {

struct Band {
  /// The catalogue's last technique that it may use freely.
  std::string_view usual;
  /// It may also have so many steps of those that follow, up to `hardest`.
  int harder_steps = 0;
  std::string_view hardest = usual;
};

constexpr std::array<Band, kMostStars - 1> kBands = {{{"innies-outies"},
                                                      {"hidden-pair"},
                                                      {"leftovers", 2, "crowding"},
                                                      {"siamese-fish"},
                                                      {"house-forcing-chain", 5, "rule-net"}}};

bool fits(std::span<const Step> steps, const Band& band) {
  const auto count_after = [&](std::string_view id) {
    // The catalogue is an array, from the easiest on.
    const Technique* const last = logic::technique_named(id);
    return std::count_if(steps.begin(), steps.end(), [&](const Step& step) {
      return logic::technique_named(step.technique) > last;
    });
  };
  return count_after(band.hardest) == 0 && count_after(band.usual) <= band.harder_steps;
}

}  // namespace

std::optional<int> variant_stars(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const int highest = std::min(ceiling, kMostStars - 1);
  const logic::Findings path = logic::find(
      {puzzle}, {.one_solution = true, .words = false, .hardest = kBands[highest - 1].hardest},
      logic::Goal::path, deadline);
  if (!path.solved) return deadline.passed() ? std::nullopt : std::optional(highest + 1);
  int stars = 1;
  while (stars <= highest && !fits(path.steps, kBands[stars - 1])) ++stars;
  return stars;
}

}  // namespace ninefold::rating
