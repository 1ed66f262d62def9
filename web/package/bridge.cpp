// Joins the core to the package, whose codecs are in src/codecs.ts.
#include <emscripten/bind.h>

#include "commands/frame/session.hpp"
#include "formats/codecs.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/stream/limits.hpp"
#include "json/call.hpp"

namespace ninefold::formats {
namespace {

using emscripten::val;

/// A codec returns bytes, or a text that says what is wrong.
std::string run_codec(const char* name, std::string_view input, std::size_t argument) {
  const val bytes(emscripten::typed_memory_view(
      input.size(), reinterpret_cast<const unsigned char*>(input.data())));
  const val result = val::module_property(name)(bytes, argument);
  if (result.isString()) throw Error(result.as<std::string>());
  return result.as<std::string>();
}

std::string call(const std::string& request, const std::string& bytes) {
  return json::call(request, bytes);
}

using commands::Session;

// Embind passes no views.
std::string open_session(Session& session, const std::string& request) {
  return session.open(request);
}

std::string feed_session(Session& session, const std::string& texts, const std::string& bytes) {
  return session.feed(texts, bytes);
}

}  // namespace

std::vector<XmlElement> parse_xml(std::string_view text) {
  const Json parsed = parse_json(run_codec("parseXml", text, kDeepestNesting));
  if (parsed.contains("error"))
    throw DocumentError(parsed["offset"], parsed["error"].get<std::string>());
  std::vector<XmlElement> elements;
  for (const Json& item : parsed)
    elements.push_back({item["name"], item["attributes"], item["text"], item["offset"]});
  return elements;
}

Fields split_fields(std::string_view row, char delimiter) {
  return parse_json(run_codec("splitFields", row, static_cast<unsigned char>(delimiter)));
}

std::string quote_field(std::string_view text) { return run_codec("quoteField", text, 0); }
std::string decode_entities(std::string_view text) { return run_codec("decodeEntities", text, 0); }
std::string inflate(std::string_view bytes) { return run_codec("inflate", bytes, kLargestPayload); }
std::string deflate(std::string_view text) { return run_codec("deflate", text, 0); }

EMSCRIPTEN_BINDINGS(ninefold) {
  emscripten::function("call", call);
  emscripten::function("functions", commands::describe_functions);
  emscripten::class_<Session>("Session")
      .constructor<>()
      .function("open", open_session)
      .function("feed", feed_session)
      .function("take", &Session::take)
      .function("work", &Session::work)
      .function("collect", &Session::collect)
      .function("finish", &Session::finish);
}

}  // namespace ninefold::formats
