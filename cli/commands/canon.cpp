// `canon` and `dedupe`. Plain 9×9 records are answered straight from their batch; the rest, and
// those that need more words than a line, go one by one.
#include "cli/commands/commands.hpp"
#include "cli/io/puzzle_command.hpp"
#include "formats/puzzle_line.hpp"
#include "json/isomorphs.hpp"
#include "symmetry/canonical.hpp"
#include "symmetry/class_set.hpp"

namespace ninefold::cli {
namespace {

class FormCommand : public PuzzleCommand {
 public:
  explicit FormCommand(const Options& options) : PuzzleCommand(options, 1024) {}

  void answer_all(Work& work) const override {
    Minlexer minlexer;
    work.report.results.reserve(work.grids().size() * 82);
    for (std::size_t i = work.begin; i < work.end; ++i) {
      const bool is_brief = work.batch.is_plain(i) && !options().json;
      if (const auto form = is_brief ? minlexer.find({}, work.batch.grids()[i]) : std::nullopt) {
        report_briefly(work, i, *form);
      } else {
        answer_one(work, i);
      }
    }
  }

 protected:
  virtual void report_briefly(Work& work, std::size_t index, const Minlex& form) const = 0;
  virtual void report(Work& work, const Record& record, const Minlex& form) const = 0;

 private:
  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    report(work, record, minlex_of(record.position.puzzle));
    warn_of_lost_shape(work, record);
  }
};

class CanonCommand : public FormCommand {
 public:
  using FormCommand::FormCommand;

 private:
  void report_briefly(Work& work, std::size_t /*index*/, const Minlex& form) const override {
    formats::append_line(form.cells, work.report.results);
    work.report.results += '\n';
  }

  void report(Work& work, const Record& record, const Minlex& form) const override {
    const Puzzle& puzzle = record.position.puzzle;
    const Grid grid = form.grid(puzzle.shape);
    work.report.results +=
        options().json ? json::canonical_form({record, Status::canonical}, grid, form.automorphisms)
                       : to_line(grid, puzzle) + '\n';
  }
};

/// Takes the repeats out of a report. Which puzzle is first is known only in input order, so a job
/// writes them all and leaves this as the report's last step.
struct Sieve {
  struct Entry {
    ClassSet::Key key;
    std::size_t begin;
    std::size_t end;
  };

  ClassSet* seen;
  std::vector<Entry> entries = {};

  void operator()(Report& report) const {
    std::string kept;
    std::size_t done = 0;
    for (const Entry& entry : entries) {
      if (seen->insert(entry.key)) continue;
      kept.append(report.results, done, entry.begin - done);
      done = entry.end;
    }
    report.results.replace(0, done, kept);
  }
};

class DedupeCommand : public FormCommand {
 public:
  DedupeCommand(const Options& options, ClassSet& seen) : FormCommand(options), seen_(seen) {}

 private:
  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    const std::size_t begin = work.report.results.size();
    formats::append_line(work.batch.grids()[index], work.report.results);
    end_line(work.batch.note(index), work.report.results);
    enter(work.report, begin, ClassSet::key_of(form, {}));
  }

  void report(Work& work, const Record& record, const Minlex& form) const override {
    const Puzzle& puzzle = record.position.puzzle;
    std::string& results = work.report.results;
    const std::size_t begin = results.size();
    if (options().json) {
      results += json::canonical_form({record, Status::first}, form.grid(puzzle.shape),
                                      form.automorphisms);
    } else {
      end_line(record.note, results.append(to_line(puzzle)));
    }
    enter(work.report, begin, ClassSet::key_of(form, puzzle.shape));
  }

  static void end_line(std::string_view note, std::string& results) {
    if (!note.empty()) results.append(" # ").append(formats::printable(note));
    results += '\n';
  }

  void enter(Report& report, std::size_t begin, const ClassSet::Key& key) const {
    if (!report.settle) report.settle = Sieve{&seen_};
    report.settle.target<Sieve>()->entries.push_back({key, begin, report.results.size()});
  }

  ClassSet& seen_;
};

}  // namespace

Run declare_canon(Arguments& arguments) {
  arguments.reads_puzzles();
  return [](const Options& options) { return CanonCommand(options).run(); };
}

Run declare_dedupe(Arguments& arguments) {
  arguments.reads_puzzles();
  return [](const Options& options) {
    ClassSet seen;
    return DedupeCommand(options, seen).run();
  };
}

}  // namespace ninefold::cli
