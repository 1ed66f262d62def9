#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "cli/commands/commands.hpp"
#include "cli/commands/form_command.hpp"
#include "cli/commands/notes.hpp"
#include "formats/puzzle_line.hpp"
#include "json/isomorphs.hpp"
#include "symmetry/class_set.hpp"

namespace ninefold::cli {
namespace {

/// With its form, as JSON.
std::string first_of_class(const Record& record, const std::optional<Minlex>& form) {
  const Puzzle& puzzle = record.position.puzzle;
  if (form)
    return json::canonical_form({record, Status::first}, form->grid(puzzle.shape),
                                form->automorphisms);
  std::string line = to_line(puzzle);
  end_line(record.note, line);
  return line;
}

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
    results += first_of_class(record, options().json ? std::optional(form) : std::nullopt);
    enter(work.report, begin, ClassSet::key_of(form, puzzle.shape));
  }

  void enter(Report& report, std::size_t begin, const ClassSet::Key& key) const {
    if (!report.settle) report.settle = Sieve{&seen_};
    report.settle.target<Sieve>()->entries.push_back({key, begin, report.results.size()});
  }

  ClassSet& seen_;
};

/// The first puzzle of each class, with the different notes of them all.
class Merger {
 public:
  void add(Record record, const Minlex& form) {
    const ClassSet::Key key = ClassSet::key_of(form, record.position.puzzle.shape);
    const std::string name(key.begin(), key.end());
    const std::string note = std::exchange(record.note, {});
    const auto [place, is_new] = places_.try_emplace(name, firsts_.size());
    if (is_new) firsts_.add(std::move(record));
    notes_.resize(firsts_.size());
    for (const std::string_view part : formats::words(note, ";")) {
      const std::string_view item = formats::trim(part);
      if (item.empty() || !told_.insert(name + std::string(item)).second) continue;
      notes_[place->second].append(notes_[place->second].empty() ? "" : "; ").append(item);
    }
  }

  std::string to_text(bool as_json) const {
    std::string text;
    for (std::size_t i = 0; i < firsts_.size(); ++i) {
      Record record = firsts_.record(i);
      record.note = notes_[i];
      text += first_of_class(
          record, as_json ? std::optional(minlex_of(record.position.puzzle)) : std::nullopt);
    }
    return text;
  }

 private:
  formats::Batch firsts_;
  std::vector<std::string> notes_;
  std::unordered_map<std::string, std::size_t> places_;
  std::unordered_set<std::string> told_;
};

/// A later line may add to any result, so nothing is written before the end.
class MergeCommand : public FormCommand {
 public:
  MergeCommand(const Options& options, Merger& merger) : FormCommand(options), merger_(merger) {}

 private:
  struct Entries {
    Merger* merger;
    std::vector<std::pair<Record, Minlex>> entries = {};

    void operator()(Report& /*report*/) {
      for (auto& [record, form] : entries) merger->add(std::move(record), form);
    }
  };

  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    report(work, work.batch.record(index), form);
  }

  void report(Work& work, const Record& record, const Minlex& form) const override {
    if (!work.report.settle) work.report.settle = Entries{&merger_};
    work.report.settle.target<Entries>()->entries.emplace_back(record, form);
  }

  Merger& merger_;
};

}  // namespace

Run declare_dedupe(Arguments& arguments) {
  arguments.reads_puzzles();
  const auto merges = std::make_shared<bool>();
  arguments.flag("--merge-notes",
                 "Give each puzzle the notes of its isomorphs too; writes only at the end",
                 *merges);
  return [merges](const Options& options) {
    if (Merger merger; *merges)
      return MergeCommand(options, merger).run([&] { return merger.to_text(options.json); });
    ClassSet seen;
    return DedupeCommand(options, seen).run();
  };
}

}  // namespace ninefold::cli
