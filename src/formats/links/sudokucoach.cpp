// sudoku.coach's state: JSON, compressed with zlib, in base 32.
#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/codecs.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/layouts.hpp"
#include "formats/links/links.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kPrefix = "SCv7_32_";
constexpr std::string_view kBase32 = "0123456789abcdefghijklmnopqrstuv";

/// Regroups bits, high ones first. `pad` keeps those left over, instead of dropping them.
std::string regrouped(std::string_view groups, int from, int to, bool pad) {
  std::string result;
  unsigned bits = 0;
  int held = 0;
  const auto emit = [&] { result += static_cast<char>(bits >> (held -= to) & ((1U << to) - 1)); };
  for (const char group : groups) {
    bits = (bits << from | static_cast<unsigned char>(group)) & 0xffff;
    held += from;
    while (held >= to) emit();
  }
  if (pad && held > 0) result += static_cast<char>(bits << (to - held) & ((1U << to) - 1));
  return result;
}

/// Masks between dashes, in which bit d is digit d.
CandidateGrid read_masks(const Json& state, const char* key, Shape shape) {
  const std::string text = text_of(member(state, key), key);
  if (text.empty()) return {};
  CandidateGrid grid;
  for (const std::string_view mask : split(text, "-")) {
    const int bits = mask.empty() ? 0 : to_number(mask).value_or(-1);
    if (bits < 0 || (bits >> 1) > static_cast<std::int64_t>(Geometry(shape).all_digits()))
      throw Error(fmt::format("`{}` holds {}, which is not a set of marks", key, quote(mask)));
    grid.push_back(bits >> 1);
  }
  if (static_cast<int>(grid.size()) != shape.cell_count())
    throw Error(fmt::format("`{}` has {} cells, not {}", key, grid.size(), shape.cell_count()));
  return grid;
}

std::string write_masks(CandidateGrid grid) {
  grid.resize(81);
  for (std::uint64_t& digits : grid) digits <<= 1;
  return fmt::format("{}", fmt::join(grid, "-"));
}

std::string digits_line(Grid grid) {
  grid.resize(81);
  return fmt::format("{}", fmt::join(grid, ""));
}

std::vector<std::string> region_ids(const Json& regions) {
  if (regions.is_string()) {
    const std::string text = regions.get<std::string>();
    const std::vector<std::string_view> ids = words(text, "-, ");
    return ids.size() == 1 ? to_cells(text) : CellTexts(ids.begin(), ids.end());
  }
  std::vector<std::string> ids;
  for (const Json& item : regions)
    for (const Json& id : item) ids.push_back(id.is_null() || id < 0 ? "" : id.dump());
  return ids;
}

}  // namespace

Record read_sudokucoach(const Json& state) {
  const Json& regions = member(state, "regions");
  const std::string digits = text_of(member(state, "givenDigits"), "givenDigits");
  ReadOptions options;
  if (const int side = side_of(digits.size()); side != 0 && !is_grid_size(side))
    options.box = blank_of_size(side).shape;
  const int stated =
      state.contains("gridSize") ? number_of(state["gridSize"], "gridSize", 4, Shape::kMaxSize) : 9;
  Record record = {digits.empty() ? Position{blank_of_size(stated)}
                                  : read_cell_text(digits, options)};
  Puzzle& puzzle = record.position.puzzle;
  const int size = puzzle.shape.size();
  if (state.contains("gridSize")) number_of(state["gridSize"], "gridSize", size, size);
  if (is_set(regions)) set_regions(puzzle, region_ids(regions));
  if (regions.is_array() && regions.empty()) puzzle.shape = Shape::without_boxes(size);
  read_sudokucoach_rules(member(state, "givenConstraints"), record);
  note_named_rules(state, "regions givenConstraints", record);
  if (const Json& entries = member(state, "userDigits"); is_set(entries))
    record.position.entries = read_cell_text(text_of(entries, "userDigits"),
                                             {.alphabet = puzzle.alphabet, .box = options.box})
                                  .puzzle.givens;
  require_well_formed(record.position);
  record.play.centre = read_masks(state, "userCellCandidates", puzzle.shape);
  record.play.corner = read_masks(state, "userBoxCandidates", puzzle.shape);
  return settled(std::move(record));
}

Record read_sudokucoach_code(std::string_view code) {
  if (!code.starts_with(kPrefix)) throw Error("of sudoku.coach's codes, only SCv7_32_ is known");
  std::string fives;
  for (const char c : code.substr(kPrefix.size())) {
    if (!contains(kBase32, to_lower(c)))
      throw Error("the link is damaged: it holds " + quote({&c, 1}));
    fives += static_cast<char>(kBase32.find(to_lower(c)));
  }
  return read_sudokucoach(parse_json(inflate(regrouped(fives, 5, 8, false))));
}

std::string write_sudokucoach(const Record& record) {
  const Position& position = record.position;
  const CandidateGrid centre = centre_marks_to_write(record);
  if (is_unused(position.entries) && is_unused(centre) && is_unused(record.play.corner))
    return "https://sudoku.coach/en/solver/" + write_sdm(record);
  const Json state = {{"gridSize", 9},
                      {"givenDigits", digits_line(position.puzzle.givens)},
                      {"userDigits", digits_line(position.entries)},
                      {"userCellCandidates", write_masks(centre)},
                      {"userBoxCandidates", write_masks(record.play.corner)}};
  std::string code = regrouped(deflate(dump(state)), 8, 5, true);
  for (char& c : code) c = kBase32[c];
  return fmt::format("https://sudoku.coach/en/play/{}{}\n", kPrefix, code);
}

}  // namespace ninefold::formats
