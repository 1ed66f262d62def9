// `convert`.
#include <fmt/format.h>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/writer.hpp"
#include "formats/text/prompt.hpp"
#include "json/conversion.hpp"

namespace ninefold::commands {
namespace {

constexpr std::string_view kPrompt = "prompt";

class ConvertCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  void declare(OptionSet& options) override {
    Option& to =
        options
            .value("--to", "FORMAT", fmt::format("One of {}", fmt::join(format_names(), ", ")),
                   [this](const std::string& name) {
                     if (!formats::has(format_names(), name))
                       throw formats::not_one_of(name, format_names());
                     format_ = name;
                   })
            .keyed("format");
    if (context().is_package) to.usual = format_ = "line";
    for (const std::string key : {"title", "author", "source", "player"})
      options.value("--" + key, "TEXT", "Set each puzzle's " + key,
                    [this, key](const std::string& text) { about_[key] = text; });
    options.flag("--answers", "Solve each puzzle, and include its answer", adds_answers_);
    options.flag("--bare", "Leave out all but the puzzle itself", is_bare_);
    options.value("--blank", "CHARACTER", "For the format `line`: one of . 0 - * _ ?",
                  [this](const std::string& text) {
                    if (text.size() != 1 || (text != "0" && !formats::is_blank(text[0])))
                      throw Error("it must be one of . 0 - * _ ?");
                    blank_ = text;
                  });
  }

  void start() override {
    if (format_.empty())
      throw Error(
          fmt::format("convert needs --to with one of {}", fmt::join(format_names(), ", ")));
    if (!blank_.empty() && format_ != "line") throw Error("--blank goes only with --to line");
    for (const auto& [name, write_model] : context().models)
      if (name == format_)
        write_model_ = [write = write_model](const Record& record) {
          return write(record.position.puzzle);
        };
    if (format_ == kPrompt) write_model_ = formats::write_prompt;
    if (write_model_ == nullptr) writer_ = formats::Writer(format_);
    context().is_serial = true;  // a file's opening and its warnings come only once
    context().names_columns = format_ != "line";
  }

  Report finish() override { return {.results = writer_.finish()}; }

 private:
  std::vector<std::string_view> format_names() const {
    std::vector<std::string_view> names = formats::writer_names();
    names.push_back(kPrompt);
    for (const auto& model : context().models) names.push_back(model.first);
    return names;
  }

  // A job's results are held in memory, and models are long.
  std::size_t records_per_job() const override { return write_model_ == nullptr ? 1024 : 16; }

  void answer_all(Work& work) const override {
    const bool is_plain =
        format_ == "line" && !context().json && !adds_answers_ && blank_.empty() && about_.empty();
    for (std::size_t i = work.begin; i < work.end; ++i) {
      if (!is_plain || !work.batch.is_plain(i) || !work.batch.note(i).empty()) {
        answer_one(work, i);
        continue;
      }
      formats::append_line(work.batch.grids()[i], work.report.results);
      work.report.results += '\n';
    }
  }

  bool shows_failures() const override { return write_model_ == nullptr && writer_.writes_lines(); }

  void answer(Work& work, const Record& read) const override {
    Record record;
    if (is_bare_) {
      record.position.puzzle = read.position.puzzle;
      record.drawings = read.drawings;
      if (read.fog) record.fog = Fog{read.fog->lit, read.fog->reveals};
      record.line = read.line;
    } else {
      record = read;
    }
    for (const auto& [key, text] : about_) formats::set_about(record.about, key, text);
    if (adds_answers_) {
      std::optional<Grid> solution =
          only_solution(work, record, solve_briefly(record.position.puzzle));
      if (!solution) return;
      record.solution = std::move(*solution);
    }

    std::vector<std::string> warnings;
    std::string text = text_of(record, warnings);
    if (format_ == kPrompt && work.ordinal() > 0 && !context().json) text.insert(0, "\n---\n\n");
    for (const std::string& warning : warnings) work.warn(record, warning);
    work.report.results +=
        context().json ? json::conversion(record, format_, text, warnings) : text;
  }

  std::string text_of(const Record& record, std::vector<std::string>& warnings) const {
    const Puzzle& puzzle = record.position.puzzle;
    if (write_model_ != nullptr) return write_model_(record);
    if (context().json) {  // each object holds a whole file
      Written written = write({&record, 1}, format_);
      warnings = std::move(written.warnings);
      return with_blank(std::move(written.text), puzzle);
    }
    return with_blank(writer_.add(record, warnings), puzzle);
  }

  std::string with_blank(std::string line, const Puzzle& puzzle) const {
    if (blank_.empty()) return line;
    if (formats::contains(puzzle.alphabet, blank_))
      throw Error("the blank is a symbol of this grid");
    std::replace(line.begin(), line.end(), '.', blank_[0]);
    return line;
  }

  std::string format_;
  formats::About about_;
  bool is_bare_ = false;
  bool adds_answers_ = false;
  std::string blank_;
  /// For a model or a prompt, which no reader takes back.
  std::function<std::string(const Record&)> write_model_;
  /// The jobs may change it, since they run one after another.
  mutable formats::Writer writer_{"line"};
};

constexpr std::array kConvertFunctions = {
    Function{"write", "puzzles format", Function::Gives::text, "",
             "The text of a file, or links. It warns of what the format has no room for."}};

}  // namespace

extern const CommandRow kConvert = {"convert", "Write puzzles as another program's file or link",
                                    "ninefold convert --to ipuz examples/six.txt",
                                    make<ConvertCommand>, kConvertFunctions};

}  // namespace ninefold::commands
