#include "formats/documents/json_values.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/characters.hpp"
#include "formats/codecs.hpp"
#include "formats/documents/packed_values.hpp"
#include "formats/stream/limits.hpp"
#include "grid/geometry.hpp"

namespace ninefold::formats {
namespace {

/// Hands a text to the parser by taking characters off its front, so that the builder, which
/// shares the text, can take a whole grid off it. The end has no text.
struct Front {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  std::string_view* text = nullptr;

  char operator*() const { return text->front(); }
  Front& operator++() {
    text->remove_prefix(1);
    return *this;
  }
  bool operator==(const Front& /*end*/) const { return text->empty(); }
};

/// Builds the value, within the limits.
class Builder : public nlohmann::json_sax<Json> {
 public:
  Builder(std::string_view& unread, Values values)
      : whole_(unread), unread_(unread), values_(values) {
    open_.reserve(4);
    open_.push_back(Json::array());
  }

  Json take() { return std::move(open_[0][0]); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  /// The parser has read no further than the bracket, so it sees a packed grid as an empty list.
  bool start_array(std::size_t /*size*/) override {
    const std::size_t before = unread_.size();
    std::optional<Json> grid = values_ == Values::packed ? take_packed_grid(unread_) : std::nullopt;
    skipped_ += before - unread_.size();
    return enter(grid ? std::move(*grid) : Json::array());
  }

  bool key(string_t& name) override {
    if (!open_.back().emplace(name, nullptr).second)
      throw DocumentError(0, "the JSON has the key " + quote(name) + " twice");
    if (open_.back().size() > kMostKeys)
      throw DocumentError(0, fmt::format("a JSON object has more than {} keys", kMostKeys));
    return true;
  }

  bool parse_error(std::size_t seen, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr std::size_t kMostQuoted = 20;
    const bool is_cut =
        contains(error.what(), "end of input") && contains(error.what(), "unexpected end");
    const std::size_t end = std::min(seen + skipped_, whole_.size());
    const std::size_t quoted = std::min(end, kMostQuoted);
    const std::string_view last = trim(whole_.substr(end - quoted, quoted), " \t\n");
    throw DocumentError(end - std::min<std::size_t>(end, 1),
                        is_cut ? "the JSON is cut short"
                               : "the JSON is damaged at the end of " +
                                     quote(trim(last.substr(last.rfind('\n') + 1))));
  }

 private:
  bool add(Json item) {
    Json& parent = open_.back();
    if (parent.is_object()) {
      parent.back() = std::move(item);  // under the key that came last
    } else if (values_ == Values::packed) {
      append_packed(parent, std::move(item));
    } else {
      parent.push_back(std::move(item));
    }
    return true;
  }
  bool enter(Json empty) {
    if (open_.size() > kDeepestNesting)
      throw DocumentError(0, fmt::format("the JSON is nested more than {} deep", kDeepestNesting));
    open_.push_back(std::move(empty));
    return true;
  }
  bool leave() {
    Json whole = std::move(open_.back());
    open_.pop_back();
    return add(std::move(whole));
  }

  std::string_view whole_;
  std::string_view& unread_;
  Values values_;
  /// The characters that the parser has not seen, and so has not counted.
  std::size_t skipped_ = 0;
  /// The first is a list for the value itself.
  std::vector<Json> open_;
};

}  // namespace

Json parse_json(std::string_view text, Values values) {
  constexpr bool kIgnoreComments = true;
  Builder builder(text, values);
  Json::sax_parse(Front{&text}, Front{}, &builder, Json::input_format_t::json, true,
                  kIgnoreComments);
  return builder.take();
}

std::string dump(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

const Json& member(const Json& object, std::string_view key) {
  static const Json kMissing;
  const auto found = object.find(key);
  return found == object.end() ? kMissing : *found;
}

const Json& required(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  if (value.is_null()) throw Error(fmt::format("`{}` is missing", key));
  return value;
}

Json lists_of(const CandidateGrid& grid) {
  Json lists = Json::array();
  for (const std::uint64_t digits : grid) lists.push_back(values_in(digits));
  return lists;
}

bool is_set(const Json& value) {
  if (value.is_string()) return !value.get_ref<const std::string&>().empty();
  return !value.empty() && value != false && value != 0;
}

std::string text_of(const Json& value, std::string_view key) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number()) throw Error(fmt::format("`{}` must hold text or a number", key));
  const double number = value.get<double>();
  return std::abs(number) < 1e9 && number == std::floor(number)
             ? std::to_string(static_cast<int>(number))
             : value.dump();
}

int number_of(const Json& value, std::string_view key, int lowest, int highest) {
  const std::optional<int> number =
      value.is_primitive() && !value.is_boolean() ? to_number(text_of(value, key)) : std::nullopt;
  if (number >= lowest && number <= highest) return *number;
  throw Error(fmt::format("`{}` must hold a number from {} to {}", key, lowest, highest));
}

std::uint64_t digits_of(const Json& values, std::string_view key, Shape shape) {
  if (!values.is_array() && !values.is_null())
    throw Error(fmt::format("`{}` must hold a list for a cell", key));
  std::uint64_t digits = 0;
  for (const Json& value : values)
    digits |= std::uint64_t{1} << (number_of(value, key, 1, shape.size()) - 1);
  return digits;
}

void note_unknown_keys(const Json& object, std::string_view known, std::string_view owner,
                       Record& record) {
  constexpr std::size_t kMostNoted = 8;
  if (!object.is_object()) return;
  for (const auto& [key, value] : object.items()) {
    if (!is_set(value) || record.unread.size() >= kMostNoted || is_among(key, known)) continue;
    std::string sentence =
        fmt::format("{} has the key {}, which is not known and may be a rule", owner, quote(key));
    if (!has(record.unread, sentence)) record.unread.push_back(std::move(sentence));
  }
}

std::vector<const Json*> cells_of(const Json& rows, std::string_view key) {
  if (!rows.is_array() || rows.empty())
    throw Error(fmt::format("`{}` must be a list of rows", key));
  std::vector<const Json*> cells;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!rows[row].is_array() || rows[row].size() != rows.size())
      throw Error(fmt::format("`{}` has {} rows, but row {} has {} cells", key, rows.size(),
                              row + 1, rows[row].size()));
    for (const Json& cell : rows[row]) cells.push_back(&cell);
  }
  return cells;
}

}  // namespace ninefold::formats
