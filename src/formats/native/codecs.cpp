#include "formats/codecs.hpp"

#include <csv.h>
#include <fmt/core.h>
#include <gumbo.h>
#include <zlib.h>

#include <memory>
#include <pugixml.hpp>

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"

namespace ninefold::formats {
namespace {

void list_elements(pugi::xml_node parent, std::size_t depth, std::vector<XmlElement>& elements) {
  for (const pugi::xml_node node : parent.children()) {
    if (node.type() != pugi::node_element) continue;
    const auto offset = static_cast<std::size_t>(node.offset_debug());
    if (depth == kDeepestNesting)
      throw DocumentError(offset,
                          fmt::format("the XML is nested more than {} deep", kDeepestNesting));
    XmlElement element = {.name = node.name(), .attributes = {}, .text = {}, .offset = offset};
    for (const pugi::xml_attribute attribute : node.attributes())
      if (!element.attributes.emplace(attribute.name(), attribute.value()).second)
        throw DocumentError(offset,
                            "the XML has the attribute " + quote(attribute.name()) + " twice");
    for (const pugi::xml_node child : node.children()) element.text += child.value();
    elements.push_back(std::move(element));
    list_elements(node, depth + 1, elements);
  }
}

}  // namespace

std::vector<XmlElement> parse_xml(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result)
    throw DocumentError(result.offset, "the XML is damaged: " + lower_case(result.description()));
  std::vector<XmlElement> elements;
  list_elements(document, 0, elements);
  return elements;
}

std::string decode_entities(std::string_view text) {
  // Inside a title, HTML has entities but no tags, so the result is one node of text.
  GumboOptions options = kGumboDefaultOptions;
  options.fragment_context = GUMBO_TAG_TITLE;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* parsed) { gumbo_destroy_output(&options, parsed); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> output(
      gumbo_parse_with_options(&options, text.data(), text.size()), destroy);
  const GumboVector& nodes = output->root->v.element.children;
  return nodes.length == 0 ? "" : static_cast<GumboNode*>(nodes.data[0])->v.text.text;
}

Fields split_fields(std::string_view row, char delimiter) {
  csv_parser parser;
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, delimiter);
  csv_set_term_func(&parser, [](unsigned char /*c*/) { return 0; });  // it is one row
  csv_set_space_func(&parser, [](unsigned char c) { return static_cast<int>(c == ' '); });
  const auto add = [](void* text, std::size_t length, void* fields) {
    static_cast<Fields*>(fields)->emplace_back(std::string_view(static_cast<char*>(text), length));
  };
  Fields fields;
  csv_parse(&parser, row.data(), row.size(), add, nullptr, &fields);
  csv_fini(&parser, add, nullptr, &fields);
  if (fields.empty()) fields.emplace_back();
  return fields;
}

std::string quote_field(std::string_view text) {
  std::string field(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(field.data(), field.size(), text.data(), text.size());
  return field;
}

std::string inflate(std::string_view bytes) {
  // Most payloads are small, and clearing a buffer of the limit would take longer than the work.
  for (const std::size_t room : {std::size_t{8} << 10, kLargestPayload}) {
    std::string text(room, '\0');
    uLongf size = room;
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    if (status == Z_OK) return text.substr(0, size);
    if (status != Z_BUF_ERROR) throw Error("the link is damaged or cut short");
  }
  throw Error(fmt::format("the link unpacks to more than {} MiB", kLargestPayload >> 20));
}

std::string deflate(std::string_view text) {
  uLongf size = compressBound(text.size());
  std::string bytes(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size,
               reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK)
    throw Error("out of memory");
  return bytes.substr(0, size);
}

}  // namespace ninefold::formats
