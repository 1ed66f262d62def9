#include "rating/scales.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/suggestion.hpp"

namespace ninefold::rating {
namespace {

struct NamedScale {
  std::string_view name;
  bool RateOptions::* is_wanted;
};

constexpr auto kScales = std::to_array<NamedScale>({{"se", &RateOptions::se},
                                                    {"effort", &RateOptions::effort},
                                                    {"di", &RateOptions::di},
                                                    {"te", &RateOptions::te_depth},
                                                    {"stars", &RateOptions::stars},
                                                    {"braid", &RateOptions::braid},
                                                    {"backdoor", &RateOptions::backdoor}});

const NamedScale& scale_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const NamedScale& scale : kScales) {
    if (scale.name == name) return scale;
    names.push_back(scale.name);
  }
  const std::string advice = name == "level" ? "; a level comes with stars" : "";
  throw Error(fmt::format("{} is not one of {}{}", formats::quote(name), fmt::join(names, ", "),
                          suggestion(name, names, advice)));
}

}  // namespace

RateOptions with_scales(std::span<const std::string> names) {
  RateOptions options;
  for (const NamedScale& scale : kScales) options.*scale.is_wanted = false;
  for (const std::string& name : names) options.*scale_named(formats::trim(name)).is_wanted = true;
  return options;
}

void require_scales_fit(const Puzzle& puzzle, const RateOptions& options) {
  for (const NamedScale& scale : kScales)
    if (options.*scale.is_wanted && scale.name != "stars")
      require_classic(puzzle, "its only scale is stars");
}

}  // namespace ninefold::rating
