// What a whole room handed in, as the markers typed it.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "contest/marking.hpp"
#include "contest/tables/answer_columns.hpp"

namespace ninefold::contest {

struct HandIn {
  std::string name = {};
  std::optional<double> seconds = {};
  /// The seat's mark for each puzzle.
  std::vector<Mark> marks = {};
};

/// What each seat handed in, by the seat's number from 0.
using HandIns = std::map<std::size_t, HandIn>;

/// Reads one table, or a file for each seat.
class HandInReader {
 public:
  /// The manifest outlives this.
  explicit HandInReader(const Manifest& manifest) : manifest_(manifest), copies_(manifest) {}

  void read_table(const std::string& file, std::string_view bytes);
  /// The file has the seat's number in its name. It holds the answers in the round's order, and any
  /// lines such as "name: Ada" and "time: 12:30". An Error from `load` is a fault like any other.
  void read_seat_file(const std::string& file, const std::function<std::string()>& load);
  /// Reads the times, which needs all of them at hand.
  HandIns finish();

  /// Each thing that was not understood, as "FILE:LINE: cause".
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  struct WrittenTime {
    std::string place;
    std::string text;
    TimeUnit unit;
  };

  std::string place_of(std::uint64_t line) const;
  template <class Work>
  bool attempt_at(const std::string& place, const Work& work);
  HandIn& hand_in_of(std::size_t seat);
  void take_answer(Sheet sheet, std::string_view text);
  void take_row(const formats::Fields& fields, const AnswerColumns& columns, std::uint64_t line);
  bool take_labelled_line(std::string_view text, std::size_t seat, std::uint64_t line);
  void take_seat_text(const std::string& text, std::size_t seat);
  void require_comparable_sums();

  const Manifest& manifest_;
  Copies copies_;
  std::string file_;
  HandIns hand_ins_;
  /// The times written for each seat. The text is empty for a row that has an answer and no time.
  std::map<std::size_t, std::vector<WrittenTime>> times_;
  std::set<std::pair<std::size_t, std::size_t>> sheets_seen_;
  std::vector<std::string> faults_;
};

}  // namespace ninefold::contest
