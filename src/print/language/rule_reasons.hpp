// Why a step that cites a variant's rules holds, in any language.
#pragma once

#include "print/language/names.hpp"

namespace ninefold::print {

/// The sentences between a step's premises and its conclusions.
struct RuleReasons {
  std::vector<std::string> facts = {};
  /// It says only that the opposite of the first conclusion breaks the rules. It is empty where the
  /// facts are enough.
  std::string last_resort = {};
};

/// `candidates` are those of `before`.
RuleReasons rule_reasons(const Step& step, const Position& before, const CandidateGrid& candidates,
                         const Names& names);

}  // namespace ninefold::print
