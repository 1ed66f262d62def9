// A PO file as plain data. GNU gettext's library parses it, in the module that draws.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::print {

struct PoFile {
  struct Entry {
    std::string english;
    std::string english_plural;
    /// One text, or one for each plural form. There are none if it is untranslated or fuzzy.
    std::vector<std::string> forms;
  };

  /// Fields of the header.
  std::string language;
  std::string content_type;
  std::string plural_forms;
  std::vector<Entry> entries;
};

/// Reads UTF-8. Throws for bad syntax, with a message that starts with the name and the line.
extern "C" void ninefold_read_po(std::string_view text, const std::string& name, PoFile* file);

/// The text of a file in po/, such as "de.po"; null if there is none.
extern "C" const char* ninefold_own_po(std::string_view name);

}  // namespace ninefold::print
