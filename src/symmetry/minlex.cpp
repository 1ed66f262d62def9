#include "symmetry/minlex.hpp"

#include "symmetry/minlex/search.hpp"

namespace ninefold {

std::optional<Minlex> find_minlex(Shape shape, std::span<const std::uint8_t> cells) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("sse4.1")) return minlex::sse41::search(shape, cells);
#endif
  return minlex::baseline::search(shape, cells);
}

}  // namespace ninefold
