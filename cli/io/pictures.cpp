#include "cli/io/pictures.hpp"

#include <fmt/core.h>

#include "formats/variants/variants.hpp"
#include "photo/reading.hpp"
#include "print/raster.hpp"

namespace ninefold::cli {

bool is_picture(std::string_view start) { return print::picture_kind(start).has_value(); }

void PictureReader::feed(std::string_view bytes) {
  constexpr std::size_t kLargest = std::size_t{256} << 20;
  if (bytes_.size() + bytes.size() > kLargest)
    throw Error(fmt::format("the picture is larger than {} MiB", kLargest >> 20));
  bytes_ += bytes;
}

Record PictureReader::finish(const ReadOptions& options) const {
  try {
    if (options.box.value_or(Shape()) != Shape() || !options.alphabet.empty())
      throw Error("only a 9×9 with the digits 1 to 9 can be read from a picture");
    Puzzle blank;
    for (const std::string& rule : options.rules) formats::add_undrawn_rule(blank, rule);
    const print::Raster raster = print::decode(bytes_);
    return photo::read_grid(photo::Pyramid({raster.width, raster.height, raster.pixels}), blank)
        .record;
  } catch (const Error& error) {
    return {.line = 1, .error = error.what()};
  }
}

std::vector<Record> read_text_or_picture(std::string_view bytes, const std::string& name,
                                         const ReadOptions& options) {
  if (!is_picture(bytes)) return read(bytes, options);
  PictureReader reader;
  reader.feed(bytes);
  const Record record = reader.finish(options);
  for (const std::string& warning : record.warnings)
    fmt::print(stderr, "{}:1: warning: {}\n", name, warning);
  return {record};
}

}  // namespace ninefold::cli
