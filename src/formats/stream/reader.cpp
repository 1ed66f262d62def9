#include "formats/stream/reader.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/characters.hpp"
#include "formats/markup.hpp"
#include "formats/stream/plain_line.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/sdk.hpp"
#include "formats/text/symbols.hpp"
#include "formats/text/tags.hpp"
#include "formats/variants/mentions.hpp"

namespace ninefold::formats {
namespace {

// Of the language after a fence, as in ```python.
constexpr std::size_t kLongestLanguage = 11;
constexpr bool separates_note(char c) {
  return c == ',' || c == ' ' || c == '\t' || c == ';' || c == '#' || c == '"';
}

std::string_view bare_note(std::string_view note) {
  while (!note.empty() && separates_note(note.front())) note.remove_prefix(1);
  while (!note.empty() && separates_note(note.back())) note.remove_suffix(1);
  return note;
}

/// The length of a row number or id and its separators, as in `17,` or `"17","`.
std::size_t id_length(std::string_view text) {
  constexpr std::size_t kLongest = 15;  // 16 digits may be a 4×4
  std::size_t at = text.starts_with('"') ? 1 : 0;
  if (at == 1 && text.size() > 82 && text[82] == '"') return 1;
  while (at < kLongest && (is_digit(text[at]) || (text[at] >= 'a' && text[at] <= 'f'))) ++at;
  const std::size_t end = at;
  while (at < kLongest + 4 && separates_note(text[at]) && text[at] != '#') ++at;
  return at > end ? at : 0;
}

bool is_mere_note(std::string_view note, bool has_header) {
  const std::string_view field = note.substr(0, 81);
  if (field.size() == 81 && !has_header && (contains(field, '.') || contains(field, '0')))
    return false;
  // Most notes are a solution or some numbers, and looking for letters in those is quick.
  std::uint8_t highest = 0;
  for (const char c : note) highest = std::max<std::uint8_t>(highest, c);
  return highest < 'A' || (!contains(note, "alphabet=") && !contains(note, '~') &&
                           !starts_iss(note) && rules_named_in(note).empty());
}

bool is_binary(std::string_view text) {
  return !is_plain_text(text) &&
         any(text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\t'; });
}

/// Such files have readable lines among their data, and none of those is a puzzle.
std::string_view refusal_of_file(std::string_view first_line) {
  if (first_line.starts_with("%PDF-"))
    return "this is a PDF, which cannot be read; a screenshot of its grid can";
  if (first_line.starts_with("PK\3\4") || first_line.starts_with("\xd0\xcf\x11\xe0"))
    return "this is a workbook, a document or an archive, which cannot be read; copy the grid out "
           "of it, or save it as CSV or text";
  return {};
}

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

/// `Easy:`, `[Puzzle]` and `Difficulty: Expert` divide or describe a list; they are not in it.
bool is_heading(std::string_view text) {
  return !any(text, [](char c) { return is_digit(c) || is_letter(c); }) || text.starts_with('[') ||
         text.ends_with(':') || contains(text, ": ") || read_header(text);
}

}  // namespace

Reader::Reader(const ReadOptions& options, ReaderExtras extras)
    : output_{.options = options,
              .deal = std::move(extras.deal),
              .count_solutions = std::move(extras.count_solutions)},
      plain_lines_allowed_(options.format.empty() || is_among(options.format, "line sdm csv")),
      names_columns_(extras.names_columns) {
  output_.options.alphabet = expand_alphabet(options.alphabet);
  for (Puzzle tried; const std::string& name : options.rules) add_undrawn_rule(tried, name);
  std::map<int, MakeParser*> by_turn;
  for (const Format& format : all_formats())
    for (const Reading reading : format.read)
      if (reading.make != nullptr &&
          (options.format.empty() ? reading.is_detected : options.format == format.name))
        by_turn[reading.turn] = reading.make;
  for (const auto& [turn, make] : by_turn) parsers_.push_back(make(output_));
  if (parsers_.empty()) throw not_one_of(options.format, format_names());
}

void Reader::feed(std::string_view bytes) {
  std::string_view text = decoder_.decode(bytes);
  output_.batch.reserve(output_.batch.size() + text.size() / 82 + 1);
  while (!text.empty()) {
    if (may_take_plain_lines() && splitter_.between_lines()) take_plain_lines(text);
    if (const std::optional<Line> line = splitter_.next(text)) take_line(*line);
  }
}

void Reader::pause(bool is_late) {
  if (!splitter_.between_lines()) return;
  early_.add_final(std::exchange(output_.batch, {}));
  Output scratch = output_;
  if (open_ != nullptr) open_->preview(scratch, is_late);
  if (is_late && open_ == nullptr) scratch.release();
  early_.add_guess(scratch.batch);
}

void Reader::finish() {
  std::string_view rest = decoder_.rest();
  if (const std::optional<Line> line = splitter_.next(rest)) take_line(*line);
  if (const std::optional<Line> line = splitter_.finish()) take_line(*line);
  close_open_parser();
  output_.release();
  // With no puzzle after it, a line that names a rule was meant for the one before.
  if (const Asides& asides = output_.asides;
      last_heading_ != 0 && !asides.has_record && !asides.heading.empty())
    output_.reject(last_heading_,
                   "this line names a rule, but the puzzle before it was read without it");
  early_.add_final(std::exchange(output_.batch, {}));
  early_.finish();
}

Batch Reader::take_batch() {
  early_.add_final(std::exchange(output_.batch, {}));
  return early_.take();
}

bool Reader::may_take_plain_lines() const {
  return plain_lines_allowed_ && open_ == nullptr && !header_ && output_.takes_plain();
}

/// A shortcut past the formats for a line that starts with 81 digits and dots, or an id and those.
bool Reader::take_plain_line(std::string_view text, std::uint64_t number) {
  if (text.size() < 81 || text.size() > kLongestLine) return false;
  Grid9 givens;
  std::size_t start = 0;
  if (!read_plain_line(text.data(), givens)) {
    start = id_length(text);
    if (start == 0 || text.size() < start + 81 || !read_plain_line(&text[start], givens))
      return false;
  }
  const std::string_view note = text.substr(start + 81);
  if (!note.empty() && (!separates_note(note[0]) || !is_plain_text(note))) return false;
  // A full grid may be the solution of a puzzle in a later column.
  if (note.size() > 81 && !has(givens, 0)) return false;
  // Unlike a solution's first row, that of a jigsaw's labels has two alike side by side.
  if (note.size() == 82 && std::adjacent_find(&note[1], &note[10]) != &note[10]) return false;
  // A note may hold a tag, the name of a rule, more of the puzzle, or another puzzle.
  if (!note.empty() && !is_mere_note(bare_note(note), output_.has_header)) return false;
  // A quoted field may go on in the next line.
  if (contains(note, '"') && ends_inside_quotes(text)) return false;
  output_.add_plain(givens, number, bare_note(note), bare_note(text.substr(0, start)));
  output_.in_list = true;
  in_noise_ = false;
  return true;
}

/// Takes plain lines off the front of `text`, bypassing the splitter, for as long as they follow
/// each other.
void Reader::take_plain_lines(std::string_view& text) {
  constexpr std::size_t kLongestWithNote = 512;
  for (;;) {
    const std::size_t end = text.substr(0, kLongestWithNote).find('\n');
    if (end == std::string_view::npos || end < 81) return;
    const std::string_view line = text.substr(0, text[end - 1] == '\r' ? end - 1 : end);
    if (!take_plain_line(line, splitter_.count() + 1)) return;
    text.remove_prefix(end + 1);
    splitter_.count_lines(1);
    if (line.size() == 81)
      splitter_.count_lines(output_.batch.take_bare_lines(text, splitter_.count() + 1));
  }
}

void Reader::take_line(const Line& raw) {
  if (is_refused_whole_) return;
  if (const std::string_view cause = raw.number == 1 ? refusal_of_file(raw.text) : "";
      !cause.empty()) {
    is_refused_whole_ = true;
    plain_lines_allowed_ = false;
    reject_non_puzzle(raw, std::string(cause));
    return;
  }
  if (may_take_plain_lines() && take_plain_line(raw.text, raw.number)) return;
  const bool in_document = open_ != nullptr && open_->is_document();
  const bool may_be_long = in_document || (!raw.text.empty() && contains("<[{", raw.text[0]));
  if (raw.too_long || (raw.text.size() > kLongestLine && !may_be_long)) {
    const std::size_t limit = raw.too_long ? kLargestDocument : kLongestLine;
    reject_non_puzzle(raw, fmt::format("the line is longer than {} MiB", limit >> 20));
    return;
  }
  // A whole document may be one line, so it is copied only if it changes.
  const bool is_plain = is_ascii(raw.text);
  const std::string decoded = is_plain ? "" : to_utf8(raw.text);
  const std::string_view whole =
      trim(is_plain ? raw.text : decoded, "\f\x1a");  // page and DOS file ends
  // A short killer may start like a quotation, and end like code.
  const std::string_view content =
      whole.size() == 81 && is_variant_text(whole) ? whole : unwrapped(whole);
  const bool is_wrapped = content.size() != whole.size();
  // A fence, perhaps with the name of a language, starts or ends a paste.
  const bool is_fence = is_wrapped && !contains(whole, '>') && all(content, is_letter) &&
                        content.size() <= kLongestLanguage;
  if (is_fence && !in_document) {
    close_open_parser();
    output_.in_list = false;
    return;
  }
  if (!in_document) in_paste_ = is_wrapped;
  const std::string_view kept = in_paste_ ? content : whole;
  const std::size_t records_before = output_.batch.size();
  const std::string text = is_plain ? "" : to_plain_punctuation(kept);
  const Line line = {.text = is_plain ? kept : text, .number = raw.number, .raw = kept};
  if (in_document && offer_to(*open_, line)) return;
  if (in_document) close_open_parser();
  take_text(line);
  if (names_columns_ && open_ == nullptr) name_columns(line, records_before);
  if (is_wrapped) output_.in_list = false;  // what follows a paste is prose
}

/// A table's rows are read as any line is, so that all commands see the same puzzles.
void Reader::name_columns(const Line& line, std::size_t records_before) {
  if (output_.batch.size() == records_before) {
    std::optional<Header> header = read_header(line.raw);
    if (header && header->names.size() > 1) header_ = std::move(header);
  } else if (header_ && output_.batch.size() == records_before + 1) {
    Record record = output_.batch.pop();
    if (record.error.empty() && record.line == line.number && record.columns.empty())
      take_named_fields(record, *header_, line.raw);
    output_.batch.add(std::move(record));
  }
}

void Reader::take_text(const Line& line) {
  const std::string_view text = line.text;
  if (is_binary(text)) {
    if (!std::exchange(in_noise_, true)) reject_non_puzzle(line, "this is binary data, not text");
    return;
  }
  // Noise has short readable lines by chance. A run of it is one bad record, up to the next text.
  if (in_noise_ && count(text, is_cell_character) * 2 <= static_cast<int>(text.size()) + 4) return;
  in_noise_ = false;

  if (is_comment(trim(text))) {
    take_comment(line);
    return;
  }
  if (offer(line)) return;
  output_.pass_over(line);
  if (text.size() > kLongestLine) {
    reject_non_puzzle(line, fmt::format("the line is longer than {} MiB", kLongestLine >> 20));
  } else if (output_.in_list && !is_heading(trim(text))) {
    output_.reject(line.number, fmt::format("{} is not a puzzle", quote(trim(text))));
  } else if (output_.in_list && !output_.asides.has_record && !output_.asides.heading.empty()) {
    last_heading_ = line.number;
  }
}

void Reader::take_comment(const Line& line) {
  try {
    ReadOptions tagged = output_.options;
    const std::optional<AroundTags> around = take_tags(trim(line.text), tagged);
    if (around && around->before == "#") {
      close_open_parser();
      output_.tagged = std::move(tagged);
      return;
    }
  } catch (const Error& error) {
    reject_non_puzzle(line, error.what());
  }
  read_header_line(trim(line.raw), output_.heading);
  output_.pass_over(line);
}

bool Reader::offer_to(Parser& parser, const Line& line) {
  if ((line.text.size() > kLongestLine && !parser.is_document()) || !parser.take(line))
    return false;
  open_ = parser.is_open() ? &parser : nullptr;
  return true;
}

bool Reader::offer(const Line& line) {
  if (open_ != nullptr && offer_to(*open_, line)) return true;
  close_open_parser();
  return any(parsers_, [&](const auto& parser) { return offer_to(*parser, line); });
}

void Reader::close_open_parser() {
  if (open_ != nullptr) std::exchange(open_, nullptr)->close();
}

void Reader::reject_non_puzzle(const Line& line, std::string cause) {
  close_open_parser();
  output_.start_record();
  output_.batch.add({.line = line.number, .error = std::move(cause)});
}

}  // namespace ninefold::formats
