#include "json/packages/command.hpp"

#include <fmt/core.h>

#include <map>

#include "coach/suspects.hpp"
#include "formats/stream/reader.hpp"
#include "generate/seeded.hpp"
#include "json/checking.hpp"
#include "json/isomorphs.hpp"
#include "json/packages/request.hpp"
#include "json/rating.hpp"
#include "ninefold/symmetry.hpp"
#include "picture/svg.hpp"
#include "rating/scales.hpp"
#include "solve/without.hpp"
#include "symmetry/canonical.hpp"
#include "symmetry/shuffle.hpp"

namespace ninefold::json {
namespace {

constexpr int kUsualLimit = 2000;

Solutions search(const Request& request, const Record& record, std::uint64_t limit,
                 std::size_t keep) {
  return solve(
      record.position.puzzle,
      {.limit = limit, .keep = keep, .fallback = request.fallback(), .stop = request.stop()});
}

void run_solve(Request& request) {
  request.answer_each([&](const Record& record) {
    const Solutions found = search(request, record, 2, 1);
    if (found.ending != Ending::complete) return failure({record, Status::timed_out});
    if (found.count == 1) return solution({record, Status::solved}, found.grids[0]);
    return failure({record, found.count == 0 ? Status::no_solution : Status::multiple_solutions});
  });
}

void run_count(Request& request) {
  const std::uint64_t limit = request.number("limit", 1).value_or(kUsualLimit);
  const bool lists = request.flag("lists");
  request.answer_each([&](const Record& record) {
    const Solutions found = search(request, record, limit, lists ? limit : 0);
    if (found.ending != Ending::complete) return failure({record, Status::timed_out});
    return lists ? solutions({record, Status::solved}, found.grids, found.count == limit)
                 : count({record, Status::counted}, found.count, found.count == limit);
  });
}

void run_check(Request& request) {
  const std::uint64_t limit = request.number("limit", 1).value_or(kUsualLimit);
  for (const Record& record : request.records()) {
    const auto [status, error, found, text, wrong] =
        check_record(record, {limit, request.fallback(), request.stop()});
    request.add(status == Status::timed_out
                    ? failure({record, status})
                    : diagnosis({record, status, error}, found, text, wrong));
  }
}

void run_logic(Request& request, ExplainOptions options, std::optional<int> grade) {
  options.techniques = request.names("techniques");
  options.uniqueness = request.flag("uniqueness", true);
  options.needed = request.choice("needed");
  options.fallback = request.fallback();
  options.stop = request.stop();
  // A hint for a full grid costs nothing, and tells a wrong name from a bad puzzle.
  if (!options.techniques.empty()) hint(parse("1234341221434321"), options);
  const Request::Answer suspects = [&](const Record& record) {
    const Explanation found = hint(record.position, options);
    return found.suspects.empty() ? "" : ". " + suspects_text(found);
  };
  const auto answer = [&](const Record& record) {
    const Explanation found = (grade ? hint : explain)(record.position, options);
    const Heading heading = {record, status_of(found.outcome)};
    return heading.status == Status::timed_out ? failure(heading)
                                               : explanation(heading, found, grade);
  };
  request.answer_each(answer, grade ? suspects : nullptr);
}

void run_explain(Request& request) {
  const std::chrono::duration<double> budget(request.seconds("shortest").value_or(0));
  run_logic(request, {.shortest = budget}, std::nullopt);
}

void run_hint(Request& request) {
  const int grade = request.number("grade", 1, 3).value_or(3);
  run_logic(request, {.all = request.flag("all")}, grade);
}

void run_verify(Request& request) {
  request.end_options();
  const Deadline deadline(request.stop());
  const std::optional<Claim> claim = read_claim(request.bytes(), deadline);
  if (!claim) return request.add(failure({{}, Status::timed_out}));
  const Judgement found = judge(*claim, request.fallback(), deadline.remaining());
  request.add(
      verification({{.position = claim->explanation.start, .line = 1}, found.status, found.error},
                   found.proved, found.unproved_cells));
}

void run_rate(Request& request) {
  const std::vector<std::string> scales = request.names("scales");
  RateOptions options = scales.empty() ? RateOptions{.stars = true} : rating::with_scales(scales);
  options.fallback = request.fallback();
  options.stop = request.stop();
  request.answer_each([&](const Record& record) {
    if (!scales.empty()) rating::require_scales_fit(record.position.puzzle, options);
    const Rating found = rate(record.position.puzzle, options);
    return rating({record, status_of(found.outcome)}, found);
  });
}

void run_canon(Request& request) {
  request.answer_each([](const Record& record) {
    return formats::dump(entry_of({{canonical(record.position.puzzle)}}));
  });
}

/// Text that only isomorphs share, whatever their alphabets.
void run_key(Request& request) {
  request.answer_each([](const Record& record) {
    const Shape shape = record.position.puzzle.shape;
    const Grid form = minlex_of(record.position.puzzle).grid(shape);
    return fmt::format("\"{}{}\"", shape.box_rows(), to_line(form, Puzzle::blank(shape)));
  });
}

void run_shuffle(Request& request) {
  const int copies = request.number("count", 0, 1'000'000).value_or(1);
  const bool keeps_symmetry = request.flag("keep_symmetry");
  const std::uint64_t seed = request.seed();
  request.answer_each([&](const Record& record) {
    const Puzzle& puzzle = record.position.puzzle;
    require_movable(puzzle);
    const Shuffler shuffler =
        keeps_symmetry ? Shuffler::keeping_symmetry(puzzle) : Shuffler(puzzle.shape);
    Random random = shuffle_stream(seed, 0);
    const Deadline deadline(request.stop());
    Json entries = Json::array();
    for (int i = 0; i < copies; ++i) {
      if (deadline.passed()) return failure({record, Status::timed_out});
      entries.push_back(entry_of({{shuffler.draw(random).apply(puzzle)}}));
    }
    return formats::dump(entries);
  });
}

/// A bad record's result has its `line` and `error`. `bare` leaves out titles and columns.
void run_read(Request& request) {
  constexpr std::size_t kPiece = 1 << 16;
  const bool is_bare = request.flag("bare");
  formats::Reader reader({request.text("format"), request.text("alphabet"), request.box(),
                          request.names("rules"), request.flag("ignore_unread")},
                         {.deal = generator::dealer(request.stop()),
                          .names_columns = !is_bare,
                          .count_solutions = brief_counter(request.stop())});
  request.end_options();
  const auto take = [&] {
    const formats::Batch batch = reader.take_batch();
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch.record(i);
      for (const auto* const list : {&record.warnings, &record.unread})
        for (const std::string& warning : *list)
          request.warn(fmt::format("line {}: {}", record.line, warning));
      request.add(record.error.empty() ? formats::dump(entry_of(record, !is_bare))
                                       : failure({record, Status::invalid, record.error}));
    }
  };
  const Deadline deadline(request.stop());
  for (std::size_t at = 0; at < request.bytes().size(); at += kPiece) {
    if (deadline.passed()) throw Error("timed out");
    reader.feed(request.bytes().substr(at, kPiece));
    take();
  }
  reader.finish();
  take();
  if (!reader.found_puzzle()) throw Unreadable("no puzzle found", 0);
}

void run_write(Request& request) {
  const std::string format = request.text("format");
  Written written = write(request.records(), format);
  request.add(formats::dump(written.text));
  for (std::string& warning : written.warnings) request.warn(std::move(warning));
}

void run_draw(Request& request) {
  for (const Record& record : request.records())
    request.add(formats::dump(picture::to_svg(record.position)));
}

void run_draw_step(Request& request) {
  const Claim claim = read_claim(request.bytes(), Deadline({}), Keep::all).value_or(Claim());
  const std::vector<Step>& steps = claim.explanation.steps;
  if (steps.empty()) throw Error("the explanation has no steps");
  const int index = request.number("step", 0, static_cast<int>(steps.size()) - 1).value_or(0);
  Position position = claim.explanation.start;
  for (int i = 0; i < index && !claim.alternatives; ++i)
    position = ninefold::apply(position, steps[i]);
  request.add(formats::dump(picture::to_svg(position, steps[index])));
}

}  // namespace

std::string command(std::string_view request, std::string_view bytes, const Host& host) {
  static const std::map<std::string, void (*)(Request&)> commands = {
      {"solve", run_solve},     {"count", run_count},         {"check", run_check},
      {"explain", run_explain}, {"hint", run_hint},           {"verify", run_verify},
      {"rate", run_rate},       {"canon", run_canon},         {"key", run_key},
      {"shuffle", run_shuffle}, {"generate", run_generate},   {"draft", run_draft},
      {"admit", run_admit},     {"read", run_read},           {"write", run_write},
      {"draw", run_draw},       {"draw_step", run_draw_step}, {"hunt", run_hunt},
      {"sift", run_sift}};
  try {
    const Json parsed = formats::parse_json(request);
    Request asked(parsed, bytes, host);
    commands.at(text_at(parsed, "command"))(asked);
    return asked.reply();
  } catch (const Unreadable& error) {
    return formats::dump({{"error", error.what()}, {"index", error.index}});
  } catch (const std::exception& error) {
    return formats::dump({{"error", error.what()}});
  }
}

}  // namespace ninefold::json
