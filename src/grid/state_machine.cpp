// The code is a stream of numbers, each with its high bit first:
//
//     packed? (2)  bits of a state - 1 (4)  symbols - 1 (4)  starts  further ends
//     for each start from the last, whether it is an end (1)
//     unless packed, the bits of a count of moves (4)
//     for each state: a bit for each symbol and a state for each that is set, if packed;
//                     or else a count of moves, and a symbol and a state for each
//
// The starts are the first states, and the further ends follow them.
#include "grid/state_machine.hpp"

#include <fmt/core.h>

#include <bit>

#include "ninefold/puzzle.hpp"

namespace ninefold {
namespace {

Error damaged_machine() { return Error("its code is damaged or cut short"); }

class MachineUnpacker {
 public:
  /// The symbols spell whole bytes, and the bits after the last of those mean nothing.
  explicit MachineUnpacker(std::string_view code) : end_(code.size() * 6 / 8 * 8) {
    sixes_.reserve(code.size());
    for (const char symbol : code) {
      const std::size_t six = kSixBitSymbols.find(symbol);
      if (six == std::string_view::npos) throw damaged_machine();
      sixes_.push_back(static_cast<std::uint8_t>(six));
    }
  }

  StateMachine unpack() {
    const int form = take(2);
    if (form > 1) throw damaged_machine();
    state_bits_ = take(4) + 1;
    symbols_ = take(4) + 1;
    machine_.start_count = take(state_bits_);
    const int ends = machine_.start_count + take(state_bits_);
    make_room_for(ends - 1);
    for (int state = machine_.start_count; state-- > 0;) machine_.accepts[state] = take(1) != 0;
    for (int state = machine_.start_count; state < ends; ++state) machine_.accepts[state] = true;
    const int head_bits = form == 1 ? symbols_ : take(4);
    for (int state = 0; head_bits != 0 && at_ + head_bits <= end_; ++state) {
      if (form == 1) {
        take_packed_moves(state);
      } else {
        take_listed_moves(state, take(head_bits));
      }
    }
    return std::move(machine_);
  }

 private:
  int take(int width) {
    if (at_ + width > end_) throw damaged_machine();
    int number = 0;
    for (; width > 0; --width, ++at_) number = number << 1 | (sixes_[at_ / 6] >> (5 - at_ % 6) & 1);
    return number;
  }

  void make_room_for(int state) {
    if (state >= StateMachine::kMostStates)
      throw Error(fmt::format("it has more than {} states", StateMachine::kMostStates));
    if (state < std::ssize(machine_.moves)) return;
    machine_.moves.resize(state + 1);
    machine_.accepts.resize(state + 1);
  }

  void take_move(int state, int symbol) {
    const int to = take(state_bits_);
    make_room_for(std::max(state, to));
    machine_.moves[state].push_back({symbol, to});
  }

  void take_packed_moves(int state) {
    for (unsigned symbols = take(symbols_); symbols != 0; symbols &= symbols - 1)
      take_move(state, std::countr_zero(symbols) + 1);
  }

  void take_listed_moves(int state, int count) {
    const auto symbol_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(symbols_ - 1)));
    for (; count > 0; --count) take_move(state, take(symbol_bits) + 1);
  }

  std::vector<std::uint8_t> sixes_;
  std::size_t at_ = 0;
  std::size_t end_;
  int state_bits_ = 0;
  int symbols_ = 0;
  StateMachine machine_;
};

}  // namespace

std::size_t StateMachine::move_count() const {
  std::size_t count = 0;
  for (const std::vector<Move>& from_one : moves) count += from_one.size();
  return count;
}

StateMachine unpack_machine(std::string_view code) {
  return code.empty() ? StateMachine() : MachineUnpacker(code).unpack();
}

}  // namespace ninefold
