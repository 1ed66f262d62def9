#include "commands/text/step_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "picture/step_figures.hpp"
#include "rules/kind.hpp"
#include "step/folding.hpp"
#include "step/wording.hpp"

namespace ninefold::commands {
namespace {

bool is_single(const Step& step) {
  return step.place.size() == 1 && step.truths.size() == 1 && step.eliminate.empty();
}

/// Colour is not the only sign: what goes is also marked with `-`, and what is placed with `=`.
Stroke stroke_of(picture::Role role, const std::string& symbol) {
  switch (role) {
    case picture::Role::removed:
      return {"-" + symbol, Ink::red};
    case picture::Role::placed:
      return {"=" + symbol, Ink::green};
    case picture::Role::supposed:
      return {"?" + symbol, Ink::cyan};
    case picture::Role::blocker:
      return {"(" + symbol + ")", Ink::cyan};
    case picture::Role::extra:
      return {symbol, Ink::magenta};
    case picture::Role::on:
      return {symbol, Ink::green};
    case picture::Role::off:
      return {symbol, Ink::yellow};
    default:
      return {symbol, Ink::dim};
  }
}

/// Empty for a step without highlights. Lines are not drawn here, so their signs are left out.
std::string key_line(const Step& step, const Terminal& terminal) {
  std::string line = step.highlights.cells.empty() ? "" : "* involved";
  for (const picture::KeyEntry& entry : picture::key_of(step)) {
    if (entry.role == picture::Role::strong || entry.role == picture::Role::weak) continue;
    const Stroke sign = stroke_of(entry.role, "n");
    // Without colour, some roles have no sign.
    if (const std::string painted = terminal.paint(sign); painted != "n")
      line += (line.empty() ? "" : "   ") + painted + " " + entry.label;
  }
  return line.empty() ? line : line + '\n';
}

/// The cages and lines that a step speaks of: a letter in each of their cells, with its place on a
/// line, and a key.
struct RuleMarks {
  std::map<int, std::string> by_cell;
  std::string key;
};

RuleMarks marks_of_rules(const Puzzle& puzzle, const Step& step) {
  RuleMarks marks;
  std::size_t count = 0;
  for (const int index : step.cites.rules) {
    const Rule& rule = puzzle.rules[index];
    using enum rules::Layout;
    const rules::Layout layout = rules::kind_of(rule).layout;
    if (rule.cells.empty() || layout == ban || layout == region) continue;
    const std::string letter = rules::letter_at(count++);
    const bool is_ordered = layout == line || layout == loop || layout == arrow;
    for (int place = 0; const int cell : rule.cells)
      marks.by_cell[cell] += is_ordered ? letter + std::to_string(++place) : letter;
    marks.key += fmt::format("{}: {}\n", letter, rules::name_of(rule, Geometry(puzzle.shape)));
  }
  return marks;
}

std::string draw_candidates(const Position& position, const Step& step, const Terminal& terminal) {
  const Puzzle& puzzle = position.puzzle;
  const Grid filled = filled_cells(position);
  const std::map<Candidate, picture::Role> roles = picture::roles_in(step);
  const auto stroke_for = [&](Candidate candidate) {
    const auto found = roles.find(candidate);
    return stroke_of(found == roles.end() ? picture::Role::candidate : found->second,
                     symbol_of(candidate.value, puzzle));
  };
  std::vector<std::vector<Stroke>> cells(filled.size());
  const std::vector<bool> in_play = picture::cells_in_play(step, puzzle.shape.cell_count());
  const RuleMarks marks = marks_of_rules(puzzle, step);
  for (const auto& [cell, letters] : marks.by_cell)
    cells[cell].push_back({letters + ":", Ink::cyan});
  for (int cell = 0; cell < static_cast<int>(cells.size()); ++cell) {
    if (filled[cell] != 0) {
      const std::vector<Candidate>& blockers = step.highlights.blockers;
      const std::string symbol = symbol_of(filled[cell], puzzle);
      cells[cell].push_back(
          std::count(blockers.begin(), blockers.end(), Candidate{cell, filled[cell]}) > 0
              ? stroke_of(picture::Role::blocker, symbol)
              : Stroke{symbol, puzzle.givens[cell] != 0 ? Ink::bold : Ink::blue});
      continue;
    }
    if (!in_play[cell]) continue;
    const std::vector<int>& pattern = step.highlights.cells;
    if (std::find(pattern.begin(), pattern.end(), cell) != pattern.end())
      cells[cell].push_back({"*"});
    for (int value = 1; value <= puzzle.shape.size(); ++value) {
      if ((position.marks[cell] >> (value - 1) & 1) == 0) continue;
      if (puzzle.alphabet.empty() && position.marks[cell] % (std::uint64_t{1} << (value - 1)) != 0)
        cells[cell].push_back({",", Ink::dim});
      cells[cell].push_back(stroke_for({cell, value}));
    }
  }
  return terminal.draw(puzzle, cells) + key_line(step, terminal) + marks.key;
}

std::string numbered(const Terminal& terminal, const std::string& number, std::string_view text) {
  std::string line = number + ". ";
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1))
    line.append(text.substr(0, end + 1)).append(number.size() + 2, ' ');
  return terminal.wrap(line.append(text)) + '\n';
}

std::string words_of(const Step& step, const Puzzle& puzzle, StepStyle style) {
  const std::string whole = describe(step, puzzle, style.grade);
  const std::string shown = style.folds ? folded(whole) : whole;
  return shown == whole ? whole : shown + "\n--unfold shows what [...] stands for.";
}

}  // namespace

std::vector<std::string> path_pages(const Explanation& explanation, StepStyle style,
                                    const Terminal& terminal) {
  const std::vector<Step>& steps = explanation.steps;
  const Puzzle& puzzle = explanation.start.puzzle;
  std::vector<std::string> pages;
  Position position = explanation.start;
  for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
    end = first + 1;
    if (!terminal.is_present()) {
      pages.push_back(
          numbered(terminal, std::to_string(end), words_of(steps[first], puzzle, style)));
      continue;
    }
    while (end < steps.size() && is_single(steps[first]) && is_single(steps[end])) ++end;
    if (is_single(steps[first]) && end > first + 1) {
      const auto placement = [&](const Step& step) { return Wording(puzzle).eureka(step); };
      pages.push_back(numbered(
          terminal, fmt::format("{}-{}", first + 1, end),
          "Singles: " + listing_of(std::span(steps).subspan(first, end - first), placement) + "."));
    } else {
      pages.push_back(
          (is_single(steps[first]) ? ""
                                   : "\n" + draw_candidates(position, steps[first], terminal)) +
          numbered(terminal, std::to_string(end), words_of(steps[first], puzzle, style)));
    }
    for (std::size_t i = first; i < end; ++i) position = apply(position, steps[i]);
  }
  if (terminal.is_present() && !pages.empty())
    pages.back() += "\n" + terminal.draw(puzzle, filled_cells(position));
  return pages;
}

std::string hint_text(const Explanation& explanation, StepStyle style, const Terminal& terminal) {
  const std::vector<Step>& steps = explanation.steps;
  std::string text;
  if (terminal.is_present() && !steps.empty())
    text = draw_candidates(explanation.start,
                           style.grade == 3 && steps.size() == 1 ? steps[0] : Step(), terminal);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::string words = words_of(steps[i], explanation.start.puzzle, style);
    text += steps.size() == 1 ? terminal.wrap(words) + '\n'
                              : numbered(terminal, std::to_string(i + 1), words);
  }
  return text;
}

std::string way_text(const Explanation& explanation, StepStyle style, const Terminal& terminal) {
  const std::vector<Step>& steps = explanation.steps;
  if (steps.size() < 2 || style.grade < 3) return hint_text(explanation, style, terminal);
  std::string text;
  Position position = explanation.start;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (terminal.is_present())
      text += (i == 0 ? "" : "\n") + draw_candidates(position, steps[i], terminal);
    text += numbered(terminal, std::to_string(i + 1), words_of(steps[i], position.puzzle, style));
    position = apply(position, steps[i]);
  }
  return text;
}

std::string mistakes_text(const Explanation& explanation, const Terminal& terminal) {
  const Puzzle& puzzle = explanation.start.puzzle;
  const Grid filled = filled_cells(explanation.start);
  std::string text;
  std::vector<int> cells;
  std::vector<std::string> joint;
  for (const Mistake& mistake : explanation.mistakes) {
    const std::string cell = Geometry(puzzle.shape).name(Cell(mistake.cell));
    const std::string entry =
        mistake.struck ? ""
                       : fmt::format("the {} in {}", symbol_of(filled[mistake.cell], puzzle), cell);
    cells.push_back(mistake.cell);
    if (mistake.struck && explanation.start.marks[mistake.cell] == 0) {
      text += fmt::format("Mistake: {} has no candidate left.\n", cell);
    } else if (explanation.mistakes_are_joint) {
      joint.push_back(mistake.struck ? "the candidates of " + cell : entry);
    } else if (mistake.struck) {
      text += fmt::format("Mistake: the right candidate has been struck from {}.\n", cell);
    } else {
      text += fmt::format("Mistake: {} is wrong.\n", entry);
    }
  }
  for (const Candidate suspect : explanation.suspects) cells.push_back(suspect.cell);
  if (!joint.empty())
    text += fmt::format("Mistake: no solution has {}.\n", listing(joint, "together with"));
  return terminal.is_present() && !cells.empty() ? terminal.draw(puzzle, filled, cells) + text
                                                 : text;
}

}  // namespace ninefold::commands
