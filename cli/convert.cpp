// `convert`. A new format needs only a row in the table of writers.
#include <array>
#include <memory>

#include "cli/commands.hpp"
#include "cli/puzzle_command.hpp"
#include "json/conversion.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

struct Writer {
  const char* name;
  /// The whole text of one record, with its last line end.
  std::string (*write)(const Position& position);
  /// Few where the text is long, since a job's results are held in memory.
  std::size_t records_per_job;
};

constexpr auto kWriters = std::to_array<Writer>({
    {"line", [](const Position& position) { return to_line(position.puzzle) + '\n'; }, 1024},
    {"lp", [](const Position& position) { return to_lp(position.puzzle); }, 16},
    {"dimacs", [](const Position& position) { return to_dimacs(position.puzzle); }, 16},
});

std::string format_names() {
  std::string names;
  for (const Writer& writer : kWriters) names.append(names.empty() ? "" : ", ").append(writer.name);
  return names;
}

const Writer& writer_named(const std::string& name) {
  for (const Writer& writer : kWriters)
    if (name == writer.name) return writer;
  throw Error(formats::quote(name) + " is not one of " + format_names());
}

class ConvertCommand : public PuzzleCommand {
 public:
  ConvertCommand(const Options& options, const Writer& writer)
      : PuzzleCommand(options, writer.records_per_job), writer_(writer) {}

 private:
  void answer(Work& work, const Record& record) const override {
    const std::string text = writer_.write(record.position);
    work.report.results += options().json ? json::conversion(record, writer_.name, text) : text;
  }

  Writer writer_;
};

}  // namespace

Run declare_convert(Arguments& arguments) {
  const auto writer = std::make_shared<const Writer*>();
  arguments.reads_puzzles();
  arguments.value("--to", "FORMAT", "One of " + format_names(),
                  [writer](const std::string& name) { *writer = &writer_named(name); });
  return [writer](const Options& options) {
    if (*writer == nullptr) throw Error("convert needs --to with one of " + format_names());
    return ConvertCommand(options, **writer).run();
  };
}

}  // namespace ninefold::cli
