// Text inside XML, HTML and addresses, and what forums put around a paste.
#pragma once

#include <string>
#include <string_view>

namespace ninefold::formats {

/// The text with `&`, `<` and `>` as entities, to stand between the tags of XML or HTML.
std::string escaped_markup(std::string_view text);
/// The text of a piece of HTML, without its tags and with its entities spelled out.
std::string html_to_text(std::string_view html);

/// The text as a part of an address. A `/` stays, so that the text may be a path.
std::string percent_encoded(std::string_view text);
/// Spells out each `%41`. A `+` does not become a space, since the payloads of links hold it.
std::string percent_decoded(std::string_view text);

/// A line without the `> ` of a quotation, and the backticks or `[code]` tags at its ends.
std::string_view unwrapped(std::string_view line);

}  // namespace ninefold::formats
