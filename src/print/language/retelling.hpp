// A step in the reader's language.
#pragma once

#include "grid/language.hpp"
#include "picture/step_figures.hpp"

namespace ninefold::print {

/// The words for a step from this position. In English they are the step's own, with nested
/// refutations folded unless `unfolds`.
std::string step_in_words(const Step& step, const Position& before, const Language& language,
                          bool unfolds = false);

std::vector<picture::KeyEntry> key_in_words(const Step& step, const Language& language);
/// Every label that a key can have, in English.
std::span<const std::string_view> key_labels();

}  // namespace ninefold::print
