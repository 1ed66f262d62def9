// For commands whose result needs all their records at once.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "cli/io/guard.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/pipeline.hpp"

namespace ninefold::cli {

template <class Item>
class Gatherer : public PuzzleCommand {
 public:
  using PuzzleCommand::PuzzleCommand;

  /// The reports go to standard output, which leaves `-o` to the caller.
  ExitStatus gather(Options options) {
    guard_output(std::exchange(options.output, {}));
    const ExitStatus status = run_pipeline(*this, options);
    return interrupted() ? kRunFailed : status;
  }

  /// The items are in input order. The run has failed if one is missing.
  const std::vector<Item>& items() const { return items_; }

 protected:
  /// Called from many threads at once. It returns nothing if it has failed the record.
  virtual std::optional<Item> prepare(Work& work, const Record& record) const = 0;

 private:
  bool shows_failures() const override { return false; }

  void answer(Work& work, const Record& record) const override {
    if (std::optional<Item> item = prepare(work, record))
      work.report.settle = [this, item = std::move(*item)](const Report&) mutable {
        items_.push_back(std::move(item));
      };
  }

  mutable std::vector<Item> items_;
};

}  // namespace ninefold::cli
