#include "print/language/names.hpp"

#include <array>
#include <set>

#include "formats/characters.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "rules/kind.hpp"
#include "step/notation.hpp"

namespace ninefold::print {

Names::Names(const Puzzle& puzzle, const Language& language, std::span<const std::string> symbols)
    : puzzle_(puzzle),
      language_(language),
      symbols_(symbols),
      geometry_(puzzle.shape),
      parts_(puzzle.rules.empty() ? rules::Parts() : rules::compile(puzzle)) {}

std::string Names::digit(int value) const {
  return symbols_.empty() ? symbol_of(value, puzzle_) : symbols_[value - 1];
}

std::vector<std::string> Names::digits(std::uint64_t set) const {
  std::vector<std::string> names;
  for (; set != 0; set &= set - 1) names.push_back(digit(std::countr_zero(set) + 1));
  return names;
}

std::string Names::cell(int index) const {
  return rules::name_of(Cell(index), geometry_, language_);
}

std::vector<std::string> Names::cells(std::span<const int> indices) const {
  return texts_of(indices, [this](int index) { return cell(index); });
}

std::string Names::claim(Candidate candidate, bool holds) const {
  return cell(candidate.cell) + (holds ? "\u00a0=\u00a0" : "\u00a0≠\u00a0") +
         digit(candidate.value);
}

std::vector<std::string> Names::claims(const Deduction& deduction) const {
  std::vector<std::string> all =
      texts_of(deduction.place, [this](Candidate placed) { return claim(placed, true); });
  for (const Candidate removed : deduction.eliminate) all.push_back(claim(removed, false));
  return all;
}

const rules::Group* Names::further_house(Truth truth) const {
  const int house = house_of(truth, geometry_).index;
  return house < geometry_.house_count() ? nullptr : &parts_.groups[houses_in(parts_)[house]];
}

std::string Names::in_houses(std::span<const Truth> houses) const {
  std::array<std::set<int>, 3> numbers;
  std::vector<std::string> others;
  for (const Truth house : houses) {
    const rules::Group* const group = further_house(house);
    if (group == nullptr) {
      numbers[static_cast<int>(house.kind)].insert(house.index + 1);
      continue;
    }
    const bool is_diagonal = puzzle_.rules[group->rule].kind == Rule::Kind::diagonal;
    const std::string name = language_.say(
        is_diagonal ? N_("on the diagonal through {cell}") : N_("in the region of {cell}"),
        {{"cell", cell(group->cells[0])}});
    if (!formats::has(others, name)) others.push_back(name);
  }
  const auto listed = [&](const std::set<int>& set) {
    return language_.each_of(texts_of(set, [](int number) { return std::to_string(number); }));
  };
  const auto& [rows, columns, boxes] = numbers;
  std::vector<std::string> names;
  if (!rows.empty())
    names.push_back(language_.say_for(rows.size(), "in row {numbers}", "in rows {numbers}",
                                      {{"numbers", listed(rows)}}));
  if (!columns.empty())
    names.push_back(language_.say_for(columns.size(), "in column {numbers}", "in columns {numbers}",
                                      {{"numbers", listed(columns)}}));
  if (!boxes.empty())
    names.push_back(language_.say_for(boxes.size(), "in box {numbers}", "in boxes {numbers}",
                                      {{"numbers", listed(boxes)}}));
  names.insert(names.end(), others.begin(), others.end());
  return language_.each_of(names);
}

std::string Names::rule(int index) const {
  return rules::name_of(puzzle_.rules[index], geometry_, language_);
}

std::vector<int> Names::cells_of(Truth truth) const {
  if (truth.kind == Truth::Kind::cell) return {truth.index};
  if (const rules::Group* const group = further_house(truth)) return group->cells;
  std::vector<int> cells(geometry_.size());
  for (int place = 0; place < geometry_.size(); ++place)
    cells[place] = geometry_.cell_in(house_of(truth, geometry_), place).index;
  return cells;
}

}  // namespace ninefold::print
