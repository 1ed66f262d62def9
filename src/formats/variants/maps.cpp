#include "formats/variants/maps.hpp"

#include <fmt/core.h>

#include <functional>

#include "formats/characters.hpp"
#include "formats/stream/format.hpp"
#include "formats/text/drawn_grids.hpp"
#include "formats/variants/variants.hpp"

namespace ninefold::formats {
namespace {

bool has_cages(const Puzzle& puzzle) {
  return any(puzzle.rules, [](const Rule& rule) { return rule.kind == Rule::Kind::killer; });
}

/// The grid that was drawn last, if it has this size and may still take a map of this sort.
Record* grid_before(Output& output, int size, bool is_for_cages) {
  if (output.held.empty()) return nullptr;
  const Puzzle& puzzle = output.held.back().position.puzzle;
  const bool has_room = is_for_cages ? !has_cages(puzzle) : puzzle.shape.has_boxes();
  return puzzle.shape.size() == size && has_room ? &output.held.back() : nullptr;
}

/// The rows of a map of letters, each alone or after a row of givens. Totals such as `a=15` may
/// follow. A map of digits looks like any grid, so block/records.cpp finds it.
class LetterMapParser : public Parser {
 public:
  using Parser::Parser;

  bool is_open() const override { return !rows_.empty(); }

  bool take(const Line& line) override {
    std::string symbols(line.text);
    std::erase_if(symbols, [](char c) { return contains(" \t,;|", c); });
    if (symbols.empty()) return is_open();
    if (is_open() && rows_.size() == size_) return take_totals(line.text);
    const auto first_letter = static_cast<std::size_t>(
        std::find_if_not(symbols.begin(), symbols.end(),
                         [](char c) { return is_cell_character(c) && !is_letter(c); }) -
        symbols.begin());
    const std::string_view labels = std::string_view(symbols).substr(first_letter);
    if (!all(labels, is_letter) || (first_letter != 0 && first_letter != labels.size()) ||
        (is_open() ? labels.size() != size_ || (first_letter == 0) != givens_.empty()
                   : !starts_map(labels, first_letter != 0)))
      return false;
    size_ = labels.size();
    givens_ += symbols.substr(0, first_letter);
    labels_ += labels;
    rows_.emplace_back(line.text, line.number);
    return true;
  }

  void close() override {
    if (givens_.empty() && rows_.size() * 2 <= size_) {  // they were words after all
      for (const auto& [text, number] : rows_) output().pass_over({.text = text, .number = number});
    } else {
      finish_map();
    }
    rows_.clear();
    givens_.clear();
    labels_.clear();
    totals_.clear();
  }

 private:
  /// Beside a row of givens, any word could be a remark. So there the letters must be handed out in
  /// order.
  bool starts_map(std::string_view labels, bool has_givens) const {
    if ((labels.size() != 4 && labels.size() != 6 && labels.size() != 9) ||
        !output().grid_options().alphabet.empty())
      return false;
    char next = is_upper(labels[0]) ? 'A' : 'a';
    const bool is_in_order = all(labels, [&](char c) {
      if (c == next) ++next;
      return c < next && is_upper(c) == is_upper(labels[0]);
    });
    return is_in_order || (!has_givens && !all(labels, [](char c) { return to_upper(c) == 'X'; }) &&
                           std::adjacent_find(labels.begin(), labels.end()) != labels.end());
  }

  bool take_totals(std::string_view text) {
    const std::vector<std::string_view> parts = words(text, " \t,;:={}\"'");
    if (totals_.empty() && parts.size() == 1 && is_among(lower_case(parts[0]), "sums totals cages"))
      return true;
    std::map<char, int> found;
    for (std::size_t i = 0; i < parts.size(); i += 2) {
      const auto total = i + 1 < parts.size() ? to_number(parts[i + 1]) : std::nullopt;
      if (parts[i].size() != 1 || !is_letter(parts[i][0]) || !total) return false;
      found[parts[i][0]] = *total;
    }
    totals_.merge(found);
    return true;
  }

  void add_labels_to(Puzzle& puzzle) const {
    if (rows_.size() != size_)
      throw Error(fmt::format("the map of cages or regions has {} rows, but needs {}", rows_.size(),
                              size_));
    if (totals_.empty() && is_region_map(to_cells(labels_)))
      return set_regions(puzzle, to_cells(labels_));
    std::map<char, Rule> cages;
    for (int cell = 0; cell < std::ssize(labels_); ++cell) {
      const char label = labels_[cell];
      if (!totals_.contains(label))
        throw Error(
            fmt::format("the cage {0} of this killer has no total; write it as {0}=15 on a "
                        "line after the map",
                        label));
      cages.try_emplace(label, Rule{Rule::Kind::killer, {}, totals_.at(label)})
          .first->second.cells.push_back(cell);
    }
    for (const auto& [label, total] : totals_)
      if (!cages.contains(label))
        throw Error(fmt::format("there is a total for {}, but no such cage on the map", label));
    for (const char label : labels_) add_rule(puzzle, cages.at(label));
  }

  void finish_map() {
    const int size = static_cast<int>(size_);
    Record* const before =
        givens_.empty() ? grid_before(output(), size, !totals_.empty()) : nullptr;
    try {
      if (before != nullptr) return add_labels_to(before->position.puzzle);
      Record record = {{blank_of_size(size)}, rows_[0].second};
      if (givens_.size() == size_ * size_) record.position = read_cells(to_cells(givens_), {});
      add_labels_to(record.position.puzzle);
      add_drawn_grid(std::move(record), output());
    } catch (const Error& error) {
      if (before != nullptr) output().held.pop_back();  // its givens are only half of the puzzle
      output().reject(rows_[0].second, error);
    }
  }

  std::vector<std::pair<std::string, std::uint64_t>> rows_;
  std::size_t size_ = 0;
  std::string givens_;
  std::string labels_;
  std::map<char, int> totals_;
};

}  // namespace

bool is_region_map(const CellTexts& labels) {
  const int size = side_of(labels.size());
  if (size < 4 || size > Rule::kMaxSize || has(labels, ".")) return false;
  int joined = 0;
  for (int cell = 0; cell < size * size; ++cell) {
    if (std::count(labels.begin(), labels.end(), labels[cell]) != size) return false;
    joined += (cell % size > 0 && labels[cell] == labels[cell - 1]) ||
                      (cell >= size && labels[cell] == labels[cell - size])
                  ? 1
                  : 0;
  }
  return joined * 2 >= size * size;
}

void add_region_map(const CellTexts& labels, std::uint64_t line, Output& output) {
  const int size = side_of(labels.size());
  if (Record* const before = grid_before(output, size, false))
    return set_regions(before->position.puzzle, labels);
  Record record = {{blank_of_size(size)}, line};
  set_regions(record.position.puzzle, labels);
  add_drawn_grid(std::move(record), output);
}

bool awaits_givens(const Record& record) {
  return !record.position.puzzle.is_classic() && is_unused(record.position.puzzle.givens);
}

std::unique_ptr<Parser> make_letter_map_parser(Output& output) {
  return std::make_unique<LetterMapParser>(output);
}

}  // namespace ninefold::formats
