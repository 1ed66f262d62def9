#include "ninefold/photo.hpp"

#include <gmock/gmock.h>

#include "photo/finding/grids.hpp"

namespace ninefold::test {
namespace {

using photo::Spot;
using testing::HasSubstr;

constexpr int kPhotoSide = 400;

/// A point of the picture as one of the grid: in perspective, and curled.
Spot on_curled_paper(Spot at) {
  const double depth = 1 + at.y / 1500;
  return {(at.x - 50 + at.y / 20) / depth / 29,
          (at.y - 50 + 9 * std::sin(at.x / 110)) / depth / 27};
}

std::vector<std::uint8_t> ruled_pixels(int cells) {
  std::vector<std::uint8_t> pixels;
  for (int y = 0; y < kPhotoSide; ++y)
    for (int x = 0; x < kPhotoSide; ++x) {
      const Spot at = on_curled_paper({x + 0.5, y + 0.5}) * (cells / 9.0);
      const auto is_on_a_line = [](double place) {
        return std::abs(place - std::round(place)) < 0.05;
      };
      const bool is_ink = std::min(at.x, at.y) > -0.05 && std::max(at.x, at.y) < cells + 0.05 &&
                          (is_on_a_line(at.x) || is_on_a_line(at.y));
      const auto grey =
          static_cast<std::uint8_t>((is_ink ? 60 : 230) * (x + y < kPhotoSide ? 1 : 0.5));
      pixels.insert(pixels.end(), {grey, grey, grey, 255});
    }
  return pixels;
}

TEST(PhotoGrids, FollowsPerspectiveAndCurlThroughAShadow) {
  const std::vector<std::uint8_t> pixels = ruled_pixels(9);
  const auto grids = photo::find_grids(photo::Pyramid({kPhotoSide, kPhotoSide, pixels}));
  ASSERT_EQ(grids.size(), 1);
  for (const double x : {0.5, 4.5, 8.5})
    for (const double y : {0.5, 4.5, 8.5})
      EXPECT_LT((on_curled_paper(grids[0]({x, y})) - Spot{x, y}).length(), 0.08);
}

TEST(PhotoGrids, RefusesWhatIsNoPuzzle) {
  const auto expect_refusal = [](const Photo& picture, const char* cause) {
    EXPECT_THAT([&] { read_photo(picture); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
  };
  for (const int cells : {6, 9, 12}) {
    const std::vector<std::uint8_t> pixels = ruled_pixels(cells);
    expect_refusal({kPhotoSide, kPhotoSide, pixels},
                   cells == 9 ? "holds no puzzle" : "no whole 9×9");
  }
  expect_refusal({100, 100}, "four bytes");
  expect_refusal({10'000, 10'000}, "60 million");
}

}  // namespace
}  // namespace ninefold::test
