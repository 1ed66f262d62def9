#include "formats/documents/packed_values.hpp"

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"
#include "ninefold/solve.hpp"

namespace ninefold::formats {
namespace {

/// Whether a value is so small that packing would cost time and save no memory.
bool is_slight(const Json& value) {
  constexpr std::size_t kMostMembers = 8;
  return value.is_primitive() || (value.size() <= kMostMembers &&
                                  all(value, [](const Json& part) { return part.is_primitive(); }));
}

}  // namespace

std::optional<Json> take_packed_grid(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto take = [&](auto fits) {
    for (; at != end; ++at) {
      if (fits(*at)) {
        ++at;
        return true;
      }
      if (*at != ' ' && *at != '\n' && *at != '\t') break;
    }
    return false;
  };
  const auto take_sign = [&](char sign) { return take([=](char c) { return c == sign; }); };
  Grid9 digits;
  for (int row = 0; row < 9; ++row) {
    if (!take_sign('[')) return std::nullopt;
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column) {
      if (!take([](char c) { return is_digit(c); })) return std::nullopt;
      digits[9 * row + column] = at[-1] - '0';
      if (!take_sign(column < 8 ? ',' : ']')) return std::nullopt;
    }
    if (!take_sign(row < 8 ? ',' : ']')) return std::nullopt;
  }
  // Rows of zeros stay rows, since under the name of a rule they count as a value that is not set.
  if (is_unused(digits)) return std::nullopt;
  text.remove_prefix(at - 1 - text.data());
  return Json::binary({digits.begin(), digits.end()});
}

// A packed item is the CBOR of a list or an object, whose first byte is no digit.
bool is_packed_grid(const Json& value) { return value.is_binary() && value.get_binary()[0] <= 9; }
bool is_packed_item(const Json& value) { return value.is_binary() && !is_packed_grid(value); }

Json with_plain_grids(Json value) {
  if (is_packed_grid(value)) {
    Json rows;
    for (int cell = 0; cell < kClassicCells; ++cell)
      rows[cell / 9].push_back(int{value.get_binary()[cell]});
    return rows;
  }
  if (value.is_structured())
    for (Json& part : value) part = with_plain_grids(std::move(part));
  return value;
}

void append_packed(Json& list, Json item) {
  // No list inside a puzzle is this long: the longest is that of its rules.
  if (list.size() > Rule::kMaxCount && !is_slight(item)) {
    std::vector<std::uint8_t> bytes = Json::to_cbor(item);
    bytes.shrink_to_fit();
    item = Json::binary(std::move(bytes));
  }
  list.push_back(std::move(item));
}

Json unpack_item(const Json& item) { return Json::from_cbor(item.get_binary()); }

}  // namespace ninefold::formats
