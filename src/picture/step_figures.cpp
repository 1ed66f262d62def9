#include "picture/step_figures.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "rules/candidates.hpp"

namespace ninefold::picture {
namespace {

template <class Visit>
void for_each_badge(const Step& step, Visit visit) {
  const Highlights& shown = step.highlights;
  for (const auto& [role, candidates] : {std::pair{Role::supposed, &shown.supposed},
                                         {Role::off, &shown.off},
                                         {Role::on, &shown.on},
                                         {Role::extra, &shown.extras},
                                         {Role::placed, &step.place},
                                         {Role::removed, &step.eliminate}})
    for (const Candidate candidate : *candidates) visit(candidate, role);
}

void add_badge(Figures& figures, Role role, Point at, double radius) {
  if (role == Role::extra || role == Role::supposed) {
    figures.push_back({role, Form::square, {at}, radius * (role == Role::extra ? 0.95 : 1.1)});
  } else {
    figures.push_back({role, Form::disc, {at}, radius * (role == Role::placed ? 1.1 : 1)});
  }
  if (role == Role::removed)
    figures.push_back(
        {role, Form::line, {{at.x - radius, at.y + radius}, {at.x + radius, at.y - radius}}});
}

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Point towards(Point from, Point to, double length) {
  const double share = length / distance(from, to);
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Between the nearest members of its ends. It bends towards the centre of the grid, so as to miss
/// the candidates in line.
void add_link(Figures& figures, const Link& link, const GridLayout& grid) {
  const Point centre = grid.square().centre();
  Point from;
  Point to;
  double length = INFINITY;
  for (const Candidate a : link.from)
    for (const Candidate b : link.to)
      if (a != b && distance(grid.centre_of(a), grid.centre_of(b)) < length) {
        from = grid.centre_of(a);
        to = grid.centre_of(b);
        length = distance(from, to);
      }
  const double radius = grid.candidate_radius();
  if (std::isinf(length) || length < 2.5 * radius) return;
  const Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
  const Point aside = {to.y - from.y, from.x - to.x};
  const bool is_inwards = aside.x * (centre.x - middle.x) + aside.y * (centre.y - middle.y) >= 0;
  const double bend = std::min(0.2, 4 * radius / length) * (is_inwards ? 1 : -1);
  const Point pull = {middle.x + aside.x * bend, middle.y + aside.y * bend};
  figures.push_back({link.strong ? Role::strong : Role::weak,
                     Form::curve,
                     {towards(from, pull, radius), pull, towards(to, pull, radius)}});
}

}  // namespace

std::map<Candidate, Role> roles_in(const Step& step) {
  std::map<Candidate, Role> roles;
  for_each_badge(step, [&](Candidate candidate, Role role) { roles[candidate] = role; });
  return roles;
}

std::vector<bool> cells_in_play(const Step& step, int cell_count) {
  // A supposition leans on cells that its picture does not mark.
  std::vector<bool> in_play(cell_count, step.cites.rules.empty() || !step.proof.empty());
  for (const int cell : step.highlights.cells) in_play[cell] = true;
  for (const auto& entry : roles_in(step)) in_play[entry.first.cell] = true;
  return in_play;
}

Figures step_figures(const Step& step, const GridLayout& grid) {
  const Highlights& shown = step.highlights;
  Figures figures = grid.lines();
  for (const int cell : shown.cells)
    figures.push_back({Role::pattern, Form::square, {grid.centre_of(cell)}, grid.cell_side() / 2});
  for (const Candidate blocker : shown.blockers)
    figures.push_back(
        {Role::blocker, Form::disc, {grid.centre_of(blocker.cell)}, grid.cell_side() * 0.42});
  for (const std::vector<int>& loop : shown.loops)
    for (std::size_t i = 0; i < loop.size(); ++i)
      figures.push_back({Role::loop,
                         Form::line,
                         {grid.centre_of(loop[i]), grid.centre_of(loop[(i + 1) % loop.size()])}});
  for (const Link& link : shown.links) add_link(figures, link, grid);
  for_each_badge(step, [&](Candidate candidate, Role role) {
    add_badge(figures, role, grid.centre_of(candidate), grid.candidate_radius());
  });
  sort_for_painting(figures);
  return figures;
}

Figures step_on_position(const Step& step, const Position& before, const GridLayout& grid,
                         double ruler_size) {
  const Grid filled = filled_cells(before);
  CandidateGrid candidates = current_candidates(before);
  const std::vector<bool> in_play = cells_in_play(step, before.puzzle.shape.cell_count());
  for (std::size_t cell = 0; cell < in_play.size(); ++cell)
    if (!in_play[cell]) candidates[cell] = 0;
  Figures all = step_figures(step, grid);
  for (const Figures& layer :
       {grid.digits(filled), grid.candidates(filled, candidates), grid.rulers(ruler_size)})
    all.insert(all.end(), layer.begin(), layer.end());
  return all;
}

std::vector<KeyEntry> key_of(const Step& step) {
  const Highlights& shown = step.highlights;
  std::set<Role> seen;
  for (const auto& entry : roles_in(step)) seen.insert(entry.second);
  if (!shown.supposed.empty()) seen.insert(Role::supposed);
  if (!shown.blockers.empty()) seen.insert(Role::blocker);
  for (const Link& link : shown.links) seen.insert(link.strong ? Role::strong : Role::weak);
  std::vector<KeyEntry> key = {
      {Role::blocker, "in the way"},      {Role::supposed, "supposition"},
      {Role::on, shown.legend.on},        {Role::off, shown.legend.off},
      {Role::extra, shown.legend.extras}, {Role::strong, "one or the other", 4},
      {Role::weak, "not both", 4},        {Role::placed, "placed"},
      {Role::removed, "removed"}};
  std::erase_if(key, [&](const KeyEntry& entry) { return !seen.contains(entry.role); });
  return key;
}

Figures sign_of(const KeyEntry& entry, Point centre, double radius) {
  const double half = entry.width * radius / 2;
  if (entry.role == Role::strong || entry.role == Role::weak)
    return {{entry.role, Form::line, {{centre.x - half, centre.y}, {centre.x + half, centre.y}}}};
  Figures figures;
  add_badge(figures, entry.role, centre, radius);
  return figures;
}

}  // namespace ninefold::picture
