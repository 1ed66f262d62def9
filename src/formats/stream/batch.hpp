// Records on their way from the reader to a command.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ninefold/solve.hpp"
#include "ninefold/text.hpp"

namespace ninefold::formats {

/// Most records are plain: a 9×9 with givens and nothing else. Those lie side by side, ready for
/// solve_batch, and cost no allocation.
class Batch {
 public:
  void reserve(std::size_t count);
  void add(Record&& record);
  void add_plain(const Grid9& givens, std::uint64_t line, std::string_view note,
                 std::string_view label = {}) {
    grids_.push_back(givens);
    Slot& slot = slots_.emplace_back();
    slot.line = line;
    if (!label.empty()) notes_.append(label).append(note.empty() ? "" : " ");
    if (!note.empty()) notes_ += note;
    slot.note_end = static_cast<std::uint32_t>(notes_.size());
  }

  /// Takes lines of just 81 digits and dots off the front of the text, and returns their number.
  std::size_t take_bare_lines(std::string_view& text, std::uint64_t first_line);

  std::size_t size() const { return slots_.size(); }
  bool is_plain(std::size_t i) const { return slots_[i].form == Form::plain; }
  /// Whether a record is a 9×9 of givens with nothing to warn of, although it may have an id, a
  /// title or a stored solution.
  bool has_plain_puzzle(std::size_t i) const {
    return !is_whole(i) || is_plain_puzzle(wholes_[slots_[i].index]);
  }
  std::uint64_t line(std::size_t i) const { return slots_[i].line; }
  /// Larger than 9×9.
  bool is_large(std::size_t i) const {
    return is_whole(i) && wholes_[slots_[i].index].position.puzzle.shape.size() > 9;
  }
  /// A grid for each record, which is blank where it has no plain puzzle.
  std::span<const Grid9> grids() const { return grids_; }
  Record record(std::size_t i) const;
  /// Takes the last record out.
  Record pop();
  std::string_view note(std::size_t i) const;

 private:
  /// What is kept besides a record's grid, line and note: nothing, its Fields, or all of it.
  enum class Form : std::uint8_t { plain, with_fields, whole };

  /// What a dataset adds to each puzzle, which takes a fraction of a whole record's memory.
  struct Fields {
    decltype(Record::columns) columns;
    Grid solution;
  };

  static bool is_plain_puzzle(const Record& record);
  bool is_whole(std::size_t i) const { return slots_[i].form == Form::whole; }

  /// Clearing a grid would take as long as reading it.
  template <class Item>
  struct Uncleared : std::allocator<Item> {
    template <class Other>
    void construct(Other* place) {
      ::new (place) Other;
    }
    template <class Other>
    struct rebind {
      using other = Uncleared<Other>;
    };
  };

  struct Slot {
    std::uint64_t line = 0;
    std::uint32_t note_end = 0;
    Form form : 2 = Form::plain;
    /// The place in `fields_` or `wholes_`.
    std::uint32_t index : 30 = 0;
  };

  std::vector<Grid9, Uncleared<Grid9>> grids_;
  std::vector<Slot> slots_;
  std::string notes_;
  /// A deque grows without a second copy.
  std::deque<Fields> fields_;
  std::deque<Record> wholes_;
};

}  // namespace ninefold::formats
