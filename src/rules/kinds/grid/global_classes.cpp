// Every square of four cells holds a digit of each of three classes.
#include "rules/filters/classes.hpp"
#include "rules/kind.hpp"

namespace ninefold::rules {

template <>
Kind describe<Rule::Kind::global_entropy>() {
  return {
      .id = "globalentropy",
      .title = "Global entropy",
      .layout = Layout::grid,
      .words = {N_("the entropy rule"),
                N_("Each square of four cells holds a low, a middle and a high digit: {classes}."),
                "One of the three is about to have no cell left."},
      .class_of = height_of,
      .compile = mix_classes,
      .symmetry = {Symmetry::Renaming::classes},
      .teaching = {"counting"},
      .spellings = {.iss = {{"GlobalEntropy"}},
                    .sudoku_maker = {{"16"}},
                    .names = "globalentropy",
                    .borrows = "entrop*"},
  };
}

template <>
Kind describe<Rule::Kind::global_mod>() {
  return {
      .id = "globalmod",
      .title = "Global modulo",
      .layout = Layout::grid,
      .words = {N_("the modulo rule"),
                N_("Each square of four cells holds a digit from each of {classes}."),
                "One of the three is about to have no cell left."},
      .class_of = [](int digit, const Rule&, int) { return (digit - 1) % 3; },
      .compile = mix_classes,
      .symmetry = {Symmetry::Renaming::classes},
      .teaching = {"counting"},
      .spellings = {.iss = {{"GlobalMod"}},
                    .sudoku_maker = {{"16"}},
                    .names = "globalmod*",
                    .borrows = "modular"},
  };
}

}  // namespace ninefold::rules
