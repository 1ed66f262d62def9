#include "formats/documents/json_objects.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/documents/fields.hpp"
#include "formats/documents/json_grids.hpp"
#include "formats/stream/limits.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

/// The usual keys of a puzzle, the likeliest first.
constexpr std::string_view kPuzzleKeys =
    "puzzle quiz quizzes question mission task problem givens sudoku board grid value";
/// Where an object has a puzzle and a player's work on it, such words tell the two apart.
constexpr std::string_view kStartWords = "initial original start starting given givens clues";
constexpr std::string_view kWorkWords = "current state progress user player entries board grid";
constexpr std::string_view kAboutKeys = "title author source player level";

bool is_full(const Puzzle& puzzle) { return !has(puzzle.givens, 0); }

/// Whether the object is a result that Ninefold printed, whose other keys hold no rules.
bool is_own_result(const Json& object) {
  return member(object, "status").is_string() && object.contains("puzzle") &&
         (object.contains("line") || (object.contains("seed") && object.contains("number")));
}

std::optional<std::string> usual_key_in(const Json& object) {
  static const std::vector<std::string_view> kWanted = words(kPuzzleKeys);
  for (const std::string_view wanted : kWanted)
    for (const auto& [key, value] : object.items())
      if (key.size() == wanted.size() && lower_case(key) == wanted && holds_cells(value))
        return key;
  return std::nullopt;
}

/// The boxes, where their sides are given as a pair, or as a width and a height.
std::optional<Shape> box_among(const Json& object, int size) {
  int rows = 0;
  int columns = 0;
  for (const auto& [key, value] : object.items()) {
    const auto side = [](const Json& number) {
      return number.is_number_integer() && number > 1 && number < Shape::kMaxSize
                 ? number.get<int>()
                 : 0;
    };
    if (value.is_array() && value.size() == 2 && has_word(key, "box block")) {
      rows = side(value[0]);
      columns = side(value[1]);
    } else if (side(value) != 0 && side(value) < size) {
      if (has_word(key, "height rows h")) rows = side(value);
      if (has_word(key, "width columns cols w")) columns = side(value);
    }
  }
  return rows * columns == size ? std::optional(Shape(rows, columns)) : std::nullopt;
}

class ObjectReader {
 public:
  ObjectReader(const Json& object, std::string key, const ReadOptions& options)
      : object_(object),
        key_(std::move(key)),
        options_(options),
        record_{read_grid(object[key_], options)} {
    if (!puzzle().alphabet.empty()) options_.alphabet = puzzle().alphabet;
    // A full grid under `grid` may be the answer to a puzzle under any other key.
    for (const auto& [name, value] : object.items()) {
      if (name == key_ || !may_be_a_puzzle(name, value) ||
          (!is_full(puzzle()) && !has_word(name, kStartWords)))
        continue;
      const std::optional<Position> other = sibling(value);
      if (!other || is_unused(other->puzzle.givens) || !extends(puzzle().givens, other->puzzle) ||
          is_full(other->puzzle))
        continue;
      key_ = name;
      record_.position = *other;
    }
  }

  /// Whether another member is a puzzle in its own right.
  bool has_second_puzzle() const {
    return any(object_.items(), [&](const auto& item) {
      return item.key() != key_ && may_be_a_puzzle(item.key(), item.value()) &&
             !later_state(item.key(), item.value());
    });
  }

  Record&& read(Leftovers& leftovers) {
    const bool is_result = is_own_result(object_);
    const std::optional<Shape> box = box_among(object_, puzzle().shape.size());
    if (box && puzzle().is_classic() && !options_.box) puzzle().shape = *box;
    take_texts();
    for (const auto& [name, value] : object_.items()) {
      if (name == key_ || (!is_result && take_grid(name, value)) || take_solution(name, value))
        continue;
      const bool is_box =
          box && value.is_array() && value.size() == 2 && has_word(name, "box block");
      if (!is_result && !is_box && !is_among(name, "note title") &&
          take_rule_field(name, value, record_, leftovers))
        continue;
      if ((value.is_string() || value.is_number()) &&
          !is_among(name, "title author source player note status line"))
        record_.columns.emplace_back(name, text_of(value, name));
    }
    if (is_result)
      for (const Json& sentence : member(object_, "unread"))
        leftovers.push_back({printable(text_of(sentence, "unread"))});
    if (!record_.columns.empty() && !record_.note.empty())
      record_.columns.emplace_back("note", record_.note);
    if (!record_.position.entries.empty()) record_ = settled(std::move(record_));
    return std::move(record_);
  }

 private:
  Puzzle& puzzle() { return record_.position.puzzle; }
  const Puzzle& puzzle() const { return record_.position.puzzle; }

  std::optional<Position> sibling(const Json& value) const {
    try {
      Position other = read_grid(value, options_);
      if (other.givens_known && other.puzzle.givens.size() == puzzle().givens.size()) return other;
    } catch (const Error&) {  // NOLINT(*-empty-catch): it is then a leftover
    }
    return std::nullopt;
  }

  /// The grid under a key, if it is the puzzle with more filled in: its answer, or a player's work.
  std::optional<Grid> later_state(const std::string& name, const Json& value) const {
    if (!may_be_a_puzzle(name, value)) return std::nullopt;
    std::optional<Position> other = sibling(value);
    if (!other || !extends(other->puzzle.givens, puzzle()) ||
        !(is_full(other->puzzle) || has_word(name, kWorkWords)))
      return std::nullopt;
    return std::move(other->puzzle.givens);
  }

  bool take_grid(const std::string& name, const Json& value) {
    if (std::optional<Position> work = name == "entries" ? sibling(value) : std::nullopt) {
      record_.position.entries = std::move(work->puzzle.givens);
      require_givens_kept(record_.position);
      return true;
    }
    std::optional<Grid> grid = later_state(name, value);
    if (!grid) return false;
    if (has(*grid, 0)) {
      record_.position.entries = std::move(*grid);
    } else if (record_.solution.empty()) {
      record_.solution = std::move(*grid);
    }
    return true;
  }

  bool take_solution(const std::string& name, const Json& value) {
    if (!names_solutions(name) || !holds_cells(value)) return false;
    try {
      offer_solution(record_, read_grid(value, options_).puzzle.givens);
    } catch (const Error& error) {
      record_.warnings.push_back(quote(name) + " is not read: " + error.what());
    }
    return true;
  }

  void take_texts() {
    for (const Json* const holder : {&object_, &member(object_, "about")})
      if (holder->is_object())
        for (const auto& [name, text] : holder->items())
          if (text.is_string() && is_among(name, kAboutKeys))
            set_about(record_.about, name, text_of(text, name));
    if (member(object_, "note").is_string()) record_.note = object_["note"];
  }

  const Json& object_;
  std::string key_;
  ReadOptions options_;
  Record record_;
};

}  // namespace

bool may_be_a_puzzle(const std::string& key, const Json& value) {
  // Under a key of unknown meaning, a shorter string is more likely an id than a small grid.
  constexpr std::size_t kShortestUnnamedPuzzle = 64;
  if (!holds_square(value) || names_solutions(key)) return false;
  if (value.is_string() && is_variant_text(value.get_ref<const std::string&>())) return true;
  return !names_rules(key) && (!value.is_string() || is_text(value, kShortestUnnamedPuzzle) ||
                               has_word(key, kPuzzleKeys));
}

std::optional<Record> read_own_object(const Json& object, const ReadOptions& options,
                                      Leftovers& leftovers) {
  if (const std::optional<std::string> key = usual_key_in(object))
    return ObjectReader(object, *key, options).read(leftovers);
  if (is_own_result(object) || (member(object, "puzzle").is_null() && object.contains("puzzle") &&
                                object.contains("status")))
    throw Error("this result has no puzzle");
  for (const auto& [key, value] : object.items()) {
    if (!may_be_a_puzzle(key, value)) continue;
    try {
      ObjectReader reader(object, key, options);
      return reader.has_second_puzzle() ? std::nullopt : std::optional(reader.read(leftovers));
    } catch (const Error&) {
      return std::nullopt;  // each member is then read, or refused, by itself
    }
  }
  for (const auto& [key, value] : object.items())
    if (has_word(key, "puzzle quiz question task problem prompt") && is_prose_text(value) &&
        count(value.get_ref<const std::string&>(), is_cell_character) >= kFewestCells)
      throw Error(fmt::format(
          "{} is prose, whose rules cannot be read; put the grid under a key of its own",
          quote(key)));
  return std::nullopt;
}

}  // namespace ninefold::formats
