#include "cli/io/stamp.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>

#include "print/raster.hpp"

namespace ninefold::cli {
namespace {

uLong checksum(std::string_view bytes, uLong earlier = 0) {
  return crc32_z(earlier, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string four_bytes(uLong number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// As near the end as each format allows a comment, so that no offset in the file moves.
std::size_t place_of_stamp(std::string_view file) {
  constexpr std::size_t kLastChunk = 12;
  if (file.starts_with(print::kPngStart)) return std::max(file.size(), kLastChunk) - kLastChunk;
  return file.starts_with("%PDF") ? std::min(file.rfind("startxref"), file.size()) : file.size();
}

/// Its length depends only on the format.
std::string stamp_for(std::string_view file, std::string_view suffix) {
  const std::string text = fmt::format("ninefold {:08x}", checksum(file, checksum(suffix)));
  if (file.starts_with("%PDF")) return "%" + text + "\n";
  if (!file.starts_with(print::kPngStart)) return "<!-- " + text + " -->\n";
  const std::string chunk = std::string("tEXtComment") + '\0' + text;
  return four_bytes(chunk.size() - 4) + chunk + four_bytes(checksum(chunk));
}

}  // namespace

std::string stamped(std::string file, std::string_view suffix) {
  file.insert(place_of_stamp(file), stamp_for(file, suffix));
  return file;
}

bool is_stamped(const std::string& file, std::string_view suffix) {
  const std::size_t end = place_of_stamp(file);
  const std::size_t length = stamp_for(file, suffix).size();
  return end >= length && stamped(std::string(file).erase(end - length, length), suffix) == file;
}

}  // namespace ninefold::cli
