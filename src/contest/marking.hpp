// Marks an answer against the copy that its seat got.
#pragma once

#include <optional>

#include "contest/copies.hpp"
#include "contest/short_key.hpp"
#include "ninefold/text.hpp"

namespace ninefold::contest {

struct Mark {
  /// Another copy whose solution the answer follows.
  struct Fit {
    Sheet sheet;
    int agreeing = 0;
    int compared = 0;
  };

  Sheet sheet;
  /// Whether an answer was handed in.
  bool answered = false;
  std::vector<int> wrong = {};
  int blank = 0;
  std::optional<Fit> fits = {};

  bool is_correct() const { return answered && wrong.empty() && blank == 0; }
};

/// The givens of the seat's copy may be left out. Throws for a grid of another size.
Mark mark(const Copies& copies, Sheet sheet, const Position& answer);
Mark mark(const Copies& copies, Sheet sheet, const Answer& answer);

/// A mark as one line of text or of JSON, with its line end.
std::string mark_text(const Manifest& manifest, const Mark& mark);
std::string mark_json(const Manifest& manifest, const Mark& mark);

}  // namespace ninefold::contest
