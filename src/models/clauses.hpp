// The model as a formula in conjunctive normal form.
#pragma once

#include <span>

namespace ninefold::models {

/// Literals count from 1, because 0 ends a clause.
constexpr int literal_of(int variable) { return variable + 1; }

/// Says "exactly one": at least one, and no two. `add` takes each literal, and 0 after a clause.
template <class Add>
void add_exactly_one(std::span<const int> variables, Add add) {
  for (const int variable : variables) add(literal_of(variable));
  add(0);
  for (std::size_t i = 0; i < variables.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      for (const int literal : {-literal_of(variables[i]), -literal_of(variables[j]), 0})
        add(literal);
}

}  // namespace ninefold::models
