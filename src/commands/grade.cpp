// `grade`.
#include "ninefold/grade.hpp"

#include <fmt/format.h>

#include "commands/entries.hpp"
#include "commands/frame/table.hpp"
#include "formats/record.hpp"
#include "formats/text/answers.hpp"
#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "json/grading.hpp"
#include "ninefold/explain.hpp"
#include "rules/candidates.hpp"

namespace ninefold::commands {
namespace {

class GradeCommand : public Command {
 public:
  using Command::Command;

  void declare(OptionSet& options) override {
    const Option& answer = declare_work(options, context(), "--answer",
                                        "A grid, or a text that ends with one", given_.answer)
                               .only_for("grade");
    declare_work(options, context(), "--moves", "Such as r1c3=4, r2c2<>7", given_.moves)
        .excludes(answer)
        .only_for("grade");
    declare_entries(options, context(), given_.entries).only_for("grade");
    options.names("--techniques", "ID,...",
                  "By which a move counts as forced; default: all that suppose nothing",
                  techniques_,
                  [this] { hint(parse("1234341221434321"), {.techniques = techniques_}); });
  }

  Report report_on(const formats::Line& line, const std::string& input_name) override {
    Record record = {.line = line.number, .error = "unread"};
    json::Heading heading = {record, Status::invalid};
    json::Attempt attempt;
    json::Marking marking;
    try {
      if (line.too_long) throw Error("the line is too long");
      attempt = attempt_in(line.text);
      record = record_of(attempt);
      record.line = line.number;
      marking = mark(record.position, attempt);
      heading.status =
          std::array{Status::correct, Status::wrong, Status::incomplete, Status::no_solution,
                     Status::timed_out}[static_cast<int>(marking.grade.outcome)];
    } catch (const Error& error) {
      heading.error = error.what();
    }
    if (heading.status == Status::timed_out && context().is_interrupted())
      return {.cut_short = true};
    Report report = {.status = heading.status == Status::correct ? kSuccess : kRecordFailed,
                     .records = 1};
    if (is_failure(heading.status)) {
      report.failures = 1;
      report.failure = json::failure(heading);
      if (!heading.error.empty())
        report.messages = fmt::format("{}:{}: {}\n", input_name, line.number, heading.error);
    }
    report.results =
        context().json ? json::marking(heading, marking, attempt.id) : text_of(heading, marking);
    return report;
  }

 private:
  json::Attempt attempt_in(std::string_view text) const {
    const bool has_options = given_.answer || given_.moves || given_.entries;
    if (std::optional<json::Attempt> own = has_options ? std::nullopt : json::read_attempt(text)) {
      if (own->answer && own->moves) throw Error("give an answer or moves, not both");
      return *own;
    }
    json::Attempt attempt = given_;
    attempt.puzzle = text;
    return attempt;
  }

  Record record_of(const json::Attempt& attempt) const {
    std::vector<Record> records = read(attempt.puzzle, context().read);
    for (const Record& record : records)
      if (!record.error.empty()) throw Error(record.error);
    if (records.size() != 1)
      throw Error(fmt::format(
          R"(found {}; give one with its answer, or lines such as {{"puzzle": ..., "answer": ...}})",
          counted(records.size(), "puzzle")));
    if (const std::string clash = first_clash(records[0].position.puzzle); !clash.empty())
      throw Error(clash);
    return with_entries(std::move(records[0]), attempt.entries);
  }

  /// What a model wrote can be anything, so a text that is no answer is graded as an empty one.
  json::Marking mark(const Position& position, const json::Attempt& attempt) const {
    const Puzzle& puzzle = position.puzzle;
    const GradeOptions options = {techniques_, context().fallback, context().stop};
    json::Marking marking;
    if (!attempt.answer && !attempt.moves && formats::is_unused(position.entries) &&
        !context().is_package)
      throw Error("there is nothing to grade; give the answer after the puzzle, or --moves");
    try {
      if (attempt.answer) marking.answer = formats::read_answer_grid(*attempt.answer, puzzle);
    } catch (const Error& error) {
      marking.unreadable = error.what();
    }
    if (!marking.answer.empty()) {
      marking.grade = grade(puzzle, marking.answer, options);
      return marking;
    }
    try {
      // An answer without a grid may be a list of moves, but bare numbers there are a broken grid.
      const std::string text = attempt.moves.value_or(attempt.answer.value_or(""));
      if (attempt.moves || formats::contains(formats::lower_case(text), 'r'))
        for (const auto [candidate, places] : formats::read_moves(text, puzzle))
          marking.moves.push_back({candidate, places});
      if (!marking.moves.empty()) marking.unreadable.clear();
    } catch (const Error& error) {
      if (attempt.moves) marking.unreadable = error.what();
    }
    marking.grade = grade(position, marking.moves, options);
    return marking;
  }

  static std::string text_of(const json::Heading& heading, const json::Marking& marking) {
    constexpr std::size_t kMostNamed = 12;
    const Puzzle& puzzle = heading.record.position.puzzle;
    const Grade& grade = marking.grade;
    std::string text;
    for (std::size_t i = 0; i < grade.moves.size(); ++i)
      text += fmt::format("{} {}{}{}\n", json::text_for(marking.moves[i], puzzle),
                          json::text_for(grade.moves[i].verdict),
                          grade.moves[i].technique.empty() ? "" : " by ", grade.moves[i].technique);
    std::vector<std::string> parts;
    if (!marking.unreadable.empty())
      parts.push_back("no answer was found, since " + marking.unreadable);
    for (const auto& [what, cells] : {std::pair{"wrong", &grade.wrong},
                                      {"overwritten", &grade.overwritten},
                                      {"missing", &grade.missing}}) {
      const auto name = [&](int cell) { return Geometry(puzzle.shape).name(Cell(cell)); };
      if (cells->size() > kMostNamed) parts.push_back(fmt::format("{} {}", cells->size(), what));
      if (!cells->empty() && cells->size() <= kMostNamed)
        parts.push_back(
            fmt::format("{} {} ({})", cells->size(), what, fmt::join(texts_of(*cells, name), " ")));
    }
    return text + fmt::format("{}{}{}\n", name_of(heading.status), parts.empty() ? "" : ": ",
                              fmt::join(parts, "; "));
  }

  /// What the options say of the attempt.
  json::Attempt given_;
  std::vector<std::string> techniques_;
};

constexpr std::array kGradeFunctions = {
    Function{"grade", "puzzle answer", Function::Gives::result, "Grade",
             "What is `right`, `wrong` and `missing` in an answer, and of `moves` whether logic "
             "forced each."},
    Function{"grade_many", "puzzles answers", Function::Gives::results, "Grade",
             "The grade of each answer."}};

}  // namespace

extern const CommandRow kGrade = {"grade",
                                  "Say what is right, wrong or missing in an answer or in moves",
                                  "ninefold grade examples/attempts.jsonl",
                                  make<GradeCommand>,
                                  kGradeFunctions,
                                  CommandRow::Input::attempts};

}  // namespace ninefold::commands
