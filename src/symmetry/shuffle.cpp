// A transform that commutes with a symmetry keeps it, whatever the pattern. So each symmetry only
// narrows how the orders of the rows and columns are built, and no draw is ever thrown away.
#include "symmetry/shuffle.hpp"

#include "symmetry/order.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold {
namespace {

using Items = std::span<std::uint8_t>;
using Buffer = std::array<std::uint8_t, Shape::kMaxSize>;

/// If `paired`, items that face each other across the middle still do afterwards.
void draw_order(Items order, bool moves, bool paired, Random& random) {
  const int size = static_cast<int>(order.size());
  std::iota(order.begin(), order.end(), 0);
  if (!moves) return;
  Items drawn = paired ? order.first(size / 2) : order;
  random.shuffle(drawn);
  for (int i = 0; paired && i < size / 2; ++i) {
    if (random.below(2) != 0) order[i] = size - 1 - order[i];
    order[size - 1 - i] = size - 1 - order[i];
  }
}

/// An order of rows in bands, or of columns in stacks, of `width` each.
void draw_lines(Items lines, int width, bool moves_groups, bool moves_lines, bool paired,
                Random& random) {
  const int size = static_cast<int>(lines.size());
  const int count = size / width;
  Buffer groups;
  draw_order(Items(groups).first(count), moves_groups, paired, random);
  for (int group = 0; group < count; ++group) {
    const bool is_middle = 2 * group + 1 == count;
    const Items within = lines.subspan(group * width, width);
    draw_order(within, moves_lines, paired && is_middle, random);
    for (std::uint8_t& line : within) line += groups[group] * width;
  }
  if (paired)
    for (int i = 0; i < size / 2; ++i) lines[size - 1 - i] = size - 1 - lines[i];
}

}  // namespace

Shuffler::Shuffler(Shape shape, Moves moves) : shape_(shape), moves_(moves) {
  moves_.transpose &= shape.box_rows() == shape.box_columns();
}

Shuffler Shuffler::keeping_symmetry(const Puzzle& puzzle, Moves moves) {
  Shuffler shuffler(puzzle.shape, moves);
  int mirrors = 0;
  for (const PatternSymmetry& symmetry : kPatternSymmetries) {
    if (symmetry.unmatched_clues(puzzle) != 0) continue;
    if (symmetry.transposes) {
      // A quarter turn brings a half turn with it, under which the two ties are the same.
      shuffler.tie_ = symmetry.reverses_rows ? Tie::antidiagonal : Tie::diagonal;
    } else {
      shuffler.pairs_rows_ |= symmetry.reverses_rows;
      shuffler.pairs_columns_ |= symmetry.reverses_columns;
      mirrors += symmetry.reverses_rows != symmetry.reverses_columns;
    }
  }
  if (mirrors == 1) shuffler.moves_.transpose = false;  // it would turn the mirror's axis
  if (shuffler.tie_ != Tie::none) {
    shuffler.moves_.rows &= moves.columns;
    shuffler.moves_.bands &= moves.stacks;
  }
  return shuffler;
}

Shuffler Shuffler::of(const Puzzle& puzzle, bool keeps_symmetry, Moves moves) {
  if (puzzle.is_classic())
    return keeps_symmetry ? keeping_symmetry(puzzle, moves) : Shuffler(puzzle.shape, moves);
  Shuffler shuffler(puzzle.shape, moves);
  const auto is_barred = [&](Turn turn) {
    const Puzzle image = {
        puzzle.shape,
        transform_of(turn, identity_order(puzzle.shape.size()), puzzle.shape).apply(puzzle.givens)};
    const auto is_lost = [&](const PatternSymmetry& symmetry) {
      return symmetry.unmatched_clues(puzzle) == 0 && symmetry.unmatched_clues(image) != 0;
    };
    return (turn.transposes && !moves.transpose) ||
           (turn.reverses_rows && !(moves.rows && moves.bands)) ||
           (turn.reverses_columns && !(moves.columns && moves.stacks)) ||
           (keeps_symmetry &&
            std::any_of(kPatternSymmetries.begin(), kPatternSymmetries.end(), is_lost));
  };
  std::erase_if(shuffler.variant_.emplace(puzzle).turns, is_barred);
  return shuffler;
}

Transform Shuffler::draw_for(const VariantGroup& group, Random& random) const {
  const int size = shape_.size();
  Order digits = identity_order(size);
  for (int lowest = 0; moves_.digits && lowest < size; ++lowest) {
    Order members;
    for (int digit = 0; digit < size; ++digit)
      if (group.classes[digit] == lowest) members.push_back(digit);
    Order names = members;
    random.shuffle(names);
    for (std::size_t i = 0; i < members.size(); ++i) digits[members[i]] = names[i];
  }
  if (moves_.digits && group.reverses && random.below(2) == 0)
    for (int& digit : digits) digit = size - 1 - digit;
  return transform_of(group.turns[random.below(static_cast<int>(group.turns.size()))], digits,
                      shape_);
}

Shuffler::Drawn Shuffler::draw_orders(Random& random) const {
  const int size = shape_.size();
  Drawn drawn;
  const Items rows = Items(drawn.rows).first(size);
  const Items columns = Items(drawn.columns).first(size);
  draw_order(Items(drawn.digits).first(size), moves_.digits, false, random);
  drawn.transposes = moves_.transpose && random.below(2) == 0;
  if (tie_ != Tie::none && shape_.box_rows() != shape_.box_columns()) {
    // One order must then suit both the bands and the stacks, as reversal always does.
    const bool reverses = moves_.rows && moves_.bands && random.below(2) == 0;
    for (int i = 0; i < size; ++i) rows[i] = columns[i] = reverses ? size - 1 - i : i;
    return drawn;
  }
  draw_lines(rows, shape_.box_rows(), moves_.bands, moves_.rows, pairs_rows_, random);
  if (tie_ == Tie::none) {
    draw_lines(columns, shape_.box_columns(), moves_.stacks, moves_.columns, pairs_columns_,
               random);
    return drawn;
  }
  for (int i = 0; i < size; ++i)
    columns[i] = tie_ == Tie::diagonal ? rows[i] : size - 1 - rows[size - 1 - i];
  return drawn;
}

Transform Shuffler::draw(Random& random) const {
  if (variant_) return draw_for(*variant_, random);
  const Drawn drawn = draw_orders(random);
  const auto order = [&](const Buffer& items) {
    return Order(items.begin(), items.begin() + shape_.size());
  };
  return {shape_, drawn.transposes, order(drawn.rows), order(drawn.columns), order(drawn.digits)};
}

Grid9 Shuffler::copy_of(const Grid9& givens, Random& random) const {
  const Drawn drawn = draw_orders(random);
  std::array<std::uint8_t, 10> values = {};
  std::array<int, 9> offsets;
  for (int i = 0; i < 9; ++i) {
    values[i + 1] = drawn.digits[i] + 1;
    offsets[i] = drawn.columns[i] * (drawn.transposes ? 9 : 1);
  }
  Grid9 copy;
  for (int row = 0; row < 9; ++row) {
    const std::uint8_t* const source = &givens[drawn.rows[row] * (drawn.transposes ? 1 : 9)];
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column)
      copy[row * 9 + column] = values[source[offsets[column]]];
  }
  return copy;
}

Transform Transform::random(Shape shape, std::uint64_t seed) {
  Random random(seed);
  return Shuffler(shape).draw(random);
}

}  // namespace ninefold
