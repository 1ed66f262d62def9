// `same`.
#include <fmt/core.h>

#include "commands/frame/puzzle_command.hpp"
#include "commands/frame/table.hpp"
#include "json/isomorphs.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::commands {
namespace {

/// Its jobs gather the records, and report those that cannot be compared.
class SameCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  Report finish() override {
    if (count_ < 2) throw Error(fmt::format("`same` compares two puzzles, but found {}", count_));
    if (good_.size() < 2) return {};
    const Puzzle& other = good_[1].position.puzzle;
    const std::optional<Transform> transform = find_transform(good_[0].position.puzzle, other);
    const Status verdict = transform ? Status::same : Status::different;
    const std::string line = transform ? transform->to_string() : std::string(name_of(verdict));
    return {.results = context().json ? json::comparison({good_[0], verdict}, other, transform)
                                      : line + '\n',
            .status = transform ? kSuccess : kRecordFailed};
  }

 private:
  void answer_all(Work& work) const override {
    answer_one(work, work.begin);
    work.report.settle = [this, record = work.batch.record(work.begin)](const Report& report) {
      if (++count_ > 2) throw Error("`same` compares two puzzles, but there are more");
      if (report.status == kSuccess) good_.push_back(record);
    };
  }

  void answer(Work& work, const Record& record) const override {
    if (!rejects_clash(work, record)) form_of(record.position.puzzle);  // throws its refusal
  }

  mutable std::size_t count_ = 0;
  mutable std::vector<Record> good_;
};

constexpr std::array kSameFunctions = {
    Function{"same", "puzzle other", Function::Gives::result, "Comparison",
             "The `transform` from one puzzle to the other, if they are isomorphs."}};

}  // namespace

extern const CommandRow kSame = {
    "same", "Print the transform from one puzzle to another, if there is one",
    "ninefold same 12.............. ...3...4........", make<SameCommand>, kSameFunctions};

}  // namespace ninefold::commands
