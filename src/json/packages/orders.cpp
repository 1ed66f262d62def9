// The packages' `generate`. For threads and clusters it also comes in halves: any worker can
// `draft` any numbers of a run, and then one must `admit` them all, in order, to replace the
// isomorphs.
#include "formats/characters.hpp"
#include "generate/maker.hpp"
#include "generate/order_text.hpp"
#include "generate/variants/recipe.hpp"
#include "json/packages/request.hpp"

namespace ninefold::json {
namespace {

generator::Maker maker_for(Request& request) {
  Order order;
  order.level = request.level();
  order.se = request.range("se");
  order.effort = request.range("effort");
  order.di = request.range("di");
  order.te_depth = request.range("te");
  order.technique = request.text("requires");
  order.needs = request.text("needs");
  order.clues = request.range("clues");
  order.symmetries = request.names("symmetry");
  order.minimal = request.flag("minimal");
  order.alphabet = request.text("alphabet");
  order.rules = request.names("rules");
  order.near = request.puzzle_list("near");
  order.exclude = request.puzzle_list("exclude");
  if (const std::string drawing = request.text("pattern"); !drawing.empty())
    order.pattern = generator::to_pattern(drawing);
  const std::optional<Shape> box = request.box();
  const std::optional<int> size = request.number("size", 4, Shape::kMaxSize);
  if (size && box) throw Error("give `size` or `box`, not both");
  generator::settle_shape(order, size ? generator::shape_for(*size, order.rules) : box);
  const std::uint64_t seed = request.seed();
  request.end_options();
  return {order, seed};
}

}  // namespace

/// There are fewer results than `count` if the order or the time ran out.
void run_generate(Request& request) {
  const int count = request.number("count", 0).value_or(1);
  const generator::Maker maker = maker_for(request);
  for (const Puzzle& puzzle : generator::make_run(maker, count, Deadline(request.stop())))
    request.add(formats::dump(entry_of({{puzzle}})));
}

/// Each result is an entry and its key. The last is how many numbers are worth drafting together.
void run_draft(Request& request) {
  const std::size_t first = request.number("first", 0).value_or(0);
  const std::size_t end = first + request.number("count", 0).value_or(0);
  const generator::Maker maker = maker_for(request);
  const Deadline deadline(request.stop());
  for (std::size_t at = first; at < end && !deadline.passed(); at += maker.batch_size())
    for (const generator::Made& made :
         maker.make(at, std::min(maker.batch_size(), end - at), deadline))
      request.add(formats::dump(Json::array({entry_of({{made.puzzle}}), made.key})));
  request.add(std::to_string(maker.batch_size()));
}

/// The bytes are the keys of a whole run, a line each. A result is a number and the entry that
/// replaces it, or null where the run must end.
void run_admit(Request& request) {
  const generator::Maker maker = maker_for(request);
  const Deadline deadline(request.stop());
  generator::Novelty novelty(maker);
  std::uint64_t number = 0;
  for (const std::string_view key : formats::words(request.bytes(), "\n")) {
    const std::optional<Puzzle> kept =
        novelty.admit({number, {.shape = {}, .givens = {}}, std::string(key)}, deadline);
    if (!kept) return request.add(formats::dump(Json::array({number, nullptr})));
    if (!kept->givens.empty())
      request.add(formats::dump(Json::array({number, entry_of({{*kept}})})));
    ++number;
  }
}

}  // namespace ninefold::json
