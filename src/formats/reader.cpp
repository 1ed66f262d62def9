#include "formats/reader.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/characters.hpp"
#include "formats/plain_line.hpp"
#include "formats/symbols.hpp"

namespace ninefold::formats {
namespace {

struct FormatEntry {
  std::string_view name;
  std::unique_ptr<Format> (*make)(Output&);
};

// In the order in which they are offered a line.
constexpr auto kFormats = std::to_array<FormatEntry>({
    {"hodoku", make_hodoku_format},
    {"sukaku", make_sukaku_format},
    {"line", make_one_line_format},
    {"sdksolve", make_headed_format},
    {"block", make_block_format},
});

constexpr std::string_view kNoteSeparators = " \t,;#";

bool is_binary(std::string_view text) {
  return any(text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\t'; });
}

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

/// `Easy:`, `[Puzzle]` and `Difficulty: Expert` divide or describe a list; they are not in it.
bool is_heading(std::string_view text) {
  return !any(text, [](char c) { return is_digit(c) || is_letter(c); }) || text.starts_with('[') ||
         text.ends_with(':') || contains(text, ": ");
}

}  // namespace

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names;
  names.reserve(kFormats.size());
  for (const FormatEntry& entry : kFormats) names.push_back(entry.name);
  return names;
}

Reader::Reader(const ReadOptions& options)
    : output_{.options = options},
      plain_lines_allowed_((options.format.empty() || options.format == "line") &&
                           options.alphabet.empty() && options.box.value_or(Shape()) == Shape()) {
  output_.options.alphabet = expand_alphabet(options.alphabet);
  for (const FormatEntry& entry : kFormats)
    if (options.format.empty() || options.format == entry.name)
      formats_.push_back(entry.make(output_));
  if (formats_.empty())
    throw Error(fmt::format("unknown format {}: the formats are {}", quote(options.format),
                            fmt::join(format_names(), ", ")));
}

void Reader::feed(std::string_view bytes) {
  std::string_view text = decoder_.decode(bytes);
  output_.batch.reserve(output_.batch.size() + text.size() / 82 + 1);
  while (!text.empty()) {
    if (plain_lines_allowed_ && open_ == nullptr && splitter_.between_lines())
      take_plain_lines(text);
    if (const std::optional<Line> line = splitter_.next(text)) take_line(*line);
  }
}

void Reader::pause() {
  if (open_ == nullptr || !splitter_.between_lines()) return;
  open_->pause();
  if (!open_->is_open()) open_ = nullptr;
}

void Reader::finish() {
  if (const std::optional<Line> line = splitter_.finish()) take_line(*line);
  close_open_format();
}

Batch Reader::take_batch() { return std::exchange(output_.batch, {}); }

/// A shortcut past the formats for lines that start with 81 digits and dots.
void Reader::take_plain_lines(std::string_view& text) {
  const std::size_t before = text.size();
  Grid9 givens;
  while (text.size() > 81 && read_plain_line(text.data(), givens)) {
    std::size_t end = 81;
    std::string_view note;
    if (text[81] != '\n') {
      end = text.find('\n', 81);
      if (end == std::string_view::npos) break;
      note = text.substr(81, end - 81);
      if (note.ends_with('\r')) note.remove_suffix(1);
      if (!note.empty() && (!contains(kNoteSeparators, note[0]) || contains(note, '\r'))) break;
      note = trim(note, kNoteSeparators);
    }
    output_.batch.add_plain(givens, splitter_.count_line(), note);
    text.remove_prefix(end + 1);
  }
  if (text.size() == before) return;
  output_.found_puzzle = output_.in_list = true;
  in_noise_ = false;
}

void Reader::take_line(const Line& raw) {
  if (raw.too_long) {
    reject_non_puzzle(raw, fmt::format("the line is longer than {} MiB", kLongestLine >> 20));
    return;
  }
  const std::string text =
      to_plain_punctuation(trim(raw.text, "\f\x1a"));  // page and DOS file ends
  if (is_binary(text)) {
    if (!std::exchange(in_noise_, true)) reject_non_puzzle(raw, "this is binary data, not text");
    return;
  }
  // Noise has short readable lines by chance. A run of it is one bad record, up to the next text.
  if (in_noise_ && count(text, is_cell_character) * 2 <= static_cast<int>(text.size()) + 4) return;
  in_noise_ = false;

  if (is_comment(trim(text)) || offer({text, raw.number})) return;
  if (output_.in_list && !is_heading(trim(text)))
    output_.reject(raw.number, fmt::format("{} is not a puzzle", quote(trim(text))));
}

bool Reader::offer(const Line& line) {
  const auto taken_by = [&](Format* format) {
    if (!format->take(line)) return false;
    open_ = format->is_open() ? format : nullptr;
    return true;
  };
  if (open_ != nullptr && taken_by(open_)) return true;
  close_open_format();
  return any(formats_, [&](const auto& format) { return taken_by(format.get()); });
}

void Reader::close_open_format() {
  if (open_ != nullptr) std::exchange(open_, nullptr)->close();
}

void Reader::reject_non_puzzle(const Line& line, std::string cause) {
  close_open_format();
  output_.batch.add({.line = line.number, .error = std::move(cause)});
}

}  // namespace ninefold::formats
