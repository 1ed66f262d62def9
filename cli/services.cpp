#include "cli/services.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/io/input.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/io/pictures.hpp"
#include "cli/terminal/progress.hpp"
#include "ninefold/models.hpp"
#include "print/module.hpp"

namespace ninefold::cli {
namespace {

template <bool kIsInteger>
Solutions coin_engine(const Puzzle& puzzle, const SolveOptions& options) {
  return print::entry_of<Engine(bool)>("coin", "ninefold_coin_engine")(kIsInteger)(puzzle, options);
}

std::vector<Puzzle> puzzles_in(const std::string& argument, const ReadOptions& options) {
  std::vector<Puzzle> puzzles;
  for (Record& record : read_text_or_picture(read_whole(argument), argument, options)) {
    if (!record.error.empty())
      throw Error(fmt::format("{}:{}: {}", argument, record.line, record.error));
    puzzles.push_back(std::move(record.position.puzzle));
  }
  return puzzles;
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void provide_services(commands::Context& context) {
  context.stop.cancel = &interrupted();
  context.fallback = engines::sat;
  context.engines = {
      {"lanes", engines::lanes},
      {"general", engines::general},
      {"cover", engines::cover},
      {"ip", coin_engine<true>},
      {"lp", coin_engine<false>, "the optimum is fractional"},
      {"sat", engines::sat},
      {"warehouse", engines::warehouse, "coin flips nested three deep did not settle it"}};
  context.models = {{"lp", to_lp}, {"dimacs", to_dimacs}};
  context.text_of = [](const std::string& name) { return read_whole(name, kLargestTypedFile); };
  context.puzzles_of = puzzles_in;
  context.say = [](const std::string& text) { fmt::print(stderr, "ninefold: {}\n", text); };
  context.start_progress = [] {
    return [bar = std::make_shared<Progress>(isatty(STDERR_FILENO) != 0)](
               double done, const std::string& label) { bar->show(done, label); };
  };
}

commands::Terminal terminal_for(const Options& options) {
  if (options.json || !options.output.empty() || isatty(STDOUT_FILENO) == 0) return {};
  winsize size = {};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {environment("NO_COLOR").empty() && environment("TERM") != "dumb", size.ws_col};
}

}  // namespace ninefold::cli
