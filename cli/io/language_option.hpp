// The option --language, of the commands that print.
#pragma once

#include "cli/arguments.hpp"
#include "cli/io/input.hpp"
#include "print/language/translation.hpp"

namespace ninefold::cli {

inline void declare_language(Arguments& arguments, print::Translation& language) {
  arguments.value("--language", "NAME", "Of all that is printed: en, de, es, fr, it, or a PO file",
                  [&language](const std::string& name) {
                    language.choose(name, [](const std::string& file) {
                      return read_whole(file, kLargestTypedFile);
                    });
                  });
}

}  // namespace ninefold::cli
