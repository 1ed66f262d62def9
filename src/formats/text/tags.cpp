#include "formats/text/tags.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/drawing.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kBoxTag = " box=";
constexpr std::string_view kAlphabetTag = " alphabet=";

bool needs_alphabet_tag(const Puzzle& puzzle) {
  if (puzzle.shape.size() <= 9 || !puzzle.is_classic())
    return puzzle.alphabet.size() != static_cast<std::size_t>(puzzle.shape.size()) ||
           !kSymbolOrder.substr(1).starts_with(puzzle.alphabet);
  return detected_alphabet(cell_texts(puzzle.givens, puzzle, ".")) != puzzle.alphabet;
}

std::optional<Shape> box_in(std::string_view value) {
  const std::vector<std::string_view> sides = split(value, "xX");
  if (sides.size() != 2) return std::nullopt;
  const std::optional<int> rows = to_number(sides[0]);
  const std::optional<int> columns = to_number(sides[1]);
  return rows && columns ? std::optional(Shape(*rows, *columns)) : std::nullopt;
}

/// A line whose tags say which of its fields is the puzzle, so that nothing has to be guessed.
class TaggedLineParser : public Parser {
 public:
  using Parser::Parser;

  bool take(const Line& line) override {
    if (!contains(line.text, '=')) return false;
    try {
      ReadOptions options = output().options;
      const std::optional<AroundTags> around = take_tags(line.text, options);
      if (!around) return false;
      const std::string_view cells = last_field(around->before, options);
      if (cells.size() < kFewestCells && !is_variant_text(cells)) return false;
      const std::string note = fmt::format(
          "{} {}", trim(around->before.substr(0, cells.data() - around->before.data()), kAround),
          trim(around->after, kAround));
      output().add({read_line_text(cells, options), line.number, std::string(trim(note))});
    } catch (const Error& error) {
      output().reject(line.number, error);
    }
    output().in_list = true;
    return true;
  }

 private:
  static constexpr std::string_view kAround = " \t,;#\"'";

  static std::string_view last_field(std::string_view text, const ReadOptions& options) {
    const std::string_view field = trim(text.substr(text.find_last_of("\t,;\"") + 1));
    const bool is_spread = side_of(words(field).size()) >= 4 &&
                           (options.alphabet == "numbers" || words(field).back().size() <= 2);
    return is_spread ? field : field.substr(field.rfind(' ') + 1);
  }
};

}  // namespace

std::string box_tag(Shape shape) {
  if (!shape.has_boxes() || shape == Shape::of_size(shape.size())) return "";
  return fmt::format("{}{}x{}", kBoxTag, shape.box_rows(), shape.box_columns());
}

std::string alphabet_tag(const Puzzle& puzzle) {
  return fmt::format("{}{}", kAlphabetTag, puzzle.alphabet.empty() ? "numbers" : puzzle.alphabet);
}

std::string tags_of(const Puzzle& puzzle) {
  // ISS text has the boxes of a variant.
  return (puzzle.is_classic() ? box_tag(puzzle.shape) : "") +
         (needs_alphabet_tag(puzzle) ? alphabet_tag(puzzle) : "");
}

std::optional<AroundTags> take_tags(std::string_view text, ReadOptions& options) {
  const std::size_t start = std::min(text.find(kBoxTag), text.find(kAlphabetTag));
  if (start == std::string_view::npos) return std::nullopt;
  std::string_view rest = text.substr(start);
  while (rest.starts_with(kBoxTag) || rest.starts_with(kAlphabetTag)) {
    const std::size_t first = rest.find('=') + 1;
    const std::string_view value =
        rest.substr(first, rest.find_first_of(" \t,;\"'", first) - first);
    if (rest.starts_with(kAlphabetTag)) {
      options.alphabet = expand_alphabet(value);
    } else if (const std::optional<Shape> box = box_in(value)) {
      options.box = box;
    } else {
      break;  // a user's own field of that name
    }
    rest.remove_prefix(first + value.size());
  }
  if (rest.size() == text.size() - start) return std::nullopt;
  return AroundTags{text.substr(0, start), rest};
}

Position read_line_text(std::string_view text, const ReadOptions& options) {
  ReadOptions own = options;
  if (const std::optional<AroundTags> around = take_tags(text, own)) {
    if (!trim(around->after).empty())
      throw Error(quote(trim(around->after)) + " after the puzzle is not understood");
    text = around->before;
  }
  if (!is_variant_text(text)) return read_cell_text(text, own);
  Puzzle puzzle = read_variant_text(text);
  if (!own.alphabet.empty()) puzzle.alphabet = own.alphabet == "numbers" ? "" : own.alphabet;
  require_well_formed(puzzle);
  return {std::move(puzzle)};
}

std::unique_ptr<Parser> make_tagged_line_parser(Output& output) {
  return std::make_unique<TaggedLineParser>(output);
}

}  // namespace ninefold::formats
