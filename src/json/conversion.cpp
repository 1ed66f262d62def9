#include "json/conversion.hpp"

#include "json/object.hpp"

namespace ninefold::json {

std::string conversion(const Record& record, std::string_view format, std::string_view text,
                       const std::vector<std::string>& warnings) {
  Json object = start({record, Status::valid});
  object["status"] = "converted";  // says nothing of soundness: clashes are passed on too
  object["format"] = format;
  object["text"] = text;
  if (!warnings.empty()) object["warnings"] = warnings;
  return finish(object);
}

}  // namespace ninefold::json
