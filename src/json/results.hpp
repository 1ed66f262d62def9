// Results as JSON, one object to a line. docs/commands.md lists the keys.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "json/status.hpp"
#include "ninefold/check.hpp"
#include "ninefold/draft.hpp"
#include "ninefold/text.hpp"

namespace ninefold::json {

/// What every result starts with.
struct Heading {
  const Record& record;
  Status status;
  /// For a failure; empty repeats the status.
  std::string error = {};
};

std::string failure(const Heading& heading);
std::string solution(const Heading& heading, const Grid& grid);
/// The same for a plain record without a note, at the speed of the lanes.
void append_solution(const Grid9& givens, std::uint64_t line, const Grid9& grid, std::string& text);
std::string solutions(const Heading& heading, std::span<const Grid> grids, bool more);
std::string count(const Heading& heading, std::uint64_t count, bool more,
                  std::optional<Estimate> estimate = {});
std::string candidates(const Heading& heading, const CandidateGrid& digits);
/// `answer_page` is 0 if there is none.
std::string printed(const Heading& heading, int page, int answer_page);
Status status_of(Diagnosis::Verdict verdict);
std::string diagnosis(const Heading& heading, const Diagnosis& diagnosis, const std::string& text,
                      const std::vector<int>& wrong_in_stored_solution);

}  // namespace ninefold::json
