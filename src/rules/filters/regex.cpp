// Glushkov's construction: each digit or class of the expression is a state, once counted repeats
// are written out, and a move leads from it to each that can come next.
#include "rules/filters/regex.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "rules/parts.hpp"

namespace ninefold::rules {
namespace {

constexpr std::size_t kLongestRegex = 1000;
constexpr int kDeepestGroup = 50;
/// With the repeats written out: the digits, classes and groups, and the links between them.
constexpr int kMostItems = 2000;
constexpr std::size_t kMostLinks = 50'000;
constexpr int kUnbounded = -1;

class RegexReader {
 public:
  RegexReader(std::string_view pattern, int size) : pattern_(pattern), size_(size) {}

  StateMachine read() {
    if (pattern_.size() > kLongestRegex)
      throw Error(fmt::format("its pattern has more than {} characters", kLongestRegex));
    const Piece whole = then({.firsts = {}, .lasts = {0}, .may_be_empty = false}, alternatives(0));
    if (at_ < pattern_.size()) throw fault("a `)` closes nothing");
    StateMachine machine = {1, {}, std::vector<bool>(digits_.size())};
    machine.moves.resize(digits_.size());
    for (const int state : whole.lasts) machine.accepts[state] = true;
    for (const auto& [from, to] : links_)
      for (const Digit digit : DigitSet::from_bits(digits_[to]))
        machine.moves[from].push_back({value_of(digit), to});
    return machine;
  }

 private:
  /// The states with which a part of the expression can begin and end.
  struct Piece {
    std::vector<int> firsts;
    std::vector<int> lasts;
    bool may_be_empty = true;
  };

  Error fault(std::string_view cause) const {
    return Error(fmt::format("at character {} of its pattern, {}", at_ + 1, cause));
  }
  static Error too_large() {
    return Error(fmt::format(
        "with its repeats written out, its pattern has more than {} items or {} links between them",
        kMostItems, kMostLinks));
  }
  char next() const { return at_ < pattern_.size() ? pattern_[at_] : '\0'; }
  bool skip(char wanted) {
    if (next() != wanted) return false;
    ++at_;
    return true;
  }
  void expect(char wanted) {
    if (!skip(wanted)) throw fault(fmt::format("a `{}` is missing", wanted));
  }

  void link(const Piece& from, const Piece& to) {
    link_count_ += from.lasts.size() * to.firsts.size();
    if (link_count_ > kMostLinks) throw too_large();
    for (const int last : from.lasts)
      for (const int first : to.firsts) links_.emplace(last, first);
  }
  static void append(std::vector<int>& list, const std::vector<int>& more) {
    list.insert(list.end(), more.begin(), more.end());
  }
  Piece then(Piece head, Piece tail) {
    link(head, tail);
    if (head.may_be_empty) append(head.firsts, tail.firsts);
    if (tail.may_be_empty) append(tail.lasts, head.lasts);
    return {std::move(head.firsts), std::move(tail.lasts), head.may_be_empty && tail.may_be_empty};
  }

  Piece alternatives(int depth) {
    if (depth > kDeepestGroup) throw fault("its groups nest too deep");
    Piece all = {.firsts = {}, .lasts = {}, .may_be_empty = false};
    for (bool more = true; more; more = skip('|')) {
      Piece one;
      while (at_ < pattern_.size() && next() != '|' && next() != ')')
        one = then(std::move(one), repeated(depth, pattern_.size()));
      append(all.firsts, one.firsts);
      append(all.lasts, one.lasts);
      all.may_be_empty |= one.may_be_empty;
    }
    return all;
  }

  /// An item with the repeats that follow it before `end`. A further copy is made by reading the
  /// same text again.
  Piece repeated(int depth, std::size_t end) {
    const std::size_t start = at_;
    Piece piece = item(depth);
    while (at_ < end && std::string_view("*+?{").find(next()) != std::string_view::npos) {
      const std::size_t repeat = at_;
      const auto [least, most] = bounds();
      const std::size_t resume = at_;
      const int copies = most == kUnbounded ? std::max(least, 1) : most;
      Piece all;
      for (int copy = 0; copy < copies; ++copy) {
        at_ = start;
        Piece one = copy == 0 ? piece : repeated(depth, repeat);
        if (most == kUnbounded && copy == copies - 1) link(one, one);
        one.may_be_empty |= copy >= least;
        all = then(std::move(all), std::move(one));
      }
      piece = std::move(all);
      at_ = resume;
    }
    return piece;
  }

  std::pair<int, int> bounds() {
    if (skip('*')) return {0, kUnbounded};
    if (skip('+')) return {1, kUnbounded};
    if (skip('?')) return {0, 1};
    expect('{');
    const int least = number();
    const int most = !skip(',') ? least : next() == '}' ? kUnbounded : number();
    if (most != kUnbounded && most < least) throw fault("a repeat's bounds are out of order");
    expect('}');
    return {least, most};
  }

  int number() {
    if (next() < '0' || next() > '9') throw fault("a number is missing");
    int value = 0;
    for (; next() >= '0' && next() <= '9'; ++at_) {
      value = 10 * value + next() - '0';
      if (value > kMostItems) throw too_large();
    }
    return value;
  }

  Piece item(int depth) {
    if (++items_ > kMostItems) throw too_large();
    if (skip('(')) {
      Piece group = alternatives(depth + 1);
      expect(')');
      return group;
    }
    const int state = static_cast<int>(digits_.size());
    digits_.push_back(skip('.') ? up_to(size_) : skip('[') ? digit_class() : bit_of(digit()));
    return {{state}, {state}, false};
  }

  Mask digit_class() {
    const bool is_negated = skip('^');
    Mask digits = 0;
    for (bool more = true; more; more = at_ < pattern_.size() && next() != ']') {
      const int low = digit();
      const int high = skip('-') ? digit() : low;
      if (high < low) throw fault("a range is out of order");
      digits |= up_to(high) & ~up_to(low - 1);
    }
    expect(']');
    return is_negated ? up_to(size_) & ~digits : digits;
  }

  int digit() {
    const std::size_t index = std::string_view("123456789abcdefg")
                                  .substr(0, size_)
                                  .find(static_cast<char>(std::tolower(next() & 0xff)));
    if (index == std::string_view::npos)
      throw fault(fmt::format("a digit from 1 to {} is missing", size_));
    ++at_;
    return static_cast<int>(index) + 1;
  }

  std::string_view pattern_;
  int size_;
  std::size_t at_ = 0;
  int items_ = 0;
  std::size_t link_count_ = 0;
  /// The digits that lead to each state. State 0 is the start.
  std::vector<Mask> digits_ = {0};
  std::set<std::pair<int, int>> links_;
};

}  // namespace

StateMachine regex_machine(std::string_view pattern, int size) {
  return RegexReader(pattern, size).read();
}

}  // namespace ninefold::rules
