// What the vectors of the lanes and of the slices have in common.
#pragma once

#include <cstring>

// Nothing that takes a vector may be left out of line, where builds for two CPUs would share it.
#define NINEFOLD_INLINE [[gnu::always_inline]] inline
#define NINEFOLD_UNROLL _Pragma("GCC unroll 32")

namespace ninefold::unaligned {

template <class V>
NINEFOLD_INLINE V read(const void* from) {
  V value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class V>
NINEFOLD_INLINE void write(void* to, V value) {
  std::memcpy(to, &value, sizeof value);
}

}  // namespace ninefold::unaligned
