#include "logic/finders/nets/net_text.hpp"

#include <utility>

#include "logic/variants/outcome.hpp"
#include "logic/variants/sum_text.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

/// Follows a trace on a board, so as to name the places that are left at each point.
class Narrator {
 public:
  explicit Narrator(const NetContext& context) : context_(context), say_(context.board) {}

  std::string tree(const Trace& trace, Board board, int depth) const {
    const std::string indent(2 * depth, ' ');
    std::string text = indent + suppose(trace, board);
    bool fresh_line = false;
    for (std::span<const Inference> rest = std::span<const Inference>(trace.inferences).subspan(1);
         !rest.empty();) {
      std::size_t run = 0;
      while (run < rest.size() && rest[run].kind != Inference::Kind::refuted) ++run;
      if (run == 0) {
        text += (fresh_line ? "" : "\n") + tree(*rest[0].refutation, board, depth + 1) + "\n";
        board.eliminate(cell_of(candidate(rest[0])), digit_of(candidate(rest[0])));
      } else {
        text += (fresh_line ? indent : " ") + consequences(rest.first(run), board);
      }
      fresh_line = run == 0;
      rest = rest.subspan(std::max<std::size_t>(run, 1));
    }
    text += (fresh_line ? indent : " ") + dead_end(trace.emptied, board);
    const Candidate assumed = candidate(trace.inferences[0]);
    return depth == 0 ? text
                      : text + say_(" So {} is not {}.", cell_of(assumed), digit_of(assumed));
  }

  std::string suppose(const Trace& trace, Board& board) const {
    const Candidate assumed = candidate(trace.inferences[0]);
    board.place(cell_of(assumed), digit_of(assumed));
    return say_("Suppose {} is {}.", cell_of(assumed), digit_of(assumed));
  }

  /// "Then r2c3 is 4 (its last candidate), and r5c3 is 7 (the last place in row 5)."
  std::string consequences(std::span<const Inference> run, Board& board) const {
    std::string text;
    std::vector<std::string> parts;
    const auto end_parts = [&] {
      if (!parts.empty()) text += " Then " + clauses(std::exchange(parts, {})) + ".";
    };
    // The cells whose digits a rule has stated, and which so need no single.
    CellSet stated;
    for (std::size_t i = 0; i < run.size();) {
      const Inference& first = run[i];
      Deduction line;
      if (first.kind == Inference::Kind::forced) line.place = {candidate(run[i++])};
      for (; i < run.size() && run[i].goes_with(first); ++i)
        line.eliminate.push_back(candidate(run[i]));
      const Wording& wording = board.layout().wording();
      if (context_.truths.unit(first.truth) != nullptr) {
        end_parts();
        text += " " + by_unit(first, line.eliminate, board, stated);
      } else if (line.place.empty()) {
        parts.push_back(wording.none_of(line.eliminate) + " (" + lock(first.truth, board) + ")");
      } else if (!stated.has(cell_of(line.place[0]))) {
        parts.push_back(wording.one_of(line.place) + " (" + last_choice(first.truth) + ")");
      }
      board.apply(line);
    }
    end_parts();
    return text.erase(0, 1);
  }

 private:
  Candidate candidate(const Inference& inference) const {
    return context_.table[inference.candidate];
  }

  House house(int truth) const {
    return house_of(context_.truths.premises(truth)[0], context_.board.layout());
  }

  std::string last_choice(int truth) const {
    if (context_.truths.set(truth) != nullptr) return "the last way out of the pattern above";
    if (context_.truths.is_cell(truth)) return "its last candidate";
    return say_("the last place in {}", house(truth));
  }

  std::string lock(int truth, const Board& board) const {
    std::vector<Candidate> left;
    CellSet places;
    for (const int member : context_.truths.members(truth)) {
      const Candidate option = context_.table[member];
      if (!board.candidates(cell_of(option)).has(digit_of(option))) continue;
      left.push_back(option);
      places.add(cell_of(option));
    }
    if (context_.truths.set(truth) != nullptr)
      return "by the pattern above, " + board.layout().wording().one_of(left);
    return say_("{} needs it in {}", house(truth), either(places));
  }

  /// "By the 9 cage at r2c2, r2c3 is 4 or 5."
  std::string by_unit(const Inference& use, std::span<const Candidate> gone, const Board& board,
                      CellSet& stated) const {
    const variants::Scene scene = scene_of(board);
    const std::string name = name_with_sum(scene, *context_.truths.unit(use.truth));
    if (use.kind == Inference::Kind::unfit) {
      const std::string text = say_("By {}, {}.", name, outcome_of(scene, gone));
      for (const Cell cell : cells_settled_in(text, scene, gone)) stated.add(cell);
      return text;
    }
    DigitSet digits;
    for (const Candidate one : gone) digits.add(digit_of(one));
    return say_("{} must now include {}, so {}.", variants::capitalised(name), digits,
                board.layout().wording().none_of(gone));
  }

  std::string dead_end(int truth, const Board& board) const {
    if (const rules::Unit* const unit = context_.truths.unit(truth))
      return "That leaves no way to keep " + name_with_sum(scene_of(board), *unit) + ".";
    if (context_.truths.set(truth) != nullptr)
      return "That leaves no way out of the pattern above.";
    return say_(context_.truths.is_cell(truth) ? "That leaves no candidate for {}."
                                               : "That leaves no place for {}.",
                context_.truths.premises(truth)[0]);
  }

  const NetContext& context_;
  Phrase say_;
};

}  // namespace

std::string tell_refutation(const NetContext& context, const Trace& trace) {
  return Narrator(context).tree(trace, context.board, 0);
}

std::string tell_case(const NetContext& context, const Trace& trace, int target) {
  const Narrator narrator(context);
  Board board = context.board;
  std::string text = narrator.suppose(trace, board);
  if (trace.inferences.size() > 1)
    text += " " + narrator.consequences(std::span(trace.inferences).subspan(1), board);
  const std::array cause = {context.table[trace.inferences.back().candidate]};
  return text + " That rules out " +
         ruled_out(board.layout(), std::array{context.table[target]}, cause) + ".";
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
