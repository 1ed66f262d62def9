// What GdkPixbuf's loaders leave unread in a picture's file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold::print {

/// The EXIF orientation of a PNG or a WebP, from 1 to 8, if it has one.
std::optional<int> orientation_in_chunks(std::string_view bytes);

/// Whether a WebP or a GIF lacks its end. Their loaders would fill in the rest.
bool is_cut_short(std::string_view bytes);

/// The pixels of the largest picture that a HEIF file declares.
std::uint64_t heif_pixels(std::string_view bytes);

}  // namespace ninefold::print
