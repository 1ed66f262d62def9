#include "step/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "grid/words.hpp"
#include "rules/kind.hpp"

namespace ninefold {
namespace {

std::map<Digit, std::vector<Cell>> cells_by_digit(std::span<const Candidate> candidates) {
  std::map<Digit, std::vector<Cell>> cells;
  for (const Candidate candidate : candidates)
    cells[digit_of(candidate)].push_back(cell_of(candidate));
  return cells;
}

}  // namespace

Wording::Wording(const Puzzle& puzzle)
    : geometry_(puzzle.shape), alphabet_(puzzle.alphabet), rules_(puzzle.rules) {
  if (rules_.empty()) return;
  const rules::Parts parts = rules::compile(puzzle);
  for (const int house : rules::houses_in(parts))
    if (house >= geometry_.house_count())
      further_houses_.push_back(rules::name_of(parts.groups[house], puzzle));
}

std::string Wording::name(House house) const {
  const int further = house.index - geometry_.house_count();
  return further >= 0 && further < std::ssize(further_houses_) ? further_houses_[further]
                                                               : geometry_.name(house);
}

std::string_view Wording::noun(House house) const {
  constexpr std::array kNouns = {"row", "column", "box"};
  if (house.index < geometry_.house_count()) return kNouns[static_cast<int>(geometry_.type(house))];
  return name(house).ends_with("diagonal") ? "diagonal" : "region";
}

std::string Wording::rule(int index) const {
  return index >= 0 && index < std::ssize(rules_) ? rules::name_of(rules_[index], geometry_)
                                                  : fmt::format("rule {}", index);
}

std::string Wording::name(Digit digit) const {
  return alphabet_.empty() ? std::to_string(value_of(digit))
                           : std::string(1, alphabet_[digit.index]);
}

std::string Wording::name(Candidate candidate) const {
  return name(digit_of(candidate)) + " in " + name(cell_of(candidate));
}

std::string Wording::name(Truth truth) const {
  if (truth.kind == Truth::Kind::cell) return name(Cell(truth.index));
  return name(digit_of(truth.value)) + " in " + name(house_of(truth, geometry_));
}

std::string Wording::houses(std::span<const House> sorted) const {
  constexpr std::array kPlurals = {"rows ", "columns ", "boxes "};
  std::vector<std::string> kinds;
  while (!sorted.empty()) {
    const HouseType type = geometry_.type(sorted[0]);
    const auto is_alike = [&](House house) {
      return geometry_.type(house) == type && house.index < geometry_.house_count();
    };
    const std::size_t count =
        std::max<std::size_t>(1, std::count_if(sorted.begin(), sorted.end(), is_alike));
    const auto number = [&](House house) { return std::to_string(geometry_.number(house) + 1); };
    kinds.push_back(count == 1 ? name(sorted[0])
                               : kPlurals[static_cast<int>(type)] +
                                     listing_of(sorted.first(count), number));
    sorted = sorted.subspan(count);
  }
  return listing(kinds);
}

std::string Wording::houses_of(const Citation& cites) const {
  std::vector<House> added;
  added.reserve(cites.houses.size());
  for (const Truth house : cites.houses) added.push_back(house_of(house, geometry_));
  return houses(added);
}

std::string Wording::candidates(std::vector<Candidate> list, std::string_view link,
                                std::string_view last) const {
  std::sort(list.begin(), list.end());
  // Digits with the same cells share a clause.
  std::vector<std::pair<std::vector<Cell>, std::vector<Digit>>> groups;
  for (const auto& entry : cells_by_digit(list)) {
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& g) { return g.first == entry.second; });
    if (same == groups.end()) {
      groups.push_back({entry.second, {entry.first}});
    } else {
      same->second.push_back(entry.first);
    }
  }
  const auto named = [this](auto item) { return name(item); };
  std::vector<std::string> parts;
  parts.reserve(groups.size());
  for (const auto& [cells, digits] : groups)
    parts.push_back(fmt::format("{} {} {}", listing_of(digits, named, last), link,
                                listing_of(cells, named, last)));
  return clauses(parts, last);
}

std::string Wording::one_of(std::span<const Candidate> group) const {
  const auto named = [this](auto item) { return name(item); };
  const auto in_first_cell = [&](Candidate other) { return other.cell == group[0].cell; };
  if (std::all_of(group.begin(), group.end(), in_first_cell))
    return name(cell_of(group[0])) + " is " +
           listing_of(group, [&](Candidate one) { return name(digit_of(one)); }, "or");
  std::vector<std::string> parts;
  for (auto& [digit, cells] : cells_by_digit(group)) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    parts.push_back(cells.size() == 1 ? name(cells[0]) + " is " + name(digit)
                                      : name(digit) + " is in " + listing_of(cells, named, "or"));
  }
  return clauses(parts, "or");
}

std::string Wording::none_of(std::span<const Candidate> group) const {
  if (group.size() == 1) return name(cell_of(group[0])) + " is not " + name(digit_of(group[0]));
  const auto named = [this](auto item) { return name(item); };
  std::vector<std::string> parts;
  for (const auto& [digit, cells] : cells_by_digit(group))
    parts.push_back(name(digit) + " is not in " + listing_of(cells, named, "or"));
  return clauses(parts, "and");
}

std::string Wording::conclusion(const Deduction& deduction) const {
  std::string text = listing_of(deduction.place, [&](Candidate placed) {
    return name(cell_of(placed)) + " is " + name(digit_of(placed));
  });
  if (deduction.eliminate.empty()) return text;
  return text + (text.empty() ? "remove " : "; remove ") + candidates(deduction.eliminate, "from");
}

std::string Wording::whereabouts(const Step& step) const {
  if (step.palette)
    return "for cells that must be equal to those of " + name(house_of(*step.palette, geometry_));
  if (!step.cites.other_houses.empty())
    return fmt::format("at {} against {}", houses_of(step.cites),
                       houses_of({.houses = step.cites.other_houses}));
  if (!step.cites.houses.empty()) return "at the total of " + houses_of(step.cites);
  DigitSet digits;
  std::vector<House> in_houses;
  std::vector<Cell> cells;
  for (const Truth truth : step.truths) {
    if (truth.kind == Truth::Kind::cell) {
      cells.emplace_back(truth.index);
    } else {
      digits.add(digit_of(truth.value));
      in_houses.push_back(house_of(truth, geometry_));
    }
  }
  for (const Refutation& refutation : step.proof) cells.push_back(cell_of(refutation.assume));
  std::sort(cells.begin(), cells.end());
  std::sort(in_houses.begin(), in_houses.end());
  in_houses.erase(std::unique(in_houses.begin(), in_houses.end()), in_houses.end());

  const auto named = [this](auto item) { return name(item); };
  std::vector<std::string> parts;
  if (!cells.empty()) parts.push_back("at " + listing_of(cells, named));
  if (!digits.empty())
    parts.push_back(fmt::format("at {} in {}", listing_of(digits, named), houses(in_houses)));
  if (parts.empty()) return "at the whole grid";
  return clauses(parts, "and") + (step.cites.rules.size() == 1 && in_houses.empty()
                                      ? ", with " + rule(step.cites.rules[0]) + " in mind"
                                      : "");
}

std::string Wording::eureka(std::vector<Cell> cells) const {
  std::sort(cells.begin(), cells.end());
  std::map<int, std::vector<int>> columns_by_row;
  for (const Cell cell : cells)
    columns_by_row[geometry_.row(cell) + 1].push_back(geometry_.column(cell) + 1);
  std::vector<std::pair<std::vector<int>, std::vector<int>>> rectangles;  // rows, columns
  for (const auto& entry : columns_by_row) {
    if (rectangles.empty() || rectangles.back().second != entry.second)
      rectangles.emplace_back().second = entry.second;
    rectangles.back().first.push_back(entry.first);
  }
  const char* const gap = geometry_.size() > 9 ? "." : "";
  std::string text;
  for (const auto& [rows, columns] : rectangles)
    text += fmt::format("{}r{}c{}", text.empty() ? "" : ",", fmt::join(rows, gap),
                        fmt::join(columns, gap));
  return text;
}

std::string Wording::eureka(DigitSet digits) const {
  std::string text;
  for (const Digit digit : digits)
    text += (alphabet_.empty() && !text.empty() ? "." : "") + name(digit);
  return text;
}

std::string Wording::eureka(std::span<const Candidate> group) const {
  if (group.size() == 1) return "(" + name(digit_of(group[0])) + ")" + name(cell_of(group[0]));
  std::string text;
  for (const auto& [digit, cells] : cells_by_digit(group))
    text += fmt::format("{}({}){}", text.empty() ? "" : "|", name(digit), eureka(cells));
  return text;
}

std::string Wording::eureka(const Deduction& deduction) const {
  std::vector<std::string> parts;
  parts.reserve(deduction.place.size());
  for (const Candidate placed : deduction.place)
    parts.push_back(name(cell_of(placed)) + "=" + name(digit_of(placed)));
  for (const auto& [digit, cells] : cells_by_digit(deduction.eliminate))
    parts.push_back(eureka(cells) + "<>" + name(digit));
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace ninefold
