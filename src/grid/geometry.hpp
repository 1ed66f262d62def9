// Which cells make which houses, and what they are called.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "grid/index.hpp"
#include "ninefold/puzzle.hpp"

namespace ninefold {

enum class HouseType : std::uint8_t { row, column, box };

class Geometry {
 public:
  constexpr explicit Geometry(Shape shape) : shape_(shape), size_(shape.size()) {}

  constexpr Shape shape() const { return shape_; }
  constexpr int size() const { return size_; }
  constexpr IndexRange<Cell> cells() const { return IndexRange<Cell>(size_ * size_); }
  constexpr IndexRange<Digit> digits() const { return IndexRange<Digit>(size_); }
  /// The rows, the columns, and the boxes if there are any.
  constexpr int house_count() const { return (shape_.has_boxes() ? 3 : 2) * size_; }
  constexpr IndexRange<House> houses() const { return IndexRange<House>(house_count()); }
  constexpr std::uint64_t all_digits() const { return (std::uint64_t{1} << size_) - 1; }

  constexpr Cell cell_at(int row, int column) const { return Cell(row * size_ + column); }
  constexpr int row(Cell cell) const { return cell.index / size_; }
  constexpr int column(Cell cell) const { return cell.index % size_; }
  constexpr int box(Cell cell) const {
    // A band holds as many boxes as a box has rows.
    return row(cell) / shape_.box_rows() * shape_.box_rows() + column(cell) / shape_.box_columns();
  }

  constexpr House house(HouseType type, int number) const {
    return House(static_cast<int>(type) * size_ + number);
  }
  /// The further houses of a variant count on from the boxes.
  constexpr HouseType type(House house) const {
    return HouseType((house.index >= size_ ? 1 : 0) + (house.index >= 2 * size_ ? 1 : 0));
  }
  constexpr int number(House house) const {
    return house.index - static_cast<int>(type(house)) * size_;
  }
  /// The row, column and box of a cell.
  constexpr std::array<House, 3> houses_of(Cell cell) const {
    return {House(row(cell)), House(size_ + column(cell)), House(2 * size_ + box(cell))};
  }
  /// The cell at a place in a house, counted in reading order.
  constexpr Cell cell_in(House house, int place) const {
    const int n = number(house);
    if (type(house) == HouseType::row) return cell_at(n, place);
    if (type(house) == HouseType::column) return cell_at(place, n);
    const int height = shape_.box_rows();
    const int width = shape_.box_columns();
    return cell_at(n / height * height + place / width, n % height * width + place % width);
  }

  /// "r4c5"
  std::string name(Cell cell) const;
  /// "row 4"
  std::string name(House house) const;

 private:
  Shape shape_;
  int size_;
};

/// The shape for a box as the formats spell it, where a box of one row stands for no boxes.
inline Shape shape_of_box(int rows, int columns) {
  return rows == 1 ? Shape::without_boxes(columns) : Shape(rows, columns);
}

/// Whether some box shape makes a grid of this size, within the supported range.
bool is_grid_size(int size);

}  // namespace ninefold
