// An object of a C library, with the function that frees it.
#pragma once

#include <memory>

namespace ninefold::print {

template <auto release>
struct Releaser {
  template <class Object>
  void operator()(Object* object) const {
    release(object);
  }
};
template <class Object, auto release>
using Owned = std::unique_ptr<Object, Releaser<release>>;

}  // namespace ninefold::print
