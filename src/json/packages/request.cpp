#include "json/packages/request.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/characters.hpp"
#include "formats/layouts.hpp"
#include "formats/puzzle_line.hpp"
#include "formats/stream/plain_line.hpp"
#include "generate/seeded.hpp"
#include "grid/suggestion.hpp"
#include "rating/level.hpp"
#include "rules/candidates.hpp"

namespace ninefold::json {
namespace {

constexpr double kLargestAmount = 1e9;

double amount_of(const Json& value, std::string_view key) {
  if (!value.is_number() || value.get<double>() < 0)
    throw Error(fmt::format("`{}` must be a number, and not negative", key));
  return std::min(value.get<double>(), kLargestAmount);
}

std::string level_text(const Json& value, std::string_view key) {
  const auto end = [&](const Json& one) {
    if (one.is_number()) return fmt::format("{}", one.get<double>());
    if (!one.is_string() && !one.is_null())
      throw Error(fmt::format("`{}` must be a name, a number, or the two ends of a range", key));
    return text_of(one, key);
  };
  return value.is_array() && value.size() == 2 ? end(value[0]) + ".." + end(value[1]) : end(value);
}

Record record_of(std::span<const std::uint8_t> cells) {
  return {.position = {{.shape = {}, .givens = {cells.begin(), cells.end()}}}, .line = 1};
}

}  // namespace

Request::Request(const Json& request, std::string_view bytes, const Host& host)
    : puzzles_(member(request, "puzzles")),
      options_(member(request, "options")),
      bytes_(bytes),
      fallback_(host.fallback),
      stop_{.cancel = host.cancel} {
  if (!options_.is_null() && !options_.is_object()) throw Error("the options must be an object");
  if (const auto timeout = seconds("timeout"))
    stop_.timeout = std::chrono::duration<double>(*timeout);
}

const Json& Request::option(std::string_view key) {
  asked_.insert(key);
  return member(options_, key);
}

bool Request::flag(std::string_view key, bool otherwise) { return choice(key).value_or(otherwise); }

std::optional<bool> Request::choice(std::string_view key) {
  const Json& value = option(key);
  if (value.is_null()) return std::nullopt;
  if (!value.is_boolean()) throw Error(fmt::format("`{}` must be true or false", key));
  return value.get<bool>();
}

std::string Request::text(std::string_view key) { return text_of(option(key), key); }

std::vector<std::string> Request::names(std::string_view key) {
  if (option(key).is_array())
    return list_at(options_, key, [&](const Json& name) { return text_of(name, key); });
  const std::string list = text(key);
  const std::vector<std::string_view> words = formats::words(list, ", ");
  return {words.begin(), words.end()};
}

std::optional<int> Request::number(std::string_view key, int lowest, int highest) {
  const Json& value = option(key);
  return value.is_null() ? std::nullopt : std::optional(number_of(value, key, lowest, highest));
}

std::optional<double> Request::seconds(std::string_view key) {
  const Json& value = option(key);
  return value.is_null() ? std::nullopt : std::optional(amount_of(value, key));
}

std::optional<Range> Request::range(std::string_view key) {
  const Json& value = option(key);
  if (value.is_null()) return std::nullopt;
  if (value.is_number()) return Range{amount_of(value, key), amount_of(value, key)};
  if (!value.is_array() || value.size() != 2)
    throw Error(fmt::format("`{}` must be a number, or the two ends of a range", key));
  return Range{value[0].is_null() ? 0 : amount_of(value[0], key),
               value[1].is_null() ? kLargestAmount : amount_of(value[1], key)};
}

std::string Request::level() {
  const std::string level = level_text(option("level"), "level");
  return rating::common_level(level, level_text(option("stars"), "stars"));
}

std::optional<Shape> Request::box() {
  const Json& sides = option("box");
  if (sides.is_null()) return std::nullopt;
  if (!sides.is_array() || sides.size() != 2) throw Error("`box` must be its rows and columns");
  const int rows = number_of(sides[0], "box", 2, Shape::kMaxSize);
  return Shape(rows, number_of(sides[1], "box", 2, Shape::kMaxSize));
}

std::vector<Puzzle> Request::puzzle_list(std::string_view key) {
  const Json& texts = option(key);
  if (!texts.is_null() && !texts.is_array()) throw Error(fmt::format("`{}` must be a list", key));
  std::vector<Puzzle> puzzles;
  try {
    for (const Json& text : texts)
      puzzles.push_back(read_one(text, puzzles.size()).position.puzzle);
  } catch (const Unreadable& error) {
    throw Error(fmt::format("`{}`, item {}: {}", key, error.index, error.what()));
  }
  return puzzles;
}

std::uint64_t Request::seed() { return generator::parse_seed(text("seed")); }

void Request::end_options() const {
  for (const auto& item : options_.items())
    if (!asked_.contains(item.key()))
      throw Error("there is no option " + formats::quote(item.key()) +
                  suggestion(item.key(), asked_));
}

Record Request::read_one(const Json& text, std::size_t index) {
  if (!text.is_string()) throw Unreadable("a puzzle must be text", index);
  const auto& line = text.get_ref<const std::string&>();
  if (Grid9 cells; line.size() == 81 && formats::read_plain_line(line.data(), cells))
    return record_of(cells);

  std::vector<Record> found = read(line);
  const bool has_lines = formats::contains(formats::trim(line, "\r\n"), '\n');
  for (const Record& record : found)
    if (!record.error.empty())
      throw Unreadable(
          has_lines ? fmt::format("line {}: {}", record.line, record.error) : record.error, index);
  if (found.empty()) throw Unreadable("no puzzle found in " + formats::quote(line), index);
  if (found.size() > 1)
    throw Unreadable(fmt::format("found {} puzzles, not one", found.size()), index);
  for (const auto* const list : {&found[0].warnings, &found[0].unread})
    for (const std::string& warning : *list) warn(warning);
  return std::move(found[0]);
}

std::vector<Record> Request::records() {
  end_options();
  std::vector<Record> all;
  for (const Json& text : puzzles_) all.push_back(read_one(text, all.size()));
  for (std::size_t at = 0; at + 81 <= bytes_.size(); at += 81) {
    const std::span cells(reinterpret_cast<const std::uint8_t*>(&bytes_[at]), 81);
    if (*std::max_element(cells.begin(), cells.end()) > 9)
      throw Unreadable("a value is above 9", all.size());
    all.push_back(record_of(cells));
  }
  return all;
}

void Request::answer_each(const Answer& answer, const Answer& after_clash) {
  for (const Record& record : records()) {
    try {
      if (const std::string clash = first_clash(record.position.puzzle); !clash.empty())
        throw Error(after_clash ? clash + after_clash(record) : clash);
      add(answer(record));
    } catch (const Error& error) {
      add(failure({record, Status::invalid, error.what()}));
    }
  }
}

void Request::add(std::string_view result) {
  results_.append(results_.empty() ? "" : ",").append(result);
}

std::string Request::reply() const {
  return fmt::format(R"({{"results":[{}],"warnings":{}}})", results_, formats::dump(warnings_));
}

Json entry_of(const Record& record, bool whole_record) {
  const Puzzle& puzzle = record.position.puzzle;
  Puzzle plain = Puzzle::blank(puzzle.shape);
  plain.givens = puzzle.givens;
  const bool is_line = puzzle.is_classic() && record.position == Position{plain};
  const bool has_more = whole_record && !(record.about.empty() && record.columns.empty() &&
                                          record.solution.empty() && record.play == Play());
  if (is_line && !has_more && record.note.empty()) return to_line(puzzle);
  Json entry = {
      {"puzzle", puzzle.shape == Shape() ? formats::line_with_candidates(puzzle) : to_line(puzzle)},
      {"note", record.note}};
  if (!is_line || has_more) entry["game"] = formats::write_game(record);
  return entry;
}

}  // namespace ninefold::json
