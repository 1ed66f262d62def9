// Our own saved game. docs/saved-game.md describes it; every version must stay readable.
#include <fmt/format.h>

#include <limits>

#include "formats/characters.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/drawings/drawings.hpp"
#include "formats/layouts.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/documents.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

/// The version that is written. Version 2 has no drawings and no fog. Version 1 also has no rules,
/// and always boxes.
constexpr int kVersion = 3;
constexpr int kColours = 9;
constexpr std::size_t kMostSentencesUnread = 16;

/// A list with an item for each cell, or none at all.
template <class Values, class Read>
Values read_list(const Json& game, const char* key, Shape shape, Read read) {
  const Json& list = member(game, key);
  if (list.is_null()) return {};
  if (!list.is_array() || static_cast<int>(list.size()) != shape.cell_count())
    throw Error(fmt::format("`{}` must be a list of {} cells", key, shape.cell_count()));
  Values values;
  for (const Json& item : list) values.push_back(read(item));
  return values;
}

Puzzle blank_puzzle(const Json& game, int version) {
  const Json& box = member(game, "box");
  if (!box.is_array() || box.size() != 2) throw Error("`box` must hold its rows and columns");
  Puzzle puzzle = Puzzle::blank(shape_of_box(number_of(box[0], "box", version == 1 ? 2 : 1, 18),
                                             number_of(box[1], "box", 2, 18)));
  read_rules(member(game, "rules"), puzzle);
  if (game.contains("alphabet")) puzzle.alphabet = text_of(game["alphabet"], "alphabet");
  if (puzzle.alphabet != expand_alphabet(puzzle.alphabet) || puzzle.alphabet == "numbers")
    throw Error("`alphabet` must list its symbols");
  return puzzle;
}

}  // namespace

Record read_game(const Json& game) {
  const int version =
      number_of(member(game, "version"), "version", 1, std::numeric_limits<int>::max());
  if (version > kVersion)
    throw Error(fmt::format("this game was saved in version {} of the format, by a newer Ninefold",
                            version));
  Record record = {.position = {.puzzle = blank_puzzle(game, version)}};
  Position& position = record.position;
  const Shape shape = position.puzzle.shape;
  const auto numbers = [&](const char* key, int highest) {
    return read_list<Grid>(game, key, shape,
                           [&](const Json& item) { return number_of(item, key, 0, highest); });
  };
  const auto sets = [&](const char* key) {
    return read_list<CandidateGrid>(game, key, shape,
                                    [&](const Json& item) { return digits_of(item, key, shape); });
  };
  position.puzzle.givens = numbers("givens", shape.size());
  position.puzzle.candidates = sets("candidates");
  position.entries = numbers("entries", shape.size());
  position.marks = sets("marks");
  position.givens_known = member(game, "givens_known") != false;
  require_well_formed(position);
  record.play = {
      .corner = sets("corner"), .centre = sets("centre"), .colours = numbers("colours", kColours)};
  for (const Json& mark : member(game, "mark_colours")) {
    if (!mark.is_array() || mark.size() != 3)
      throw Error("`mark_colours` must list cell, value and colour");
    record.play.mark_colours[{number_of(mark[0], "mark_colours", 0, shape.cell_count() - 1),
                              number_of(mark[1], "mark_colours", 1, shape.size())}] =
        number_of(mark[2], "mark_colours", 1, kColours);
  }
  if (game.contains("seconds"))
    record.play.seconds = number_of(game["seconds"], "seconds", 0, std::numeric_limits<int>::max());
  if (game.contains("auto_candidates"))
    record.play.auto_candidates = game["auto_candidates"] == true;
  for (const Json& sentence : member(game, "unread"))
    if (record.unread.size() < kMostSentencesUnread)
      record.unread.push_back(printable(text_of(sentence, "unread")));
  read_drawings_and_fog(game, record);
  offer_solution(record, numbers("answers", shape.size()));
  for (const auto& [key, text] : member(game, "about").items())
    set_about(record.about, key, text_of(text, "about"));
  record.note = text_of(member(game, "note"), "note");
  for (const auto& [name, text] : member(game, "columns").items())
    record.columns.emplace_back(name, text_of(text, "columns"));
  // Older pages could leave an entry under a given, and their games must open.
  if (version >= 3) require_givens_kept(position);
  return settled(std::move(record));
}

std::string write_game(const Record& record) {
  const Position& position = record.position;
  const Puzzle& puzzle = position.puzzle;
  const Play& play = record.play;
  Json game = {{"format", "ninefold-game"},
               {"version", kVersion},
               {"box", {puzzle.shape.box_rows(), puzzle.shape.box_columns()}},
               {"alphabet", puzzle.alphabet},
               {"givens", puzzle.givens}};
  const auto put = [&](const char* key, const Json& value) {
    if (is_set(value)) game[key] = value;
  };
  if (!position.givens_known) game["givens_known"] = false;
  put("rules", rules_to_json(puzzle));
  put("drawings", drawings_to_json(record.drawings));
  if (record.fog) game["fog"] = fog_to_json(*record.fog);
  put("candidates", lists_of(puzzle.candidates));
  put("entries", position.entries);
  put("corner", lists_of(play.corner));
  put("centre", lists_of(play.centre));
  if (position.marks != marks_of(play.centre, position)) put("marks", lists_of(position.marks));
  put("colours", play.colours);
  for (const auto& [mark, colour] : play.mark_colours)
    game["mark_colours"].push_back({mark.cell, mark.value, colour});
  put("seconds", play.seconds);
  if (play.auto_candidates) game["auto_candidates"] = *play.auto_candidates;
  put("answers", record.solution);
  put("about", record.about);
  put("note", note_without_solution(record));
  for (const auto& [name, text] : record.columns) game["columns"][name] = text;
  return dump(game) + '\n';
}

}  // namespace ninefold::formats
