#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/commands/form_command.hpp"
#include "cli/commands/notes.hpp"
#include "formats/puzzle_line.hpp"
#include "json/isomorphs.hpp"

namespace ninefold::cli {
namespace {

class CanonCommand : public FormCommand {
 public:
  CanonCommand(const Options& options, bool keeps_notes)
      : FormCommand(options), keeps_notes_(keeps_notes) {}

 private:
  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    formats::append_line(form.cells, work.report.results);
    end_line(keeps_notes_ ? work.batch.note(index) : "", work.report.results);
  }

  void report(Work& work, const Record& record, const Minlex& form) const override {
    const Puzzle& puzzle = record.position.puzzle;
    const Grid grid = form.grid(puzzle.shape);
    std::string& results = work.report.results;
    if (options().json) {
      results += json::canonical_form({record, Status::canonical}, grid, form.automorphisms);
    } else {
      end_line(keeps_notes_ ? record.note : "",
               results.append(
                   to_line({.shape = puzzle.shape, .givens = grid, .alphabet = puzzle.alphabet})));
    }
  }

  bool keeps_notes_;
};

}  // namespace

Run declare_canon(Arguments& arguments) {
  arguments.reads_puzzles();
  const auto keeps_notes = std::make_shared<bool>();
  declare_keep_notes(arguments, *keeps_notes);
  return
      [keeps_notes](const Options& options) { return CanonCommand(options, *keeps_notes).run(); };
}

}  // namespace ninefold::cli
