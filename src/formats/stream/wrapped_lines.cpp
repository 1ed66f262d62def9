#include "formats/stream/wrapped_lines.hpp"

#include <utility>

#include "formats/characters.hpp"

namespace ninefold::formats {
namespace {

// A narrower line may be a row of a grid, and no mail is wrapped wider.
constexpr std::size_t kNarrowestWrap = Shape::kMaxSize + 1;
constexpr std::size_t kWidestWrap = 200;

class UnwrappingParser : public Parser {
 public:
  UnwrappingParser(Output& output, const WrappableFormat& format)
      : Parser(output), format_(format), parser_(format.make_parser(output)) {}

  bool is_open() const override { return !pieces_.empty(); }

  bool take(const Line& line) override {
    const std::string_view text = trim(line.text);
    if (is_open()) return take_piece(text, line.number);
    if (text.size() < kNarrowestWrap || text.size() > kWidestWrap || !format_.is_cut_short(text))
      return parser_->take(line);
    pieces_.push_back({std::string(text), line.number});
    return true;
  }

  void close() override {
    // A link may end exactly with its line, but lines of cells of one width are a list.
    if (pieces_.size() > 1 && !all(pieces_[0].text, is_cell_character) && take_joined("")) return;
    for (const Piece& piece : std::exchange(pieces_, {}))
      parser_->take({.text = piece.text, .number = piece.number, .raw = piece.text});
  }

  void preview(Output& scratch, bool /*is_late*/) const override {
    UnwrappingParser copy(scratch, format_);
    copy.pieces_ = pieces_;
    copy.close();
  }

 private:
  struct Piece {
    std::string text;
    std::uint64_t number = 0;
  };

  bool take_piece(std::string_view text, std::uint64_t number) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    const std::size_t width = pieces_[0].text.size();
    if (word.empty() || word.size() > width || (pieces_.size() + 1) * width > format_.longest ||
        !format_.may_go_on_with(word))
      return false;
    if (word.size() < width || word.size() < text.size()) return take_joined(text);
    pieces_.push_back({std::string(word), number});
    return true;
  }

  /// Reads the pieces and `last` as one line, if that is whole.
  bool take_joined(std::string_view last) {
    std::string text;
    for (const Piece& piece : pieces_) text += piece.text;
    // Whatever follows the last piece on its line is prose, which must not pass for a whole puzzle.
    const std::string_view word = last.substr(0, last.find_first_of(" \t"));
    if (format_.is_cut_short(text + std::string(word))) return false;
    text += last;
    if (!parser_->take({.text = text, .number = pieces_[0].number, .raw = text})) return false;
    pieces_.clear();
    return true;
  }

  WrappableFormat format_;
  std::unique_ptr<Parser> parser_;
  std::vector<Piece> pieces_;
};

}  // namespace

std::unique_ptr<Parser> make_unwrapping_parser(Output& output, const WrappableFormat& format) {
  return std::make_unique<UnwrappingParser>(output, format);
}

}  // namespace ninefold::formats
