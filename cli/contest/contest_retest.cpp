// `contest retest`.
#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/io/file_set.hpp"
#include "cli/io/input.hpp"
#include "cli/io/output.hpp"
#include "contest/retest_report.hpp"
#include "grid/words.hpp"

namespace ninefold::cli {
namespace {

struct RetestSettings {
  double claimed = 0;
  contest::AttemptOptions table;
  std::vector<std::string> round;
  std::string plot;
};

bool is_named(const contest::Series& series, std::string_view name) {
  return contest::label_key(series.name) == contest::label_key(name);
}

std::vector<contest::Series> choose(const std::vector<contest::Series>& all,
                                    const std::vector<std::string>& names) {
  for (const std::string& name : names)
    if (!formats::any(all, [&](const contest::Series& series) { return is_named(series, name); }))
      throw Error("--round: there is no attempt of " + formats::quote(name));
  std::vector<contest::Series> chosen = all;
  std::erase_if(chosen, [&](const contest::Series& series) {
    return !names.empty() &&
           !formats::any(names, [&](const std::string& name) { return is_named(series, name); });
  });
  return chosen;
}

ExitStatus run_retest(const RetestSettings& settings, const Options& options) {
  if (settings.claimed == 0) throw Error("contest retest needs --claimed with the round's time");
  if (options.inputs.size() > 1) throw Error("contest retest reads one table");
  const std::string path = options.inputs.empty() ? "-" : options.inputs[0];
  const contest::Attempts attempts =
      contest::read_attempts(read_whole(path, kLargestTable), settings.table);
  std::size_t bad_rows = 0;
  for (const contest::Attempts::Remark& remark : attempts.remarks) {
    fmt::print(stderr, "{}:{}: {}{}\n", path == "-" ? "<stdin>" : path, remark.line,
               remark.is_error ? "" : "warning: ", remark.text);
    if (remark.is_error) ++bad_rows;
  }

  const std::string unread = counted(bad_rows, "row") + " could not be understood";
  if (bad_rows > 0 && attempts.series.empty()) throw Error("no verdict: " + unread);
  contest::Retest result = retest(choose(attempts.series, settings.round), settings.claimed);
  if (bad_rows > 0) result.doubt = unread;
  const bool has_verdict = result.doubt.empty();
  Output output(options.output);
  if (!settings.plot.empty())
    save(draw_retest(result, print::medium_of(settings.plot)), settings.plot);
  output.write(options.json ? retest_json(result) : retest_text(result));
  output.commit();
  for (const std::string& warning : result.warnings)
    fmt::print(stderr, "ninefold: warning: {}\n", warning);
  return has_verdict ? kSuccess : kRecordFailed;
}

}  // namespace

Run declare_contest_retest(Arguments& arguments) {
  const auto settings = std::make_shared<RetestSettings>();
  arguments.takes_files("A table with rows of puzzle,time; - or none is standard input");
  arguments.value(
      "--claimed", "M:SS", "The time claimed for the whole round",
      [settings](const std::string& text) { settings->claimed = contest::parse_time(text); });
  arguments.value("--by", "COLUMN", "The column that tells the puzzle; default: puzzle",
                  [settings](const std::string& name) { settings->table.column = name; });
  arguments.value("--person", "NAME", "Whose attempts to take, if the table has several people",
                  [settings](const std::string& name) { settings->table.person = name; });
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
