// The canvas, on Cairo and Pango.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/core.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <tuple>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"
#include "print/cairo/glyphs.hpp"
#include "print/cairo/rasters.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {
namespace {

constexpr const char* kFamilies = "Noto Sans, DejaVu Sans, sans-serif";
constexpr double kMostPixels = 2e8;
constexpr double kLongestSideInPixels = 32'000;  // Cairo's limit

using Layout = Owned<PangoLayout, g_object_unref>;

cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned size) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
  return CAIRO_STATUS_SUCCESS;
}

void require(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot draw the page: {}", cairo_status_to_string(status)));
}

/// Cairo names itself, and declares a transparency group on every page though nothing is
/// transparent. Printers refuse both. Spaces in their place keep the file's offsets true.
void blank_out_what_printers_refuse(std::string& pdf) {
  const auto blank_out = [&](std::string_view opening, std::string_view closing) {
    for (std::size_t at = pdf.find(opening); at != pdf.npos; at = pdf.find(opening, at)) {
      const std::size_t length = pdf.find(closing, at) + closing.size() - at;
      pdf.replace(at, length, length, ' ');
    }
  };
  blank_out("/Group <<\n      /Type /Group\n      /S /Transparency", ">>");
  blank_out("/Producer (cairo ", "))");
}

/// Such glyphs are drawn as coarse pictures with transparency.
bool has_colour_glyphs(PangoLayout* layout) {
  for (GSList* run = pango_layout_get_line_readonly(layout, 0)->runs; run != nullptr;
       run = run->next) {
    const PangoGlyphString* const glyphs = static_cast<PangoGlyphItem*>(run->data)->glyphs;
    for (int i = 0; i < glyphs->num_glyphs; ++i)
      if (glyphs->glyphs[i].glyph != PANGO_GLYPH_EMPTY && glyphs->glyphs[i].attr.is_color != 0)
        return true;
  }
  return false;
}

struct State {
  struct Symbol {
    Layout layout;
    Point centre;
  };

  Medium medium = Medium::pdf;
  Size paper;
  double pixels_per_point = 1;
  std::string families = kFamilies;
  Printed printed;
  std::string bytes;
  mutable Glyphs glyphs;
  Surface surface;
  Owned<cairo_t, cairo_destroy> cairo;
  Owned<PangoContext, g_object_unref> pango;
  std::map<std::tuple<std::string, double, bool, std::string>, Symbol> symbols;

  Layout lay_out(const std::string& text, const Font& font) const {
    Layout layout(pango_layout_new(pango.get()));
    const Owned<PangoFontDescription, pango_font_description_free> face(
        pango_font_description_new());
    pango_font_description_set_family(
        face.get(),
        (font.family.empty() ? families : fmt::format("{}, {}", font.family, families)).c_str());
    pango_font_description_set_absolute_size(face.get(), std::ceil(font.size * PANGO_SCALE));
    pango_font_description_set_weight(face.get(),
                                      font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout.get(), face.get());
    pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
    glyphs.attach(layout.get(), text, font);
    return layout;
  }

  void use(Colour colour) const { use_colour(cairo.get(), colour); }

  void stroke(const Pen& pen) const {
    const double width = std::max(pen.width, kThinnestLine);
    const std::array dashes = {(pen.dotted ? 0 : 3) * width, (pen.dotted ? 2.5 : 2) * width};
    use(pen.colour);
    cairo_set_line_width(cairo.get(), width);
    cairo_set_dash(cairo.get(), dashes.data(), pen.dashed || pen.dotted ? 2 : 0, 0);
    cairo_stroke(cairo.get());
  }

  void circle(Point centre, double radius) const {
    cairo_new_path(cairo.get());
    cairo_arc(cairo.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    cairo_close_path(cairo.get());
  }

  void show(PangoLayout* layout, Point corner, Colour colour) const {
    use(colour);
    cairo_move_to(cairo.get(), corner.x, corner.y);
    pango_cairo_show_layout(cairo.get(), layout);
    cairo_new_path(cairo.get());
  }

  void open_file() {
    if (medium == Medium::pdf) {
      surface.reset(
          cairo_pdf_surface_create_for_stream(append_to_string, &bytes, paper.width, paper.height));
      cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_5);
      cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    } else if (medium == Medium::svg) {
      surface.reset(
          cairo_svg_surface_create_for_stream(append_to_string, &bytes, paper.width, paper.height));
      cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
    } else {
      surface.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                               std::lround(paper.width * pixels_per_point),
                                               std::lround(paper.height * pixels_per_point)));
      cairo_surface_set_device_scale(surface.get(), pixels_per_point, pixels_per_point);
    }
    cairo.reset(cairo_create(surface.get()));
    if (medium == Medium::pdf) return;
    use(kWhite);
    cairo_paint(cairo.get());
  }

  void close_file() {
    require(cairo_status(cairo.get()));
    if (medium == Medium::png)
      require(cairo_surface_write_to_png_stream(surface.get(), append_to_string, &bytes));
    cairo.reset();
    cairo_surface_finish(surface.get());
    require(cairo_surface_status(surface.get()));
    if (medium == Medium::png) record_resolution(bytes, pixels_per_point * kInch);
    if (medium == Medium::pdf) blank_out_what_printers_refuse(bytes);
    printed.files.push_back(std::move(bytes));
    bytes.clear();
  }
};

class CairoCanvas : public Canvas {
 public:
  CairoCanvas(Medium medium, Size paper, double dots_per_inch) {
    const double scale = dots_per_inch / kInch;
    if (medium == Medium::png &&
        (paper.width * paper.height * scale * scale > kMostPixels ||
         std::max(paper.width, paper.height) * scale > kLongestSideInPixels))
      throw Error("the picture would be too large; lower --dpi, or use PDF or SVG");
    state_.medium = medium;
    state_.paper = paper;
    state_.pixels_per_point = scale;
    state_.pango.reset(pango_font_map_create_context(pango_cairo_font_map_get_default()));

    // Neither the screen nor the locale may change where a glyph stands, or which one is chosen.
    PangoContext* const pango = state_.pango.get();
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango, options.get());
    pango_context_set_round_glyph_positions(pango, 0);
    CairoCanvas::use_language("en");
  }

  Medium medium() const override { return state_.medium; }
  Size paper() const override { return state_.paper; }

  void use_language(const std::string& tag) override {
    pango_context_set_language(state_.pango.get(), pango_language_from_string(tag.c_str()));
  }

  void use_typeface(const std::string& family) override {
    require_typeface(family);
    state_.families = family + ", " + kFamilies;
  }

  void require_typeface(const std::string& family) const override {
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_context_list_families(state_.pango.get(), &families, &count);
    const bool is_installed = std::any_of(families, families + count, [&](PangoFontFamily* one) {
      return g_ascii_strcasecmp(pango_font_family_get_name(one), family.c_str()) == 0;
    });
    g_free(static_cast<void*>(families));
    if (!is_installed)
      throw Error("the font " + formats::quote(family) +
                  " is not installed; `fc-list : family` lists those that are");
  }

  std::string define(const Glyph& glyph) override {
    return state_.glyphs.define(glyph, state_.pango.get());
  }

  Colour parse_colour(const std::string& text) const override {
    PangoColor colour = {};
    if (pango_color_parse(&colour, text.c_str()) == 0)
      throw Error(formats::quote(text) + " is not a colour; write a name such as blue, or #1a5fb4");
    return (colour.red >> 8 << 16) | (colour.green >> 8 << 8) | colour.blue >> 8;
  }

  double width_of(const std::string& text, const Font& font) const override {
    int width = 0;
    pango_layout_get_size(state_.lay_out(text, font).get(), &width, nullptr);
    return pango_units_to_double(width);
  }

  std::vector<std::string> wrap(const std::string& text, const Font& font,
                                double width) const override {
    const Layout layout = state_.lay_out(text, font);
    pango_layout_set_width(layout.get(), pango_units_from_double(width - 1));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    std::vector<std::string> lines;
    for (GSList* item = pango_layout_get_lines_readonly(layout.get()); item != nullptr;
         item = item->next) {
      const auto* const line = static_cast<const PangoLayoutLine*>(item->data);
      lines.push_back(text.substr(line->start_index, line->length));
      lines.back().erase(lines.back().find_last_not_of(' ') + 1);
    }
    return lines;
  }

  void begin_page() override {
    if (!state_.cairo) state_.open_file();
  }

  void end_page() override {
    if (state_.medium == Medium::pdf) {
      cairo_show_page(state_.cairo.get());
    } else {
      state_.close_file();
    }
  }

  void fill(Box box, Colour colour) override {
    state_.use(colour);
    cairo_rectangle(state_.cairo.get(), box.x, box.y, box.width, box.height);
    cairo_fill(state_.cairo.get());
  }

  void outline(Box box, const Pen& pen) override {
    cairo_rectangle(state_.cairo.get(), box.x, box.y, box.width, box.height);
    state_.stroke(pen);
  }

  void line(Point from, Point to, const Pen& pen) override {
    cairo_move_to(state_.cairo.get(), from.x, from.y);
    cairo_line_to(state_.cairo.get(), to.x, to.y);
    state_.stroke(pen);
  }

  void path(const std::vector<Point>& corners, const Pen& pen) override {
    cairo_t* const cairo = state_.cairo.get();
    cairo_save(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, pen.dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_new_path(cairo);
    for (const Point corner : corners) cairo_line_to(cairo, corner.x, corner.y);
    state_.stroke(pen);
    cairo_restore(cairo);
  }

  void curve(Point from, Point pull, Point to, const Pen& pen) override {
    cairo_move_to(state_.cairo.get(), from.x, from.y);
    cairo_curve_to(state_.cairo.get(), (from.x + 2 * pull.x) / 3, (from.y + 2 * pull.y) / 3,
                   (to.x + 2 * pull.x) / 3, (to.y + 2 * pull.y) / 3, to.x, to.y);
    state_.stroke(pen);
  }

  void disc(Point centre, double radius, Colour colour) override {
    state_.circle(centre, radius);
    state_.use(colour);
    cairo_fill(state_.cairo.get());
  }

  void ring(Point centre, double radius, const Pen& pen) override {
    state_.circle(centre, radius);
    state_.stroke(pen);
  }

  void symbol(const std::string& text, Point centre, const Font& font) override {
    State::Symbol& symbol = state_.symbols[{text, font.size, font.bold, std::string(font.family)}];
    if (!symbol.layout) {
      PangoRectangle ink = {};
      const Layout figure = state_.lay_out("8", font);
      pango_layout_get_extents(figure.get(), &ink, nullptr);
      symbol.layout = state_.lay_out(text, font);
      const int drop =
          pango_layout_get_baseline(symbol.layout.get()) - pango_layout_get_baseline(figure.get());
      symbol.centre = {width_of(text, font) / 2,
                       pango_units_to_double(ink.y + ink.height / 2 + drop)};
    }
    state_.show(symbol.layout.get(), {centre.x - symbol.centre.x, centre.y - symbol.centre.y},
                font.colour);
  }

  void turned(Point pivot, double degrees, const std::function<void()>& draw) override {
    cairo_t* const cairo = state_.cairo.get();
    cairo_save(cairo);
    cairo_translate(cairo, pivot.x, pivot.y);
    cairo_rotate(cairo, degrees * std::numbers::pi / 180);
    cairo_translate(cairo, -pivot.x, -pivot.y);
    draw();
    cairo_restore(cairo);
  }

  void clipped(Box box, const std::function<void()>& draw) override {
    cairo_t* const cairo = state_.cairo.get();
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_clip(cairo);
    draw();
    cairo_restore(cairo);
  }

  void fill(const std::vector<Point>& corners, Colour colour) override {
    cairo_t* const cairo = state_.cairo.get();
    cairo_new_path(cairo);
    for (const Point corner : corners) cairo_line_to(cairo, corner.x, corner.y);
    state_.use(colour);
    cairo_fill(cairo);
  }

  void text(const std::string& text, Box box, const Font& font, Align align) override {
    const Layout layout = state_.lay_out(text, font);
    pango_layout_set_width(layout.get(), pango_units_from_double(box.width));
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    if (pango_layout_get_unknown_glyphs_count(layout.get()) != 0)
      warn("no installed font has all the characters of " + formats::quote(text));
    if (state_.medium == Medium::pdf && has_colour_glyphs(layout.get()))
      warn(formats::quote(text) +
           " has an emoji, which is a picture with transparency and under 300 dpi; printers refuse "
           "both");
    if (pango_layout_is_ellipsized(layout.get()) != 0)
      warn(formats::quote(text) + " is too long for its place, and was shortened");

    // Pango would align right-to-left text the other way round, and other scripts' baselines vary.
    PangoRectangle extent = {};
    pango_layout_get_extents(layout.get(), nullptr, &extent);
    const double slack = box.width - pango_units_to_double(extent.width);
    const double baseline = pango_units_to_double(pango_layout_get_baseline(layout.get()));
    state_.show(layout.get(),
                {box.x + slack * static_cast<int>(align) / 2 - pango_units_to_double(extent.x),
                 box.y + font.size * 1.05 - baseline},
                font.colour);
  }

  void picture(std::string_view bytes, Box box, Colour behind, Fit fit) override {
    check_resolution(draw_picture(state_.cairo.get(), surface_of(bytes, behind).get(), box, fit));
  }

  int qr_dots(const std::string& text) const override { return count_qr_dots(text); }

  void qr_code(const std::string& text, Box square) override {
    state_.use(kBlack);
    draw_qr_code(state_.cairo.get(), text, square);
  }

  void warn(const std::string& warning) override {
    std::vector<std::string>& warnings = state_.printed.warnings;
    if (!formats::has(warnings, warning)) warnings.push_back(warning);
  }

  Printed finish() override {
    if (state_.cairo) state_.close_file();
    check_resolution(state_.glyphs.fewest_dots_per_inch());
    return std::move(state_.printed);
  }

 private:
  void check_resolution(double dots_per_inch) {
    // A picture of the size that the template names may fall short by rounding.
    if (dots_per_inch < kFewestDotsPerInch - 0.5)
      warn(fmt::format("a picture has {:.0f} dpi at its printed size, and printers ask for {}",
                       std::floor(dots_per_inch), kFewestDotsPerInch));
  }

  State state_;
};

}  // namespace

Canvas* ninefold_new_canvas(Medium medium, Size paper, double dots_per_inch) {
  return new CairoCanvas(medium, paper, dots_per_inch);
}

}  // namespace ninefold::print
