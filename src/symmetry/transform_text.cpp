// A transform as text: steps with commas between them, done from left to right. It has no spaces,
// so it needs no quotes in a shell.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "symmetry/order.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold {
namespace {

/// The grid's own symmetries. Read as a Transform takes them, the flags turn it clockwise.
std::vector<PatternSymmetry> named_steps() {
  std::vector<PatternSymmetry> steps(kPatternSymmetries.begin(), kPatternSymmetries.end());
  steps.push_back({"rotate270", true, true, false});
  steps.push_back({"transpose", true, false, false});
  steps.push_back({"identity", false, false, false});
  return steps;
}

std::vector<std::string_view> pieces_of(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

/// What is not a number becomes -1, which no permutation has.
Order read_order(std::string_view text) {
  Order order;
  if (text.find('.') == std::string_view::npos) {
    for (const char c : text) order.push_back(c >= '1' && c <= '9' ? c - '1' : -1);
    return order;
  }
  for (const std::string_view piece : pieces_of(text, '.')) {
    std::uint8_t number = 0;
    const char* const end = piece.data() + piece.size();
    order.push_back(std::from_chars(piece.data(), end, number).ptr == end ? number - 1 : -1);
  }
  return order;
}

std::string write_order(const Order& order) {
  std::string text;
  for (const int item : order) {
    if (!text.empty() && order.size() > 9) text += '.';
    text += std::to_string(item + 1);
  }
  return text;
}

Transform read_step(std::string_view step, Shape shape) {
  const Order same = identity_order(shape.size());
  const Order reversed = reversed_order(shape.size());
  for (const PatternSymmetry& named : named_steps())
    if (step == named.name)
      return {shape, named.transposes, named.reverses_rows ? reversed : same,
              named.reverses_columns ? reversed : same, same};
  const Order order = read_order(step.substr(step.find('=') + 1));
  if (step.starts_with("rows=")) return {shape, false, order, same, same};
  if (step.starts_with("columns=")) return {shape, false, same, order, same};
  if (step.starts_with("digits=")) return {shape, false, same, same, order};
  std::string names;
  for (const PatternSymmetry& named : named_steps()) names.append(named.name) += ", ";
  throw Error(fmt::format("the steps are {}rows=ORDER, columns=ORDER and digits=ORDER", names));
}

}  // namespace

Transform Transform::parse(std::string_view text, Shape shape) {
  Transform transform(shape);
  int number = 0;
  for (const std::string_view step : pieces_of(text, ',')) {
    ++number;
    try {
      transform = transform.then(read_step(step, shape));
    } catch (const Error& error) {
      throw Error(fmt::format("step {} of the transform: {}", number, error.what()));
    }
  }
  return transform;
}

std::string Transform::to_string() const {
  std::string text = transposes_ ? ",transpose" : "";
  const auto add = [&](std::string_view name, const Order& order) {
    if (!std::is_sorted(order.begin(), order.end()))
      text += fmt::format(",{}={}", name, write_order(order));
  };
  add("rows", rows_);
  add("columns", columns_);
  add("digits", digits_);
  return text.empty() ? "identity" : text.substr(1);
}

}  // namespace ninefold
