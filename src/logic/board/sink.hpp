// Where a finder reports its steps, and learns which are wanted.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "grid/deadline.hpp"
#include "ninefold/step.hpp"

/// Ends the finder if the sink, or a part of the finder, says so.
#define NINEFOLD_YIELD(flow) \
  if ((flow) == Flow::stop) return Flow::stop

namespace ninefold::logic {

enum class Flow : std::uint8_t { go_on, stop };

/// What narrows a general finder, mostly for SDKSolve's letters.
struct Bounds {
  /// The most houses of a fish, cells of a subset, or cells of a closed chain; for a grave, exactly
  /// the cells of its subset. 0 allows any number.
  int size = 0;
  /// A chain must remove a candidate from a cell that has two.
  bool from_bivalue = false;
  /// Every easier technique has failed, so a pattern that implies one need not be sought.
  bool easier_failed = false;
  /// A variant's step that is to be found again: only its rule or total counts.
  const Step* like = nullptr;
};

struct Wanted {
  std::string_view technique;
  /// Of the steps from one finder, the cheapest wins.
  int cost = 0;
};

class Sink {
 public:
  /// Unless exhaustive, `steps` ends with the cheapest step that was offered, or none.
  Sink(std::span<const Wanted> wanted, Bounds bounds, bool exhaustive, const Deadline& deadline,
       std::vector<Step>& steps)
      : wanted_(wanted),
        bounds_(bounds),
        exhaustive_(exhaustive),
        deadline_(deadline),
        steps_(steps) {}

  /// Whether a step of this technique would be kept.
  bool wants(std::string_view technique) const;
  /// The first of a pattern's names, from the most specific on, that was asked for; or empty.
  std::string_view pick(std::initializer_list<std::string_view> names) const;
  /// The technique that is wanted, for a finder that has only one.
  std::string_view technique() const { return wanted_[0].technique; }

  /// Whether every instance is wanted, rather than one good one.
  bool exhaustive() const { return exhaustive_; }
  const Bounds& bounds() const { return bounds_; }
  bool out_of_time() const { return deadline_.passed(); }

  Flow operator()(Step step);

 private:
  const Wanted* find(std::string_view technique) const;

  std::span<const Wanted> wanted_;
  Bounds bounds_;
  bool exhaustive_;
  const Deadline& deadline_;
  std::vector<Step>& steps_;
  const Wanted* best_ = nullptr;
};

}  // namespace ninefold::logic
