#include "print/paper.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "formats/characters.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold::print {
namespace {

constexpr double kMillimetre = kInch / 25.4;

/// The inner margin that Amazon's print-on-demand service asks for.
double gutter_for(int page_count) {
  if (page_count <= 150) return 0.375 * kInch;
  if (page_count <= 300) return 0.5 * kInch;
  if (page_count <= 500) return 0.625 * kInch;
  return (page_count <= 700 ? 0.75 : 0.875) * kInch;
}

/// The most pages that Amazon's service binds. A trim takes the limit of the largest listed one
/// that it reaches.
int most_pages(Size trim, bool is_cream) {
  struct Limit {
    Size inches;
    int white;
    int cream;
  };
  constexpr auto kLimits = std::to_array<Limit>(
      {{{8.5, 8.5}, 590, 550}, {{8.27, 11.69}, 780, 730}, {{8.25, 6}, 800, 750}});
  // A4 is 8.268 in wide, and a trim in millimetres is rounded.
  constexpr double kSlack = 0.01;
  for (const auto& [inches, white, cream] : kLimits)
    if (trim.width / kInch >= inches.width - kSlack &&
        trim.height / kInch >= inches.height - kSlack)
      return is_cream ? cream : white;
  return is_cream ? 776 : 828;
}

/// In points; 0 if it is no unit.
double unit_named(std::string_view name) {
  const std::map<std::string_view, double> units = {
      {"", kInch}, {"in", kInch}, {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"pt", 1}};
  return units.contains(name) ? units.at(name) : 0;
}

double take_length(std::string_view& rest) {
  double length = 0;
  rest.remove_prefix(std::from_chars(rest.begin(), rest.end(), length).ptr - rest.begin());
  return length;
}

}  // namespace

Size parse_paper(std::string_view text) {
  const std::map<std::string_view, std::string_view> names = {
      {"a3", "297x420mm"}, {"a4", "210x297mm"},  {"a5", "148x210mm"}, {"a6", "105x148mm"},
      {"b5", "176x250mm"}, {"letter", "8.5x11"}, {"legal", "8.5x14"}};

  std::string name = formats::lower_case(text);
  std::erase(name, ' ');
  constexpr std::string_view kTimes = "×";
  if (const std::size_t at = name.find(kTimes); at != name.npos)
    name.replace(at, kTimes.size(), "x");
  if (names.contains(name)) name = names.at(name);

  std::vector<std::string_view> sides = formats::split(name, "x");
  const Size size = {take_length(sides.front()), take_length(sides.back())};
  if (sides.size() != 2 || unit_named(sides[1]) == 0 || !(sides[0].empty() || sides[0] == sides[1]))
    throw Error(formats::quote(text) +
                " is not a paper; write a3, a4, a5, a6, b5, letter, legal, or a size such as "
                "6x9in or 148x210mm");
  const Size paper = {size.width * unit_named(sides[1]), size.height * unit_named(sides[1])};
  for (const double side : {paper.width, paper.height})
    if (!(side >= 3 * kInch && side <= 100 * kInch))
      throw Error(
          "each side must be from 3 to 100 in (77 to 2540 mm); without a unit it is inches");
  return paper;
}

double parse_length(std::string_view text, int fewest_inches) {
  const bool has_number = !text.empty() && (formats::is_digit(text[0]) || text[0] == '.');
  const double number = take_length(text);
  const double unit = unit_named(formats::lower_case(formats::trim(text)));
  const double length = number * unit;
  if (has_number && unit != 0 && length >= fewest_inches * kInch && length <= 100 * kInch)
    return length;
  throw Error(fmt::format("write a length from {} to 100 in, such as 3in or 75mm", fewest_inches));
}

std::vector<std::string> broken_rules(Size trim, int page_count, bool is_cream) {
  const int most = most_pages(trim, is_cream);
  constexpr double kRounding = 0.005;
  std::vector<std::string> broken;
  if (page_count < kShortestBoundBook || page_count > most)
    broken.push_back(fmt::format(
        "the book has {} pages, and print on demand binds {} to {} of this trim on {} paper",
        page_count, kShortestBoundBook, most, is_cream ? "cream" : "white"));
  const double width = trim.width / kInch;
  const double height = trim.height / kInch;
  if (width < 4 - kRounding || width > 8.5 + kRounding || height < 6 - kRounding ||
      height > 11.69 + kRounding)
    broken.push_back(fmt::format(
        "the trim is {:.4g} by {:.4g} in, and print on demand takes 4 to 8.5 by 6 to 11.69", width,
        height));
  return broken;
}

Box inside_margins(Size paper, int page_number, int page_count) {
  const double shortest = std::min(paper.width, paper.height);
  const double outer = std::clamp(shortest / 14, 0.3 * kInch, 0.55 * kInch);
  // The gutter is the least that the binding swallows; a pencil needs room beyond it.
  const double inner = page_count == 1 ? outer : gutter_for(page_count) + outer - 0.2 * kInch;
  return {page_number % 2 == 1 ? inner : outer, outer, paper.width - inner - outer,
          paper.height - 2 * outer};
}

}  // namespace ninefold::print
