// A machine that reads digits one after another, and may be in several states at once.
#pragma once

#include <string_view>
#include <vector>

namespace ninefold {

/// The 64 symbols in which ISS writes bits.
constexpr std::string_view kSixBitSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

struct StateMachine {
  static constexpr int kMostStates = 4096;

  struct Move {
    /// A digit. The number after the grid's highest stands for the break between two segments.
    int symbol;
    int to;
  };

  /// It starts in all the states below this number.
  int start_count = 0;
  /// For each state, its moves, and whether the machine may end there.
  std::vector<std::vector<Move>> moves;
  std::vector<bool> accepts;

  std::size_t move_count() const;
};

/// Unpacks the code that ISS gives an `NFA`. Throws if it is damaged, or has too many states.
StateMachine unpack_machine(std::string_view code);

}  // namespace ninefold
