// Our own short code for any puzzle, made to fit a QR code. Books have it in print, so version 1
// must be read for ever. docs/formats.md has its layout.
//
// One function, code(), walks a puzzle for both directions: a Packer takes each value from the
// puzzle, and an Unpacker puts it there.
#include <algorithm>
#include <array>
#include <bit>

#include "formats/characters.hpp"
#include "formats/links/links.hpp"
#include "formats/variants/variants.hpp"
#include "grid/puzzle.hpp"
#include "rules/candidates.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view kPackedPrefix = "NF1_";
constexpr std::string_view kSixBits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::string_view kIdLetters = "abcdefghijklmnopqrstuvwxyz_-";

Error damaged_code() { return Error("this packed puzzle is cut short or damaged"); }

class Packer {
 public:
  static constexpr bool kReads = false;

  std::uint64_t bits(std::uint64_t value, int count) {
    for (int i = count - 1; i >= 0; --i) bits_.push_back((value >> i & 1) != 0);
    return value;
  }
  void require_room(std::size_t /*bits*/) const {}

  std::string text() {
    bits_.resize((bits_.size() + 5) / 6 * 6);
    std::string text(bits_.size() / 6, '\0');
    for (std::size_t i = 0; i < bits_.size(); ++i)
      if (bits_[i]) text[i / 6] = static_cast<char>(text[i / 6] | 32 >> i % 6);
    for (char& six : text) six = kSixBits[six];
    return text;
  }

 private:
  std::vector<bool> bits_;
};

class Unpacker {
 public:
  static constexpr bool kReads = true;

  explicit Unpacker(std::string_view text) : text_(text) {}

  std::uint64_t bits(std::uint64_t /*unknown*/, int count) {
    require_room(count);
    std::uint64_t value = 0;
    for (; count > 0; --count, ++at_) {
      const std::size_t six = kSixBits.find(text_[at_ / 6]);
      if (six == std::string_view::npos) throw damaged_code();
      value = value << 1 | (six >> (5 - at_ % 6) & 1);
    }
    return value;
  }
  void require_room(std::size_t count) const {
    if (count > left()) throw damaged_code();
  }
  std::size_t left() const { return 6 * text_.size() - at_; }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

/// Each member takes a value that only a writer knows, and returns the value for both.
template <class Bits>
class PuzzleCoder {
 public:
  explicit PuzzleCoder(Bits& bits) : bits_(bits) {}

  void code(Puzzle& puzzle) {
    const int box_rows = number(puzzle.shape.box_rows());
    const int box_columns = number(puzzle.shape.box_columns());
    if (std::max(box_rows, box_columns) > Shape::kMaxSize) throw damaged_code();
    if (Bits::kReads) puzzle = Puzzle::blank(shape_of_box(box_rows, box_columns));
    size_ = puzzle.shape.size();
    for (std::uint8_t& given : puzzle.givens)
      if (flag(given != 0)) given = static_cast<std::uint8_t>(1 + below(given - 1, size_));
    if (flag(!puzzle.candidates.empty())) puzzle.candidates.resize(puzzle.givens.size());
    for (std::uint64_t& digits : puzzle.candidates) digits = bits_.bits(digits, size_);
    code(puzzle.rules, 0);
  }

 private:
  bool flag(bool value) { return bits_.bits(value ? 1 : 0, 1) != 0; }

  int below(std::int64_t value, std::size_t bound) {
    const std::uint64_t coded = bits_.bits(value, static_cast<int>(std::bit_width(bound - 1)));
    if (coded >= bound) throw damaged_code();
    return static_cast<int>(coded);
  }

  /// Exponential-Golomb code: small numbers are short, and the `low` bits are written plainly.
  std::int64_t wide_number(std::uint64_t value, int low) {
    constexpr int kWidest = 34;
    const std::uint64_t raised = value + (std::uint64_t{1} << low);
    int width = low;
    while (!flag(raised >> (width + 1) == 0))
      if (++width > kWidest) throw damaged_code();
    const std::uint64_t top = std::uint64_t{1} << width;
    return static_cast<std::int64_t>(top + bits_.bits(raised - top, width)) - (1 << low);
  }
  static int narrowed(std::int64_t value) {
    if (value != static_cast<int>(value)) throw damaged_code();
    return static_cast<int>(value);
  }
  int number(std::size_t value) { return narrowed(wide_number(value, 0)); }

  /// A number as its difference from the one before it, which it then replaces.
  int after(int& last, std::int64_t value, int low) {
    const std::int64_t change = value - last;
    const std::int64_t folded = wide_number(change < 0 ? -2 * change - 1 : 2 * change, low);
    return last = narrowed(last + (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2));
  }

  /// Every item takes at least a bit, so a false length cannot claim much memory.
  template <class List>
  List& sized(List& list, int length) {
    bits_.require_room(length);
    list.resize(length);
    return list;
  }
  template <class List>
  List& sized(List& list) {
    return sized(list, number(list.size()));
  }

  /// After the first, a cell repeats the last step, or steps to a neighbour, or is spelled out.
  void code_cells(std::vector<int>& cells) {
    const std::array steps = {1, size_, -1, -size_, size_ + 1, size_ - 1, 1 - size_, -1 - size_};
    sized(cells, after(last_length_, std::ssize(cells), 0));
    int step = 1;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i == 0) {
        cells[0] = after(last_start_, cells[0], 2);
      } else {
        const int taken = cells[i] - cells[i - 1];
        if (!flag(taken == step))
          step = flag(has(steps, taken))
                     ? steps[below(std::find(steps.begin(), steps.end(), taken) - steps.begin(), 8)]
                     : below(cells[i], size_ * size_) - cells[i - 1];
        cells[i] = cells[i - 1] + step;
      }
      if (cells[i] < 0 || cells[i] >= size_ * size_) throw damaged_code();
    }
  }

  /// A kind goes by its id, which no release may change.
  Rule::Kind code_kind(Rule::Kind kind) {
    std::string id(rules::kind_of(kind).id);
    for (char& letter : sized(id))
      letter = kIdLetters[below(static_cast<int>(kIdLetters.find(letter)), kIdLetters.size())];
    const std::optional<Rule::Kind> known = rules::kind_named(id);
    if (!known) throw unknown_rule(id);
    return *known;
  }

  void code(std::vector<Rule>& list, int depth) {
    const int count = number(list.size());
    rule_count_ += count;
    if (depth > Rule::kMaxDepth + 1 || rule_count_ > Rule::kMaxCount) throw damaged_code();
    for (Rule& rule : sized(list, count)) {
      if (flag(last_kind_ != rule.kind) || !last_kind_) last_kind_ = code_kind(rule.kind);
      rule.kind = *last_kind_;
      if (flag(rule.value != last_value_)) after(last_value_, rule.value, 3);
      rule.value = last_value_;
      code_cells(rule.cells);
      if (!flag(rule != Rule{rule.kind, rule.cells, rule.value})) continue;
      for (std::vector<int>* const numbers : {&rule.digits, &rule.numbers})
        for (int last = 0; int& item : sized(*numbers)) item = after(last, item, 1);
      for (std::string* const text : {&rule.pattern, &rule.name})
        for (char& byte : sized(*text))
          byte = static_cast<char>(bits_.bits(static_cast<unsigned char>(byte), 8));
      rule.name = rule_name(rule.name);
      code(rule.parts, depth + 1);
    }
  }

  Bits& bits_;
  int size_ = 0;
  std::size_t rule_count_ = 0;
  std::optional<Rule::Kind> last_kind_;
  int last_value_ = 0;
  int last_length_ = 0;
  int last_start_ = 0;
};

}  // namespace

bool is_packed_puzzle(std::string_view word) { return word.starts_with(kPackedPrefix); }

Record read_packed_puzzle(std::string_view word) {
  Unpacker bits(word.substr(kPackedPrefix.size()));
  Record record;
  Puzzle& puzzle = record.position.puzzle;
  PuzzleCoder(bits).code(puzzle);
  if (bits.left() >= 6 || bits.bits(0, static_cast<int>(bits.left())) != 0) throw damaged_code();
  require_well_formed(puzzle);
  if (!puzzle.rules.empty()) rules::require_sound_rules(puzzle);
  return record;
}

std::string packed_text(Puzzle puzzle) {
  if (!candidates_matter(puzzle)) puzzle.candidates.clear();
  Packer bits;
  PuzzleCoder(bits).code(puzzle);
  return std::string(kPackedPrefix) + bits.text();
}

std::string write_packed(const Record& record) {
  return packed_text(record.position.puzzle) + '\n';
}

}  // namespace ninefold::formats
