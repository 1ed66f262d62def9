#include "generate/fish_frame.hpp"

#include <algorithm>
#include <numeric>

#include "grid/index_set.hpp"

namespace ninefold::generator {

constexpr int kMostShuffles = 50;
/// With more clues of the digit, singles too often place the rest.
constexpr int kSpareLines = 2;

void frame_fish(std::string_view technique, const Geometry& geometry, Dig& dig) {
  const int bases = technique == "swordfish" ? 3 : technique == "jellyfish" ? 4 : 0;
  const int size = geometry.size();
  if (bases == 0 || 2 * bases > size) return;
  const HouseType type = dig.random.below(2) == 0 ? HouseType::row : HouseType::column;
  const int value = 1 + dig.random.below(size);
  std::vector<int> lines(size);
  std::iota(lines.begin(), lines.end(), 0);
  std::vector<int> place_in(size);
  for (const int line : lines)
    while (dig.givens[geometry.cell_in(geometry.house(type, line), place_in[line]).index] != value)
      ++place_in[line];
  // Where the bases share a band, or the covers a stack, an intersection often does the fish's
  // work.
  const int box_rows = geometry.shape().box_rows();
  const int band = type == HouseType::row ? box_rows : size / box_rows;
  const auto is_spread = [&] {
    std::uint64_t bands = 0;
    std::uint64_t stacks = 0;
    for (const int line : std::span(lines).first(bases)) {
      bands |= std::uint64_t{1} << line / band;
      stacks |= std::uint64_t{1} << place_in[line] / (size / band);
    }
    return count_bits(bands) == std::min(bases, size / band) &&
           count_bits(stacks) == std::min(bases, band);
  };
  for (int tries = 0; tries == 0 || (tries < kMostShuffles && !is_spread()); ++tries)
    dig.random.shuffle(lines);
  const auto cell_at = [&](int line, int place) {
    return geometry.cell_in(geometry.house(type, lines[line]), place);
  };

  // The bases come first. As many other lines lack the digit, or the fish would have a smaller
  // twin.
  dig.wishes.assign(dig.givens.size(), Wish::none);
  std::vector<bool> is_cover(size);
  std::vector<bool> has_clue(geometry.house_count());
  for (int line = 0; line < size; ++line) {
    const Cell cell = cell_at(line, place_in[lines[line]]);
    const bool is_clue = line >= std::min(size - 1, 2 * bases + kSpareLines);
    is_cover[place_in[lines[line]]] = line < bases;
    dig.wishes[cell.index] = is_clue ? Wish::clue : Wish::blank;
    for (const House house : geometry.houses_of(cell)) has_clue[house.index] = is_clue;
  }
  for (int line = 0; line < bases; ++line)
    for (int place = 0; place < size; ++place) {
      const Cell cell = cell_at(line, place);
      const auto& houses = geometry.houses_of(cell);
      const bool sees_clue = std::any_of(houses.begin(), houses.end(),
                                         [&](House house) { return has_clue[house.index]; });
      if (is_cover[place]) {
        dig.wishes[cell.index] = Wish::blank;
      } else if (!sees_clue) {
        dig.wishes[cell.index] = Wish::clue;
      }
    }
}

}  // namespace ninefold::generator
