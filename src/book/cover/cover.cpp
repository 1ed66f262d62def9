// The cover: a design's art or an author's picture, and then the type.
#include <fmt/core.h>

#include "book/cover/designs.hpp"
#include "book/prose.hpp"
#include "formats/characters.hpp"
#include "print/symbols.hpp"

namespace ninefold::book {
namespace {

using print::Align;
using print::Box;
using print::Colour;
using print::Font;

Colour colour_of(const print::Canvas& canvas, const Setting& name, Colour otherwise) {
  return name.text.empty() ? otherwise
                           : blaming(name.line, [&] { return canvas.parse_colour(name.text); });
}

Palette palette_of(const print::Canvas& canvas, const Cover& cover) {
  const Palette usual = cover_designs()[cover.design].colours;
  const Colour ground = colour_of(canvas, cover.colour, usual.ground);
  const bool is_light = ink_on(ground) != print::kWhite;
  // On a light ground, the design's own ground serves as the accent.
  return {ground, colour_of(canvas, cover.text_colour, is_light ? ink_on(ground) : usual.ink),
          colour_of(canvas, cover.accent, is_light ? usual.ground : usual.accent)};
}

class Typesetter {
 public:
  Typesetter(const Easel& easel, const Plan& plan, const CoverLayout& layout)
      : canvas_(easel.canvas),
        sheet_(easel.sheet),
        colours_(easel.colours),
        plan_(plan),
        layout_(layout) {}

  void set_front(bool is_over_a_picture) const {
    TypeSlot title = layout_.title;
    TypeSlot subtitle = layout_.subtitle;
    TypeSlot author = layout_.author;
    if (is_over_a_picture) subtitle.font.colour = author.font.colour = colours_.ink;
    if (!plan_.subtitle.empty() && type("subtitle").is_shown) title.box.height *= 0.68;
    const double end = set("title", plan_.title, title, sheet_.front) + 0.9 * subtitle.font.size;
    subtitle.box.height = std::max(subtitle.box.bottom() - end, 2 * subtitle.font.line_height());
    subtitle.box.y = end;
    // The subtitle goes where the title goes, unless it has a place of its own.
    const TypeSlot moved = placed("title", title, sheet_.front);
    subtitle.box.x = moved.box.x;
    subtitle.box.width = moved.box.width;
    subtitle.align = moved.align;
    set("subtitle", plan_.subtitle, subtitle, sheet_.front);
    set("author", plan_.author, author, sheet_.front);
  }

  /// Its first word is large, as the number of puzzles is by default.
  void set_badge(const std::string& text) const {
    const CoverType& own = type("badge");
    if (!own.is_shown || text.empty()) return;
    Box disc = placed("badge", {layout_.badge, {}}, sheet_.front).box;
    disc.height = disc.width;
    const Colour ground = colour_of(canvas_, own.background, colours_.accent);
    canvas_.disc(disc.centre(), 0.5 * disc.width, ground);
    const Colour ink = colour_of(canvas_, own.colour, ink_on(ground));
    canvas_.ring(disc.centre(), 0.455 * disc.width, {0.012 * disc.width, ink});
    const std::size_t gap = formats::is_digit(text[0]) ? std::min(text.find(' '), text.size()) : 0;
    const std::string number = text.substr(0, gap);
    const std::string words(formats::trim(text.substr(gap)));
    const Box room = inset(disc, 0.17 * disc.width);
    const auto font_for = [&](const std::string& part, double size, double share) {
      const Font font = {size, true, ink,
                         own.font.text.empty() ? layout_.title.font.family : own.font.text, 1.1};
      return fitted(canvas_, part, font, {room.width, share * room.height}, print::kSmallestText);
    };
    const Font large = font_for(number, own.size.value_or(0.33 * disc.width), 0.6);
    const Font small =
        font_for(words, number.empty() ? own.size.value_or(0.16 * disc.width) : 0.14 * disc.width,
                 number.empty() ? 1 : 0.45);
    const std::vector<std::string> lines = canvas_.wrap(words, small, room.width);
    const double above = number.empty() ? 0 : large.line_height();
    const double top = disc.centre().y -
                       (above + (words.empty() ? 0 : lines.size() * small.line_height())) / 2 -
                       0.17 * (number.empty() ? small : large).size;
    canvas_.text(number, {room.x, top, room.width}, large, Align::centre);
    draw_lines(canvas_, lines,
               {room.x, top + above + (number.empty() ? 0 : 0.12 * large.size), room.width}, small,
               Align::centre);
    check_margin("badge", disc, sheet_.front);
  }

  /// Returns the room that is left below the blurb.
  Box set_back() const {
    TypeSlot slot = {
        layout_.back, layout_.subtitle.font,
        layout_.title.align == Align::centre && !has_a_list() ? Align::centre : Align::left};
    slot.box.height = std::min(slot.box.height, sheet_.barcode().y - kSafeMargin - slot.box.y);
    slot.font = {std::max(0.85 * slot.font.size, plan_.large_print ? 18.0 : 0), false, colours_.ink,
                 slot.font.family};
    const CoverType& own = type("back");
    if (!own.is_shown) return {};
    slot = placed("back", slot, sheet_.back);
    std::string blurb;
    for (const std::string& paragraph :
         paragraphs_of(plan_.cover.blurb.empty() ? plan_.subtitle : plan_.cover.blurb))
      blurb += (blurb.empty() ? "" : "\n\n") + paragraph;
    for (std::size_t at = 0; (at = ('\n' + blurb).find("\n- ", at)) != std::string::npos;)
      blurb.replace(at++, 1, "•");

    Font heading = layout_.title.font;
    heading = {1.9 * slot.font.size, true, slot.font.colour,
               own.font.text.empty() ? heading.family : own.font.text, 1.15};
    heading = fitted(canvas_, plan_.title, heading, {slot.box.width, slot.box.height / 4},
                     print::kSmallestText);
    const double head =
        height_of(plan_.title, heading, slot.box.width) + std::min(heading.size, 14.0);
    const Font font = own.size
                          ? slot.font
                          : fitted(canvas_, blurb, slot.font,
                                   {slot.box.width, slot.box.height - head}, print::kSmallestText);
    const Box used = {slot.box.x, slot.box.y, slot.box.width,
                      head + height_of(blurb, font, slot.box.width)};
    draw_background("back", used, font);
    draw_paragraph(canvas_, blurb, font,
                   draw_paragraph(canvas_, plan_.title, heading, slot.box, slot.align), slot.align);
    check_margin("back", used, sheet_.back);
    const double top = used.bottom() + 1.5 * font.size;
    return {layout_.back.x, top, layout_.back.width,
            std::min(layout_.back.bottom(), sheet_.barcode().y - kSafeMargin) - top};
  }

  void set_spine() const {
    if (!type("spine").is_shown) return;
    const Box spine = sheet_.spine;
    const std::string text =
        plan_.author.empty() ? plan_.title : plan_.title + "  ·  " + plan_.author;
    // It keeps clear of a design's band at the foot.
    const double length = 0.74 * spine.height;
    Font font =
        placed("spine", {spine, {20, true, colours_.ink, layout_.title.font.family}}, spine).font;
    font.size = std::min(font.size, spine.width - 2 * kSpineMargin);
    if (font.size > 0) font.size *= std::min(1.0, (length - 2) / canvas_.width_of(text, font));
    if (font.size < print::kSmallestText) return;
    const print::Point centre = spine.centre();
    canvas_.turned(centre, 90, [&] {
      canvas_.text(text, {centre.x - length / 2, centre.y - 0.78 * font.size, length}, font,
                   Align::centre);
    });
  }

 private:
  const CoverType& type(std::string_view name) const { return plan_.cover.type.find(name)->second; }
  bool has_a_list() const { return formats::contains(plan_.cover.blurb, "\n- "); }

  double height_of(const std::string& text, const Font& font, double width) const {
    return text.empty() ? 0 : canvas_.wrap(text, font, width).size() * font.line_height();
  }

  /// The design's slot, with what the author has said of it.
  TypeSlot placed(std::string_view name, TypeSlot slot, Box page) const {
    const CoverType& own = type(name);
    const double right = slot.box.right();
    if (own.left) slot.box.x = page.x + *own.left;
    if (name != "badge" && own.left) slot.box.width = std::max(right - slot.box.x, print::kInch);
    if (own.width) slot.box.width = *own.width;
    if (own.top) slot.box.y = page.y + *own.top;
    if (own.size) slot.box.height = page.bottom() - slot.box.y;
    slot.font.size = own.size.value_or(slot.font.size);
    slot.font.colour = colour_of(canvas_, own.colour, slot.font.colour);
    slot.align = own.align.value_or(slot.align);
    if (!own.font.text.empty()) {
      blaming(own.font.line, [&] { canvas_.require_typeface(own.font.text); });
      slot.font.family = own.font.text;
    }
    return slot;
  }

  void draw_background(std::string_view name, Box used, const Font& font) const {
    const Setting& background = type(name).background;
    if (background.text.empty()) return;
    used.height += 0.3 * font.size;
    canvas_.fill(inset(used, -std::min(0.6 * font.size, 10.0)), colour_of(canvas_, background, 0));
  }

  void check_margin(std::string_view name, Box used, Box page) const {
    const Box safe = inset(page, kSafeMargin - 0.5);
    if (used.x < safe.x || used.y < safe.y || used.right() > safe.right() ||
        used.bottom() > safe.bottom())
      canvas_.warn(fmt::format("the type of the {} comes within 0.25 in of the trim", name));
  }

  /// Returns where the text ends.
  double set(std::string_view name, const std::string& text, TypeSlot slot, Box page) const {
    slot = placed(name, slot, page);
    if (text.empty() || !type(name).is_shown) return slot.box.y - 0.9 * layout_.subtitle.font.size;
    const Font font = type(name).size
                          ? slot.font
                          : fitted(canvas_, text, slot.font, {slot.box.width, slot.box.height},
                                   print::kSmallestText);
    const Box used = {slot.box.x, slot.box.y, slot.box.width,
                      height_of(text, font, slot.box.width)};
    draw_background(name, used, font);
    draw_paragraph(canvas_, text, font, slot.box, slot.align);
    check_margin(name, used, page);
    return used.bottom() + 0.15 * font.size;
  }

  print::Canvas& canvas_;
  const CoverSheet& sheet_;
  const Palette& colours_;
  const Plan& plan_;
  const CoverLayout& layout_;
};

void draw_art(const Easel& easel, const Cover& cover, const CoverLayout& layout, const Load& load) {
  const CoverDesign& design = cover_designs()[cover.design];
  easel.canvas.fill(easel.sheet.whole, easel.colours.ground);
  if (cover.picture_area == Cover::Area::panel) design.draw_ground(easel, layout);
  if (cover.picture.text.empty()) return design.draw_panel(easel, layout);
  const std::array areas = {layout.panel, easel.sheet.front_with_bleed(), easel.sheet.whole};
  blaming(cover.picture.line, [&] {
    easel.canvas.picture(
        load(cover.picture.text), areas[static_cast<int>(cover.picture_area)], easel.colours.ground,
        cover.picture_area == Cover::Area::panel ? print::Fit::within : print::Fit::over);
  });
}

}  // namespace

double spine_width(const Plan& plan, int page_count) {
  return page_count * (plan.cream_paper ? 0.0025 : 0.002252) * print::kInch;
}

print::Printed draw_cover(const Plan& plan, const Stock& stock, int page_count, const Load& load) {
  const Cover& cover = plan.cover;
  const CoverSheet sheet(plan, page_count);
  const auto canvas = open_pdf(plan, {sheet.whole.width, sheet.whole.height});
  const Easel easel = {*canvas, sheet, palette_of(*canvas, cover), stock[0][0],
                       define_all(*canvas, plan.sections[0].symbols)};
  CoverLayout layout = cover_designs()[cover.design].lay_out(sheet, easel.colours);
  // A book's own typeface takes the place of the design's.
  if (!plan.font.text.empty() && formats::lower_case(plan.font.text) != "noto sans")
    layout.title.font.family = layout.subtitle.font.family = layout.author.font.family = {};
  std::size_t count = 0;
  for (const std::vector<Stocked>& section : stock) count += section.size();

  canvas->begin_page();
  draw_art(easel, cover, layout, load);
  const Typesetter typesetter(easel, plan, layout);
  typesetter.set_front(cover.picture_area != Cover::Area::panel);
  // A badge that was not asked for would hide a part of the author's picture.
  if (cover.badge || cover.picture.text.empty())
    typesetter.set_badge(cover.badge ? *cover.badge : print::puzzle_count(count, *plan.language));
  const Box spare = typesetter.set_back();
  if (cover.picture_area != Cover::Area::wrap) draw_specimen(easel, spare);
  if (page_count >= kFewestPagesForSpineText) typesetter.set_spine();
  if (cover.has_barcode_space) canvas->fill(sheet.barcode(), print::kWhite);
  canvas->end_page();
  return canvas->finish();
}

}  // namespace ninefold::book
