#include "cli/io/cutters.hpp"

#include <utility>

#include "cli/io/pictures.hpp"
#include "cli/io/raw_lines.hpp"
#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"
#include "formats/stream/reader.hpp"
#include "generate/seeded.hpp"
#include "json/explanation.hpp"
#include "json/grading.hpp"
#include "solve/without.hpp"

namespace ninefold::cli {
namespace {

using commands::Intake;

class PuzzleCutter : public Cutter {
 public:
  PuzzleCutter(Command& command, const Options& options, std::string name,
               std::uint64_t& records_cut)
      : command_(command),
        options_(options),
        reader_(options.read, {.deal = generator::dealer(options.stop),
                               .names_columns = options.names_columns,
                               .count_solutions = bounded_counter(options.stop)}),
        name_(std::move(name)),
        records_cut_(records_cut) {}

  void feed(std::string_view bytes, Jobs& jobs) override {
    if (std::exchange(is_at_start_, false) && is_picture(bytes)) picture_.emplace();
    if (picture_) return picture_->feed(bytes);
    reader_.feed(bytes);
    if (options_.keeps_lines) lines_.feed(bytes);
    cut(reader_.take_batch(), jobs);
  }
  void pause(std::chrono::milliseconds silence, Jobs& jobs) override {
    // Long enough for a slow sender's next line, and short enough for a person who has pasted.
    constexpr std::chrono::milliseconds kEndOfDrawnGrid(300);
    reader_.pause(silence >= kEndOfDrawnGrid);
    cut(reader_.take_batch(), jobs);
  }
  void finish(Jobs& jobs) override {
    if (picture_) {
      formats::Batch batch;
      batch.add(picture_->finish(options_.read));
      return cut(std::move(batch), jobs);
    }
    reader_.finish();
    lines_.finish();
    cut(reader_.take_batch(), jobs);
    if (!reader_.found_puzzle()) throw Error(name_ + ": no puzzle found");
  }

 private:
  void cut(formats::Batch records, Jobs& jobs) {
    const auto intake = std::make_shared<Intake>(Intake{name_, std::move(records), records_cut_});
    records_cut_ += intake->batch.size();
    for (std::size_t i = 0; options_.keeps_lines && i < intake->batch.size(); ++i)
      intake->lines.push_back(lines_.take(intake->batch.line(i)));
    command_.add_jobs(intake, jobs);
  }

  Command& command_;
  const Options& options_;
  formats::Reader reader_;
  RawLines lines_;
  std::optional<PictureReader> picture_;
  bool is_at_start_ = true;
  std::string name_;
  std::uint64_t& records_cut_;
};

/// Makes a job of each line.
class LineCutter : public Cutter {
 public:
  LineCutter(Command& command, std::string name) : command_(command), name_(std::move(name)) {}

  void feed(std::string_view bytes, Jobs& jobs) override {
    for (std::string_view text = decoder_.decode(bytes); !text.empty();)
      add(splitter_.next(text), jobs);
  }
  void finish(Jobs& jobs) override {
    add(splitter_.finish(), jobs);
    if (!found_)
      throw Error(name_ + ": no explanation found; `ninefold explain --json` writes them");
  }

 private:
  void add(const std::optional<formats::Line>& line, Jobs& jobs) {
    if (!line || (!line->too_long && formats::trim(line->text).empty())) return;
    found_ |= formats::trim(line->text).starts_with('{');
    jobs.emplace_back([&command = command_, name = name_, text = std::string(line->text),
                       line = *line]() mutable {
      line.text = text;
      return command.report_on(line, name);
    });
  }

  Command& command_;
  std::string name_;
  formats::Decoder decoder_;
  formats::LineSplitter splitter_{json::kLongestClaim};
  bool found_ = false;
};

/// Lines of JSON, or the items of a list, are attempts each. Any other input is one puzzle, however
/// many lines it has.
class AttemptCutter : public Cutter {
 public:
  AttemptCutter(Command& command, const std::string& name)
      : command_(command), name_(name), lines_(command, name) {}

  void feed(std::string_view bytes, Jobs& jobs) override {
    if (has_lines_) return lines_.feed(bytes, jobs);
    held_ += bytes;
    if (held_.size() > formats::kLargestDocument)
      throw Error(name_ + ": this is too long for one puzzle, and its first line is no attempt");
    if (formats::contains(bytes, '\n')) look_for_lines(false, jobs);
  }
  void finish(Jobs& jobs) override {
    if (!has_lines_) look_for_lines(true, jobs);
    if (has_lines_) return lines_.finish(jobs);
    std::vector<std::string> texts = json::attempt_lines_in(formats::decode_whole(held_));
    if (texts.empty()) texts = {held_};
    for (std::string& text : texts)
      jobs.emplace_back([&command = command_, name = name_, text = std::move(text)] {
        return command.report_on({.text = text, .number = 1}, name);
      });
  }

 private:
  void look_for_lines(bool is_whole, Jobs& jobs) {
    const std::string text = formats::decode_whole(held_);
    const std::string_view start =
        std::string_view(text).substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const std::size_t end = start.find_first_of("\r\n");
    has_lines_ = (is_whole || end != start.npos) && json::read_attempt(start.substr(0, end));
    if (has_lines_) lines_.feed(std::exchange(held_, {}), jobs);
  }

  Command& command_;
  std::string name_;
  LineCutter lines_;
  std::string held_;
  bool has_lines_ = false;
};

}  // namespace

std::unique_ptr<Cutter> make_cutter(CommandRow::Input input, Command& command,
                                    const Options& options, const std::string& name,
                                    std::uint64_t& records_cut) {
  if (input == CommandRow::Input::explanations) return std::make_unique<LineCutter>(command, name);
  if (input == CommandRow::Input::attempts) return std::make_unique<AttemptCutter>(command, name);
  return std::make_unique<PuzzleCutter>(command, options, name, records_cut);
}

}  // namespace ninefold::cli
