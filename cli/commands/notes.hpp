// The other fields of a puzzle's line, for the commands that pass them on.
#pragma once

#include "cli/arguments.hpp"

namespace ninefold::cli {

inline void declare_keep_notes(Arguments& arguments, bool& keeps) {
  arguments.flag("--keep-notes", "Write the other fields of each line after the result", keeps);
}

inline void end_line(std::string_view note, std::string& results) {
  if (!note.empty()) results.append(" # ").append(formats::printable(note));
  results += '\n';
}

}  // namespace ninefold::cli
