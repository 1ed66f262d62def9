#include "generate/hunting/pool.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace ninefold::hunting {
namespace {

bool overlap(const Pool::Tile& a, const Pool::Tile& b) {
  std::uint64_t both = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < a.size(); ++i) both |= a[i] & b[i];
  return both != 0;
}

}  // namespace

Pool::Pool(Shape shape, std::vector<Candidate> candidates)
    : values_(shape.size() + 1),
      candidates_(std::move(candidates)),
      columns_(candidates_.size()),
      word_(shape.cell_count() * values_) {}

void Pool::add(std::span<const std::uint8_t> solution) {
  const std::uint64_t bit = std::uint64_t{1} << size_++ % 64;
  const int values = values_;
  std::uint64_t* row = word_.data();
  // Eight values are read at once, or each would wait for the store before it.
  for (; solution.size() >= 8; solution = solution.subspan(8)) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, solution.data(), 8);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i, row += values)
      row[eight >> 8 * (std::endian::native == std::endian::little ? i : 7 - i) & 255] |= bit;
  }
  for (const int value : solution) std::exchange(row, row + values)[value] |= bit;
  if (size_ % 64 != 0) return;
  file_word();
  std::fill(word_.begin(), word_.end(), 0);
}

void Pool::file_word() {
  const std::size_t last = size_ - 1;
  for (std::size_t place = 0; place < columns_.size(); ++place) {
    if (columns_[place].size() <= last / kTileSize) columns_[place].emplace_back();
    columns_[place].back()[last % kTileSize / 64] =
        word_[candidates_[place].cell * values_ + candidates_[place].value];
  }
}

void Pool::take_all(Subset& all) {
  if (size_ % 64 != 0) file_word();
  const std::size_t tiles = (size_ + kTileSize - 1) / kTileSize;
  if (all.size() == tiles) return;
  // Neighbouring tiles are alike, so a count ends sooner if it jumps about.
  constexpr std::size_t kJump = 7919;  // a prime above any number of tiles
  all.resize(tiles);
  for (std::size_t i = 0; i < tiles; ++i) {
    all[i].tile = i * kJump % tiles;
    all[i].bits.fill(~std::uint64_t{0});
  }
}

void Pool::narrow(const Subset& some, std::size_t place, Subset& fewer) const {
  fewer.clear();
  for (const Share& share : some) {
    const Tile& own = columns_[place][share.tile];
    if (!overlap(share.bits, own)) continue;
    Tile& both = fewer.emplace_back(share).bits;
    for (std::size_t i = 0; i < both.size(); ++i) both[i] &= own[i];
  }
}

int Pool::count(const Subset& some, std::size_t place) const {
  const Tile* const column = columns_[place].data();
  int found = 0;
  for (const auto& [tile, bits] : some) {
    if (!overlap(bits, column[tile])) continue;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < bits.size(); ++i) {
      const std::uint64_t both = bits[i] & column[tile][i];
      found += static_cast<int>(both != 0) + static_cast<int>((both & (both - 1)) != 0);
    }
    if (found > 1) return 2;
  }
  return found;
}

}  // namespace ninefold::hunting
