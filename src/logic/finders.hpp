// Every finder. A finder is pure: it sees a board, never the solution, and reports to a sink.
// catalogue.cpp says which techniques each one serves.
#pragma once

#include "logic/draft.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

using Finder = Flow(const Board& board, Sink& sink);

Finder find_full_houses, find_hidden_singles, find_naked_singles;
Flow find_intersections(const Board& board, Sink& sink, bool from_boxes);

/// A size of 0 means five or more.
Flow find_naked_subsets(const Board& board, Sink& sink, int size);
Flow find_hidden_subsets(const Board& board, Sink& sink, int size);

/// Which houses may be a fish's bases and covers: rows against columns; boxes too; or any.
enum class FishKind : std::uint8_t { basic, franken, mutant };
/// A size of 0 means five or more.
Flow find_fish(const Board& board, Sink& sink, FishKind kind, int size, bool finned);
/// SDKSolve's method 4: houses of one type against houses of another.
Finder find_paired_fish;

Finder find_turbots, find_simple_colours, find_multi_colours, find_remote_pairs;
Finder find_template_placements, find_template_eliminations;
Finder find_xy_wings, find_xyz_wings, find_w_wings;
Finder find_unique_rectangles, find_unique_loops, find_extended_rectangles;
Finder find_avoidable_rectangles, find_bug;
Finder find_aligned_pairs, find_aligned_triples;
Finder find_sue_de_coq, find_als_xz, find_als_xy_wings, find_death_blossoms;
Finder find_chains, find_als_chains, find_forcing_chains;
Finder find_forcing_nets, find_contradictions, find_dynamic_chains, find_nested_chains;
Finder find_tridagons, find_tridagon_chains, find_tridagon_forcing_chains, find_tridagon_nets;
Finder find_remote_triples, find_remote_triple_chains;
Finder find_bivalue_oddagons, find_broken_wings, find_oddagon_chains, find_oddagon_forcing_chains;
Finder find_fireworks, find_sk_loops, find_exocets, find_multi_sector_sets;

}  // namespace ninefold::logic::NINEFOLD_WIDTH
