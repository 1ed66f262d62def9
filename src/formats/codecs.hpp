// The jobs that outside libraries do for the formats. native/codecs.cpp uses pugixml, Gumbo,
// libcsv and zlib, which do not link into WebAssembly; web/package/src/codecs.ts has their like.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/puzzle.hpp"

namespace ninefold::formats {

/// An error at a byte of a document.
class DocumentError : public Error {
 public:
  DocumentError(std::size_t offset, const std::string& message) : Error(message), offset_(offset) {}
  std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

struct XmlElement {
  std::string name;
  std::map<std::string, std::string> attributes;
  std::string text;
  std::size_t offset = 0;
};

/// Every element, in document order. Throws for bad XML, and for nesting beyond the limit.
std::vector<XmlElement> parse_xml(std::string_view text);

/// Spells out the entities of HTML, such as `&eacute;` and `&#39;`, in a text of valid UTF-8.
std::string decode_entities(std::string_view text);

using Fields = std::vector<std::string>;

/// The fields of one row of CSV, without their quotes. There is at least one field.
Fields split_fields(std::string_view row, char delimiter);
/// The text as a field of CSV, in quotes.
std::string quote_field(std::string_view text);

/// Unpacks zlib's format. Throws for damage, and for a result beyond kLargestPayload.
std::string inflate(std::string_view bytes);
std::string deflate(std::string_view text);

}  // namespace ninefold::formats
