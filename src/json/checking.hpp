// What `check` and `verify` conclude, for the command line and the packages alike.
#pragma once

#include "json/explanation.hpp"

namespace ninefold::json {

struct Checked {
  Status status;
  std::string error;
  Diagnosis diagnosis;
  std::string text;
  std::vector<int> wrong_in_stored_solution;
};

/// Besides the puzzle, it checks the solution that the record states.
Checked check_record(const Record& record, const CheckOptions& options);

struct Judgement {
  Status status = Status::verified;
  std::size_t proved = 0;
  std::string error = {};
  /// The cells of a player's work from which a verified proof starts.
  int unproved_cells = 0;
};

Judgement judge(const Claim& claim, Engine fallback, const Stop& stop);

}  // namespace ninefold::json
