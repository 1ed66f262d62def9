#include "formats/stream/table.hpp"

#include <algorithm>

#include "formats/layouts.hpp"

namespace ninefold::formats {

MakeParser make_xml_parser, make_bracket_parser, make_link_parser, make_section_parser;
MakeParser make_variant_line_parser, make_iss_parser, make_jigsaw_parser;
MakeParser make_tagged_line_parser, make_wrapped_line_parser, make_letter_map_parser;
MakeParser make_table_parser, make_hodoku_parser, make_sukaku_parser, make_headed_parser,
    make_block_parser;

Write write_compact, write_readable, write_ss, write_sdx, write_pencil, write_spreadsheet;
Write write_markdown, write_sdk, write_hodoku, write_sdksolve, write_acs, write_euler, write_ipuz;
Write write_sudokuwiki, write_sudokuexchange, write_sudokucoach, write_fpuzzles, write_sudokupad;
Write write_packed, write_iss, write_sudokupad_link, open_csv, write_csv, open_opensudoku,
    write_opensudoku;

Caveats sdk_caveats, sdksolve_caveats, sdx_caveats, ss_caveats, sudokupad_caveats;

namespace {

using enum Records;

constexpr Reading kXml = {1, make_xml_parser};
constexpr Reading kBrackets = {2, make_bracket_parser};
constexpr Reading kLink = {3, make_link_parser};
constexpr Reading kTagged = {4, make_tagged_line_parser};
constexpr Reading kVariantLine = {5, make_variant_line_parser};
constexpr Reading kIss = {6, make_iss_parser};
constexpr Reading kSections = {7, make_section_parser};
constexpr Reading kTable = {8, make_table_parser};
constexpr Reading kHodoku = {9, make_hodoku_parser};
constexpr Reading kSukaku = {10, make_sukaku_parser};
constexpr Reading kOneLine = {11, make_wrapped_line_parser};
constexpr Reading kHeaded = {12, make_headed_parser};
constexpr Reading kLetterMap = {13, make_letter_map_parser};
constexpr Reading kBlock = {14, make_block_parser};
constexpr Reading kJigsaw = {15, make_jigsaw_parser, false};

constexpr unsigned kAnyGrid = kAnyBox | kAnyAlphabet;
constexpr unsigned kWork = kEntries | kCandidates;
constexpr unsigned kPuzzlePad = kWork | kCornerMarks | kSolution | kAnyBox | kRules;

// clang-format off
constexpr auto kFormats = std::to_array<Format>({
  {"line", {kTagged, kOneLine}, write_line, lines, 36, kAnyGrid},
  {"sdm", {kOneLine}, write_sdm, lines, 9},
  {"csv", {kTagged, kTable, kOneLine, kBlock}, write_csv, several, 36, kSolution | kNote | kAnyGrid,
   "title author source player", nullptr, open_csv},
  {"sdk", {kSections, kBlock}, write_sdk, one, 9, 0, "title author source comment date level url sdk-*", sdk_caveats},
  {"ss", {kSections, kBlock}, write_ss, one, 9, kWork, "", ss_caveats},
  {"sdx", {kBlock}, write_sdx, one, 9, kWork, "", sdx_caveats},
  {"compact", {kBlock}, write_compact, several, 36, kSolution | kAnyGrid},
  {"readable", {kBlock}, write_readable, several, 36, kSolution | kAnyGrid},
  {"euler", {kBlock}, write_euler, numbered, 9},
  {"spreadsheet", {kBlock}, write_spreadsheet, several, 36, kAnyGrid},
  {"markdown", {kBlock}, write_markdown, several, 36, kAnyGrid},
  {"pencil", {kBlock}, write_pencil, several, 35, kCandidates | kBlursGivens | kAnyBox},
  {"sukaku", {kSukaku}, write_sukaku, lines, 9, kCandidates | kBlursGivens},
  {"hodoku", {kHodoku}, write_hodoku, lines, 9, kWork},
  {"sdksolve", {kHeaded}, write_sdksolve, one, 36, kAnyAlphabet, "", sdksolve_caveats},
  {"acs", {kHeaded}, write_acs, one, 36},
  {"opensudoku", {kXml}, write_opensudoku, several, 9, 0,
   "title author description comment date source level url", nullptr, open_opensudoku, "</opensudoku>\n"},
  {"ipuz", {kBrackets}, write_ipuz, one, 36, kSolution | kAnyGrid, "title author source comment level url"},
  {"game", {kBrackets}, write_game, one, 36, ~unsigned{kBlursGivens}, "*"},
  {"sudokuwiki", {kLink}, write_sudokuwiki, lines, 9, kWork},
  {"sudokuexchange", {kLink}, write_sudokuexchange, lines, 9},
  {"sudokucoach", {kLink}, write_sudokucoach, lines, 9, kWork | kCornerMarks},
  {"fpuzzles", {kLink}, write_fpuzzles, lines, 16, kPuzzlePad, "title author rules"},
  {"sudokupad", {kLink}, write_sudokupad, lines, 16, kPuzzlePad, "title author rules", sudokupad_caveats},
  {"sudokupad-link", {kLink}, write_sudokupad_link, lines, 16, kPuzzlePad, "title author rules", sudokupad_caveats},
  {"iss", {kTagged, kVariantLine, kIss}, write_iss, lines, 16, kAnyBox | kRules | kOwnCandidates},
  {"packed", {kLink}, write_packed, lines, 36, kAnyBox | kRules | kOwnCandidates},
  {"killer", {kVariantLine, kIss, kLetterMap}},
  {"sumocue", {kVariantLine, kIss}},
  {"jigsaw", {kJigsaw}},
  {"solo", {kLink}},
  {"link", {kLink}},
  {"json", {kBrackets}},
  {"block", {kSections, kLetterMap, kBlock}},
});
// clang-format on

}  // namespace

std::span<const Format> all_formats() { return kFormats; }

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names;
  names.reserve(kFormats.size());
  for (const Format& format : kFormats) names.push_back(format.name);
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<std::string_view> writer_names() {
  std::vector<std::string_view> names;
  for (const Format& format : kFormats)
    if (format.write != nullptr) names.push_back(format.name);
  return names;
}

}  // namespace ninefold::formats
