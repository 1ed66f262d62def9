#include "contest/tables/rows.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/stream/lines.hpp"

namespace ninefold::contest {
namespace {

constexpr std::size_t kLongestRow = 10'000;
constexpr std::size_t kMostRows = 250'000;

}  // namespace

std::vector<TextRow> rows_of(std::string_view bytes) {
  const std::string decoded = formats::decode_whole(bytes);
  std::vector<TextRow> rows;
  const auto take = [&](const formats::Line& line) {
    const std::string text(formats::trim(line.text, " "));
    // A quoted note may go on in the next line. A stray quote must not swallow an attempt.
    if (!rows.empty() && !rows.back().too_long && formats::ends_inside_quotes(rows.back().text) &&
        text.find('"') < text.find_first_of(formats::kDelimiters)) {
      rows.back().text += " " + text;
      rows.back().too_long = rows.back().text.size() > kLongestRow;
    } else if (line.too_long ||
               !(formats::trim(text, ",;\t\"|-: ").empty() || text.starts_with("# ") ||
                 text.starts_with("```") || text.starts_with("sep="))) {
      if (rows.size() == kMostRows)
        throw Error(fmt::format("the table has more than {} rows", kMostRows));
      rows.push_back({line.number, text, line.too_long});
    }
  };
  std::string_view text = decoded;
  formats::LineSplitter lines(kLongestRow);
  while (const std::optional<formats::Line> line = lines.next(text)) take(*line);
  if (const std::optional<formats::Line> line = lines.finish()) take(*line);
  return rows;
}

formats::Fields fields_of(const TextRow& row, std::string_view sample) {
  if (row.too_long) return {};
  const char delimiter = formats::delimiter_of(sample);
  formats::Fields fields =
      formats::split_fields(delimiter == '|' ? formats::trim(row.text, "|") : row.text, delimiter);
  for (std::string& field : fields) field = std::string(formats::trim(field));
  return fields;
}

}  // namespace ninefold::contest
