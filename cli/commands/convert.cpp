// `convert`.
#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/puzzle_command.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/writer.hpp"
#include "json/conversion.hpp"
#include "ninefold/models.hpp"

namespace ninefold::cli {
namespace {

struct ConvertSettings {
  std::string format;
  formats::About about;
  bool bare = false;
  bool answers = false;
  std::string blank;
};

bool is_model(std::string_view format) { return format == "lp" || format == "dimacs"; }

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names = formats::writer_names();
  names.insert(names.end(), {"lp", "dimacs"});
  return names;
}

/// Its jobs must run one after another, since a file's opening and warnings come only once.
class ConvertCommand : public PuzzleCommand {
 public:
  // A job's results are held in memory, and models are long.
  ConvertCommand(const Options& options, const ConvertSettings& settings, formats::Writer& writer)
      : PuzzleCommand(options, is_model(settings.format) ? 16 : 1024),
        settings_(settings),
        writer_(writer) {}

  void answer_all(Work& work) const override {
    const bool is_plain = settings_.format == "line" && !options().json && !settings_.answers &&
                          settings_.blank.empty() && settings_.about.empty();
    for (std::size_t i = work.begin; i < work.end; ++i) {
      if (!is_plain || !work.batch.is_plain(i) || !work.batch.note(i).empty()) {
        answer_one(work, i);
        continue;
      }
      formats::append_line(work.batch.grids()[i], work.report.results);
      work.report.results += '\n';
    }
  }

 private:
  bool shows_failures() const override {
    return !is_model(settings_.format) && writer_.writes_lines();
  }

  void answer(Work& work, const Record& read) const override {
    Record record;
    if (settings_.bare) {
      record.position.puzzle = read.position.puzzle;
      record.line = read.line;
    } else {
      record = read;
    }
    for (const auto& [key, text] : settings_.about) formats::set_about(record.about, key, text);
    if (settings_.answers && !add_answer(work, record)) return;

    std::vector<std::string> warnings;
    const std::string text = text_of(record, warnings);
    for (const std::string& warning : warnings) work.tell(record, "warning: " + warning);
    work.report.results +=
        options().json ? json::conversion(record, settings_.format, text, warnings) : text;
  }

  bool add_answer(Work& work, Record& record) const {
    Solutions found =
        solve(record.position.puzzle, {.fallback = engines::sat, .stop = options().stop});
    if (rejects_unless_unique(work, record, found)) return false;
    record.solution = std::move(found.grids[0]);
    return true;
  }

  std::string text_of(const Record& record, std::vector<std::string>& warnings) const {
    const Puzzle& puzzle = record.position.puzzle;
    if (is_model(settings_.format))
      return settings_.format == "lp" ? to_lp(puzzle) : to_dimacs(puzzle);
    if (options().json) {  // each object holds a whole file
      Written written = write({&record, 1}, settings_.format);
      warnings = std::move(written.warnings);
      return with_blank(std::move(written.text), puzzle);
    }
    return with_blank(writer_.add(record, warnings), puzzle);
  }

  std::string with_blank(std::string line, const Puzzle& puzzle) const {
    if (settings_.blank.empty()) return line;
    if (formats::contains(puzzle.alphabet, settings_.blank))
      throw Error("the blank is a symbol of this grid");
    std::replace(line.begin(), line.end(), '.', settings_.blank[0]);
    return line;
  }

  const ConvertSettings& settings_;
  formats::Writer& writer_;
};

}  // namespace

Run declare_convert(Arguments& arguments) {
  const auto settings = std::make_shared<ConvertSettings>();
  arguments.reads_puzzles();
  const std::string listed = fmt::to_string(fmt::join(format_names(), ", "));
  arguments.value("--to", "FORMAT", "One of " + listed, [settings](const std::string& name) {
    if (!formats::has(format_names(), name)) throw formats::not_one_of(name, format_names());
    settings->format = name;
  });
  for (const std::string key : {"title", "author", "source", "player"})
    arguments.value("--" + key, "TEXT", "Set each puzzle's " + key,
                    [settings, key](const std::string& text) { settings->about[key] = text; });
  arguments.flag("--answers", "Solve each puzzle, and include its answer", settings->answers);
  arguments.flag("--bare", "Leave out all but the puzzle itself", settings->bare);
  arguments.value("--blank", "CHARACTER", "With --to line: one of . 0 - * _ ?",
                  [settings](const std::string& text) {
                    if (text.size() != 1 || (text != "0" && !formats::is_blank(text[0])))
                      throw Error("it must be one of . 0 - * _ ?");
                    settings->blank = text;
                  });
  return [settings, listed](const Options& given) {
    if (settings->format.empty()) throw Error("convert needs --to with one of " + listed);
    if (!settings->blank.empty() && settings->format != "line")
      throw Error("--blank goes only with --to line");
    Options options = given;
    options.threads = 1;
    options.names_columns = settings->format != "line";
    formats::Writer writer(is_model(settings->format) ? "line" : settings->format);
    return ConvertCommand(options, *settings, writer).run([&] { return writer.finish(); });
  };
}

}  // namespace ninefold::cli
