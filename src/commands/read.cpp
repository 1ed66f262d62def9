// The packages' `read`. The command line has no need of it, since each of its commands reads.

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/layouts.hpp"

namespace ninefold::commands {
namespace {

class ReadCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    options.flag("--skip-bad", "Leave out a bad record with a warning, where it would be an error",
                 skips_bad_);
    options.flag("--bare", "Leave out titles, columns and the like, which is faster", is_bare_);
  }

  void start() override { context().names_columns = !is_bare_; }

 private:
  std::size_t records_per_job() const override { return 4096; }

  void answer_all(Work& work) const override {
    for (std::size_t i = work.begin; i < work.end; ++i) {
      if (const Record bad = work.batch.is_plain(i) ? Record() : work.batch.record(i);
          skips_bad_ && !bad.error.empty()) {
        work.report.warnings.push_back(fmt::format("line {} is left out: {}", bad.line, bad.error));
      } else {
        answer_one(work, i);
      }
    }
  }

  /// An entry is the puzzle's line if that says all. Otherwise it is an object with the `puzzle`,
  /// its `note`, and if need be the text of a saved `game`.
  void answer(Work& work, const Record& record) const override {
    const Puzzle& puzzle = record.position.puzzle;
    const bool has_more =
        !is_bare_ && !(record.about.empty() && record.columns.empty() && record.solution.empty() &&
                       record.play == Play() && record.drawings.empty() && !record.fog);
    const bool is_line = !has_more && puzzle.is_classic() && puzzle.candidates.empty() &&
                         record.position == Position{puzzle};
    formats::Json entry = whole_line(puzzle);
    if (!is_line || !record.note.empty()) entry = {{"puzzle", entry}, {"note", record.note}};
    if (!is_line) entry["game"] = formats::write_game(record);
    work.report.results.append(formats::dump(entry)) += '\n';
  }

  bool skips_bad_ = false;
  bool is_bare_ = false;
};

constexpr std::array kReadFunctions = {
    Function{"read", "source", Function::Gives::entries, "",
             "The puzzles in a text or a file's bytes. A text is never taken for a file's name."}};

}  // namespace

extern const CommandRow kRead = {"", "", "", make<ReadCommand>, kReadFunctions};

}  // namespace ninefold::commands
