#include <fmt/core.h>
#include <gettext-po.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"
#include "print/language/po_file.hpp"
#include "print/owned.hpp"

namespace ninefold::print {
namespace {

constexpr auto kOwnFiles = std::to_array<std::pair<std::string_view, const char*>>({
#include "po_files.inc"
});

struct PoFault {
  std::size_t line;
  std::string cause;
};

void on_fault(int severity, po_message_t /*message*/, const char* /*file*/, std::size_t line,
              std::size_t /*column*/, int /*is_multiline*/, const char* cause) {
  if (severity != PO_SEVERITY_WARNING) throw PoFault{line, cause};
}

void on_fault_of_two(int severity, po_message_t message, const char* file, std::size_t line,
                     std::size_t column, int is_multiline, const char* cause, po_message_t,
                     const char*, std::size_t, std::size_t, int, const char*) {
  on_fault(severity, message, file, line, column, is_multiline, cause);
}

std::string text_of(const char* text) { return text == nullptr ? "" : text; }

PoFile::Entry entry_of(po_message_t message) {
  PoFile::Entry entry = {po_message_msgid(message), text_of(po_message_msgid_plural(message)), {}};
  if (entry.english_plural.empty()) entry.forms = {po_message_msgstr(message)};
  for (int i = 0; const char* const form = po_message_msgstr_plural(message, i); ++i)
    entry.forms.emplace_back(form);
  if (po_message_is_fuzzy(message) != 0 || formats::has(entry.forms, "")) entry.forms.clear();
  return entry;
}

}  // namespace

void ninefold_read_po(std::string_view text, const std::string& name, PoFile* file) {
  // The library reads only what has a path.
  const Owned<std::FILE, std::fclose> copy(std::tmpfile());
  if (!copy || std::fwrite(text.data(), 1, text.size(), copy.get()) != text.size() ||
      std::fseek(copy.get(), 0, SEEK_SET) != 0)
    throw Error("cannot write a temporary file for " + name);
  Owned<po_file, po_file_free> parsed;
  try {
    const po_xerror_handler handler = {on_fault, on_fault_of_two};
    parsed.reset(po_file_read(fmt::format("/dev/fd/{}", fileno(copy.get())).c_str(), &handler));
  } catch (const PoFault& fault) {
    throw Error(fmt::format("{}{}: {}", name,
                            fault.line == SIZE_MAX ? "" : fmt::format(":{}", fault.line),
                            formats::printable(fault.cause)));
  }
  if (!parsed) throw Error("cannot read a temporary file for " + name);

  const std::string header = text_of(po_file_domain_header(parsed.get(), nullptr));
  const auto field = [&](const char* key) {
    return text_of(Owned<char, std::free>(po_header_field(header.c_str(), key)).get());
  };
  *file = {field("Language"), field("Content-Type"), field("Plural-Forms"), {}};
  const Owned<struct po_message_iterator, po_message_iterator_free> messages(
      po_message_iterator(parsed.get(), nullptr));
  while (po_message_t message = po_next_message(messages.get()))
    if (po_message_is_obsolete(message) == 0 && *po_message_msgid(message) != '\0')
      file->entries.push_back(entry_of(message));
}

const char* ninefold_own_po(std::string_view name) {
  for (const auto& [own_name, text] : kOwnFiles)
    if (own_name == name) return text;
  return nullptr;
}

}  // namespace ninefold::print
