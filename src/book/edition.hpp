// What an earlier run left in a book's folder. Its puzzles may be on sale, so a rerun keeps all
// that it can, and says what it could not.
#pragma once

#include "book/plan.hpp"
#include "grid/deadline.hpp"

namespace ninefold::book {

constexpr const char* kListFile = "puzzles.txt";
constexpr const char* kRecordFile = "edition.toml";

/// A mistake in one of those two files, whose name and line start its message.
class EditionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Kept {
  Puzzle puzzle;
  /// Its line in the list.
  int line = 0;
  std::optional<int> stars = {};
};

/// A section's puzzles by their places. A place without one is to be filled anew.
using Shelf = std::vector<std::optional<Kept>>;

class Edition {
 public:
  /// A section on record. `stars` has a figure for each of its puzzles.
  struct Part {
    std::string title;
    std::string order_text;
    std::string stars;
  };

  /// Takes the bytes of the two files, of which either may be empty. Throws EditionError.
  Edition(std::string_view list, std::string_view record);
  static std::string record_of(const std::vector<Part>& parts, std::string_view list);

  /// What each section keeps, given how many puzzles it now has. Throws EditionError.
  std::vector<Shelf> shelves_for(const std::vector<Section>& sections,
                                 const std::vector<int>& counts, const Deadline& deadline);
  /// Notes that one puzzle of a shelf could not stay after all.
  void note_replaced(const Section& section, const std::string& cause);

  /// What was kept and what was drawn anew, a sentence each; none for a first edition.
  std::vector<std::string> notes() const;

 private:
  void read_record(std::string_view bytes, std::string_view list);
  std::vector<Shelf> by_record(const std::vector<Section>& sections);
  std::vector<Shelf> by_evidence(const std::vector<Section>& sections,
                                 const std::vector<int>& counts, const Deadline& deadline);
  void note(const Section& section, const std::string& what);

  std::vector<Kept> puzzles_;
  /// Empty if there is no record, or it is that of another list.
  std::vector<Part> parts_;
  std::size_t kept_count_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace ninefold::book
