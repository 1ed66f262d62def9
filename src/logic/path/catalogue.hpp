// The one table of techniques, from the easiest to the hardest.
#pragma once

#include <span>
#include <string_view>

#include "logic/finders/finders.hpp"
#include "ninefold/explain.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// When a technique is tried without being asked for by name.
enum class Use : std::uint8_t {
  always,
  /// Other steps do the technique's work, so a path has it only if it is asked for by name.
  implied,
  /// `hint --all` lists the technique only if it is asked for by name, or nothing else is found.
  last_resort,
  /// The technique is both implied and a last resort.
  implied_last_resort,
  /// A last resort, and only for a puzzle with one solution: on any other it would try for hours.
  needs_a_solution,
};

/// Which of the steps that one finder offers is the best.
enum class Ranking : std::uint8_t {
  by_kind,
  /// Chains come shortest first, and that matters more than their kind.
  by_length,
};

/// What a family's steps need of the puzzle.
enum class Needs : std::uint8_t {
  nothing,
  /// The family's patterns count on boxes, or on rows, columns and boxes being all there is.
  classic,
  /// The puzzle must be classic and have one solution. Any other rule could tell a deadly pattern's
  /// fillings apart.
  uniqueness,
  variant,
};

struct Family {
  std::string_view name;
  Technique::Tier tier = Technique::Tier::advanced;
  Ranking ranking = Ranking::by_kind;
  Needs needs = Needs::nothing;
};

/// One technique of the catalogue.
struct Entry {
  std::string_view id;
  std::string_view name;
  Family family;
  /// Neighbouring entries with the same finder are sought in one pass.
  Finder* finder;
  std::string_view hodoku = {};
  Use use = Use::always;
  /// A position that has the technique: HoDoKu's short form of cells and struck candidates, or ISS
  /// text.
  std::string_view example = {};

  /// Whether a path tries the technique without being asked to.
  constexpr bool is_in_paths() const {
    return finder != nullptr && use != Use::implied && use != Use::implied_last_resort;
  }
};

std::span<const Entry> catalogue();

}  // namespace ninefold::logic::NINEFOLD_WIDTH
