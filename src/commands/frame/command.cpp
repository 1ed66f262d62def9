#include "commands/frame/command.hpp"

#include <fmt/core.h>

#include <random>

namespace ninefold::commands {

std::uint64_t Context::settle_seed(std::optional<std::uint64_t> given) const {
  if (given) return *given;
  std::random_device entropy;
  const std::uint64_t seed = std::uint64_t{entropy()} << 21 ^ entropy();  // 53 bits, exact in JSON
  if (say) say(fmt::format("using --seed {}", seed));
  return seed;
}

}  // namespace ninefold::commands
