#include "book/table.hpp"

#include "formats/stream/encoding.hpp"
#include "grid/random.hpp"

namespace ninefold::book {

std::string decoded_text(std::string_view bytes) {
  constexpr std::size_t kLargestText = 1'000'000;
  if (bytes.size() > kLargestText) throw Error("the file is larger than 1 MB");
  return formats::decode_whole(bytes);
}

toml::table parse_toml(std::string_view bytes) {
  // Each dot in a key nests a table, which the parser frees by recursion.
  constexpr int kMostDotsInALine = 500;
  const std::string text = blaming(0, [&] { return decoded_text(bytes); });
  int number = 1;
  for (const std::string_view line : formats::split(text, "\n")) {
    if (std::count(line.begin(), line.end(), '.') > kMostDotsInALine)
      throw PlanError(number,
                      fmt::format("a line may have at most {} full stops", kMostDotsInALine));
    ++number;
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw PlanError(static_cast<int>(error.source().begin.line),
                    formats::printable(error.description()));
  }
}

std::int64_t digest_of(std::string_view text) {
  std::uint64_t digest = 0;
  for (const unsigned char c : text) digest = Random(digest + c).next();
  return static_cast<std::int64_t>(digest >> 1);
}

}  // namespace ninefold::book
