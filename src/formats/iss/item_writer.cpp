#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/iss/items.hpp"
#include "grid/state_machine.hpp"
#include "rules/kind.hpp"

namespace ninefold::formats::iss {
namespace {

std::string table_key(const rules::Relation& allowed, int size) {
  std::string key((size * size + 5) / 6, '\0');
  for (int bit = 0; bit < size * size; ++bit)
    key[bit / 6] |= (allowed[bit / size] >> bit % size & 1) << bit % 6;
  key.erase(key.find_last_not_of('\0') + 1);
  for (char& symbol : key) symbol = kSixBitSymbols[symbol];
  return key;
}

std::string in_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kSixBitSymbols[bits >> (count - 6) & 63];
  }
  return count == 0 ? text : text + kSixBitSymbols[bits << (6 - count) & 63];
}

/// A name may hold neither of the signs that part items and arguments.
std::string escaped_name(std::string_view name) {
  std::string text;
  for (const char symbol : name)
    text += is_letter(symbol) || is_digit(symbol)
                ? std::string(1, symbol)
                : fmt::format("%{:02X}", static_cast<unsigned char>(symbol));
  return text;
}

class ItemWriter {
 public:
  ItemWriter(const Rule& rule, int size) : rule_(rule), cells_(rule.cells), size_(size) {}

  std::optional<std::string> write(const rules::Spelling& spelling) const {
    const std::vector<std::string_view> forms = words(spelling.rest());
    const bool has_value = has(forms, "value") || has(forms, "weights") || has(forms, "ends");
    if ((!has_value && rule_.value != spelling.value) || (forms.empty() && !cells_.empty()))
      return std::nullopt;
    std::string text = fmt::format(".{}", spelling.name());
    for (const std::string_view form : forms) {
      if (!fits(form)) return std::nullopt;
      text +=
          is_upper(form[0]) || is_digit(form[0]) ? fmt::format("~{}", form) : arguments_for(form);
    }
    return text;
  }

 private:
  bool fits(std::string_view form) const {
    if (form == "two") return cells_.size() == 2;
    if (form == "edges") return rules::share_an_edge(cells_[0], cells_[1], size_);
    if (form == "ray") return cells_.size() > 1 && diagonal_from(cells_[0], size_) == cells_;
    if (form == "pill")  // ISS reads a pill rightwards or downwards
      return std::adjacent_find(cells_.begin(), cells_.begin() + rule_.value, [&](int a, int b) {
               return b < a || b % size_ < a % size_ ||
                      !rules::is_unbroken(std::array{a, b}, size_);
             }) == cells_.begin() + rule_.value;
    if (form != "table" || !rules::kind_of(rule_).relates_all) return true;
    const rules::Tie tie = {0, 0, rules::table_of(rule_), 0};
    return tie.reversed().allowed == tie.allowed;  // ISS takes no other table for all pairs
  }

  std::string names_of(std::span<const int> cells) const {
    std::string text;
    for (const int cell : cells) text += "~" + name_of_cell(cell, size_);
    return text;
  }

  std::string segments() const {
    std::vector<std::string> all;
    for (const std::vector<int>& segment : rules::segments_of(rule_))
      all.push_back(names_of(segment));
    return fmt::to_string(fmt::join(all, "~-"));
  }

  std::string counts() const {
    std::string text = "~";
    for (std::size_t i = 0; i < rule_.digits.size(); ++i)
      text += fmt::format("{}{}", rule_.numbers[i], rule_.digits[i]);
    return text;
  }

  std::string line() const {
    return cells_[0] / size_ == cells_[1] / size_ ? fmt::format("~R{}", cells_[0] / size_ + 1)
                                                  : fmt::format("~C{}", cells_[0] % size_ + 1);
  }

  std::string arguments_for(std::string_view form) const {
    if (form == "value") return fmt::format("~{}", rule_.value);
    if (form == "weights")
      return fmt::format("~{}_=_{}", rule_.value, fmt::join(rule_.numbers, "_"));
    if (form == "digits") return fmt::format("~{}", fmt::join(rule_.digits, "_"));
    if (form == "counts") return counts();
    if (form == "sets") return fmt::format("~{}", rule_.numbers.size());
    if (form == "table") return "~" + table_key(rules::table_of(rule_), size_);
    if (form == "code") return "~" + rule_.pattern;
    if (form == "base64") return "~" + in_base64(rule_.pattern);
    if (form == "distinct") return names_of(rules::without_repeats(cells_));
    if (form == "segments") return segments();
    if (form == "named")
      return (rule_.name.empty() ? "" : "~_" + escaped_name(rule_.name)) + segments();
    if (form == "line") return line();
    if (form == "ends")
      return fmt::format(fmt::runtime(cells_[0] < cells_[1] ? "{}~{}~" : "{}~~{}"), line(),
                         rule_.value);
    if (form == "ray") return names_of(std::span(cells_).first(1));
    if (form == "corner")
      return fmt::format("{}~{}", names_of(std::span(cells_).first(1)),
                         fmt::join(rule_.digits, "~"));
    return names_of(cells_);
  }

  const Rule& rule_;
  const std::vector<int>& cells_;
  int size_;
};

}  // namespace

std::string name_of_cell(int cell, int size) {
  return fmt::format("R{}C{}", kCoordinates[cell / size], kCoordinates[cell % size]);
}

std::optional<std::string> item_of(const Rule& rule, int size) {
  for (const rules::Spelling& spelling : rules::kind_of(rule).spellings.iss) {
    if (spelling.rest().starts_with("old")) continue;
    if (std::optional<std::string> text = ItemWriter(rule, size).write(spelling)) return text;
  }
  return std::nullopt;
}

}  // namespace ninefold::formats::iss
