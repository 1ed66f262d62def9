#include "cli/services.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/io/cutters.hpp"
#include "cli/io/input.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/terminal/progress.hpp"
#include "formats/stream/encoding.hpp"
#include "formats/stream/limits.hpp"
#include "ninefold/models.hpp"
#include "print/module.hpp"

namespace ninefold::cli {
namespace {

template <bool kIsInteger>
Solutions coin_engine(const Puzzle& puzzle, const SolveOptions& options) {
  return print::entry_of<Engine(bool)>("coin", "ninefold_coin_engine")(kIsInteger)(puzzle, options);
}

void visit_puzzles_in(const std::string& argument, const ReadOptions& read,
                      const commands::Context::Visit& visit) {
  /// It visits in place of making jobs, so that the input is cut as for any command.
  class Visitor : public commands::Command {
   public:
    Visitor(commands::Context& context, const commands::Context::Visit& visit)
        : Command(context), visit_(visit) {}

    void add_jobs(const std::shared_ptr<const commands::Intake>& intake, Jobs& /*jobs*/) override {
      const formats::Batch& batch = intake->batch;
      for (std::size_t i = 0; i < batch.size(); ++i) {
        try {
          if (const std::string cause = batch.is_plain(i) ? "" : batch.record(i).error;
              !cause.empty())
            throw Error(cause);
          visit_(batch, i);
        } catch (const Error& error) {
          throw Error(fmt::format("{}:{}: {}", intake->input_name, batch.line(i), error.what()));
        }
      }
    }

   private:
    const commands::Context::Visit& visit_;
  };

  Options options;
  options.read = read;
  Visitor visitor(options, visit);
  Input input(argument, 1);
  std::uint64_t count = 0;
  Jobs none;
  const auto cutter =
      make_cutter(commands::CommandRow::Input::puzzles, visitor, options, input.name(), count);
  bool is_empty = true;
  for (std::string_view bytes = input.read(); !bytes.empty(); bytes = input.read()) {
    if (interrupted()) throw Error("interrupted");
    is_empty &= formats::trim(bytes, " \t\r\n").empty();
    cutter->feed(bytes, none);
  }
  if (!is_empty) cutter->finish(none);
}

/// A word such as answer.txt is meant as a file, even if there is none.
std::string text_or_file(const std::string& given) {
  const std::string ending = std::filesystem::path(given).extension().string();
  const bool is_a_name = given.find_first_of(" \n") == given.npos && ending.size() > 1 &&
                         formats::all(ending.substr(1), formats::is_lower);
  std::error_code unknown;
  if (!is_a_name && given != "-" && !std::filesystem::exists(given, unknown)) return given;
  return formats::decode_whole(read_whole(given, formats::kLargestDocument));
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
  context.text_or_file = text_or_file;
  context.visit_puzzles = visit_puzzles_in;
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
