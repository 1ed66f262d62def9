// `dedupe`.
#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "commands/form_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/puzzle_line.hpp"
#include "json/isomorphs.hpp"
#include "symmetry/class_set.hpp"

namespace ninefold::commands {
namespace {

/// Takes the repeats out of a report. Which puzzle is first is known only in input order, so a job
/// writes them all and leaves this as the report's last step.
struct Repeats {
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

/// The first puzzle of each class, with the different notes of them all.
struct Merger {
  formats::Batch firsts;
  /// For each of those: its place among all records, and its notes.
  std::vector<std::pair<std::uint64_t, std::string>> merged;
  std::unordered_map<std::string, std::size_t> places;
  std::unordered_set<std::string> told;

  void add(Record record, std::uint64_t ordinal, const ClassSet::Key& key) {
    const std::string name(key.begin(), key.end());
    const std::string note = std::exchange(record.note, {});
    const auto [place, is_new] = places.try_emplace(name, firsts.size());
    if (is_new) {
      firsts.add(std::move(record));
      merged.emplace_back(ordinal, "");
    }
    std::string& notes = merged[place->second].second;
    for (const std::string_view part : formats::words(note, ";"))
      if (const std::string_view item = formats::trim(part);
          !item.empty() && told.insert(name + std::string(item)).second)
        notes.append(notes.empty() ? "" : "; ").append(item);
  }
};

/// Hands a job's records to the merger, in input order.
struct ToMerge {
  Merger* merger;
  std::vector<std::tuple<Record, std::uint64_t, ClassSet::Key>> entries = {};

  void operator()(Report& /*report*/) {
    for (auto& [record, ordinal, key] : entries) merger->add(std::move(record), ordinal, key);
  }
};

class DedupeCommand : public FormCommand {
 public:
  using FormCommand::FormCommand;

  void declare(OptionSet& options) override {
    options.flag("--merge-notes",
                 "Give each puzzle the notes of its isomorphs too; writes only at the end",
                 merges_);
  }

  /// A later line may add to any merged note, so those results come only now.
  Report finish() override {
    Report report;
    for (std::size_t i = 0; i < merger_.firsts.size(); ++i) {
      Record record = merger_.firsts.record(i);
      const Puzzle& puzzle = record.position.puzzle;
      const auto& [ordinal, notes] = merger_.merged[i];
      record.note = notes;
      if (context().gives_indices) {
        report.results +=
            formats::dump({{"index", ordinal}, {"puzzle", to_line(puzzle)}, {"note", notes}}) +
            '\n';
      } else {
        write(record, context().json ? minlex_of(puzzle) : Minlex(), report.results);
      }
    }
    return report;
  }

 private:
  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    if (merges_ || context().gives_indices) return report(work, work.batch.record(index), form);
    const std::size_t begin = work.report.results.size();
    formats::append_line(work.batch.grids()[index], work.report.results);
    end_line(work.batch.note(index), work.report.results);
    enter(work.report, begin, ClassSet::key_of(form, {}));
  }

  void report(Work& work, const Record& record, const Minlex& form) const override {
    const ClassSet::Key key = ClassSet::key_of(form, record.position.puzzle.shape);
    Report& report = work.report;
    if (merges_) {
      if (!report.settle) report.settle = ToMerge{&merger_};
      report.settle.target<ToMerge>()->entries.emplace_back(record, work.ordinal(), key);
      return;
    }
    const std::size_t begin = report.results.size();
    if (context().gives_indices) {  // with the key, a cluster can compare its partitions
      report.results +=
          fmt::format("{{\"index\":{},\"key\":\"{:02x}\"}}\n", work.ordinal(), fmt::join(key, ""));
    } else {
      write(record, form, report.results);
    }
    enter(report, begin, key);
  }

  /// Only JSON shows the form.
  void write(const Record& record, const Minlex& form, std::string& results) const {
    const Puzzle& puzzle = record.position.puzzle;
    if (!context().json) return end_line(record.note, results.append(to_line(puzzle)));
    results +=
        json::canonical_form({record, Status::first}, form.grid(puzzle.shape), form.automorphisms);
  }

  void enter(Report& report, std::size_t begin, const ClassSet::Key& key) const {
    if (!report.settle) report.settle = Repeats{&seen_};
    report.settle.target<Repeats>()->entries.push_back({key, begin, report.results.size()});
  }

  bool merges_ = false;
  mutable ClassSet seen_;
  mutable Merger merger_;
};

constexpr std::array kDedupeFunctions = {
    Function{"dedupe", "puzzles", Function::Gives::kept, "",
             "The first puzzle of each class of isomorphs, as it was."}};

}  // namespace

extern const CommandRow kDedupe = {
    "dedupe", "Print the first puzzle of each class of isomorphs",
    "ninefold shuffle -n 3 --seed 1 examples/famous.txt | ninefold dedupe", make<DedupeCommand>,
    kDedupeFunctions};

}  // namespace ninefold::commands
