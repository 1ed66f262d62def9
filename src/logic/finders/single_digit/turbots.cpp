// Two strong links of one digit, whose near ends see each other: one of the far ends is true.
// The names tell how the links lie.
#include "logic/finders/finders.hpp"
#include "logic/finders/single_digit/house_links.hpp"
#include "logic/finders/single_digit/templates.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

struct Arm {
  House house;
  CellSet near;
  CellSet far;
  bool grouped;
};

struct Turbot {
  std::string_view name;
  Digit digit;
  std::array<Arm, 2> arms;
  CellSet targets;
};

/// Empty if the pattern has no name of its own.
std::string_view name_of(const Arm& a, const Arm& b, const Layout& layout) {
  const HouseType first = layout.type(a.house);
  const HouseType second = layout.type(b.house);
  const HouseSet bridges = layout.houses_around(a.near | b.near);
  if (a.grouped) return "";
  if (second == HouseType::box && first != HouseType::box &&
      !layout.houses_around(b.near | b.far).meets(layout.lines()) &&
      bridges.meets(layout.lines() - layout.houses(first)) &&
      !layout.cells(b.house).meets(a.near | a.far))
    return "empty-rectangle";
  if (b.grouped) return "";
  if (second != HouseType::box && first == second && bridges.meets(layout.lines()))
    return layout.houses_around(a.far | b.far).meets(layout.lines())
               ? ""
               : "skyscraper";  // else an X-wing
  if (second != HouseType::box && first != second && bridges.meets(layout.houses(HouseType::box)))
    return "two-string-kite";
  return "turbot-fish";
}

void add_turbots(const Board& board, Digit digit, std::vector<Turbot>& turbots) {
  const Layout& layout = board.layout();
  std::vector<Arm> arms;
  for (const HouseLink& link : house_links(board, digit, true))
    for (const int end : {0, 1})
      arms.push_back({link.house, link.ends[end], link.ends[1 - end], link.grouped});

  for (auto a = arms.begin(); a != arms.end(); ++a) {
    const CellSet bridged = layout.seen_by_all(a->near);
    const CellSet seen = layout.seen_by_all(a->far) & board.places(digit);
    for (auto b = a + 1; b != arms.end(); ++b) {
      if (!b->near.within(bridged) || (a->near | a->far).meets(b->near | b->far)) continue;
      const CellSet targets = (seen & layout.seen_by_all(b->far)) - a->near - b->near;
      if (targets.empty()) continue;
      const std::string_view name = name_of(*a, *b, layout);
      if (!name.empty()) turbots.push_back({name, digit, {*a, *b}, targets});
    }
  }
}

std::string add_to(Draft& draft, const Turbot& turbot, const Board& board) {
  const Digit digit = turbot.digit;
  const auto& [a, b] = turbot.arms;
  const auto group = [&](const CellSet& cells) { return candidates_in(board, {digit}, cells); };
  draft.eliminate(digit, turbot.targets).truths({a.house, b.house}, digit);
  if (!draft.needs_words()) return "";
  draft.supposed(digit, a.far).on(digit, a.near | b.far).off(digit, b.near);
  std::vector<Link>& links = draft.step().highlights.links;
  links.push_back({group(a.far), group(a.near), true});
  links.push_back({group(a.near), group(b.near), false});
  links.push_back({group(b.near), group(b.far), true});
  const Layout& layout = board.layout();
  return Phrase(board)(
      "In {1}, {0} can go only in {2}; in {3}, only in {4}. Suppose {5}. Then {6}. That rules out "
      "{7}, "
      "so {8}. Either way, {9}. Now {10}.",
      digit, a.house, either(a.near | a.far), b.house, either(b.near | b.far),
      layout.wording().none_of(group(a.far)), layout.wording().one_of(group(a.near)),
      ruled_out(layout, group(b.near), group(a.near)), layout.wording().one_of(group(b.far)),
      layout.wording().one_of(group(a.far | b.far)),
      sight(layout, group(turbot.targets), group(a.far | b.far)));
}

std::string eureka_of(const Turbot& turbot, const Board& board) {
  if (!board.needs_words()) return "";
  const auto node = [&](const CellSet& cells) {
    return board.layout().wording().eureka(to_vector(cells));
  };
  const auto& [a, b] = turbot.arms;
  return Phrase(board)("({0}){1} = {2} - {3} = ({0}){4}", turbot.digit, node(a.far), node(a.near),
                       node(b.near), node(b.far));
}

/// Two kites tied at the same cells, or two empty rectangles in one box whose links end in one box.
std::string_view dual_name(const Turbot& x, const Turbot& y, const Layout& layout) {
  if (x.name != y.name || (x.digit == y.digit && x.targets.meets(y.targets))) return "";
  if (x.name == "two-string-kite" &&
      (x.arms[0].near | x.arms[1].near) == (y.arms[0].near | y.arms[1].near))
    return "dual-two-string-kite";
  if (x.name == "empty-rectangle" && x.digit == y.digit && x.arms[1].house == y.arms[1].house &&
      layout.houses_around(x.arms[0].far | y.arms[0].far).meets(layout.houses(HouseType::box)))
    return "dual-empty-rectangle";
  return "";
}

}  // namespace

Flow find_turbots(const Board& board, Sink& sink) {
  std::vector<Turbot> turbots;
  for (const Digit digit : board.layout().digits())
    if (!stray_places(board, digit).empty()) add_turbots(board, digit, turbots);
  for (auto turbot = turbots.begin(); turbot != turbots.end(); ++turbot) {
    // An empty rectangle with just two places in its box is best known as a turbot fish.
    const std::string_view plain = turbot->arms[1].grouped ? "" : "turbot-fish";
    const std::string_view technique =
        sink.pick({turbot->name == "empty-rectangle" ? plain : "", turbot->name, plain});
    if (sink.wants(technique)) {
      Draft draft(board, technique);
      draft.eureka(eureka_of(*turbot, board));
      NINEFOLD_YIELD(sink(draft.because("{}", add_to(draft, *turbot, board))));
    }
    for (auto other = turbots.begin(); other != turbot; ++other) {
      const std::string_view dual = dual_name(*other, *turbot, board.layout());
      if (!sink.wants(dual)) continue;
      Draft draft(board, dual);
      const std::string first = add_to(draft, *other, board);
      draft.eureka(eureka_of(*other, board) + "; " + eureka_of(*turbot, board));
      NINEFOLD_YIELD(sink(draft.because("{}\n{}", first, add_to(draft, *turbot, board))));
    }
  }
  return Flow::go_on;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
