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

/// What a band still allows of a path.
class Allowance {
 public:
  Allowance(const Band& band, int cell_count)
      : usual_(logic::technique_named(band.usual)),
        hardest_(logic::technique_named(band.hardest)),
        steps_(band.length * cell_count / 81),
        harder_steps_(band.harder_steps) {}

  /// The catalogue is an array, from the easiest on.
  void spend(const Technique* technique) {
    steps_ -= technique > last_single_ ? 1 : 0;
    harder_steps_ -= technique > usual_ ? 1 : 0;
    holds_ &= steps_ >= 0 && harder_steps_ >= 0 && technique <= hardest_;
  }
  bool holds() const { return holds_; }

 private:
  const Technique* last_single_ = logic::technique_named("naked-single");
  const Technique* usual_;
  const Technique* hardest_;
  int steps_;
  int harder_steps_;
  bool holds_ = true;
};

}  // namespace

std::optional<int> variant_stars(const Puzzle& puzzle, const Deadline& deadline, int ceiling) {
  const auto bands = std::span(kBands).first(std::min(ceiling, kMostStars - 1));
  std::vector<Allowance> allowances;
  for (const Band& band : bands) allowances.emplace_back(band, puzzle.shape.cell_count());
  const auto first_that_holds = [&] {
    return std::find_if(allowances.begin(), allowances.end(), std::mem_fn(&Allowance::holds));
  };
  const auto is_beyond_all = [&](const Step& step) {
    const Technique* const technique = logic::technique_named(step.technique);
    for (Allowance& allowance : allowances) allowance.spend(technique);
    return first_that_holds() == allowances.end();
  };
  const logic::Findings path = logic::find({puzzle},
                                           {.one_solution = true,
                                            .words = false,
                                            .hardest = bands.back().hardest,
                                            .until = is_beyond_all},
                                           logic::Goal::path, deadline);
  if (!path.solved && deadline.passed()) return std::nullopt;
  return 1 + static_cast<int>((path.solved ? first_that_holds() : allowances.end()) -
                              allowances.begin());
}

}  // namespace ninefold::rating
