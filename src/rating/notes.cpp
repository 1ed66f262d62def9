#include "rating/notes.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/index_set.hpp"

namespace ninefold::rating {
namespace {

struct Findings {
  int patterns = 0;
  std::vector<Choice> ruled_out = {};
};

class Notes {
 public:
  explicit Notes(const Sheet& sheet) : sheet_(sheet), ruling_(sheet.ruling()) {}

  Findings find() && {
    const Geometry& geometry = ruling_.geometry();
    for (const House house : geometry.houses()) {
      std::array<Spot, Shape::kMaxSize> cells;
      std::array<Spot, Shape::kMaxSize> digits;
      for (int i = 0; i < geometry.size(); ++i) {
        digits[i] = ruling_.spot(house, Digit(i));
        cells[i] = Ruling::spot(ruling_.cell(ruling_.choice(ruling_.spot(house, Digit(0)), i)));
        find_locked(digits[i]);
      }
      find_pairs(std::span(cells).first(geometry.size()), digits);
      find_pairs(std::span(digits).first(geometry.size()), cells);
    }
    return std::move(found_);
  }

 private:
  /// Whether the spot has options besides the kept ones.
  bool rule_out(Spot spot, std::uint64_t kept) {
    const std::uint64_t others = sheet_.options(spot) & ~kept;
    for (std::uint64_t rest = others; rest != 0; rest &= rest - 1)
      found_.ruled_out.push_back(ruling_.choice(spot, std::countr_zero(rest)));
    return others != 0;
  }

  /// If all the places of a digit in one house lie in another, it has no others there.
  void find_locked(Spot spot) {
    const std::uint64_t places = sheet_.options(spot);
    if (places == 0) return;
    const Ruling::Seats& first = ruling_.seats(sheet_.first(spot));
    for (int rank = 1; rank < 4; ++rank) {
      const Spot other = first[rank].spot;
      if (other == spot) continue;
      std::uint64_t kept = 0;
      std::uint64_t rest = places;
      for (; rest != 0; rest &= rest - 1) {
        const Ruling::Seat seat = ruling_.seats(ruling_.choice(spot, std::countr_zero(rest)))[rank];
        if (seat.spot != other) break;
        kept |= std::uint64_t{1} << seat.option;
      }
      if (rest == 0 && rule_out(other, kept)) ++found_.patterns;
    }
  }

  /// Two of a house's cells that share two digits take them; so do two digits with two cells.
  /// The options of the `spots` are numbered as the `crossing` spots are, and the other way round.
  void find_pairs(std::span<const Spot> spots, std::span<const Spot> crossing) {
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const std::uint64_t pair = sheet_.options(spots[i]);
      if (count_bits(pair) != 2) continue;
      for (std::size_t j = 0; j < i; ++j) {
        if (sheet_.options(spots[j]) != pair) continue;
        const std::uint64_t kept = std::uint64_t{1} << i | std::uint64_t{1} << j;
        const bool low = rule_out(crossing[std::countr_zero(pair)], kept);
        const bool high = rule_out(crossing[std::bit_width(pair) - 1], kept);
        if (low || high) ++found_.patterns;
      }
    }
  }

  const Sheet& sheet_;
  const Ruling& ruling_;
  Findings found_;
};

}  // namespace

int apply_notes(Sheet& sheet) {
  const Findings found = Notes(sheet).find();
  for (const Choice choice : found.ruled_out)
    if (!sheet.broken() && sheet.is_open(choice)) sheet.strike(choice);
  return found.patterns;
}

}  // namespace ninefold::rating
