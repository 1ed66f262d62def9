// The drawings of f-puzzles, which lie on the centres of cells, and the colours of its cells.
#include <set>

#include "formats/characters.hpp"
#include "formats/drawings/drawings.hpp"
#include "grid/words.hpp"

namespace ninefold::formats {
namespace {

using rules::Pair;

class FpuzzlesDrawings {
 public:
  FpuzzlesDrawings(const Json& object, Record& record)
      : object_(object), record_(record), size_(record.position.puzzle.shape.size()) {
    for (const Rule& rule : record.position.puzzle.rules) note_places_of(rule);
  }

  void read() {
    read_colours();
    std::vector<std::string> unexplained;
    for (const std::string_view key : words("line rectangle circle cage text")) {
      int drawn = 0;
      within("`" + std::string(key) + "`", [&] {
        for (const Json& item : items_of(member(object_, key), key))
          drawn += read_item(key, item) ? 1 : 0;
      });
      if (drawn > 0) unexplained.push_back(counted(drawn, key));
    }
    if (const int bulbs = read_bulbs_without_arrows(); bulbs > 0)
      unexplained.push_back(counted(bulbs, "bulb") + " without an arrow");
    if (!unexplained.empty()) record_.unread.push_back(unread_drawings(listing(unexplained)));
    for (const char* const key : {"fogofwar", "foglight"})
      if (is_set(member(object_, key)))
        light(record_, cells_named(object_[key], size_), key == std::string_view("fogofwar"));
    read_fog_triggers(member(object_, "triggereffect"), record_);
  }

 private:
  Pair place_of(int cell) const { return {cell / size_, cell % size_}; }

  /// Notes where a user script would draw the rule.
  void note_places_of(const Rule& rule) {
    const rules::Kind& kind = rules::kind_of(rule);
    for (const int cell : rule.cells) ruled_.insert(place_of(cell));
    if (kind.layout == rules::Layout::shapes) cloned_.insert(rule.cells.begin(), rule.cells.end());
    if (kind.spellings.fpuzzles.empty() ||
        drawn_as({rule.kind, kind.spellings.fpuzzles[0]}).empty())
      return;
    if (kind.layout == rules::Layout::outside) {
      const auto [down, right] = rules::direction_of(rule.cells, size_);
      ruled_.emplace(rule.cells[0] / size_ - down, rule.cells[0] % size_ - right);
    }
    if (kind.layout != rules::Layout::line) return;
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      steps_.insert(std::minmax(place_of(rule.cells[i - 1]), place_of(rule.cells[i])));
    if (kind.look.mark != rules::Mark::none) ends_.insert(place_of(rule.cells.front()));
    if (kind.look.last != rules::Mark::none) ends_.insert(place_of(rule.cells.back()));
  }

  /// Setters use these as circles and capsules. Each is drawn as a broad line with a rim.
  int read_bulbs_without_arrows() {
    return count(items_of(member(object_, "arrow"), "arrow"), [&](const Json& item) {
      std::vector<Pair> places = places_in(member(item, "cells"));
      if (is_set(member(item, "lines")) || places.empty() || all_in(places, ruled_)) return false;
      if (places.size() == 1) places.push_back(places[0]);
      for (Drawing line : {Drawing{.stroke = 0xa0a0a0ff, .thickness = 0.8},
                           Drawing{.stroke = 0xffffffff, .thickness = 0.72}}) {
        for (const Pair& place : places) line.points.push_back(point_of(place));
        add_drawing(record_, std::move(line));
      }
      return true;
    });
  }

  /// f-puzzles itself colours clones.
  void read_colours() {
    const std::vector<const Json*> cells = cells_of(member(object_, "grid"), "grid");
    for (int cell = 0; cell < std::ssize(cells); ++cell)
      if (!cloned_.contains(cell)) {
        const Drawing::Colour colour = colour_of(member(*cells[cell], "c"));
        if (colour != 0xffffffff) add_cell_colour(record_, cell, colour);
      }
  }

  static std::vector<Pair> places_in(const Json& names) {
    std::vector<Pair> places;
    for (const Json& name : items_of(names, "cells"))
      places.push_back(place_named(text_of(name, "cells")));
    return places;
  }
  static Drawing::Point point_of(Pair place) { return {place.second + 0.5, place.first + 0.5}; }
  static bool all_in(std::span<const Pair> places, const std::set<Pair>& set) {
    return all(places, [&](Pair place) { return set.contains(place); });
  }
  static bool is_by_a_script(const Json& item) {
    return any(words("fromConstraint isNewConstraint isLLConstraint"),
               [&](std::string_view key) { return is_set(member(item, key)); });
  }

  /// Returns whether the item is more than a picture of rules that were read.
  bool read_item(std::string_view key, const Json& item) {
    if (key == "line")
      return count(items_of(member(item, "lines"), "lines"),
                   [&](const Json& line) { return read_line(places_in(line), item); }) > 0;
    const std::vector<Pair> places = places_in(member(item, "cells"));
    const std::string label = text_of(member(item, "value"), "value");
    const bool is_picture = is_by_a_script(item) || (key == "cage" && label.empty())
                                ? all_in(places, ruled_)
                                : label.empty() && all_in(places, ends_);
    if (places.empty() || is_picture) return false;
    if (key == "cage") {
      std::vector<int> cells;
      for (const auto& [row, column] : places)
        if (std::min(row, column) >= 0 && std::max(row, column) < size_)
          cells.push_back(row * size_ + column);
      return add_drawn_cage(record_, cells, label, colour_of(member(item, "outlineC"), kBlackInk));
    }
    read_shape(key, places, item);
    return true;
  }

  bool read_line(std::span<const Pair> places, const Json& item) {
    const auto is_new_step = [&](Pair from, Pair to) {
      return !steps_.contains(std::minmax(from, to));
    };
    if (is_by_a_script(item)
            ? all_in(places, ruled_)
            : std::adjacent_find(places.begin(), places.end(), is_new_step) == places.end())
      return false;
    Drawing line = {.stroke = colour_of(member(item, "outlineC"), kBlackInk),
                    .thickness = real_of(member(item, "width"), 0.25) / 2};
    for (const Pair& place : places) line.points.push_back(point_of(place));
    add_drawing(record_, std::move(line));
    return true;
  }

  /// A shape or a text stands in the middle of its cells.
  void read_shape(std::string_view key, std::span<const Pair> places, const Json& item) {
    Drawing::Point centre;
    for (const Pair& place : places) {
      centre.x += point_of(place).x / static_cast<double>(places.size());
      centre.y += point_of(place).y / static_cast<double>(places.size());
    }
    const double angle = real_of(member(item, "angle"));
    const double height = key == "text" ? real_of(member(item, "size"), 1) * 0.6
                                        : real_of(member(item, "height"), 0.5);
    if (key != "text")
      add_drawing(record_, {key == "circle" ? Drawing::Form::oval : Drawing::Form::rectangle,
                            {centre},
                            colour_of(member(item, "baseC")),
                            colour_of(member(item, "outlineC")),
                            0.03,
                            real_of(member(item, "width"), 0.5),
                            height,
                            angle,
                            "",
                            places.size() > 1});
    add_drawing(record_, {.form = Drawing::Form::text,
                          .points = {centre},
                          .fill = colour_of(member(item, "fontC"), kBlackInk),
                          .height = key == "text" ? height : 0.7 * height,
                          .angle = angle,
                          .text = text_of(member(item, "value"), "value"),
                          .is_on_top = true});
  }

  const Json& object_;
  Record& record_;
  int size_;
  /// The places of all rules; and of those that a script draws, the steps and the marked ends of
  /// lines.
  std::set<Pair> ruled_;
  std::set<std::pair<Pair, Pair>> steps_;
  std::set<Pair> ends_;
  std::set<int> cloned_;
};

}  // namespace

void read_fpuzzles_drawings(const Json& object, Record& record) {
  FpuzzlesDrawings(object, record).read();
}

}  // namespace ninefold::formats
