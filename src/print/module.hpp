// The parts of the program that need many shared libraries, and so are loaded only when used.
#pragma once

#include <string>

namespace ninefold::print {

/// A function of libninefold_MODULE. Throws if that is missing.
void* find_entry(const std::string& module, const char* name);

template <class Function>
Function* entry_of(const std::string& module, const char* name) {
  return reinterpret_cast<Function*>(find_entry(module, name));
}

}  // namespace ninefold::print
