// What `canon` and `dedupe` share. Plain 9×9 records are answered straight from their batch; the
// rest, and those that need more words than a line, go one by one.
#pragma once

#include "commands/frame/puzzle_command.hpp"
#include "symmetry/canonical.hpp"

namespace ninefold::commands {

class FormCommand : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

 protected:
  std::size_t records_per_job() const override { return 1024; }

  void answer_all(Work& work) const override {
    work.report.results.reserve(work.grids().size() * 82);
    for (std::size_t i = work.begin; i < work.end; ++i) {
      work.current = i;
      const bool is_brief = work.batch.is_plain(i) && (!context().json || context().gives_indices);
      if (const auto form = is_brief ? find_minlex({}, work.batch.grids()[i]) : std::nullopt) {
        report_briefly(work, i, *form);
      } else {
        answer_one(work, i);
      }
    }
  }

  virtual void report_briefly(Work& work, std::size_t index, const Minlex& form) const = 0;
  virtual void report(Work& work, const Record& record, const Form& form) const = 0;

 private:
  void answer(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return;
    report(work, record, form_of(record.position.puzzle));
  }
};

}  // namespace ninefold::commands
