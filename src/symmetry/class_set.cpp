#include "symmetry/class_set.hpp"

#include <functional>
#include <limits>
#include <string_view>

namespace ninefold {
namespace {

std::size_t hash_of(const ClassSet::Key& key) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), key.size()});
}

}  // namespace

ClassSet::Key ClassSet::key_of(const Minlex& form, Shape shape) {
  Key key;
  for (int i = 0; i < 40; ++i) key[i] = form.cells[i] << 4 | form.cells[i + 40];
  key[40] = form.cells[80];
  key[41] = shape.box_rows() << 4 | shape.box_columns();
  return key;
}

bool ClassSet::insert(const Key& key) {
  std::uint32_t& slot = slot_for(key);
  if (slot != 0) return false;
  if (keys_.size() == std::numeric_limits<std::uint32_t>::max())
    throw Error("there are more classes than can be kept");
  keys_.push_back(key);
  slot = keys_.size();
  if (keys_.size() * 2 > slots_.size()) grow();
  return true;
}

bool ClassSet::insert(const std::string& key) {
  Key classic;
  if (key.size() != classic.size()) return variants_.insert(key).second;
  std::copy(key.begin(), key.end(), classic.begin());
  return insert(classic);
}

std::uint32_t& ClassSet::slot_for(const Key& key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash_of(key) & mask;
  while (slots_[at] != 0 && keys_[slots_[at] - 1] != key) at = (at + 1) & mask;
  return slots_[at];
}

void ClassSet::grow() {
  slots_.assign(slots_.size() * 2, 0);
  std::uint32_t place = 0;
  for (const Key& key : keys_) slot_for(key) = ++place;
}

}  // namespace ninefold
