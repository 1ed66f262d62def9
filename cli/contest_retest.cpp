// `contest retest`.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/file_set.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "contest/retest_report.hpp"
#include "grid/words.hpp"

namespace ninefold::cli {
namespace {

struct RetestSettings {
  double claimed = 0;
  std::string column;
  std::vector<std::string> round;
  std::string plot;
};

std::vector<contest::Series> choose(const std::vector<contest::Series>& all,
                                    const std::vector<std::string>& names) {
  for (const std::string& name : names)
    if (!formats::any(all, [&](const contest::Series& series) { return series.name == name; }))
      throw Error("--round: there is no attempt of " + formats::quote(name));
  std::vector<contest::Series> chosen = all;
  std::erase_if(chosen, [&](const contest::Series& series) {
    return !names.empty() && !formats::has(names, series.name);
  });
  return chosen;
}

ExitStatus run_retest(const RetestSettings& settings, const Options& options) {
  if (settings.claimed == 0) throw Error("contest retest needs --claimed with the round's time");
  if (options.inputs.size() > 1) throw Error("contest retest reads one table");
  const std::string path = options.inputs.empty() ? "-" : options.inputs[0];
  const contest::Attempts attempts = contest::read_attempts(read_whole(path), settings.column);
  std::size_t bad_rows = 0;
  for (const contest::Attempts::Remark& remark : attempts.remarks) {
    fmt::print(stderr, "{}:{}: {}{}\n", path == "-" ? "<stdin>" : path, remark.line,
               remark.is_error ? "" : "warning: ", remark.text);
    if (remark.is_error) ++bad_rows;
  }

  contest::Retest result = retest(choose(attempts.series, settings.round), settings.claimed);
  if (bad_rows > 0)
    result.warnings.push_back(
        fmt::format("the result lacks {} that could not be read", counted(bad_rows, "row")));
  Output output(options.output);
  if (!settings.plot.empty())
    save(draw_retest(result, print::medium_of(settings.plot)), settings.plot);
  output.write(options.json ? retest_json(result) : retest_text(result));
  output.commit();
  for (const std::string& warning : result.warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
  return bad_rows > 0 ? kRecordFailed : kSuccess;
}

}  // namespace

Run declare_contest_retest(Arguments& arguments) {
  const auto settings = std::make_shared<RetestSettings>();
  arguments.takes_files("A table with rows of puzzle,time; - or none is standard input");
  arguments.value(
      "--claimed", "M:SS", "The time claimed for the whole round",
      [settings](const std::string& text) { settings->claimed = contest::parse_time(text); });
  arguments.value("--by", "COLUMN", "The column that tells the puzzle; default: puzzle",
                  [settings](const std::string& name) { settings->column = name; });
  arguments.value("--round", "NAME,...", "The puzzles of the round; default: all",
                  [settings](const std::string& names) {
                    for (const std::string_view name : formats::split(names, ","))
                      settings->round.emplace_back(formats::trim(name));
                  });
  arguments.value("--plot", "FILE", "Draw the times as .pdf, .svg or .png",
                  [settings](const std::string& path) {
                    print::medium_of(path);
                    settings->plot = path;
                  });
  return [settings](const Options& options) { return run_retest(*settings, options); };
}

}  // namespace ninefold::cli
