// Where the variants that are text start and end among the lines.
#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/stream/limits.hpp"
#include "formats/text/symbols.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

/// A variant among other fields.
class VariantLineParser : public Parser {
 public:
  using Parser::Parser;

  bool take(const Line& line) override {
    const std::string_view text = trim(line.text);
    const bool is_alone = starts_iss(text)
                              ? !any(words(split_iss(text).rest, " \t,;\""), is_grid_or_variant)
                              : is_variant_text(text) && text.find_first_of(" \t;\"") == text.npos;
    if (is_alone) return false;
    // A short killer may hold commas and apostrophes.
    for (const std::string_view separators : {" \t\";", " \t\";,'|"}) {
      const auto is_variant = [](std::string_view word) {
        return is_variant_text(word) && !(is_iss(word) && word.find_first_of(",'|") != word.npos);
      };
      if (!any(words(text, separators), is_variant)) continue;
      take_fields(text, separators, line.number);
      output().in_list = true;
      return true;
    }
    return take_jigsaw(words(text, " \t,;"), line);
  }

 private:
  /// The parts of one puzzle that stand on a line, and the line's other fields.
  struct Parts {
    std::string_view grid;
    std::string items;
    std::string note;
  };

  /// ISS text may stand beside a grid or a killer that it adds to, and a shape starts a new puzzle.
  void take_fields(std::string_view text, std::string_view separators, std::uint64_t line) {
    std::vector<Parts> puzzles(1);
    while (!(text = trim(text, separators)).empty()) {
      std::string_view word = text.substr(0, text.find_first_of(separators));
      Parts* parts = &puzzles.back();
      if (is_iss(word)) {
        const std::string_view field = text.substr(0, text.find_first_of("'|"));
        const SplitIss split = split_iss(field);
        if (!parts->items.empty() && starts_with_shape(split.items))
          parts = &puzzles.emplace_back();
        parts->items += split.items;
        word = field.substr(0, field.size() - split.rest.size());
      } else if (is_variant_text(word) || (is_grid_or_variant(word) && parts->grid.empty() &&
                                           word.find_first_not_of("123456789") != word.npos)) {
        if (is_variant_text(parts->grid)) parts = &puzzles.emplace_back();
        if (!parts->grid.empty()) parts->items += iss_text(read_grid_or_variant(parts->grid));
        parts->grid = word;
      } else {
        parts->note.append(" ").append(word);
      }
      text.remove_prefix(word.size());
    }
    for (const Parts& parts : puzzles)
      output().attempt(line, [&] {
        std::optional<Puzzle> grid;
        if (!parts.grid.empty()) grid = read_grid_or_variant(parts.grid);
        return Record{.position = {parts.items.empty() ? *grid : read_iss(parts.items, grid)},
                      .note = std::string(trim(parts.note, " #"))};
      });
  }

  /// Givens and labels with a space between them read as a classic puzzle and a note, if that is
  /// sound.
  bool take_jigsaw(const std::vector<std::string_view>& fields, const Line& line) {
    if (fields.size() != 2 || fields[0].size() != kClassicCells) return false;
    const std::string joined = std::string(fields[0]).append(fields[1]);
    if (!is_variant_text(joined)) return false;
    const Puzzle classic = read_cells(to_cells(fields[0]), {}).puzzle;
    if (solutions_of(classic, output().count_solutions) == 1) return false;
    output().attempt(line.number, [&] { return Record{{read_jigsaw(joined)}}; });
    return true;
  }
};

/// Reads a jigsaw's givens and labels from any number of lines, with or without a frame. It runs
/// only when its format is named.
class JigsawParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return first_line_ != 0; }

  bool take(const Line& line) override {
    std::string symbols(line.text);
    std::erase_if(symbols, [](char c) { return contains(" \t,;|+=", c); });
    const bool is_frame = contains(line.text, '+') && all(symbols, [](char c) { return c == '-'; });
    if (symbols.empty() || is_frame) return is_open();
    if (!is_open() && symbols.size() <= 2) return false;  // the size, or the puzzle's number
    if (!is_open() && count(symbols, is_lower) * 2 > std::ssize(symbols) &&
        layout_size(symbols) == 0 && symbols.size() < kLongWord)
      return false;
    if (!is_open()) {
      first_line_ = line.number;
      width_ = symbols.size();
    }
    text_ += symbols;
    // The first line is a row, or all the givens, or the whole puzzle.
    const std::size_t cells = width_ <= Rule::kMaxSize ? width_ * width_
                              : side_of(width_) != 0   ? width_
                                                       : width_ / 2;
    if (text_.size() >= 2 * cells ||
        (text_.size() == cells && layout_size(text_) != 0 && !contains(text_, '.')))
      close();
    return true;
  }

  void close() override {
    output().attempt(std::exchange(first_line_, 0), [&] { return Record{{read_jigsaw(text_)}}; });
    text_.clear();
  }

 private:
  std::string text_;
  std::size_t width_ = 0;
  std::uint64_t first_line_ = 0;
};

}  // namespace

std::unique_ptr<Parser> make_variant_line_parser(Output& output) {
  return std::make_unique<VariantLineParser>(output);
}
std::unique_ptr<Parser> make_jigsaw_parser(Output& output) {
  return std::make_unique<JigsawParser>(output);
}

}  // namespace ninefold::formats
