// OpenSudoku's XML: collections (version 1) and saved games (version 2); also Sudoku 10'000's.
#include <fmt/core.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/documents/document.hpp"
#include "formats/layouts.hpp"
#include "formats/markup.hpp"
#include "formats/text/symbols.hpp"

namespace ninefold::formats {
namespace {

struct Tag {
  const char* name;
  const char* key;
};

constexpr auto kTags = std::to_array<Tag>({
    {"name", "title"},
    {"author", "author"},
    {"description", "description"},
    {"comment", "comment"},
    {"created", "date"},
    {"source", "source"},
    {"level", "level"},
    {"sourceURL", "url"},
});

/// An element's name in lower case, and without its namespace.
std::string local_name(std::string_view name) {
  return lower_case(after(name, ":").value_or(name));
}

std::string_view attribute(const XmlElement& element, std::string_view name) {
  for (const auto& [key, value] : element.attributes)
    if (local_name(key) == name) return value;
  return {};
}

std::uint64_t read_notes(std::string_view notes, int version) {
  const auto wrong = [&] { return Error(quote(notes) + " is not a cell's notes"); };
  if (version > 1) {
    const int mask = to_number(notes).value_or(-1);
    if (mask < 0 || mask > 511) throw wrong();
    return mask;
  }
  std::uint64_t digits = 0;
  for (const std::string_view digit : words(notes, ",-")) {
    if (digit.size() != 1 || digit[0] < '1' || digit[0] > '9') throw wrong();
    digits |= 1U << (digit[0] - '1');
  }
  return digits;
}

/// `N`, then `value|notes|editable|` for each cell.
Record read_saved_cells(std::string_view data) {
  const std::vector<std::string_view> fields = words(data, " \t\r\n|");
  const int version = fields.empty() ? 0 : to_number(fields[0]).value_or(0);
  if (version < 1 || version > 3)
    throw Error("only versions 1 to 3 of OpenSudoku's saved cells are known");
  if (fields.size() != 1 + 3 * 81)
    throw Error(
        fmt::format("the saved game has {} fields, but 81 cells need 243", fields.size() - 1));
  Record record = {.position = {.puzzle = {}, .entries = Grid(81)},
                   .play = {.centre = CandidateGrid(81)}};
  for (int cell = 0; cell < 81; ++cell) {
    const std::string_view value = fields[3 * cell + 1];
    const std::string_view editable = fields[3 * cell + 3];
    if (value.size() != 1 || !is_digit(value[0]) || (editable != "0" && editable != "1"))
      throw Error(fmt::format("the saved r{}c{} is damaged", cell / 9 + 1, cell % 9 + 1));
    (editable == "0" ? record.position.puzzle.givens : record.position.entries)[cell] =
        value[0] - '0';
    record.play.centre[cell] = read_notes(fields[3 * cell + 2], version);
  }
  return settled(std::move(record));
}

Record read_game_element(const XmlElement& game, const About& about, const ReadOptions& options) {
  const std::string_view data = trim(attribute(game, "data"), " \t\r\n");
  if (data.empty()) throw Error("this game has no `data`");
  Record record = data.starts_with("version:") ? read_saved_cells(data.substr(8))
                                               : Record{read_cell_text(data, options)};
  record.about = about;
  record.note = attribute(game, "note");
  record.play.seconds = std::max(0, to_number(attribute(game, "time")).value_or(0) / 1000);
  return record;
}

class XmlParser : public DocumentParser {
 public:
  using DocumentParser::DocumentParser;

  bool take(const Line& line) override {
    if (!is_open() && !starts_xml(trim(line.text))) return false;
    // Nothing may stand before the declaration.
    gather(is_open() ? line.raw : line.raw.substr(std::min(line.raw.find('<'), line.raw.size())),
           line.number);
    const std::string_view end = trim(line.text, " \t>");
    if (end.ends_with("</opensudoku") || end.ends_with("</ksudoku")) close();
    return true;
  }

 private:
  static bool starts_xml(std::string_view text) {
    if (!text.starts_with('<')) return false;
    const std::string name = local_name(text.substr(1, text.find_first_of(" \t>") - 1));
    return name == "?xml" || (name.starts_with("!--") && !contains(text, "-->")) ||
           name.starts_with("opensudoku") || name.starts_with("sudoku") || name == "ksudoku" ||
           (name == "!doctype" && contains(text, "sudoku"));
  }

  void read(std::string_view text) override {
    const std::vector<XmlElement> elements = parse_xml(text);
    if (!elements.empty() && local_name(elements[0].name) == "ksudoku")
      throw Error("this is a KSudoku file, which cannot be read; type its clues as a line");
    // The heading may also follow the games.
    About about;
    for (const XmlElement& element : elements)
      for (const Tag& tag : kTags)
        if (local_name(element.name) == lower_case(tag.name) && !about.contains(tag.key))
          set_about(about, tag.key, std::string_view(element.text).substr(0, kLongestHeading));
    bool found = false;
    for (const XmlElement& element : elements) {
      const std::string name = local_name(element.name);
      if (name == "folder")
        set_about(about, "title", attribute(element, "name").substr(0, kLongestHeading));
      if (name != "game" && (name != "sudoku" || attribute(element, "data").empty())) continue;
      found = true;
      output().attempt(line_at(element.offset),
                       [&] { return read_game_element(element, about, output().options); });
    }
    if (!found)
      throw Error("this XML has no <game data=...>, so it is not an OpenSudoku file with puzzles");
  }

  // Every game gets a copy.
  static constexpr std::size_t kLongestHeading = 2000;
};

}  // namespace

std::string open_opensudoku(const Record& first) {
  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
  for (const Tag& tag : kTags) {
    std::string value = about(first, tag.key);
    // OpenSudoku names a folder after it, and fails without.
    if (trim(value).empty() && std::string_view(tag.name) == "name") value = "Sudoku";
    text += fmt::format("  <{0}>{1}</{0}>\n", tag.name, escaped_markup(value));
  }
  return text;
}

std::string write_opensudoku(const Record& record) {
  return fmt::format("  <game data=\"{}\" />\n", write_sdm(record).substr(0, 81));
}

std::unique_ptr<Parser> make_xml_parser(Output& output) {
  return std::make_unique<XmlParser>(output);
}

}  // namespace ninefold::formats
