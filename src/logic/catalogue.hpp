// The one table of techniques, from the easiest to the hardest.
#pragma once

#include <span>
#include <string_view>

#include "logic/finders.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

enum class Use : std::uint8_t {
  always,
  /// An easier technique always does its work, so a path has it only if it is asked for by name.
  implied,
  /// `hint --all` lists it only if it is asked for by name, or nothing else is found.
  last_resort,
  /// The same, and only for a puzzle with one solution: on any other it would try for hours.
  needs_a_solution,
};

struct Entry {
  std::string_view id;
  std::string_view name;
  std::string_view family;
  /// Neighbouring entries with the same finder are sought in one pass.
  Finder* finder;
  std::string_view hodoku = {};
  Use use = Use::always;
};

std::span<const Entry> catalogue();

}  // namespace ninefold::logic::NINEFOLD_WIDTH
