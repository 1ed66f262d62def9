// `dedupe`.
#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>
#include <variant>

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
    /// A plain 9×9 has the first, which needs no allocation.
    std::variant<ClassSet::Key, std::string> key;
    std::size_t begin;
    std::size_t end;
  };

  ClassSet* seen;
  std::vector<Entry> entries = {};

  void operator()(Report& report) const {
    std::string kept;
    std::size_t done = 0;
    for (const Entry& entry : entries) {
      if (std::visit([this](const auto& key) { return seen->insert(key); }, entry.key)) continue;
      kept.append(report.results, done, entry.begin - done);
      done = entry.end;
    }
    report.results.replace(0, done, kept);
  }
};

/// The first puzzle of each class, with the different notes of them all.
struct Merger {
  ClassSet* seen;
  formats::Batch firsts = {};
  /// For each of those: its place among all records, and its notes.
  std::vector<std::pair<std::uint64_t, std::string>> merged = {};
  std::unordered_map<std::string, std::size_t> places = {};
  std::unordered_set<std::string> told = {};

  void add(Record record, std::uint64_t ordinal, const std::string& name) {
    if (!places.contains(name) && !seen->insert(name)) return;  // it is of a file to check against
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
  std::vector<std::tuple<Record, std::uint64_t, std::string>> entries = {};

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
    options.add("--against", Option::Type::puzzles, "FILE",
                "Also drop the isomorphs of these puzzles; may be repeated",
                [this](const std::string& given) { against_.push_back(given); });
  }

  /// A puzzle that could not be compared might leak, so it ends the run.
  void start() override {
    const auto take = [&](const formats::Batch& batch, std::size_t i) {
      if (const auto form = batch.is_plain(i) ? find_minlex({}, batch.grids()[i]) : std::nullopt) {
        seen_.insert(ClassSet::key_of(*form, {}));
      } else {
        seen_.insert(form_of(batch.record(i).position.puzzle).key);
      }
    };
    for (const std::string& given : against_) context().visit_puzzles(given, context().read, take);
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
        write(record, context().json ? std::optional(form_of(puzzle)) : std::nullopt,
              report.results);
      }
    }
    return report;
  }

 private:
  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    const ClassSet::Key key = ClassSet::key_of(form, {});
    if (merges_ || context().gives_indices)
      return hand_on(work, work.batch.record(index), {key.begin(), key.end()}, std::nullopt);
    const std::size_t begin = work.report.results.size();
    formats::append_line(work.batch.grids()[index], work.report.results);
    end_line(work.batch.note(index), work.report.results);
    enter(work.report, {key, begin, work.report.results.size()});
  }

  void report(Work& work, const Record& record, const Form& form) const override {
    hand_on(work, record, form.key, context().json ? std::optional(form) : std::nullopt);
  }

  void hand_on(Work& work, const Record& record, const std::string& key,
               const std::optional<Form>& shown) const {
    Report& report = work.report;
    if (merges_) {
      if (!report.settle) report.settle = ToMerge{&merger_};
      report.settle.target<ToMerge>()->entries.emplace_back(record, work.ordinal(), key);
      return;
    }
    const std::size_t begin = report.results.size();
    if (context().gives_indices) {  // with the key, a cluster can compare its partitions
      const std::span bytes(reinterpret_cast<const std::uint8_t*>(key.data()), key.size());
      report.results += fmt::format("{{\"index\":{},\"key\":\"{:02x}\"}}\n", work.ordinal(),
                                    fmt::join(bytes, ""));
    } else {
      write(record, shown, report.results);
    }
    enter(report, {key, begin, report.results.size()});
  }

  /// Only JSON has a form to show.
  static void write(const Record& record, const std::optional<Form>& shown, std::string& results) {
    if (!shown) return end_line(record.note, results.append(to_line(record.position.puzzle)));
    results += json::canonical_form({record, Status::first}, shown->puzzle, shown->automorphisms);
  }

  void enter(Report& report, Repeats::Entry entry) const {
    if (!report.settle) report.settle = Repeats{&seen_};
    report.settle.target<Repeats>()->entries.push_back(std::move(entry));
  }

  std::vector<std::string> against_;
  bool merges_ = false;
  mutable ClassSet seen_;
  mutable Merger merger_ = {&seen_};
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
