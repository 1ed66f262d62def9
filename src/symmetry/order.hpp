// Permutations of rows, columns or digits.
#pragma once

#include <numeric>

#include "ninefold/symmetry.hpp"

namespace ninefold {

using Order = Transform::Order;

inline Order identity_order(int size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

inline Order reversed_order(int size) {
  Order order(size);
  std::iota(order.rbegin(), order.rend(), 0);
  return order;
}

/// The permutation that takes i to `outer[inner[i]]`.
inline Order composed(const Order& outer, Order inner) {
  for (int& item : inner) item = outer[item];
  return inner;
}

inline Order inverted(const Order& order) {
  Order inverse(order.size());
  for (int i = 0; i < static_cast<int>(order.size()); ++i) inverse[order[i]] = i;
  return inverse;
}

}  // namespace ninefold
