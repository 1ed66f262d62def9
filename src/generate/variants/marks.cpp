// Draws the lines, marks and clues of a recipe as a setter would. Lines and dots come first, as
// simple shapes with their mirror images, and stay if some grid keeps them all. The clues and signs
// that fit any grid are then read off the last one found.
#include <map>
#include <set>

#include "generate/variants/drawing.hpp"
#include "generate/variants/places.hpp"
#include "solve/rule_solver.hpp"
#include "symmetry/pattern.hpp"

namespace ninefold::generator {
namespace {

constexpr int kPercentOnLines = 56;
constexpr int kPercentAtDots = 76;
constexpr int kShortestLine = 3;
constexpr int kPlacesTriedPerCell = 20;
/// The searches that may fail for one kind of rule, and the dead ends of each.
constexpr int kMostMisfits = 40;
constexpr std::uint64_t kPatienceForALayout = 40;

/// The half turn, which a killer's cages have too, is as likely as all the others.
const PatternSymmetry& symmetry_for(const Recipe& recipe, Random& random) {
  constexpr std::array kChoices = {0, 0, 0, 0, 1, 2, 2, 4};
  return kPatternSymmetries[recipe.has(Rule::Kind::killer)
                                ? 0
                                : kChoices[random.below(std::ssize(kChoices))]];
}

class Marker {
 public:
  Marker(const Recipe& recipe, Puzzle& puzzle, Grid& solution, Random& random)
      : recipe_(recipe),
        puzzle_(puzzle),
        solution_(solution),
        random_(random),
        symmetry_(symmetry_for(recipe, random)),
        geometry_(recipe.frame().shape),
        size_(geometry_.size()) {
    using enum rules::Layout;
    std::set<std::string_view> drawn;
    for (const Rule& sample : samples({arrow, line, edge, cell, outside, cage}))
      drawn.insert(ingredient_of(sample.kind));
    is_alone_ = drawn.size() == 1;
  }

  void draw() {
    using enum rules::Layout;
    // Arrows have the least choice of room, so they come first.
    const std::vector<Rule> lines = samples({arrow, line});
    const int on_lines =
        size_ * size_ * kPercentOnLines / (recipe_.has(Rule::Kind::killer) ? 200 : 100);
    for (const Rule& sample : lines) add_lines(sample, on_lines / static_cast<int>(lines.size()));
    std::map<std::string_view, std::vector<Rule>> dots;
    for (const Rule& sample : samples({edge}))
      if (!rules::kind_of(sample).setting.stays_in_boxes)
        dots[ingredient_of(sample.kind)].push_back(sample);
    for (const auto& alike : dots) add_dots(alike.second);
    for (const Rule& sample : samples({edge, cell, outside}))
      if (!dots.contains(ingredient_of(sample.kind))) read_off(sample);
  }

 private:
  /// A rule without cells for each of the recipe's kinds with such a layout, and each value that it
  /// may have.
  std::vector<Rule> samples(std::initializer_list<rules::Layout> layouts) const {
    std::vector<Rule> found;
    for (const rules::Layout layout : layouts)
      for (const Rule::Kind kind : rules::all_kinds()) {
        if (rules::kind_of(kind).layout != layout || !recipe_.has(kind)) continue;
        const rules::Setting& setting = rules::kind_of(kind).setting;
        for (const int value : setting.values)
          found.push_back({kind, {}, setting.by_size == nullptr ? value : setting.by_size(size_)});
      }
    return found;
  }

  /// The place and its images, until it comes back to its own cells.
  std::vector<Place> orbit_of(const Place& place) const {
    std::vector<Place> orbit;
    for (Place next = place; orbit.empty() || rules::set_of(next) != rules::set_of(place);) {
      orbit.push_back(next);
      for (int& cell : next) cell = symmetry_.image(Cell(cell), geometry_).index;
    }
    return orbit;
  }

  bool has_room_for(const Rule& rule) const {
    return rules::fault_of(rule, puzzle_).empty() &&
           std::none_of(puzzle_.rules.begin(), puzzle_.rules.end(),
                        [&](const Rule& old) { return collide(old, rule, size_); });
  }

  /// Adds one of the samples at the place and at each image, or none. Returns their cells.
  int add_orbit(std::span<const Rule> alike, const Place& place, int& misfits) {
    const std::size_t before = puzzle_.rules.size();
    const std::vector<Place> orbit = orbit_of(place);
    for (const Place& image : orbit) {
      Rule rule = alike[random_.below(static_cast<int>(alike.size()))];
      rule.cells = image;
      if (has_room_for(rule)) puzzle_.rules.push_back(std::move(rule));
    }
    if (puzzle_.rules.size() == before + orbit.size()) {
      const Solutions found = RuleSolver(puzzle_).solve(
          puzzle_.givens, {}, {.limit = 1, .patience = kPatienceForALayout}, nullptr, &random_);
      if (found.count == 1) {
        solution_ = found.grids[0];
        return static_cast<int>(orbit.size() * place.size());
      }
      ++misfits;
    }
    puzzle_.rules.resize(before);
    return 0;
  }

  /// The long ones get the first choice of room.
  void add_lines(const Rule& sample, int cells) {
    const int longest =
        std::max(kShortestLine, std::min(rules::kind_of(sample).setting.longest, 2 * size_ / 3));
    const int tries = kPlacesTriedPerCell * size_ * size_;
    for (int i = 0, misfits = 0; i < tries && cells > 0 && misfits < kMostMisfits; ++i) {
      const int shortest =
          std::max(kShortestLine, longest - 1 - 4 * i * longest / tries - misfits / 8);
      const Place line =
          simple_line(shortest + random_.below(longest - shortest + 1), size_, random_);
      if (!line.empty()) cells -= add_orbit({&sample, 1}, line, misfits);
    }
  }

  void add_dots(std::span<const Rule> alike) {
    std::vector<rules::Pair> edges = rules::edge_pairs(size_);
    random_.shuffle(edges);
    int cells = size_ * size_ * kPercentAtDots / (is_alone_ ? 100 : 250);
    for (int misfits = 0; const auto& [first, second] : edges)
      if (cells > 0 && misfits < kMostMisfits) cells -= add_orbit(alike, {first, second}, misfits);
  }

  /// The same for a place and its images. A mixture has fewer of each kind.
  bool takes(const Rule& rule) {
    std::set<Place> images;
    for (Place& image : orbit_of(rule.cells)) {
      std::sort(image.begin(), image.end());
      images.insert(std::move(image));
    }
    const auto [choice, is_new] = choices_.try_emplace({ingredient_of(rule.kind), *images.begin()});
    if (is_new)
      choice->second = random_.below(is_alone_ ? 100 : 250) < rules::kind_of(rule).setting.percent;
    return choice->second;
  }

  void read_off(Rule rule) {
    const rules::Kind& kind = rules::kind_of(rule);
    for (const Place& place : places_for(kind.layout, puzzle_.shape, random_)) {
      rule.cells = place;
      if ((kind.setting.is_one_sided && place.front() > place.back()) ||
          (kind.setting.stays_in_boxes &&
           geometry_.box(Cell(place.front())) != geometry_.box(Cell(place.back()))))
        continue;
      if (kind.setting.clue != nullptr) rule.value = kind.setting.clue(digits_at(place, solution_));
      if (takes(rule) && has_room_for(rule) && Trial(rule, puzzle_).holds_in(solution_))
        puzzle_.rules.push_back(rule);
    }
  }

  const Recipe& recipe_;
  Puzzle& puzzle_;
  Grid& solution_;
  Random& random_;
  const PatternSymmetry& symmetry_;
  Geometry geometry_;
  int size_;
  bool is_alone_ = false;
  /// By ingredient, and by the least place of an orbit.
  std::map<std::pair<std::string_view, Place>, bool> choices_;
};

}  // namespace

void draw_marks(const Recipe& recipe, Puzzle& puzzle, Grid& solution, Random& random) {
  Marker(recipe, puzzle, solution, random).draw();
}

}  // namespace ninefold::generator
