#include "print/module.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "ninefold/puzzle.hpp"

namespace ninefold::print {

void* find_entry(const std::string& module, const char* name) {
  // Beside the program in a build, or among the libraries of an installation.
  const std::string file = "libninefold_" + module + NINEFOLD_MODULE_SUFFIX;
  void* loaded = dlopen(("$ORIGIN/" + file).c_str(), RTLD_LAZY);
  if (loaded == nullptr)
    loaded = dlopen(("$ORIGIN/" NINEFOLD_LIB_FROM_BIN "/" + file).c_str(), RTLD_LAZY);
  void* const entry = loaded == nullptr ? nullptr : dlsym(loaded, name);
  if (entry == nullptr)
    throw Error(fmt::format("cannot load a part of the program: {}", dlerror()));
  return entry;
}

}  // namespace ninefold::print
