// What ninefold/_native.py calls through ctypes. Nothing here knows Python, so one wheel serves all
// its versions, and every call runs without the GIL. No exception may leave.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "commands/frame/session.hpp"
#include "formats/characters.hpp"
#include "formats/stream/plain_line.hpp"
#include "ninefold/models.hpp"
#include "ninefold/version.hpp"

namespace {

using ninefold::Grid9, ninefold::Result9, ninefold::commands::Session;
using Cancel = const std::atomic<bool>*;
static_assert(sizeof(std::atomic<bool>) == sizeof(bool), "Python sets it as a c_bool");

/// The count of a line that must go through a session.
constexpr std::uint8_t kNotPlain = 255;

/// Returns the reply for ninefold_free, or null if memory ran out.
template <class Reply>
char* copied(Reply reply) try {
  return strdup(reply().c_str());
} catch (const std::exception&) {
  return nullptr;
}

/// Shows each result while it is still in the cache.
template <class Take>
void solve_in_parts(std::span<const Grid9> puzzles, Cancel cancel, Take take) {
  constexpr std::size_t kPart = 8192;
  std::vector<Result9> results(std::min(kPart, puzzles.size()));
  for (std::size_t first = 0; first < puzzles.size() && !*cancel; first += kPart) {
    const std::size_t count = std::min(kPart, puzzles.size() - first);
    solve_batch(puzzles.subspan(first, count), std::span(results).first(count),
                {.stop = {.cancel = cancel}});
    for (std::size_t i = 0; i < count; ++i) take(first + i, results[i]);
  }
}

/// 81 digits and dots, and then at most a line end or a remark.
bool read_line(std::string_view line, Grid9& givens) {
  if (line.size() < 81 || !ninefold::formats::read_plain_line(line.data(), givens)) return false;
  if (line.size() == 81) return true;
  const std::string_view rest = ninefold::formats::trim(line.substr(81), " \t\r\n");
  return rest.empty() || (rest[0] == '#' && ninefold::formats::is_plain_text(rest));
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

const char* ninefold_version() { return ninefold::version().data(); }
char* ninefold_functions() { return copied(ninefold::commands::describe_functions); }

// These are the members of Session.
Session* ninefold_new(Cancel cancel) try {
  return new Session({.stop = {.cancel = cancel}, .fallback = ninefold::engines::sat});
} catch (const std::exception&) {
  return nullptr;
}
void ninefold_delete(Session* session) { delete session; }
char* ninefold_open(Session* session, const char* request) {
  return copied([&] { return session->open(request); });
}
char* ninefold_feed(Session* session, const char* texts, const char* bytes, std::size_t size) {
  return copied([&] { return session->feed(texts, {bytes, size}); });
}
std::uint32_t ninefold_take(Session* session) { return session->take(); }
void ninefold_work(Session* session, std::uint32_t ticket) { session->work(ticket); }
char* ninefold_collect(Session* session, std::uint32_t ticket) {
  return copied([&] { return session->collect(ticket); });
}
char* ninefold_finish(Session* session) {
  return copied([&] { return session->finish(); });
}

void ninefold_free(char* answer) { std::free(answer); }

/// Both have 81 characters. False unless the line is plain and has one solution.
bool ninefold_solve_line(const char* line, char* solution) try {
  Grid9 givens;
  Result9 result;
  if (!ninefold::formats::read_plain_line(line, givens)) return false;
  ninefold::solve_batch({&givens, 1}, {&result, 1});
  if (result.count == 1) ninefold::formats::write_plain_line(result.solution, solution);
  return result.count == 1;
} catch (const std::exception&) {
  return false;
}

/// False if a value is above 9, or memory ran out.
bool ninefold_solve_grids(const Grid9* puzzles, std::size_t count, Grid9* solutions,
                          std::uint8_t* counts, Cancel cancel) try {
  solve_in_parts({puzzles, count}, cancel, [&](std::size_t i, const Result9& result) {
    counts[i] = result.count;
    solutions[i] = result.count == 1 ? result.solution : Grid9{};
  });
  return true;
} catch (const std::exception&) {
  return false;
}

/// A NUL stands between two of the `count` lines. Each solution, or nothing, is written with a line
/// end. Returns their length, or 0 if there are more lines than that, or memory ran out.
std::size_t ninefold_solve_lines(const char* text, std::size_t size, std::size_t count,
                                 char* solutions, std::uint8_t* counts, Cancel cancel) try {
  constexpr Grid9 kQuickToFail = {1, 1};
  std::vector<Grid9> puzzles(count);
  std::size_t at = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view line = text + at;
    counts[i] = read_line(line, puzzles[i]) ? 0 : kNotPlain;
    if (counts[i] == kNotPlain) puzzles[i] = kQuickToFail;
    at += line.size() + 1;
  }
  if (at != size + 1) return 0;
  char* end = solutions;
  solve_in_parts(puzzles, cancel, [&](std::size_t i, const Result9& result) {
    if (counts[i] != kNotPlain) counts[i] = result.count;
    if (result.count == 1) {
      ninefold::formats::write_plain_line(result.solution, end);
      end += 81;
    }
    *end++ = '\n';
  });
  return end - solutions;
} catch (const std::exception&) {
  return 0;
}
}
#pragma GCC visibility pop
