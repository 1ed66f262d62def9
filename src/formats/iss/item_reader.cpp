#include <fmt/core.h>

#include <utility>

#include "formats/characters.hpp"
#include "formats/iss/items.hpp"
#include "formats/markup.hpp"
#include "formats/variants/variants.hpp"
#include "grid/state_machine.hpp"

namespace ninefold::formats::iss {
namespace {

int coordinate(char symbol) { return is_digit(symbol) ? symbol - '1' : to_lower(symbol) - 'a' + 9; }

std::size_t six_bits_of(char symbol, std::string_view what) {
  const std::size_t bits = kSixBitSymbols.find(symbol);
  if (bits == std::string_view::npos) throw Error(fmt::format("its {} is damaged", what));
  return bits;
}

/// The old spelling of a pattern escapes it as an address does.
std::string pattern_in(std::string_view text) {
  if (contains(text, '%')) return percent_decoded(text);
  std::string bytes;
  unsigned bits = 0;
  for (int count = 0; const char symbol : trim(text, "=")) {
    bits = bits << 6 | six_bits_of(symbol, "pattern");
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

/// Reads the arguments of an item as one spelling lists them.
class ItemReader {
 public:
  ItemReader(const Spelled& spelled, Arguments arguments, int size, Allowance& allowance)
      : forms_(words(spelled.spelling.rest())),
        rule_{spelled.kind, {}, spelled.spelling.value},
        rest_(arguments),
        size_(size),
        allowance_(allowance) {}

  /// How many of the spelling's words have been understood.
  std::size_t progress() const { return progress_; }

  std::vector<Rule> read() {
    if (!forms_.empty() && is_upper(forms_.back()[0]) && forms_.size() > 1) {
      if (rest_.empty() || rest_.back() != forms_.back()) throw Error("it is cut short");
      rest_ = rest_.first(rest_.size() - 1);
      forms_.pop_back();
    }
    for (; progress_ < forms_.size(); ++progress_)
      if (!take_clue(forms_[progress_]) && !take_cells(forms_[progress_]))
        take_literal(forms_[progress_]);
    if (!rest_.empty()) throw Error(fmt::format("it has no use for {}", quote(rest_[0])));
    if (!has_several_) add(rule_);
    return std::move(rules_);
  }

 private:
  std::string_view next() {
    if (rest_.empty()) throw Error("it is cut short");
    return std::exchange(rest_, rest_.subspan(1))[0];
  }
  void add(Rule rule) {
    allowance_.spend(rule);
    rules_.push_back(std::move(rule));
  }
  void add_on(std::vector<int> cells) {
    Rule rule = rule_;
    rule.cells = std::move(cells);
    add(std::move(rule));
  }
  int digit_in(std::string_view text) const {
    const int digit = number_in(text);
    if (digit < 1 || digit > size_)
      throw Error(fmt::format("{} is not a digit from 1 to {}", quote(text), size_));
    return digit;
  }
  std::vector<int> all_cells() {
    std::vector<int> cells;
    while (!rest_.empty()) cells.push_back(cell_in(next(), size_));
    return cells;
  }

  void take_literal(std::string_view form) {
    const std::string_view argument = next();
    if (!is_type(argument, form == "blank" ? "" : form))
      throw Error(fmt::format("it has no use for {}", quote(argument)));
  }

  bool take_clue(std::string_view form) {
    if (form == "value") {
      if (rest_.empty()) throw Error("its number is missing");
      rule_.value = number_in(next());
    } else if (form == "weights") {
      take_weights(split(next(), "_"));
    } else if (form == "digits") {
      for (const std::string_view digit : split(next(), "_"))
        rule_.digits.push_back(digit_in(digit));
    } else if (form == "counts") {
      read_look_and_say(next(), size_, rule_);
    } else if (form == "sets") {
      take_sets(number_in(next()));
    } else if (form == "table" || form == "oldtable") {
      take_table(next(), form == "oldtable");
    } else if (form == "code" || form == "base64") {
      rule_.pattern = form == "code" ? std::string(trim(next(), "=")) : pattern_in(next());
      std::erase_if(rule_.pattern, [](char c) { return contains(" \t\r\n", c); });
    } else {
      return false;
    }
    return true;
  }

  void take_weights(std::span<const std::string_view> head) {
    if (head.size() < 2 || head[1] != "=")
      throw Error(quote(head[0]) + " is not a total with weights");
    rule_.value = number_in(head[0]);
    for (const std::string_view weight : head.subspan(2))
      rule_.numbers.push_back(number_in(weight));
  }

  void take_sets(int count) {
    const int cells = static_cast<int>(rest_.size());
    if (count < 1 || cells < count || cells % count != 0)
      throw Error(fmt::format("its {} cells do not make {} equal sets", cells, count));
    rule_.numbers.assign(count, cells / count);
  }

  void take_table(std::string_view key, bool is_old) {
    for (std::size_t at = 0; at < key.size(); ++at) {
      std::size_t bits = six_bits_of(key[at], "table");
      if (is_old && bits >= 62) bits ^= 1;
      for (std::size_t bit = 6 * at; bits != 0 && bit < static_cast<std::size_t>(size_) * size_;
           ++bit, bits >>= 1)
        if ((bits & 1) != 0)
          rule_.digits.insert(rule_.digits.end(), {static_cast<int>(bit) / size_ + 1,
                                                   static_cast<int>(bit) % size_ + 1});
    }
  }

  bool take_cells(std::string_view form) {
    has_several_ = has(std::array<std::string_view, 4>{"named", "each", "edges", "ends"}, form);
    if (form == "cells" || form == "distinct" || form == "two" || form == "pill") {
      rule_.cells = all_cells();
      if (form == "two" && rule_.cells.size() != 2) throw Error("it needs two cells");
      if (form == "pill" && rule_.value > 0 && rule_.value < std::ssize(rule_.cells))
        std::sort(rule_.cells.begin(), rule_.cells.begin() + rule_.value);
    } else if (form == "segments") {
      take_segments(std::exchange(rest_, {}), rule_);
    } else if (form == "named") {
      take_named_lines();
    } else if (form == "each") {
      for (const int cell : all_cells()) add_on({cell});
    } else if (form == "edges") {
      take_edges(rules::without_repeats(all_cells()));
    } else if (form == "line") {
      rule_.cells = line_named(next());
    } else if (form == "ends") {
      take_ends(line_named(next()));
    } else if (form == "ray") {
      const std::string_view first = next();
      rule_.cells = diagonal_from(cell_in(first, size_), size_);
      if (rule_.cells.empty()) throw Error("no diagonal starts at " + quote(first));
    } else if (form == "corner") {
      const int first = cell_in(next(), size_);
      cell_at(first / size_ + 1, first % size_ + 1, size_, "its lower right");
      rule_.cells = rules::square_at(first, size_);
      while (!rest_.empty()) rule_.digits.push_back(digit_in(next()));
    } else {
      return false;
    }
    return true;
  }

  void take_segments(Arguments names, Rule& rule) const {
    rule.numbers = {0};
    for (const std::string_view name : names) {
      if (name == "-") {
        rule.numbers.push_back(0);
        continue;
      }
      rule.cells.push_back(cell_in(name, size_));
      ++rule.numbers.back();
    }
    if (rule.numbers.size() == 1) rule.numbers.clear();
  }

  /// A name holds for the lines that follow it. A line that is too short to say anything is left
  /// out.
  void take_named_lines() {
    const auto starts_a_line = [](std::string_view item) { return item.empty() || item[0] == '_'; };
    while (!rest_.empty()) {
      if (starts_a_line(rest_[0])) {
        if (const std::string_view name = next(); !name.empty())
          rule_.name = rule_name(percent_decoded(name.substr(1)));
        continue;
      }
      const auto length = std::find_if(rest_.begin(), rest_.end(), starts_a_line) - rest_.begin();
      Rule line = rule_;
      take_segments(std::exchange(rest_, rest_.subspan(length)).first(length), line);
      if (std::ssize(line.cells) >= rules::kind_of(line).cells.fewest) add(std::move(line));
    }
  }

  void take_edges(std::span<const int> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      for (const int other : cells.subspan(i + 1))
        if (rules::share_an_edge(cells[i], other, size_)) add_on({cells[i], other});
    if (rules_.empty()) throw Error("no two of its cells share an edge");
  }

  void take_ends(std::vector<int> line) {
    for (int end = 0; end < 2 && !rest_.empty(); ++end, std::reverse(line.begin(), line.end())) {
      const std::string_view clue = next();
      if (clue.empty()) continue;
      rule_.value = number_in(clue);
      add_on(line);
    }
    if (rules_.empty()) throw Error("its number is missing");
  }

  /// Lines above 9 are written in figures, or with a letter.
  std::vector<int> line_named(std::string_view name) const {
    if (name.size() == 4) throw Error("it needs a row or column, such as R4 or C4");
    const bool is_row = !name.empty() && to_lower(name[0]) == 'r';
    const int number = name.size() == 2   ? coordinate(name[1])
                       : name.size() == 3 ? to_number(name.substr(1)).value_or(0) - 1
                                          : -1;
    if (number < 0 || number >= size_ || (!is_row && to_lower(name[0]) != 'c'))
      throw Error(quote(name) + " is not a row or column");
    return is_row ? ray_from(number, 0, 0, 1, size_) : ray_from(0, number, 1, 0, size_);
  }

  std::vector<std::string_view> forms_;
  /// What all the item's rules share.
  Rule rule_;
  Arguments rest_;
  int size_;
  Allowance& allowance_;
  std::size_t progress_ = 0;
  bool has_several_ = false;
  std::vector<Rule> rules_;
};

}  // namespace

void Allowance::spend(const Rule& rule) {
  // Many tables of pairs may yet become one ban, and givens are no rules at all.
  constexpr std::size_t kSlack = 3;
  cells_ += rule.cells.size();
  text_ += rule.pattern.size() + rule.name.size();
  if (++rules_ > kSlack * Rule::kMaxCount)
    throw Error(fmt::format("the puzzle has more than {} rules", Rule::kMaxCount));
  if (cells_ > kSlack * Rule::kMaxCells)
    throw Error(fmt::format("the rules list more than {} cells", Rule::kMaxCells));
  if (text_ > Rule::kMaxText)
    throw Error(fmt::format("the rules' patterns have more than {} characters", Rule::kMaxText));
  for (const Rule& part : rule.parts) spend(part);
}

bool is_type(std::string_view type, std::string_view name) {
  return std::equal(type.begin(), type.end(), name.begin(), name.end(),
                    [](char a, char b) { return to_lower(a) == to_lower(b); });
}

int number_in(std::string_view text) {
  const std::optional<int> number = to_number(text);
  if (!number) throw Error(quote(text) + " is not a number");
  return *number;
}

int cell_in(std::string_view name, int size) {
  if (name.size() != 4 || to_lower(name[0]) != 'r' || to_lower(name[2]) != 'c')
    return cell_named(name, size);
  return cell_at(coordinate(name[1]), coordinate(name[3]), size, name);
}

std::vector<int> diagonal_from(int first, int size) {
  const int row = first / size;
  const int column = first % size;
  const int last = size - 1;
  if (column == 0 && row < last) return ray_from(row, column, 1, 1, size);
  if (column == last && row > 0 && row < last) return ray_from(row, column, -1, -1, size);
  if (row == 0) return ray_from(row, column, 1, -1, size);
  if (row == last && column > 0 && column < last) return ray_from(row, column, -1, 1, size);
  return {};
}

std::vector<Rule> read_item(std::string_view type, Arguments arguments, int size,
                            Allowance& allowance) {
  // Of a type's spellings the first that fits counts. If none does, the error is that of the one
  // which got furthest.
  std::optional<std::pair<std::size_t, std::string>> best;
  for (const Spelled& spelled : spelled_as(&rules::Spellings::iss, type)) {
    ItemReader reader(spelled, arguments, size, allowance);
    try {
      return reader.read();
    } catch (const Error& error) {
      if (!best || reader.progress() > best->first) best = {reader.progress(), error.what()};
    }
  }
  if (!best) throw unknown_rule(type);
  throw Error(best->second);
}

}  // namespace ninefold::formats::iss
