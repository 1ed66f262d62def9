#include "logic/finders/chains/chain_text.hpp"

#include "logic/finders/sets/als.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

using Kind = StrongLink::Kind;
using Group = std::vector<Candidate>;

void add_truths(Draft& draft, const StrongLink& link, const LinkGraph& graph, Digit digit) {
  switch (link.kind) {
    case Kind::cell:
      draft.truths({Cell(link.source)});
      break;
    case Kind::house:
    case Kind::group:
      draft.truths({House(link.source)}, digit);
      break;
    case Kind::als:
      draft.truths(almost_locked_sets(graph.board())[link.source].cells);
      break;
    case Kind::set:
      graph.sets()[link.source].add_to(draft);
      break;
  }
}

/// The cells of a link that lies within a cell or an almost locked set.
CellSet cells_of(const StrongLink& link, const LinkGraph& graph) {
  if (link.kind == Kind::als) return almost_locked_sets(graph.board())[link.source].cells;
  return link.kind == Kind::cell ? CellSet{Cell(link.source)} : CellSet();
}

/// What follows when the link's first end is false.
std::string outcome_of(const StrongLink& link, const LinkGraph& graph) {
  const Board& board = graph.board();
  const Phrase say(board);
  const Group to = graph.candidates(link.to);
  const std::string result = board.layout().wording().one_of(to);
  if (link.kind == Kind::cell) return result + ", its only other candidate";
  if (link.kind == Kind::set) {
    const std::optional<int> rule = graph.sets()[link.source].rule;
    return say("by {}, {}", rule ? board.layout().wording().rule(*rule) : "the pattern above",
               result);
  }
  if (link.kind == Kind::als) {
    const CellSet cells = cells_of(link, graph);
    return say("{} are left with just {} and need them all, which means that {}", cells,
               board.candidates(cells) - digit_of(graph.candidates(link.from)[0]), result);
  }
  CellSet places;
  for (const Candidate member : to) places.add(cell_of(member));
  return say("the {} of {} must be in {}", digit_of(to[0]), House(link.source), either(places));
}

/// Writes nodes, leaving out a digit that the node before had too.
class NodeWriter {
 public:
  explicit NodeWriter(const Wording& wording) : wording_(wording) {}

  std::string operator()(const Group& group, bool in_full) {
    const bool one_digit = std::all_of(group.begin(), group.end(),
                                       [&](Candidate c) { return c.value == group[0].value; });
    const bool repeated = one_digit && group[0].value == last_value_ && !in_full;
    last_value_ = one_digit ? group[0].value : 0;
    const std::string text = wording_.eureka(group);
    return repeated ? text.substr(text.find(')') + 1) : text;
  }
  void forget() { last_value_ = 0; }

 private:
  const Wording& wording_;
  int last_value_ = 0;
};

}  // namespace

int weight_of(const Chain& chain, const LinkGraph& graph) {
  int weight = 0;
  for (const StrongLink& link : chain) {
    if (link.kind == Kind::als) {
      weight += almost_locked_sets(graph.board())[link.source].size;
    } else {
      weight +=
          link.kind == Kind::set ? static_cast<int>(graph.sets()[link.source].truths.size()) : 1;
    }
  }
  return weight;
}

void add_chain(Draft& draft, const Chain& chain, const LinkGraph& graph, const Group& cause) {
  Highlights& highlights = draft.step().highlights;
  Group previous = cause;
  for (const StrongLink& link : chain) {
    const Group from = graph.candidates(link.from);
    const Group to = graph.candidates(link.to);
    add_truths(draft, link, graph, digit_of(from[0]));
    Group& denied = previous.empty() ? highlights.supposed : highlights.off;
    denied.insert(denied.end(), from.begin(), from.end());
    highlights.on.insert(highlights.on.end(), to.begin(), to.end());
    if (!previous.empty()) highlights.links.push_back({previous, from, false});
    highlights.links.push_back({from, to, true});
    for (const Cell cell : cells_of(link, graph)) highlights.cells.push_back(cell.index);
    previous = to;
  }
}

std::string sentences_of(const Chain& chain, const LinkGraph& graph, Group cause) {
  const Layout& layout = graph.board().layout();
  std::string text;
  for (const StrongLink& link : chain) {
    const Group from = graph.candidates(link.from);
    text += cause.empty() ? " Suppose " + layout.wording().none_of(from) + ". Then "
                          : " That rules out " + ruled_out(layout, from, cause) + ", so ";
    text += outcome_of(link, graph) + ".";
    cause = graph.candidates(link.to);
  }
  return text;
}

std::string eureka_of(const Chain& chain, const LinkGraph& graph) {
  const Wording& wording = graph.board().layout().wording();
  NodeWriter write(wording);
  std::string text;
  for (const StrongLink& link : chain) {
    const Group from = graph.candidates(link.from);
    const Group to = graph.candidates(link.to);
    if (!text.empty()) text += " - ";
    if (const CellSet cells = cells_of(link, graph); !cells.empty()) {
      // The digit that the chain goes on with stands last.
      const DigitSet between =
          graph.board().candidates(cells) - digit_of(from[0]) - digit_of(to[0]);
      const bool spaced = !between.empty() && graph.board().layout().puzzle().alphabet.empty();
      text += fmt::format("({}={}{}{}){}", wording.name(digit_of(from[0])), wording.eureka(between),
                          spaced ? "." : "", wording.name(digit_of(to[0])),
                          wording.eureka(to_vector(cells)));
      write.forget();
    } else {
      text += write(from, false);
      text +=
          link.kind == Kind::set ? fmt::format(" ={}= ", graph.sets()[link.source].mark) : " = ";
      text += write(to, &link == &chain.back());
    }
  }
  return text;
}

std::string reasons_for_sets(const Chain& chain, const LinkGraph& graph,
                             std::vector<const StrongSet*>& told) {
  std::string text;
  for (const StrongLink& link : chain) {
    if (link.kind != Kind::set) continue;
    const StrongSet* const set = &graph.sets()[link.source];
    if (std::find(told.begin(), told.end(), set) != told.end()) continue;
    told.push_back(set);
    text += set->reason + "\n";
  }
  return text;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
