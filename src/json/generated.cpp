#include "json/generated.hpp"

#include "json/object.hpp"

namespace ninefold::json {

std::string generated(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t number) {
  return finish(
      {{"puzzle", to_line(puzzle)}, {"status", "generated"}, {"seed", seed}, {"number", number}});
}

}  // namespace ninefold::json
