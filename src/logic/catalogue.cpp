#include "logic/catalogue.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

using enum FishKind;
using enum Use;

Flow pointing(const Board& board, Sink& sink) { return find_intersections(board, sink, true); }
Flow claiming(const Board& board, Sink& sink) { return find_intersections(board, sink, false); }

template <int kSize>
Flow naked(const Board& board, Sink& sink) {
  return find_naked_subsets(board, sink, kSize);
}
template <int kSize>
Flow hidden(const Board& board, Sink& sink) {
  return find_hidden_subsets(board, sink, kSize);
}
template <FishKind kKind, int kSize>
Flow fish(const Board& board, Sink& sink) {
  return find_fish(board, sink, kKind, kSize, false);
}
template <FishKind kKind, int kSize>
Flow finned(const Board& board, Sink& sink) {
  return find_fish(board, sink, kKind, kSize, true);
}
template <FishKind kKind>
Flow siamese(const Board& board, Sink& sink) {
  for (int size = 2; size <= 4; ++size) NINEFOLD_YIELD(find_fish(board, sink, kKind, size, true));
  return Flow::go_on;
}

// clang-format off
constexpr auto kCatalogue = std::to_array<Entry>({
  {"full-house", "Full house", "singles", find_full_houses, "0000"},
  {"hidden-single", "Hidden single", "singles", find_hidden_singles, "0002"},
  {"naked-single", "Naked single", "singles", find_naked_singles, "0003"},
  {"pointing", "Pointing candidates", "intersections", pointing, "0100"},
  {"claiming", "Claiming candidates", "intersections", claiming, "0101"},
  {"locked-pair", "Locked pair", "subsets", naked<2>, "0110"},
  {"naked-pair", "Naked pair", "subsets", naked<2>, "0200"},
  {"hidden-pair", "Hidden pair", "subsets", hidden<2>, "0210"},
  {"locked-triple", "Locked triple", "subsets", naked<3>, "0111"},
  {"naked-triple", "Naked triple", "subsets", naked<3>, "0201"},
  {"hidden-triple", "Hidden triple", "subsets", hidden<3>, "0211"},
  {"naked-quad", "Naked quad", "subsets", naked<4>, "0202"},
  {"hidden-quad", "Hidden quad", "subsets", hidden<4>, "0212"},
  {"naked-subset", "Naked subset of five or more", "subsets", naked<0>},
  {"hidden-subset", "Hidden subset of five or more", "subsets", hidden<0>},
  {"x-wing", "X-wing", "fish", fish<basic, 2>, "0300"},
  {"swordfish", "Swordfish", "fish", fish<basic, 3>, "0301"},
  {"skyscraper", "Skyscraper", "single-digit", find_turbots, "0400 0403"},
  {"two-string-kite", "Two-string kite", "single-digit", find_turbots, "0401 0403"},
  {"turbot-fish", "Turbot fish", "single-digit", find_turbots, "0403"},
  {"empty-rectangle", "Empty rectangle", "single-digit", find_turbots, "0402"},
  {"dual-two-string-kite", "Dual two-string kite", "single-digit", find_turbots, "0404", implied},
  {"dual-empty-rectangle", "Dual empty rectangle", "single-digit", find_turbots, "0405", implied},
  {"xy-wing", "XY-wing", "wings", find_xy_wings, "0800"},
  {"xyz-wing", "XYZ-wing", "wings", find_xyz_wings, "0801"},
  {"remote-pair", "Remote pair", "chains", find_remote_pairs, "0703"},
  {"w-wing", "W-wing", "wings", find_w_wings, "0803"},
  {"unique-rectangle-1", "Unique rectangle, type 1", "uniqueness", find_unique_rectangles, "0600"},
  {"unique-rectangle-2", "Unique rectangle, type 2", "uniqueness", find_unique_rectangles, "0601"},
  {"unique-rectangle-4", "Unique rectangle, type 4", "uniqueness", find_unique_rectangles, "0603"},
  {"unique-rectangle-3", "Unique rectangle, type 3", "uniqueness", find_unique_rectangles, "0602"},
  {"unique-rectangle-5", "Unique rectangle, type 5", "uniqueness", find_unique_rectangles, "0604"},
  {"unique-rectangle-6", "Unique rectangle, type 6", "uniqueness", find_unique_rectangles, "0605"},
  {"hidden-rectangle", "Hidden rectangle", "uniqueness", find_unique_rectangles, "0606"},
  {"avoidable-rectangle-1", "Avoidable rectangle, type 1", "uniqueness", find_avoidable_rectangles, "0607"},
  {"avoidable-rectangle-2", "Avoidable rectangle, type 2", "uniqueness", find_avoidable_rectangles, "0608"},
  {"bug", "Bivalue universal grave + 1", "uniqueness", find_bug, "0610"},
  {"bug-2", "Bivalue universal grave, type 2", "uniqueness", find_bug},
  {"bug-4", "Bivalue universal grave, type 4", "uniqueness", find_bug},
  {"bug-3", "Bivalue universal grave, type 3", "uniqueness", find_bug},
  {"jellyfish", "Jellyfish", "fish", fish<basic, 4>, "0302"},
  {"large-fish", "Fish of five or more", "fish", fish<basic, 0>, "0303 0304 0305"},
  {"finned-x-wing", "Finned X-wing", "fish", finned<basic, 2>, "0310"},
  {"sashimi-x-wing", "Sashimi X-wing", "fish", finned<basic, 2>, "0320"},
  {"colour-trap", "Simple colours: trap", "colouring", find_simple_colours, "0500"},
  {"colour-wrap", "Simple colours: wrap", "colouring", find_simple_colours, "0501"},
  {"unique-loop", "Unique loop", "uniqueness", find_unique_loops},
  {"extended-rectangle", "Extended rectangle", "uniqueness", find_extended_rectangles},
  {"finned-swordfish", "Finned swordfish", "fish", finned<basic, 3>, "0311"},
  {"sashimi-swordfish", "Sashimi swordfish", "fish", finned<basic, 3>, "0321"},
  {"multi-colour-trap", "Multi-colours: trap", "colouring", find_multi_colours, "0502"},
  {"multi-colour-wrap", "Multi-colours: wrap", "colouring", find_multi_colours, "0503"},
  {"finned-jellyfish", "Finned jellyfish", "fish", finned<basic, 4>, "0312"},
  {"sashimi-jellyfish", "Sashimi jellyfish", "fish", finned<basic, 4>, "0322"},
  {"siamese-fish", "Siamese fish", "fish", siamese<basic>, "03111 03121 03211 03221", implied},
  {"tridagon", "Tridagon", "impossible-patterns", find_tridagons},
  {"remote-triple", "Remote triple", "impossible-patterns", find_remote_triples},
  {"x-chain", "X-chain", "chains", find_chains, "0701"},
  {"xy-chain", "XY-chain", "chains", find_chains, "0702"},
  {"aic", "Alternating inference chain", "chains", find_chains, "0707 0708"},
  {"grouped-aic", "Grouped alternating inference chain", "chains", find_chains, "0710 0711"},
  {"continuous-loop", "Continuous loop", "chains", find_chains, "0706"},
  {"grouped-loop", "Grouped continuous loop", "chains", find_chains, "0709"},
  {"bivalue-oddagon", "Bivalue oddagon", "impossible-patterns", find_bivalue_oddagons},
  {"broken-wing", "Broken wing", "impossible-patterns", find_broken_wings, "0705"},
  {"fireworks", "Fireworks", "exotic", find_fireworks},
  {"sue-de-coq", "Sue de Coq", "almost-locked-sets", find_sue_de_coq, "1101"},
  {"als-xz", "ALS-XZ", "almost-locked-sets", find_als_xz, "0901"},
  {"als-xy-wing", "ALS-XY-wing", "almost-locked-sets", find_als_xy_wings, "0902"},
  {"als-chain", "ALS chain", "chains", find_als_chains, "0903"},
  {"als-aic", "Chain with almost locked sets", "chains", find_als_chains, "0710 0711"},
  {"als-loop", "Continuous loop with almost locked sets", "chains", find_als_chains, "0709"},
  {"death-blossom", "Death blossom", "almost-locked-sets", find_death_blossoms, "0904"},
  {"aligned-pair-exclusion", "Aligned pair exclusion", "almost-locked-sets", find_aligned_pairs, "1000", implied},
  {"aligned-triple-exclusion", "Aligned triple exclusion", "almost-locked-sets", find_aligned_triples, "1001", implied},
  {"remote-triple-chain", "Chain through a remote triple", "impossible-patterns", find_remote_triple_chains},
  {"tridagon-chain", "Chain through a tridagon's guardians", "impossible-patterns", find_tridagon_chains},
  {"sk-loop", "SK loop", "exotic", find_sk_loops},
  {"junior-exocet", "Junior exocet", "exotic", find_exocets},
  {"franken-x-wing", "Franken X-wing", "complex-fish", fish<franken, 2>, "0330", implied},
  {"franken-swordfish", "Franken swordfish", "complex-fish", fish<franken, 3>, "0331"},
  {"franken-jellyfish", "Franken jellyfish", "complex-fish", fish<franken, 4>, "0332"},
  {"franken-large-fish", "Franken fish of five or more", "complex-fish", fish<franken, 0>, "0333 0334 0335"},
  {"finned-franken-x-wing", "Finned franken X-wing", "complex-fish", finned<franken, 2>, "0340"},
  {"finned-franken-swordfish", "Finned franken swordfish", "complex-fish", finned<franken, 3>, "0341"},
  {"finned-franken-jellyfish", "Finned franken jellyfish", "complex-fish", finned<franken, 4>, "0342"},
  {"siamese-franken-fish", "Siamese franken fish", "complex-fish", siamese<franken>, "03411 03421", implied},
  {"mutant-swordfish", "Mutant swordfish", "complex-fish", fish<mutant, 3>, "0351"},
  {"mutant-jellyfish", "Mutant jellyfish", "complex-fish", fish<mutant, 4>, "0352"},
  {"finned-mutant-swordfish", "Finned mutant swordfish", "complex-fish", finned<mutant, 3>, "0361"},
  {"finned-mutant-jellyfish", "Finned mutant jellyfish", "complex-fish", finned<mutant, 4>, "0362"},
  {"siamese-mutant-fish", "Siamese mutant fish", "complex-fish", siamese<mutant>, "03621", implied},
  {"finned-mutant-large-fish", "Finned mutant squirmbag or whale", "complex-fish", finned<mutant, 0>, "0363 0364"},
  {"cell-forcing-chain", "Cell forcing chain", "forcing", find_forcing_chains, "1302"},
  {"house-forcing-chain", "House forcing chain", "forcing", find_forcing_chains, "1302"},
  {"tridagon-forcing-chain", "Forcing chain with a tridagon", "impossible-patterns", find_tridagon_forcing_chains},
  {"oddagon-chain", "Chain through an oddagon's guardians", "impossible-patterns", find_oddagon_chains},
  {"oddagon-forcing-chain", "Forcing chain with an oddagon", "impossible-patterns", find_oddagon_forcing_chains},
  {"msls", "Multi-sector locked set", "exotic", find_multi_sector_sets},
  {"template-set", "Template: common cells", "templates", find_template_placements, "1201"},
  {"template-delete", "Template: unused candidates", "templates", find_template_eliminations, "1202"},
  {"contradiction-chain", "Contradiction chain", "forcing", find_contradictions, "1301", last_resort},
  {"contradiction-net", "Contradiction net", "forcing", find_contradictions, "1303", last_resort},
  {"cell-forcing-net", "Cell forcing net", "forcing", find_forcing_nets, "1304", last_resort},
  {"house-forcing-net", "House forcing net", "forcing", find_forcing_nets, "1304", last_resort},
  {"dynamic-chain", "Dynamic forcing chain", "forcing", find_dynamic_chains, "", last_resort},
  {"tridagon-net", "Net with a tridagon", "impossible-patterns", find_tridagon_nets},
  {"nested-chain", "Nested forcing chain", "forcing", find_nested_chains, "", needs_a_solution},
  {"search", "Search", "search", nullptr},
});
// clang-format on

}  // namespace

std::span<const Entry> catalogue() { return kCatalogue; }

}  // namespace ninefold::logic::NINEFOLD_WIDTH
