// A JPEG or PNG as pixels. The module that draws decodes it, so that no other command starts
// slower.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ninefold::print {

constexpr std::string_view kJpegStart = "\xff\xd8\xff";
constexpr std::string_view kPngStart = "\x89PNG";

/// Pixels in the layout of a Photo, but owned.
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// Decodes a picture, upright by its EXIF data. A large JPEG comes smaller. Throws for a bad file.
Raster decode(std::string_view bytes);

extern "C" void ninefold_decode(std::string_view bytes, Raster* raster);

}  // namespace ninefold::print
