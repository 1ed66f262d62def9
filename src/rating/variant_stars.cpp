#include "rating/variant_stars.hpp"

#include <algorithm>

#include "logic/path/logic.hpp"

namespace ninefold::rating {

namespace {

struct Band {
  /// The catalogue's last technique that it may use freely.
  std::string_view usual;
  /// The most steps that are no singles, for 81 cells.
  int length;
  /// It may also have so many steps of the techniques that follow, up to `hardest`.
  int harder_steps = 0;
  std::string_view hardest = usual;
};

constexpr std::array<Band, kMostStars - 1> kBands = {{{"innies-outies", 60},
                                                      {"hidden-pair", 95},
                                                      {"leftovers", 130, 2, "crowding"},
                                                      {"siamese-fish", 180},
                                                      {"house-forcing-chain", 250, 5, "rule-net"}}};

bool fits(std::span<const Step> steps, int cell_count, const Band& band) {
  const auto count_after = [&](std::string_view id) {
    // The catalogue is an array, from the easiest on.
    const Technique* const last = logic::technique_named(id);
    return std::count_if(steps.begin(), steps.end(), [&](const Step& step) {
      return logic::technique_named(step.technique) > last;
    });
  };
  return count_after(band.hardest) == 0 && count_after(band.usual) <= band.harder_steps &&
         count_after("naked-single") * 81 <= band.length * cell_count;
}

}  // namespace

std::optional<int> variant_stars(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const int highest = std::min(ceiling, kMostStars - 1);
  const logic::Findings path = logic::find(
      {puzzle}, {.one_solution = true, .words = false, .hardest = kBands[highest - 1].hardest},
      logic::Goal::path, deadline);
  if (!path.solved) return deadline.passed() ? std::nullopt : std::optional(highest + 1);
  int stars = 1;
  while (stars <= highest && !fits(path.steps, puzzle.shape.cell_count(), kBands[stars - 1]))
    ++stars;
  return stars;
}

}  // namespace ninefold::rating
