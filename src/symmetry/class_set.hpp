// The classes of isomorphs that have been seen, in about 50 bytes each.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <unordered_set>
#include <vector>

#include "symmetry/minlex.hpp"

namespace ninefold {

/// The set keeps whole forms rather than their hashes, so two classes are never taken for one.
class ClassSet {
 public:
  /// A form at two cells to a byte, and its shape.
  using Key = std::array<std::uint8_t, 42>;

  static Key key_of(const Minlex& form, Shape shape);

  /// Returns whether the class is new.
  bool insert(const Key& key);
  /// The same for the key of any Form. A variant takes a few hundred bytes.
  bool insert(const std::string& key);

 private:
  std::uint32_t& slot_for(const Key& key);
  void grow();

  /// A deque grows without a second copy.
  std::deque<Key> keys_;
  std::unordered_set<std::string> variants_;
  /// A hash table with open addressing, at most half full. A slot holds a place in `keys_` counted
  /// from 1, or 0 if it is free.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024);
};

}  // namespace ninefold
