#include "commands/frame/session.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "commands/frame/signature.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/stream/plain_line.hpp"
#include "formats/stream/reader.hpp"
#include "generate/seeded.hpp"
#include "grid/deadline.hpp"
#include "solve/without.hpp"

namespace ninefold::commands {
namespace {

using formats::Json;

/// An item that is not one puzzle.
struct Unreadable : Error {
  Unreadable(const std::string& cause, std::uint64_t place) : Error(cause), index(place) {}
  std::uint64_t index;
};

/// No exception may leave for another language.
template <class Reply>
std::string guarded(Reply reply) {
  try {
    return reply();
  } catch (const Unreadable& error) {
    return formats::dump({{"error", error.what()}, {"index", error.index}});
  } catch (const std::exception& error) {
    return formats::dump({{"error", error.what()}});
  }
}

/// Whether the text is a bare 9×9, which needs no reader. If so, `cells` gets its givens.
bool is_plain_line(const std::string& text, const ReadOptions& options, Grid9& cells) {
  return options.alphabet.empty() && !options.box && options.rules.empty() &&
         text.size() == cells.size() && formats::read_plain_line(text.data(), cells);
}

/// The one record in an item's text.
Record only_record(const std::string& text, const ReadOptions& options, std::uint64_t index) {
  if (Grid9 cells; is_plain_line(text, options, cells))
    return {.position = {{.shape = {}, .givens = {cells.begin(), cells.end()}}}, .line = 1};
  std::vector<Record> found = read(text, options);
  const bool has_lines = formats::contains(formats::trim(text, "\r\n"), '\n');
  for (const Record& record : found)
    if (!record.error.empty())
      throw Unreadable(
          has_lines ? fmt::format("line {}: {}", record.line, record.error) : record.error, index);
  if (found.empty()) throw Unreadable("no puzzle found in " + formats::quote(text), index);
  if (found.size() > 1)
    throw Unreadable(fmt::format("found {} puzzles, not one", found.size()), index);
  return std::move(found[0]);
}

}  // namespace

struct Session::State {
  /// A job, and then its report or the cause of its end.
  struct Ticket {
    Job job;
    Report report = {};
    std::string error = {};
  };

  Context context;
  std::optional<Signature> signature = {};
  Jobs jobs = {};
  std::uint64_t records = 0;
  std::mutex mutex = {};
  std::map<std::uint32_t, Ticket> tickets = {};
  std::uint32_t last_ticket = 0;

  Command& command() { return *signature.value().command; }  // NOLINT(*-optional-access)

  Ticket& ticket(std::uint32_t number) {
    const std::lock_guard lock(mutex);
    return tickets[number];
  }

  /// Whether each item gets a result at its own index, a blank one too.
  bool keeps_places() const {
    using enum Function::Gives;
    const Function::Gives gives = signature.value().function->gives;  // NOLINT(*-optional-access)
    return gives == results || gives == solved || gives == each;
  }

  void add_line_job(std::string text) {
    jobs.emplace_back([&own = command(), line = std::move(text)] {
      return own.report_on({.text = line, .number = 1}, "");
    });
  }

  void add_jobs(formats::Batch batch) {
    const auto intake = std::make_shared<Intake>(Intake{"", std::move(batch), records});
    records += intake->batch.size();
    command().add_jobs(intake, jobs);
  }

  void feed_source(std::string_view bytes) {
    constexpr std::size_t kPiece = 1 << 16;
    formats::Reader reader(context.read, {.deal = generator::dealer(context.stop),
                                          .names_columns = context.names_columns,
                                          .count_solutions = bounded_counter(context.stop)});
    const Deadline deadline(context.stop);
    for (std::size_t at = 0; at < bytes.size(); at += kPiece) {
      if (deadline.passed()) throw Error("timed out");
      reader.feed(bytes.substr(at, kPiece));
      add_jobs(reader.take_batch());
    }
    reader.finish();
    add_jobs(reader.take_batch());
    if (!reader.found_puzzle()) throw Unreadable("no puzzle found", 0);
  }

  void feed_puzzles(const Json& texts, std::string_view grids) {
    const ReadOptions& read = context.read;
    formats::Batch batch;
    Grid9 cells;
    for (const Json& item : texts) {
      const auto& text = item.get_ref<const std::string&>();
      if (is_plain_line(text, read, cells)) {
        batch.add_plain(cells, 1, "");
      } else if (const std::string_view bare = formats::trim(text, " \t\r\n");
                 keeps_places() && (bare.empty() || bare[0] == '#') &&
                 !formats::contains(bare, '\n')) {
        batch.add({.line = 1, .error = "this item holds no puzzle"});
      } else {
        batch.add(only_record(text, read, records + batch.size()));
      }
    }
    if (!grids.empty() && (!read.alphabet.empty() || read.box || !read.rules.empty()))
      throw Error("an array holds classic 9×9s, so it takes no `alphabet`, `box` or `rules`");
    for (; grids.size() >= cells.size(); grids.remove_prefix(cells.size())) {
      std::copy_n(grids.begin(), cells.size(), cells.begin());
      if (*std::max_element(cells.begin(), cells.end()) > 9)
        throw Unreadable("a value is above 9", records + batch.size());
      batch.add_plain(cells, 1, "");
    }
    add_jobs(std::move(batch));
  }

  std::string reply(Report& report) const {
    const std::string text = formats::dump(context.json ? "" : std::exchange(report.results, {}));
    std::replace(report.results.begin(), report.results.end(), '\n', ',');
    return fmt::format(
        R"({{"results":[{}],"text":{},"records":{},"warnings":{},"failure":{},"more":{}}})",
        formats::trim(report.results, ","), text, report.records, formats::dump(report.warnings),
        report.failure.empty() ? "null" : report.failure, bool{report.sequel});
  }
};

Session::Session(Context context) : state_(new State{std::move(context)}) {
  state_->context.is_package = true;
  state_->context.text_of = [](const std::string& text) { return text; };
  state_->context.visit_puzzles = [](const std::string& text, const ReadOptions& options,
                                     const Context::Visit& visit) {
    try {
      formats::Batch batch;
      batch.add(only_record(text, options, 0));
      visit(batch, 0);
    } catch (const Error& error) {
      throw Error(
          fmt::format("the puzzle {} of an option: {}", formats::quote(text), error.what()));
    }
  };
}

Session::~Session() = default;

std::string Session::open(std::string_view request) {
  return guarded([&] {
    const Json parsed = formats::parse_json(request);
    Signature& signature = state_->signature.emplace(
        formats::text_of(formats::member(parsed, "function"), "function"), state_->context);
    signature.set(formats::member(parsed, "options"));
    signature.command->start();
    return formats::dump({{"serial", state_->context.is_serial}});
  });
}

std::string Session::feed(std::string_view texts, std::string_view bytes) {
  return guarded([&] {
    const Signature& signature = state_->signature.value();  // NOLINT(*-optional-access)
    if (signature.row->input == CommandRow::Input::explanations) {
      state_->add_line_job(std::string(bytes));
    } else if (signature.row->input == CommandRow::Input::attempts) {
      for (const Json& item : formats::parse_json(texts))
        state_->add_line_job(item.get<std::string>());
    } else if (signature.function->takes == "source") {
      state_->feed_source(bytes);
    } else if (signature.row->input == CommandRow::Input::puzzles) {
      state_->feed_puzzles(formats::parse_json(texts), bytes);
    }
    return std::string("{}");
  });
}

std::uint32_t Session::take() {
  Jobs& jobs = state_->jobs;
  Job job = jobs.empty() ? state_->command().next_job() : std::move(jobs.front());
  if (!jobs.empty()) jobs.pop_front();
  if (!job) return 0;
  state_->ticket(++state_->last_ticket).job = std::move(job);
  return state_->last_ticket;
}

void Session::work(std::uint32_t ticket) {
  State::Ticket& own = state_->ticket(ticket);
  own.error = guarded([&] {
    own.report = own.job();
    return std::string();
  });
}

std::string Session::collect(std::uint32_t ticket) {
  State::Ticket& own = state_->ticket(ticket);
  if (!own.error.empty()) return own.error;
  return guarded([&] {
    if (own.report.settle) own.report.settle(own.report);
    std::string reply = state_->reply(own.report);
    own.job = std::move(own.report.sequel);
    const std::lock_guard lock(state_->mutex);
    if (!own.job) state_->tickets.erase(ticket);
    return reply;
  });
}

std::string Session::finish() {
  return guarded([&] {
    Report report = state_->command().finish();
    return state_->reply(report);
  });
}

}  // namespace ninefold::commands
