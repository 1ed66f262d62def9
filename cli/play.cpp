// `play`.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "formats/json_values.hpp"

namespace ninefold::cli {
namespace {

/// Beside the program in a build, or among the data of an installation.
std::filesystem::path find_page() {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* const place : {".", NINEFOLD_DATA_FROM_BIN})
    if (const auto page = folder / place / "ninefold.html"; exists(page)) return canonical(page);
  throw Error("the page is not there; `make page` builds it");
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain =
        formats::is_digit(c) || formats::is_letter(c) || formats::contains("-._/", c);
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

/// A line where that says all, and otherwise the saved game.
std::string fragment_for(const Options& options) {
  if (options.inputs.empty()) return "";
  if (options.inputs.size() > 1) throw Error("play opens one puzzle");
  Input input(options.inputs[0], 1);
  const std::string& name = input.name();
  const std::vector<Record> records = read(read_whole(input), options.read);
  if (records.empty()) throw Error(name + ": no puzzle found");
  const Record& first = records[0];
  if (!first.error.empty()) throw Error(fmt::format("{}:{}: {}", name, first.line, first.error));
  if (records.size() > 1)
    fmt::print(stderr,
               "ninefold: this is the first of {} puzzles; the page's Open lists them all\n",
               records.size());
  const Written line = write({&first, 1}, "line");
  const bool is_bare = line.warnings.empty() && options.read.alphabet.empty();
  return (is_bare ? "#puzzle=" : "#game=") +
         percent_encoded(
             formats::trim(is_bare ? line.text : write({&first, 1}, "game").text, "\n"));
}

/// Desktop openers drop the fragment of a file's address, so they get a page that leads on.
std::string write_signpost(const std::string& address) {
  std::string path = std::filesystem::temp_directory_path() / "ninefold-XXXXXX.html";
  const int file = mkstemps(path.data(), sizeof ".html" - 1);
  if (file < 0) throw Error("cannot write to " + path);
  close(file);
  Output output(path);
  output.write(fmt::format("<!doctype html><script>location.replace(\"{}\")</script>\n", address));
  output.commit();
  return path;
}

/// The browser outlives this program, and must not hold its output open.
bool launch(std::string program, std::string argument) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  const std::array<char*, 3> words = {program.data(), argument.data(), nullptr};
  const int failure = posix_spawnp(nullptr, words[0], &streams, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  return failure == 0;
}

bool open_in_browser(const std::string& address) {
  if (const char* const chosen = std::getenv("BROWSER"))
    for (const std::string_view program : formats::words(chosen, ":"))
      if (launch(std::string(program), address)) return true;
  if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return false;
  return launch("xdg-open", formats::contains(address, '#') ? write_signpost(address) : address);
}

}  // namespace

Run declare_play(Arguments& arguments) {
  const auto only_prints = std::make_shared<bool>(false);
  arguments.reads_puzzles("A file or puzzle; none goes on with the last game");
  arguments.flag("--no-open", "Only print the page's address", *only_prints);
  return [only_prints](const Options& options) {
    const std::string fragment = fragment_for(options);
    const std::string address = "file://" + percent_encoded(find_page().string()) + fragment;
    Output output(options.output);
    output.write((options.json ? formats::dump({{"address", address}}) : address) + '\n');
    output.commit();
    if (!*only_prints && !open_in_browser(address))
      fmt::print(stderr, "ninefold: no browser was found; open that address, or set BROWSER\n");
    return kSuccess;
  };
}

}  // namespace ninefold::cli
