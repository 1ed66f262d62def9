// Each part of the expression takes the places on the line at which it may start, and gives those
// at which it may then end.
#include "proof/readings/matcher.hpp"

#include <bitset>
#include <cctype>
#include <memory>

namespace ninefold::proof {
namespace {

constexpr int kLongestLine = Rule::kMaxSize * Rule::kMaxSize;
using Places = std::bitset<kLongestLine + 1>;
/// For each digit from 1, the places of the cells that may hold it.
using Offers = std::array<Places, Rule::kMaxSize>;

struct Expression {
  enum class Form : std::uint8_t { digits, row, choice, repeat };

  Form form;
  Digits digits = 0;
  std::vector<Expression> parts = {};
  int least = 0;
  int most = 0;
};

constexpr int kNoBound = -1;

class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text) : text_(text) {}

  Expression choice() {
    Expression all = {Expression::Form::choice};
    for (bool more = true; more; more = takes('|')) {
      Expression row = {Expression::Form::row};
      while (!text_.empty() && text_[0] != '|' && text_[0] != ')') row.parts.push_back(repeat());
      all.parts.push_back(std::move(row));
    }
    return all;
  }

 private:
  bool takes(char symbol) {
    if (!text_.starts_with(symbol)) return false;
    text_.remove_prefix(1);
    return true;
  }

  int digit() {
    const int symbol = std::toupper(text_.at(0) & 0xff);
    text_.remove_prefix(1);
    return std::clamp(symbol <= '9' ? symbol - '0' : symbol - 'A' + 10, 1, Rule::kMaxSize);
  }

  int number(int absent) {
    int value = absent;
    for (; !text_.empty() && text_[0] >= '0' && text_[0] <= '9'; text_.remove_prefix(1))
      value = 10 * std::max(value, 0) + text_[0] - '0';
    return value;
  }

  Expression single() {
    if (takes('(')) {
      Expression inner = choice();
      takes(')');
      return inner;
    }
    if (takes('.')) return {Expression::Form::digits, 0xffff};
    if (!takes('[')) return {Expression::Form::digits, just(digit())};
    const Digits flipped = takes('^') ? 0xffff : 0;
    Digits listed = 0;
    while (!takes(']')) {
      const int first = digit();
      listed |= digits_from(first, takes('-') ? digit() : first);
    }
    return {Expression::Form::digits, static_cast<Digits>(listed ^ flipped)};
  }

  Expression repeat() {
    for (Expression inner = single();;) {
      Expression outer = {.form = Expression::Form::repeat, .most = kNoBound};
      if (takes('+')) {
        outer.least = 1;
      } else if (takes('?')) {
        outer.most = 1;
      } else if (takes('{')) {
        outer.least = number(0);
        outer.most = takes(',') ? number(kNoBound) : outer.least;
        takes('}');
      } else if (!takes('*')) {
        return inner;
      }
      outer.parts.push_back(std::move(inner));
      inner = std::move(outer);
    }
  }

  std::string_view text_;
};

Places ends_of(const Expression& expression, Places starts, const Offers& offers);

Places ends_of_repeat(const Expression& repeat, Places starts, const Offers& offers) {
  for (int done = 0; done < repeat.least && starts.any(); ++done)
    starts = ends_of(repeat.parts[0], starts, offers);
  Places ends = starts;
  for (int done = repeat.least; done != repeat.most && starts.any(); ++done) {
    starts = ends_of(repeat.parts[0], starts, offers) & ~ends;
    ends |= starts;
  }
  return ends;
}

Places ends_of(const Expression& expression, Places starts, const Offers& offers) {
  Places ends;
  switch (expression.form) {
    case Expression::Form::digits:
      for (unsigned rest = expression.digits; rest != 0; rest &= rest - 1)
        ends |= offers[std::countr_zero(rest)];
      return (ends & starts) << 1;
    case Expression::Form::row:
      for (const Expression& part : expression.parts) starts = ends_of(part, starts, offers);
      return starts;
    case Expression::Form::choice:
      for (const Expression& part : expression.parts) ends |= ends_of(part, starts, offers);
      return ends;
    case Expression::Form::repeat:
      break;
  }
  return ends_of_repeat(expression, starts, offers);
}

}  // namespace

std::function<bool(std::span<const Digits>)> matcher_of(std::string_view pattern) {
  return [whole = std::make_shared<const Expression>(ExpressionParser(pattern).choice())](
             std::span<const Digits> cells) {
    Offers offers;
    for (std::size_t place = 0; place < cells.size(); ++place)
      for (unsigned rest = cells[place]; rest != 0; rest &= rest - 1)
        offers[std::countr_zero(rest)].set(place);
    return ends_of(*whole, 1, offers).test(cells.size());
  };
}

}  // namespace ninefold::proof
