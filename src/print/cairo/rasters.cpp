#include "print/cairo/rasters.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <qrencode.h>
#include <zlib.h>
#include <climits>

#include <algorithm>
#include <cmath>

#include "ninefold/photo.hpp"
#include "print/cairo/picture_headers.hpp"
#include "print/raster.hpp"

namespace ninefold::print {
namespace {

using Pixels = Owned<GdkPixbuf, g_object_unref>;

struct Sizing {
  /// A JPEG is halved while it decodes, as long as its longer side stays above this; 0 never does.
  int least_side = 0;
  bool is_huge = false;
};

void choose_size(GdkPixbufLoader* loader, int width, int height, Sizing* sizing) {
  sizing->is_huge = std::int64_t{width} * height > Photo::kMostPixels;
  int divisor = 1;
  while (sizing->least_side > 0 && divisor < 8 &&
         std::max(width, height) >= 2 * divisor * sizing->least_side)
    divisor *= 2;
  if (sizing->is_huge) {
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  } else if (divisor > 1) {
    gdk_pixbuf_loader_set_size(loader, (width + divisor - 1) / divisor,
                               (height + divisor - 1) / divisor);
  }
}

void note_rows(GdkPixbufLoader* /*loader*/, int /*x*/, int y, int /*width*/, int height,
               int* rows) {
  *rows = std::max(*rows, y + height);
}

/// GdkPixbuf decodes two kinds only through loaders that are installed apart.
GdkPixbufLoader* new_loader(std::optional<PictureKind> kind) {
  if (kind != PictureKind::webp && kind != PictureKind::heif) return gdk_pixbuf_loader_new();
  const bool is_webp = kind == PictureKind::webp;
  GdkPixbufLoader* const loader =
      gdk_pixbuf_loader_new_with_mime_type(is_webp ? "image/webp" : "image/heif", nullptr);
  if (loader == nullptr)
    throw Error(is_webp ? "a WebP picture needs the package webp-pixbuf-loader"
                        : "a HEIC or AVIF picture needs the package heif-gdk-pixbuf");
  return loader;
}

Pixels decoded(std::string_view bytes, Sizing sizing = {}) {
  const char* const too_large = "the picture has more than 60 million pixels";
  const std::optional<PictureKind> kind = picture_kind(bytes);
  // This loader tells the size only after it has decoded the picture.
  if (kind == PictureKind::heif && heif_pixels(bytes) > Photo::kMostPixels) throw Error(too_large);
  const Owned<GdkPixbufLoader, g_object_unref> loader(new_loader(kind));
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(choose_size), &sizing);
  int rows = 0;
  g_signal_connect(loader.get(), "area-updated", G_CALLBACK(note_rows), &rows);
  const bool is_read =
      gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                              bytes.size(), nullptr) != 0;
  // Closing fills in what a file that is cut short lacks. A tiny file is not begun until then.
  const int rows_in_the_file = rows == 0 ? INT_MAX : rows;
  const bool is_whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != 0;
  if (sizing.is_huge) throw Error(too_large);
  GdkPixbuf* const pixels = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!is_read || !is_whole || pixels == nullptr || is_cut_short(bytes) ||
      rows_in_the_file < gdk_pixbuf_get_height(pixels))
    throw Error("the picture is damaged, or is not a JPEG, PNG, WebP, GIF or HEIC");
  if (const std::optional<int> orientation = orientation_in_chunks(bytes))
    gdk_pixbuf_set_option(pixels, "orientation", std::to_string(*orientation).c_str());
  return Pixels(gdk_pixbuf_apply_embedded_orientation(pixels));
}

using QrCode = Owned<QRcode, QRcode_free>;

QrCode qr_code_of(const std::string& text) {
  return QrCode(QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, 1));
}

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

}  // namespace

void ninefold_decode(std::string_view bytes, Raster* raster) {
  constexpr int kEnoughToRead = 1000;
  const bool is_jpeg = picture_kind(bytes) == PictureKind::jpeg;
  const Pixels source = decoded(bytes, {is_jpeg ? kEnoughToRead : 0});
  const Pixels whole(gdk_pixbuf_add_alpha(source.get(), 0, 0, 0, 0));
  if (!whole) throw Error("the picture is too large");
  // With four bytes to a pixel, rows have no padding.
  const guchar* const first = gdk_pixbuf_read_pixels(whole.get());
  *raster = {gdk_pixbuf_get_width(whole.get()),
             gdk_pixbuf_get_height(whole.get()),
             {first, first + gdk_pixbuf_get_byte_length(whole.get())}};
}

Surface surface_of(std::string_view bytes, Colour behind) {
  const Pixels source = decoded(bytes);
  const int width = gdk_pixbuf_get_width(source.get());
  const int height = gdk_pixbuf_get_height(source.get());
  const Pixels flat(gdk_pixbuf_composite_color_simple(source.get(), width, height,
                                                      GDK_INTERP_NEAREST, 255, 8, behind, behind));
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  auto* to = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  if (to == nullptr || !flat) throw Error("the picture is too large");
  const int channels = gdk_pixbuf_get_n_channels(flat.get());
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    const guchar* from =
        gdk_pixbuf_read_pixels(flat.get()) + y * gdk_pixbuf_get_rowstride(flat.get());
    for (int x = 0; x < width; ++x, from += channels)
      *to++ = from[0] << 16 | from[1] << 8 | from[2];
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

double draw_picture(cairo_t* cairo, cairo_surface_t* picture, Box box, Fit fit) {
  const int width = cairo_image_surface_get_width(picture);
  const int height = cairo_image_surface_get_height(picture);
  const auto [less, more] = std::minmax({box.width / width, box.height / height});
  const double scale = fit == Fit::within ? less : more;
  cairo_save(cairo);
  cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
  cairo_clip(cairo);
  cairo_translate(cairo, box.x + (box.width - width * scale) / 2,
                  box.y + (box.height - height * scale) / 2);
  cairo_scale(cairo, scale, scale);
  cairo_set_source_surface(cairo, picture, 0, 0);
  cairo_rectangle(cairo, 0, 0, width, height);
  cairo_fill(cairo);
  cairo_restore(cairo);
  return kInch / scale;
}

int count_qr_dots(const std::string& text) {
  const QrCode code = qr_code_of(text);
  return code ? code->width : 0;
}

void draw_qr_code(cairo_t* cairo, const std::string& text, Box square) {
  const QrCode code = qr_code_of(text);
  if (!code) throw Error("the link is too long for a QR code");
  const double dot = square.width / code->width;
  for (int y = 0; y < code->width; ++y)
    for (int x = 0; x < code->width; ++x)
      if ((code->data[y * code->width + x] & 1) != 0)
        cairo_rectangle(cairo, square.x + x * dot, square.y + y * dot, dot, dot);
  cairo_fill(cairo);
}

void record_resolution(std::string& png, double dots_per_inch) {
  constexpr std::size_t kEndOfHeader = 33;
  const std::string per_metre = big_endian(std::lround(dots_per_inch / 0.0254));
  const std::string chunk = "pHYs" + per_metre + per_metre + '\1';
  png.insert(kEndOfHeader,
             big_endian(chunk.size() - 4) + chunk +
                 big_endian(crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size())));
}

}  // namespace ninefold::print
