#include "print/paper.hpp"

#include <algorithm>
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

}  // namespace

Size parse_paper(std::string_view text) {
  const std::map<std::string_view, std::string_view> names = {
      {"a3", "297x420mm"}, {"a4", "210x297mm"},  {"a5", "148x210mm"}, {"a6", "105x148mm"},
      {"b5", "176x250mm"}, {"letter", "8.5x11"}, {"legal", "8.5x14"}};
  const std::map<std::string_view, double> units = {
      {"", kInch}, {"in", kInch}, {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"pt", 1}};

  std::string name = formats::lower_case(text);
  std::erase(name, ' ');
  constexpr std::string_view kTimes = "×";
  if (const std::size_t at = name.find(kTimes); at != name.npos)
    name.replace(at, kTimes.size(), "x");
  if (names.contains(name)) name = names.at(name);

  const auto take_length = [](std::string_view& rest) {
    double length = 0;
    rest.remove_prefix(std::from_chars(rest.begin(), rest.end(), length).ptr - rest.begin());
    return length;
  };
  std::vector<std::string_view> sides = formats::split(name, "x");
  const Size size = {take_length(sides.front()), take_length(sides.back())};
  if (sides.size() != 2 || !units.contains(sides[1]) || !(sides[0].empty() || sides[0] == sides[1]))
    throw Error(formats::quote(text) +
                " is not a paper; write a3, a4, a5, a6, b5, letter, legal, or a size such as "
                "6x9in or 148x210mm");
  const Size paper = {size.width * units.at(sides[1]), size.height * units.at(sides[1])};
  for (const double side : {paper.width, paper.height})
    if (!(side >= 3 * kInch && side <= 100 * kInch))
      throw Error(
          "each side must be from 3 to 100 in (77 to 2540 mm); without a unit it is inches");
  return paper;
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
