#include "book/prose.hpp"

#include "formats/characters.hpp"

namespace ninefold::book {

std::vector<std::string> paragraphs_of(const std::string& text) {
  std::vector<std::string> paragraphs;
  bool is_open = false;
  for (const std::string_view line : formats::split(text, "\n")) {
    if (is_open && !line.empty()) {
      paragraphs.back().append(line.starts_with("- ") ? "\n" : " ") += line;
    } else if (!line.empty()) {
      paragraphs.emplace_back(line);
    }
    is_open = !line.empty();
  }
  return paragraphs;
}

void Prose::open(const std::string& heading) {
  flow.start_page();
  flow.add_text(heading, design.heading_font());
  flow.skip(text_font().size);
}

void Prose::add_subheading(const std::string& heading) {
  if (heading.empty()) return;
  flow.add_text(heading, design.font(design.large_print ? 19 : 14, true));
  flow.skip(text_font().size / 3);
}

void Prose::add_paragraphs(const std::string& text) {
  for (const std::string& paragraph : paragraphs_of(text)) {
    flow.keep_together(2 * text_font().line_height());
    flow.add_text(paragraph, text_font());
    flow.skip(0.7 * text_font().size);
  }
}

}  // namespace ninefold::book
