#include "print/language/plural_rule.hpp"

#include <array>
#include <charconv>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::print {
namespace {

Error bad_plural_forms() {
  return Error("its header Plural-Forms must be like \"nplurals=2; plural=(n != 1);\"");
}

/// The value of an expression in C's syntax, without spaces, whose one variable is n.
class Evaluator {
 public:
  using Number = std::uint64_t;

  Evaluator(std::string_view text, Number n) : rest_(text), n_(n) {}

  Number whole() {
    const Number value = conditional();
    if (!rest_.empty()) throw bad_plural_forms();
    return value;
  }

 private:
  struct Operator {
    std::string_view sign;
    int rank;
    Number (*apply)(Number, Number);
  };

  // clang-format off
  static constexpr auto kOperators = std::to_array<Operator>({
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
  });
  // clang-format on

  bool take(std::string_view sign) {
    const bool is_next = rest_.starts_with(sign);
    if (is_next) rest_.remove_prefix(sign.size());
    return is_next;
  }

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number then = conditional();
    if (!take(":")) throw bad_plural_forms();
    const Number otherwise = conditional();
    return condition != 0 ? then : otherwise;
  }

  Number binary(int lowest_rank) {
    for (Number value = operand();;) {
      const auto* const next = std::find_if(
          kOperators.begin(), kOperators.end(),
          [&](const Operator& one) { return one.rank >= lowest_rank && take(one.sign); });
      if (next == kOperators.end()) return value;
      value = next->apply(value, binary(next->rank + 1));
    }
  }

  Number operand() {
    if (take("n")) return n_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    Number value = 0;
    if (take("(")) {
      value = conditional();
      if (!take(")")) throw bad_plural_forms();
      return value;
    }
    const auto [end, failure] = std::from_chars(rest_.begin(), rest_.end(), value);
    if (failure != std::errc()) throw bad_plural_forms();
    rest_.remove_prefix(end - rest_.begin());
    return value;
  }

  std::string_view rest_;
  Number n_;
};

}  // namespace

PluralRule::PluralRule(std::string_view header) {
  // The longest rule of any language has about 200 characters, and the parser recurses.
  constexpr std::size_t kLongest = 1000;
  // A copy of the template that was edited by hand still has the template's placeholder.
  if (header.empty() || formats::contains(header, "INTEGER")) return;
  std::string text(header);
  std::erase(text, ' ');
  const std::vector<std::string_view> parts = formats::words(text, ";");
  if (text.size() > kLongest || parts.size() != 2) throw bad_plural_forms();
  const int count =
      formats::to_number(formats::after(parts[0], "nplurals=").value_or("")).value_or(0);
  if (count < 1) throw bad_plural_forms();
  form_count_ = count;
  expression_ = formats::after(parts[1], "plural=").value_or("");
  form_for(0);  // for its refusals
}

std::size_t PluralRule::form_for(std::uint64_t count) const {
  return std::min<std::uint64_t>(Evaluator(expression_, count).whole(), form_count_ - 1);
}

}  // namespace ninefold::print
