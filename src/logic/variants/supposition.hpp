// What follows if a candidate is true, by singles and by the rules, one move at a time.
#pragma once

#include <memory>

#include "logic/variants/scene.hpp"

namespace ninefold::logic::variants {

struct Move;
/// The moves from an assumption to a contradiction.
using Trial = std::vector<Move>;

/// A move says where to look, not what is found there, so it can be made again after other moves
/// were left out. The comment beside each kind names the fields that it uses.
struct Move {
  enum class Kind : std::uint8_t {
    assume,      ///< Candidate.
    last_digit,  ///< Candidate.
    last_place,  ///< Candidate and house; there may be no place at all.
    lock,        ///< House and the candidate's value: its places all see some cells.
    narrow,      ///< Unit.
    need,        ///< Unit and the candidate's value: the unit must hold it.
    refute,      ///< Trial.
  };

  Kind kind;
  Candidate candidate = {};
  House house = {};
  const Unit* unit = nullptr;
  std::shared_ptr<const Trial> trial = {};
  /// The only cells that the move may change, unless it places a digit. An empty set allows all.
  Cells only = {};
};

class Supposition {
 public:
  struct Strike {
    Cell cell;
    Mask digits;
  };

  explicit Supposition(const Scene& scene) : scene_(scene) {}

  const Scene& scene() const { return scene_; }
  /// The truth that has run out of candidates.
  const std::optional<Truth>& emptied() const { return emptied_; }
  std::span<const Strike> last_strikes() const;
  /// Whether the last move found no way at all to fill its unit.
  bool broke_a_unit() const { return broke_a_unit_; }

  /// Makes a move, and returns whether it changed anything.
  bool make(const Move& move);
  /// Makes the trial's moves until a contradiction, and returns whether there was one.
  bool replay(const Trial& trial);
  /// Makes the moves that follow from the last changes, and then from those, for at most so many
  /// rounds. Returns how many rounds it took.
  int follow(std::span<const Unit* const> units, int most_rounds);
  /// The moves that led to the contradiction, as far as their cells tell.
  Trial retrace() const;

 private:
  void strike(Cell cell, Mask digits);
  void strike(const Cells& cells, Mask digits, const Move& move);
  void place(Candidate candidate);
  void use_house(const Move& move);
  void use_unit(const Move& move);
  void follow_house(House house, Mask lost);
  void follow_unit(const Unit& unit);
  void add_premises(const Move& move, Sheet& gone) const;

  Scene scene_;
  std::optional<Truth> emptied_;
  bool broke_a_unit_ = false;
  /// For each house, the digits that this supposition has placed in it. No other digit of a filled
  /// cell can be struck there.
  std::array<Mask, 3 * Shape::kMaxSize + 20> placed_ = {};
  /// How many of the strikes have been followed.
  std::size_t followed_ = 0;
  /// The digits that the last unit to be narrowed must hold.
  Mask required_ = 0;
  std::vector<Move> moves_;
  std::vector<Strike> strikes_;
  /// For each move, where its strikes start.
  std::vector<std::size_t> starts_;
};

/// The trial without each move that the contradiction can do without.
Trial tightened(const Scene& scene, Trial trial);
/// The number of a trial's moves, including those of the trials within it.
std::size_t length_of(const Trial& trial);

Step step_of(const Scene& scene, const Trial& trial, std::string_view technique);

}  // namespace ninefold::logic::variants
