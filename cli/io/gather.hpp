// For commands whose result needs all their records at once.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "cli/io/guard.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/puzzle_command.hpp"

namespace ninefold::cli {

template <class Item>
class Gatherer : public PuzzleCommand {
 public:
  /// Its reports go to standard output, which leaves `-o` to the command.
  explicit Gatherer(const Options& options) : Gatherer(std::make_unique<Options>(options)) {}

  /// In input order. The run has failed if one is missing.
  const std::vector<Item>& items() const { return *items_; }

  ExitStatus gather() const {
    const ExitStatus status = run();
    return interrupted() ? kRunFailed : status;
  }

 protected:
  /// Called from many threads at once. None if it has failed the record.
  virtual std::optional<Item> prepare(Work& work, const Record& record) const = 0;

 private:
  explicit Gatherer(std::unique_ptr<Options> options)
      : PuzzleCommand(*options, 1), own_options_(std::move(options)) {
    guard_output(std::exchange(own_options_->output, {}));
  }

  bool shows_failures() const override { return false; }

  void answer(Work& work, const Record& record) const override {
    if (std::optional<Item> item = prepare(work, record))
      work.report.settle = [&items = *items_, item = std::move(*item)](const Report&) mutable {
        items.push_back(std::move(item));
      };
  }

  std::unique_ptr<Options> own_options_;
  std::unique_ptr<std::vector<Item>> items_ = std::make_unique<std::vector<Item>>();
};

}  // namespace ninefold::cli
