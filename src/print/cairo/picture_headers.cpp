#include "print/cairo/picture_headers.hpp"

#include <algorithm>
#include <bit>

#include "print/raster.hpp"

namespace ninefold::print {
namespace {

/// What lies beyond the end is empty.
std::string_view bytes_at(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
  return at < bytes.size() ? bytes.substr(at, size) : std::string_view();
}

std::uint64_t number_in(std::string_view bytes, std::endian order) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    number = number << 8 |
             static_cast<std::uint8_t>(bytes[order == std::endian::big ? i : bytes.size() - 1 - i]);
  return number;
}

std::optional<int> orientation_in_exif(std::string_view exif) {
  constexpr int kOrientationTag = 0x112;
  constexpr int kEntrySize = 12;
  // Some writers keep the label that a JPEG needs.
  if (exif.starts_with("Exif")) exif = bytes_at(exif, 6, exif.size());
  const std::endian order = exif.starts_with("MM") ? std::endian::big : std::endian::little;
  const auto number = [&](std::uint64_t at, int size) {
    return number_in(bytes_at(exif, at, size), order);
  };
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + i * kEntrySize;
    const auto value = static_cast<int>(number(entry + 8, 2));
    if (number(entry, 2) == kOrientationTag && value >= 1 && value <= 8) return value;
  }
  return {};
}

}  // namespace

std::optional<int> orientation_in_chunks(std::string_view bytes) {
  const std::optional<PictureKind> kind = picture_kind(bytes);
  if (kind != PictureKind::png && kind != PictureKind::webp) return {};
  // A PNG's chunk has its size, name, data and checksum; a WebP's its name, size and padded data.
  const bool is_png = kind == PictureKind::png;
  for (std::uint64_t at = is_png ? 8 : 12; at < bytes.size();) {
    const std::uint64_t size = is_png ? number_in(bytes_at(bytes, at, 4), std::endian::big)
                                      : number_in(bytes_at(bytes, at + 4, 4), std::endian::little);
    if (is_png ? bytes_at(bytes, at + 4, 4) == "eXIf" : bytes_at(bytes, at, 4) == "EXIF")
      return orientation_in_exif(bytes_at(bytes, at + 8, size));
    at += 8 + size + (is_png ? 4 : size % 2);
  }
  return {};
}

bool is_cut_short(std::string_view bytes) {
  const std::optional<PictureKind> kind = picture_kind(bytes);
  if (kind == PictureKind::webp)
    return 8 + number_in(bytes_at(bytes, 4, 4), std::endian::little) > bytes.size();
  // A GIF ends with an empty block and a semicolon, and some files have a few bytes more.
  const std::string_view end = bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 64));
  return kind == PictureKind::gif && end.find(std::string_view("\0;", 2)) == std::string_view::npos;
}

std::uint64_t heif_pixels(std::string_view bytes) {
  // The box of a picture's extent has 20 bytes: its size, name and version, a width and a height.
  constexpr std::string_view kExtent("\0\0\0\x14ispe\0\0\0\0", 12);
  std::uint64_t most = 0;
  for (std::size_t at = bytes.find(kExtent); at != std::string_view::npos;
       at = bytes.find(kExtent, at + 1))
    most = std::max(most, number_in(bytes_at(bytes, at + 12, 4), std::endian::big) *
                              number_in(bytes_at(bytes, at + 16, 4), std::endian::big));
  return most;
}

}  // namespace ninefold::print
