#include "formats/block/trimmed_rows.hpp"

#include "formats/characters.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kFieldEnds = "\t,;";

std::vector<std::string_view> fields_of(const FramedLine& line) {
  return split(line.text, kFieldEnds);
}

/// The grid is as wide as its widest row, unless its last columns are empty. Its highest value, or
/// the number of its rows, tells that.
int untrimmed_width(const std::vector<FramedLine>& lines) {
  int width = 0;
  for (const FramedLine& line : lines) {
    const std::vector<std::string_view> fields = fields_of(line);
    width = std::max(width, static_cast<int>(fields.size()));
    for (const std::string_view field : fields)
      if (const int value = to_number(trim(field)).value_or(0); is_grid_size(value))
        width = std::max(width, value);
  }
  const int rows = static_cast<int>(lines.size());
  return rows == width + 1 && is_grid_size(rows) ? rows : width;
}

}  // namespace

bool is_sparse_row(std::string_view text) {
  constexpr std::size_t kLongestSparseRow = std::size_t{4} * Shape::kMaxSize;
  const auto is_value_or_empty = [](std::string_view field) {
    const std::string_view value = trim(field);
    return value.empty() || (value.size() == 1 && is_upper(value[0]) && value != "X") ||
           (value.size() <= 2 && to_number(value).value_or(0) > 0);
  };
  if (text.empty() || text.size() > kLongestSparseRow) return false;
  const std::vector<std::string_view> fields = split(text, kFieldEnds);
  return fields.size() <= Shape::kMaxSize && all(fields, is_value_or_empty) &&
         (fields.size() > 1 || to_number(text));
}

std::vector<FramedLine> with_trimmed_fields(std::vector<FramedLine> lines) {
  const auto is_filled = [](const FramedLine& line) { return !line.text.empty(); };
  const auto end = std::find_if(lines.rbegin(), lines.rend(), is_filled).base();
  std::vector<FramedLine> table(lines.begin(), end);
  const auto has_gap = [](const FramedLine& line) {
    return !line.text.empty() && any(fields_of(line), [](auto field) { return field.empty(); });
  };
  const auto gapped = std::find_if(table.begin(), table.end(), has_gap);
  if (gapped == table.end() || count(table, is_filled) < 3) return lines;

  const char separator = gapped->text[gapped->text.find_first_of(kFieldEnds)];
  const bool is_untrimmed =
      any(table, [&](const FramedLine& line) { return line.text.ends_with(separator); });
  const std::size_t width =
      is_untrimmed ? fields_of(table[table.size() / 2]).size() : untrimmed_width(table);
  // An empty line parts bands or grids, unless it is needed as a row without a clue.
  const bool lacks_rows = count(table, is_filled) % width != 0;
  for (auto line = is_untrimmed ? end - 1 : lines.begin(); line != end; ++line)
    if (const std::size_t fields = fields_of(*line).size();
        fields < width && (is_filled(*line) || lacks_rows))
      line->text.append(width - fields, separator);
  return lines;
}

}  // namespace ninefold::formats
