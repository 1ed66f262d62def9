// One command of a package: its options and puzzles, checked, and its answer.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "json/object.hpp"
#include "json/packages/command.hpp"
#include "ninefold/generate.hpp"

namespace ninefold::json {

/// Text that is not one puzzle.
struct Unreadable : Error {
  Unreadable(const std::string& cause, std::size_t place) : Error(cause), index(place) {}
  std::size_t index;
};

class Request {
 public:
  Request(const Json& request, std::string_view bytes, const Host& host);

  // An option that is left out, or null, is empty or false.
  bool flag(std::string_view key, bool otherwise = false);
  std::optional<bool> choice(std::string_view key);
  std::string text(std::string_view key);
  /// From a list, or from text with commas.
  std::vector<std::string> names(std::string_view key);
  std::optional<int> number(std::string_view key, int lowest, int highest = INT32_MAX);
  std::optional<double> seconds(std::string_view key);
  /// From a number, or from a pair whose ends may be null.
  std::optional<Range> range(std::string_view key);
  /// What `level` and `stars` ask for together. Each is a name, a number, a pair of those, or text
  /// such as "3..4".
  std::string level();
  std::optional<Shape> box();
  std::vector<Puzzle> puzzle_list(std::string_view key);
  std::uint64_t seed();
  /// Throws for an option that the command did not ask for.
  void end_options() const;

  std::string_view bytes() const { return bytes_; }
  Engine fallback() const { return fallback_; }
  const Stop& stop() const { return stop_; }

  /// Ends the options, and reads the puzzles.
  std::vector<Record> records();
  using Answer = std::function<std::string(const Record&)>;
  /// A result for each puzzle. An Error, or givens that clash, make it invalid. `after_clash` gives
  /// more words for the message of a clash.
  void answer_each(const Answer& answer, const Answer& after_clash = {});

  void add(std::string_view result);
  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
  std::string reply() const;

 private:
  const Json& option(std::string_view key);
  Record read_one(const Json& text, std::size_t index);

  const Json& puzzles_;
  const Json& options_;
  std::string_view bytes_;
  Engine fallback_;
  Stop stop_;
  std::set<std::string_view> asked_;
  std::string results_;
  std::vector<std::string> warnings_;
};

/// A line, if that says all; else `puzzle`, `note`, and if need be the text of a saved `game`.
/// Without `whole_record`, all that counts is the position and the note.
Json entry_of(const Record& record, bool whole_record = false);

void run_generate(Request& request);
void run_draft(Request& request);
void run_admit(Request& request);
void run_hunt(Request& request);
void run_sift(Request& request);

}  // namespace ninefold::json
