#include "formats/documents/json_puzzles.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_grids.hpp"
#include "formats/documents/json_objects.hpp"
#include "formats/documents/packed_values.hpp"
#include "formats/links/links.hpp"
#include "formats/variants/documents.hpp"

namespace ninefold::formats {
namespace {

enum class Dialect : std::uint8_t {
  none,
  game,
  ipuz,
  sudokupad,
  sudokucoach,
  fpuzzles,
  sudoku_maker,
  sudoku_studio
};

/// The known format that an object is in.
Dialect dialect_of(const Json& object) {
  if (!object.is_object()) return Dialect::none;
  if (const Json& format = member(object, "format");
      format.is_string() && format == "ninefold-game")
    return Dialect::game;
  for (const Json* const mark : {&member(object, "kind"), &member(object, "version")})
    if (!mark->is_null() && contains(dump(*mark), "ipuz.org")) return Dialect::ipuz;
  if (member(object, "puzzle").contains("constraints") && object.contains("formatVersion"))
    return Dialect::sudoku_maker;
  if (member(object, "grid").contains("width") && object.contains("elements"))
    return Dialect::sudoku_studio;
  const auto has_objects = [&](const char* key) {
    const Json& rows = member(object, key);
    return rows.is_array() && !rows.empty() && rows[0].is_array() && !rows[0].empty() &&
           rows[0][0].is_object();
  };
  if (has_objects("cells")) return Dialect::sudokupad;
  if (object.contains("givenDigits") || object.contains("givenConstraints"))
    return Dialect::sudokucoach;
  return has_objects("grid") ? Dialect::fpuzzles : Dialect::none;
}

bool is_link_text(const Json& value) {
  return value.is_string() && !plain_grid_in(value) &&
         is_puzzle_link(value.get_ref<const std::string&>());
}

/// Whether there is a puzzle anywhere in a member of an object, which is otherwise a leftover.
bool holds_puzzles(const std::string& key, const Json& value) {
  if (is_packed_item(value) || dialect_of(value) != Dialect::none || is_link_text(value))
    return true;
  if (names_solutions(key)) return false;
  if (holds_cells(value)) return may_be_a_puzzle(key, value);
  if (value.is_object())
    return any(value.items(),
               [](const auto& item) { return holds_puzzles(item.key(), item.value()); });
  // Under `killer` or `diagonal`, a list may be the rule itself, or puzzles that have it.
  return value.is_array() && any(value, [&](const Json& item) {
           return item.is_string() ? holds_cells(item) || is_link_text(item)
                                   : holds_puzzles(key, item);
         });
}

class PuzzleFinder {
 public:
  PuzzleFinder(std::uint64_t line, Output& output) : line_(line), output_(output) {}

  /// Returns whether anything in the value was meant as a puzzle. `outer` is what the objects
  /// around it leave over, since a rule there concerns every puzzle inside.
  bool add_all(Json value, const Leftovers& outer) {
    if (is_packed_item(value)) return add_all(unpack_item(value), outer);
    if (const auto grid = plain_grid_in(value); grid && outer.empty() && output_.takes_plain()) {
      output_.add_plain(*grid, line_);
      return true;
    }
    try {
      if (add_one(value, outer)) return true;
    } catch (const Error& error) {
      output_.reject(line_, error);
      return true;
    }
    if (value.is_primitive()) return false;
    return value.is_object() ? add_members(value, outer) : add_items(value, outer);
  }

  /// What was left over where no puzzle was found.
  const Leftovers& strays() const { return strays_; }

 private:
  std::optional<Record> read(const Json& value, Dialect dialect, Leftovers& leftovers) const {
    switch (dialect) {
      case Dialect::game:
        return read_game(value);
      case Dialect::ipuz:
        return read_ipuz(value, output_.options);
      case Dialect::sudokupad:
        return read_sudokupad_json(value);
      case Dialect::sudokucoach:
        return read_sudokucoach(value);
      case Dialect::fpuzzles:
        return read_fpuzzles(value);
      case Dialect::sudoku_maker:
        return read_sudoku_maker(value);
      case Dialect::sudoku_studio:
        return read_sudoku_studio(value);
      case Dialect::none:
        break;
    }
    if (is_link_text(value)) return read_link(value.get_ref<const std::string&>(), output_.deal);
    if (value.is_object()) return read_own_object(value, output_.options, leftovers);
    if (holds_cells(value)) return Record{read_grid(value, output_.options)};
    return std::nullopt;
  }

  bool add_one(Json& value, Leftovers leftovers) {
    const Dialect dialect = dialect_of(value);
    if (dialect != Dialect::none) value = with_plain_grids(std::move(value));
    std::optional<Record> record = read(value, dialect, leftovers);
    if (!record) return false;
    record->line = line_;
    if (dialect == Dialect::game) {
      output_.add_saved(std::move(*record));
    } else {
      output_.weigh(leftovers, *record);
      output_.add(std::move(*record));
    }
    return true;
  }

  bool add_members(Json& object, Leftovers leftovers) {
    std::vector<std::string> holders;
    for (const auto& [key, value] : object.items()) {
      if (holds_puzzles(key, value)) {
        holders.push_back(key);
      } else {
        add_leftovers(key, value, leftovers);
      }
    }
    if (holders.empty() && strays_.empty()) strays_ = leftovers;
    bool found = false;
    for (const std::string& key : holders) {
      Leftovers own = leftovers_in_text("the key " + quote(key), key);
      own.insert(own.end(), leftovers.begin(), leftovers.end());
      found |= add_all(std::move(object[key]), own);
    }
    return found;
  }

  bool add_items(Json& list, const Leftovers& outer) {
    std::size_t passed_over = 0;
    // Each item is moved, so that the records take the place of the items in memory.
    for (Json& item : list) passed_over += add_all(std::move(item), outer) ? 0 : 1;
    if (passed_over == list.size()) return false;
    for (; passed_over > 0; --passed_over)
      output_.reject(line_, "an item of this list is not a puzzle");
    return true;
  }

  std::uint64_t line_;
  Output& output_;
  Leftovers strays_;
};

}  // namespace

void add_puzzles_in(Json value, std::uint64_t line, Output& output) {
  const bool has_keys =
      value.is_object() || (value.is_array() && !value.empty() && value[0].is_object());
  PuzzleFinder finder(line, output);
  if (finder.add_all(std::move(value), {})) return;
  if (!has_keys) throw Error("this list is not a grid");
  throw Error("this JSON holds no puzzle under a key such as `puzzle`" +
              (finder.strays().empty()
                   ? ""
                   : fmt::format("; {}; a killer's cages and other rules are read only in the "
                                 "formats that are known, such as ISS text",
                                 finder.strays()[0].sentence)));
}

}  // namespace ninefold::formats
