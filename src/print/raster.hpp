// A picture as pixels. The module that draws decodes it, so that no other command starts slower.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ninefold::print {

constexpr std::string_view kPngStart = "\x89PNG";

/// HEIF covers HEIC and AVIF.
enum class PictureKind : std::uint8_t { jpeg, png, gif, webp, heif };

/// By the first twelve bytes.
inline std::optional<PictureKind> picture_kind(std::string_view start) {
  if (start.starts_with("\xff\xd8\xff")) return PictureKind::jpeg;
  if (start.starts_with(kPngStart)) return PictureKind::png;
  if (start.starts_with("GIF87a") || start.starts_with("GIF89a")) return PictureKind::gif;
  if (start.size() < 12) return {};
  if (start.starts_with("RIFF") && start.substr(8, 4) == "WEBP") return PictureKind::webp;
  for (const char* const brand : {"ftypheic", "ftypheix", "ftypmif1", "ftypavif"})
    if (start.substr(4, 8) == brand) return PictureKind::heif;
  return {};
}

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
