#pragma once

#include <span>
#include <vector>

namespace ninefold {

/// Lists of numbers, stored end to end.
class Lists {
 public:
  int size() const { return static_cast<int>(ends_.size()) - 1; }
  std::size_t item_count() const { return items_.size(); }
  std::span<const int> operator[](int i) const {
    return {items_.data() + ends_[i], items_.data() + ends_[i + 1]};
  }
  void reserve(int lists, int items) {
    ends_.reserve(lists + 1);
    items_.reserve(items);
  }
  void push(int item) { items_.push_back(item); }
  void end_list() { ends_.push_back(static_cast<int>(items_.size())); }

  /// For each number below `count`, the lists that hold it.
  Lists inverted(int count) const {
    Lists result;
    result.items_.resize(items_.size());
    result.ends_.assign(count + 2, 0);
    for (const int item : items_) ++result.ends_[item + 2];
    for (int i = 2; i < count + 2; ++i) result.ends_[i] += result.ends_[i - 1];
    for (int list = 0; list < size(); ++list)
      for (const int item : (*this)[list]) result.items_[result.ends_[item + 1]++] = list;
    result.ends_.pop_back();
    return result;
  }

 private:
  std::vector<int> items_;
  std::vector<int> ends_ = {0};
};

}  // namespace ninefold
