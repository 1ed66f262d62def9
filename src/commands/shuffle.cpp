// `shuffle`.
#include "symmetry/shuffle.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/puzzle_line.hpp"
#include "grid/deadline.hpp"
#include "json/isomorphs.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {
namespace {

constexpr int kMostCopies = 1'000'000;
// More than this many of one puzzle are written in parts.
constexpr int kCopiesHeld = 2048;

struct ShuffleSettings {
  int copies = 1;
  std::optional<std::uint64_t> seed;
  Moves moves;
  bool keep_symmetry = false;
  /// To apply in place of random ones. What it means depends on the shape of the record.
  std::optional<std::string> transform;
};

Moves to_moves(const std::string& list) {
  const std::map<std::string_view, bool Moves::*> kinds = {
      {"digits", &Moves::digits}, {"rows", &Moves::rows},     {"columns", &Moves::columns},
      {"bands", &Moves::bands},   {"stacks", &Moves::stacks}, {"transpose", &Moves::transpose}};
  Moves moves;
  for (const auto& kind : kinds) moves.*kind.second = false;
  for (const std::string_view name : formats::split(list, ",")) {
    if (!kinds.contains(name))
      throw Error(formats::quote(name) +
                  " is not one of digits, rows, columns, bands, stacks, transpose");
    moves.*kinds.at(name) = true;
  }
  return moves;
}

/// A transform that suits no shape is a wrong call; the cause given is that for a 9×9.
void require_some_shape_fits(const std::string& transform) {
  for (int rows = 2; rows * 2 <= Shape::kMaxSize; ++rows)
    for (int columns = 2; rows * columns <= Shape::kMaxSize; ++columns) {
      try {
        Transform::parse(transform, {rows, columns});
        return;
      } catch (const Error&) {
        continue;
      }
    }
  Transform::parse(transform);
}

/// Deals the copies of one record.
class Copier {
 public:
  Copier(const Record& record, std::uint64_t ordinal, const ShuffleSettings& settings,
         const Context& context)
      : record_(record),
        settings_(settings),
        context_(context),
        shuffler_(Shuffler::of(puzzle(), settings.keep_symmetry, settings.moves)),
        random_(shuffle_stream(settings.seed.value_or(0), ordinal)),
        stop_(context.stop) {}

  /// The next copies, as lines or as items of a JSON list. None if the time ran out.
  std::optional<std::string> next_part() {
    const Deadline deadline(stop_);
    std::string text;
    for (const int end = std::min(settings_.copies, made_ + kCopiesHeld); made_ < end; ++made_) {
      if (deadline.passed()) return std::nullopt;
      const Transform transform = settings_.transform
                                      ? Transform::parse(*settings_.transform, puzzle().shape)
                                      : shuffler_.draw(random_);
      const std::string line = formats::line_with_candidates(transform.apply(puzzle()));
      text += context_.json ? (made_ == 0 ? "" : ",") + json::copy(line, transform) : line + '\n';
    }
    stop_ = deadline.remaining();
    return text;
  }

  bool is_done() const { return made_ == settings_.copies; }

  std::string whole(const std::string& part) const {
    return context_.json ? json::copies({record_, Status::shuffled}, part, settings_.seed) : part;
  }

  /// The report that follows the parts so far. In JSON the status comes last, when it is known.
  static Report sequel(const std::shared_ptr<Copier>& copier) {
    if (copier->is_done()) return copier->ending(Status::shuffled);
    std::optional<std::string> part = copier->next_part();
    if (!part)
      return copier->context_.is_interrupted() ? Report{.cut_short = true}
                                               : copier->ending(Status::timed_out);
    return {.results = std::move(*part), .sequel = [copier] { return sequel(copier); }};
  }

 private:
  const Puzzle& puzzle() const { return record_.position.puzzle; }

  Report ending(Status status) const {
    Report report = {.status = is_failure(status) ? kRecordFailed : kSuccess};
    if (context_.json) {
      report.results = json::after_list({record_, status}, settings_.seed);
    } else if (is_failure(status) && context_.is_package) {
      report.failure = json::failure({record_, status});
    } else if (is_failure(status)) {
      report.results.append(name_of(status)) += '\n';
    }
    return report;
  }

  Record record_;
  const ShuffleSettings& settings_;
  const Context& context_;
  Shuffler shuffler_;
  Random random_;
  Stop stop_;
  int made_ = 0;
};

class ShuffleCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    const Option& copies = options
                               .number("-n", "N", "Copies of each puzzle", settings_.copies,
                                       context().is_package ? 0 : 1, kMostCopies)
                               .keyed("count")
                               .only_for("shuffle");
    const Option& seed = options.seed(settings_.seed);
    const Option& keep = options.flag(
        "--keep-symmetry", "Keep the symmetry of the pattern of clues", settings_.keep_symmetry);
    const Option& only =
        options.add("--only", Option::Type::names, "KIND,...",
                    "Shuffle only these: digits, rows, columns, bands, stacks, transpose",
                    [this](const std::string& list) { settings_.moves = to_moves(list); });
    options
        .value("--apply", "TRANSFORM",
               "Apply a printed transform, or rotate90, rotate180, rotate270, mirror, flip, "
               "transpose or antidiagonal",
               [this](const std::string& text) {
                 require_some_shape_fits(text);
                 settings_.transform = text;
               })
        .excludes(copies)
        .excludes(seed)
        .excludes(keep)
        .excludes(only);
  }

  void start() override {
    if (!settings_.transform) settings_.seed = context().settle_seed(settings_.seed);
  }

 private:
  std::size_t records_per_job() const override {
    return std::max(1, kCopiesHeld / std::max(1, settings_.copies));
  }

  /// Plain 9×9 records are answered straight from their batch.
  void answer_all(Work& work) const override {
    if (context().json || settings_.keep_symmetry || settings_.transform ||
        settings_.copies > kCopiesHeld)
      return PuzzleCommand::answer_all(work);
    const Shuffler shuffler({}, settings_.moves);
    work.report.results.reserve(work.grids().size() * settings_.copies * 82);
    for (work.current = work.begin; work.current < work.end; ++work.current) {
      const Grid9& givens = work.batch.grids()[work.current];
      if (!work.batch.is_plain(work.current) || has_clash(givens)) {
        answer_one(work, work.current);
        continue;
      }
      Random random = shuffle_stream(settings_.seed.value_or(0), work.ordinal());
      for (int copy = 0; copy < settings_.copies; ++copy) {
        formats::append_line(shuffler.copy_of(givens, random), work.report.results);
        work.report.results += '\n';
      }
    }
  }

  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    const auto copier = std::make_shared<Copier>(record, work.ordinal(), settings_, context());
    const std::optional<std::string> part = copier->next_part();
    if (!part) {
      fail(work, {record, Status::timed_out});
    } else if (copier->is_done()) {
      work.report.results += copier->whole(*part);
    } else {
      work.report.results.append(context().json ? json::kBeforeCopies : "") += *part;
      work.report.sequel = [copier] { return Copier::sequel(copier); };
    }
  }

  ShuffleSettings settings_;
};

constexpr std::array kShuffleFunctions = {
    Function{"shuffle", "puzzle count", Function::Gives::puzzles, "",
             "Copies that look different and solve alike."},
    Function{"shuffle_many", "puzzles", Function::Gives::each, "",
             "One such copy of each puzzle."}};

}  // namespace

extern const CommandRow kShuffle = {
    "shuffle", "Print copies that look different and solve alike",
    "ninefold shuffle -n 3 --seed 1 --keep-symmetry examples/famous.txt", make<ShuffleCommand>,
    kShuffleFunctions};

}  // namespace ninefold::commands
