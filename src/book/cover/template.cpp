// The cover's sheet with its guides and measures, to put under an author's own artwork.
#include <fmt/core.h>

#include <cmath>

#include "book/cover/sheet.hpp"
#include "print/binding.hpp"

namespace ninefold::book {

print::Printed draw_cover_template(const Plan& plan, int page_count) {
  using print::Box;
  constexpr print::Colour kUnsafe = 0xfbd9d5;
  constexpr print::Colour kBarcodeShade = 0xfff0a8;
  constexpr print::Pen kFold = {.colour = 0x1a56a8, .dashed = true};
  const Language& language = *plan.language;
  const CoverSheet sheet(plan, page_count);
  const auto canvas = open_pdf(plan, {sheet.whole.width, sheet.whole.height});
  const auto measure = [&](double width, double height) {
    constexpr double kMillimetres = 25.4;
    const double across = width / print::kInch;
    const double down = height / print::kInch;
    return fmt::format("{:.3f}″ × {:.3f}″ = {:.1f} × {:.1f} mm", across, down,
                       across * kMillimetres, down * kMillimetres);
  };
  const auto pixels = [](Box box) {
    const auto dots = [](double length) {
      return std::ceil(length / print::kInch * print::kFewestDotsPerInch - 1e-6);
    };
    return fmt::format("{:.0f} × {:.0f}", dots(box.width), dots(box.height));
  };
  const auto write = [&](Box page, const std::string& heading,
                         std::initializer_list<std::string> lines) {
    Box box = draw_paragraph(*canvas, heading, {20, true}, part_of(page, 0.12, 0.1, 0.76, 0.8),
                             print::Align::left);
    for (const std::string& line : lines)
      box = draw_paragraph(*canvas, line, {9.5}, box, print::Align::left);
  };

  canvas->begin_page();
  canvas->fill(sheet.whole, kUnsafe);
  for (const Box page : {sheet.back, sheet.front})
    canvas->fill(inset(page, kSafeMargin), print::kWhite);
  if (page_count >= kFewestPagesForSpineText)
    canvas->fill({sheet.spine.x + kSpineMargin, kBleed + kSafeMargin,
                  sheet.spine.width - 2 * kSpineMargin, sheet.spine.height - 2 * kSafeMargin},
                 print::kWhite);
  canvas->fill(sheet.barcode(), kBarcodeShade);
  canvas->text(language.say("Barcode"), part_of(sheet.barcode(), 0, 0.4, 1, 0.2), {10},
               print::Align::centre);
  canvas->outline(inset(sheet.whole, kBleed), {});
  for (const double x : {sheet.spine.x, sheet.spine.right()})
    canvas->line({x, 0}, {x, sheet.whole.height}, kFold);
  write(
      sheet.back, language.say("Back"),
      {language.say(
          "The sheet is cut along the solid line, and folded along the dashed ones. Let your "
          "background "
          "run to the edge of the sheet, and keep type within the white areas. Hide this template "
          "before you export your cover.")});
  write(
      sheet.front, language.say("Front"),
      {language.say("Whole sheet: {size}",
                    {{"size", measure(sheet.whole.width, sheet.whole.height)}}),
       language.say("Trimmed page: {size}",
                    {{"size", measure(sheet.front.width, sheet.front.height)}}),
       language.say("Spine, for {pages} pages: {size}",
                    {{"pages", std::to_string(page_count)},
                     {"size", measure(sheet.spine.width, sheet.spine.height)}}),
       language.say("At 300 dpi, a picture needs {wrap} pixels for the whole sheet, or {front} for "
                    "the front.",
                    {{"wrap", pixels(sheet.whole)}, {"front", pixels(sheet.front_with_bleed())}})});
  canvas->end_page();
  return canvas->finish();
}

}  // namespace ninefold::book
