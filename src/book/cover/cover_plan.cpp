#include "book/cover/cover_plan.hpp"

#include "book/cover/designs.hpp"
#include "options/option_set.hpp"
#include "print/paper.hpp"

namespace ninefold::book {
namespace {

/// Reads "1.5in", "40mm" or "25%" of the whole.
std::optional<double> length_in(const Table& table, std::string_view key, double whole) {
  if (!table.has(key)) return std::nullopt;
  const std::string text = table.is_number(key) ? "" : table.text(key);
  double length = -1;
  try {
    length = text.ends_with('%')
                 ? whole / 100 * options::to_number(formats::trim(text, "% "), 0.0, 100.0)
                 : print::parse_length(text, 0);
  } catch (const Error&) {
    length = -1;
  }
  if (length < 0 || length > whole)
    table.refuse(
        key, "must be a length within the page, in quotes, such as \"1.5in\", \"40mm\" or \"25%\"");
  return length;
}

CoverType read_type(const Table& table, bool can_be_placed, print::Size trim) {
  constexpr int kLargestType = 400;
  std::vector<std::string_view> keys = {"size", "font", "colour"};
  if (can_be_placed) keys.insert(keys.end(), {"top", "left", "width", "align", "background"});
  table.allow_only(keys);
  CoverType type = {.top = length_in(table, "top", trim.height),
                    .left = length_in(table, "left", trim.width),
                    .width = length_in(table, "width", trim.width),
                    .font = table.setting("font"),
                    .colour = table.setting("colour"),
                    .background = table.setting("background")};
  if (type.width && *type.width < print::kInch / 2) table.refuse("width", "must be at least 0.5in");
  if (table.has("size"))
    type.size = table.number("size", static_cast<int>(print::kSmallestText), kLargestType, 0);
  if (table.has("align"))
    type.align = static_cast<print::Align>(table.choice("align", {"left", "centre", "right"}));
  return type;
}

}  // namespace

Cover read_cover(const Table& table, print::Size trim) {
  table.allow_only({"design", "colour", "text_colour", "accent", "picture", "picture_area", "blurb",
                    "badge", "barcode", "type"});
  std::vector<std::string_view> designs;
  for (const CoverDesign& design : cover_designs()) designs.push_back(design.name);
  Cover cover = {.design = table.choice("design", designs),
                 .colour = table.setting("colour"),
                 .text_colour = table.setting("text_colour"),
                 .accent = table.setting("accent"),
                 .picture = table.setting("picture"),
                 .picture_area = static_cast<Cover::Area>(
                     table.choice("picture_area", {"panel", "front", "wrap"})),
                 .blurb = table.text("blurb"),
                 .has_barcode_space = table.flag("barcode", true)};
  if (table.has("badge")) cover.badge = table.text("badge");
  if (table.has("picture_area") && cover.picture.text.empty())
    table.refuse("picture_area", "needs a `picture`");

  const std::vector<std::string_view> pieces = {"title", "subtitle", "author",
                                                "badge", "spine",    "back"};
  for (const std::string_view piece : pieces) {
    CoverType& type = cover.type[std::string(piece)];
    if (table.is_flag("type")) {
      type.is_shown = table.flag("type");
      continue;
    }
    const Table all = table.table("type");
    all.allow_only(pieces);
    type = all.is_flag(piece) ? CoverType{all.flag(piece)}
                              : read_type(all.table(piece), piece != "spine", trim);
  }
  return cover;
}

}  // namespace ninefold::book
