// Random transforms.
#pragma once

#include "grid/random.hpp"
#include "ninefold/solve.hpp"
#include "ninefold/symmetry.hpp"
#include "symmetry/variant_group.hpp"

namespace ninefold {

/// The kinds of move that a shuffle may make.
struct Moves {
  bool digits = true;
  /// Rows and columns move only within their bands and stacks.
  bool rows = true;
  bool columns = true;
  bool bands = true;
  bool stacks = true;
  /// A grid is transposed only if its boxes are square.
  bool transpose = true;
};

/// Draws uniformly from a group of transforms.
class Shuffler {
 public:
  explicit Shuffler(Shape shape, Moves moves = {});
  /// A shuffler for one puzzle. It keeps the meaning of a variant's rules, and with
  /// `keeps_symmetry` each symmetry of the pattern of clues.
  static Shuffler of(const Puzzle& puzzle, bool keeps_symmetry, Moves moves = {});

  /// Whether the copies may exchange two digits, counted from 0.
  bool may_exchange(int first, int second) const {
    return !variant_ || variant_->classes[first] == variant_->classes[second];
  }

  Transform draw(Random& random) const;
  /// What the transform from draw() would make of a 9×9, computed with no allocation.
  Grid9 copy_of(const Grid9& givens, Random& random) const;

 private:
  /// The parts of a Transform, in arrays that need no allocation.
  struct Drawn {
    bool transposes;
    std::array<std::uint8_t, Shape::kMaxSize> rows, columns, digits;
  };

  static Shuffler keeping_symmetry(const Puzzle& puzzle, Moves moves);
  Drawn draw_orders(Random& random) const;
  Transform draw_for(const VariantGroup& group, Random& random) const;

  Shape shape_;
  Moves moves_;
  std::optional<VariantGroup> variant_;
  /// Rows, or columns, that face each other across the middle must still do so.
  bool pairs_rows_ = false;
  bool pairs_columns_ = false;
  /// Each column must move as the row that it meets on this diagonal.
  enum class Tie : std::uint8_t { none, diagonal, antidiagonal } tie_ = Tie::none;
};

/// Each puzzle of a list has its own stream, so neither threads nor the cuts between jobs can
/// matter.
inline Random shuffle_stream(std::uint64_t seed, std::uint64_t ordinal) {
  return Random(Random(Random(seed).next() + ordinal).next());
}

}  // namespace ninefold
