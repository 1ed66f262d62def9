// The page's request to read a photo. The browser has decoded it.
#include "formats/layouts.hpp"
#include "json/call_steps.hpp"
#include "photo/reading.hpp"

namespace ninefold::json {

Json photo_reading(const Json& request, std::string_view pixels) {
  const auto side = [&](const char* key) {
    return number_of(member(request, key), key, 1, 100'000);
  };
  const photo::Pyramid pyramid(
      {side("width"),
       side("height"),
       {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size()}});
  std::optional<photo::Corners> corners;
  if (request.contains("corners"))
    for (std::size_t i = 0; photo::Spot & corner : corners.emplace()) {
      const Json& point = request["corners"].at(i++);
      corner = {point.at("x"), point.at("y")};
    }
  const auto [record, lattice] = photo::read_grid(pyramid, {}, corners);
  const auto point = [](photo::Spot at) { return Json{{"x", at.x}, {"y", at.y}}; };
  Json crossings = Json::array();
  for (int row = 0; row <= 9; ++row)
    for (int column = 0; column <= 9; ++column)
      crossings.push_back(point(lattice({1.0 * column, 1.0 * row})));
  return {{"game", formats::parse_json(formats::write_game(record))},
          {"unsure", record.unsure.value_or(std::vector<int>())},
          {"warnings", record.warnings},
          {"corners", array_of(lattice.corners(), point)},
          {"crossings", crossings}};
}

}  // namespace ninefold::json
