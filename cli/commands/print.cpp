// `print`.
#include <fmt/format.h>

#include <map>

#include "cli/commands/commands.hpp"
#include "cli/io/file_set.hpp"
#include "cli/io/gather.hpp"
#include "cli/io/input.hpp"
#include "cli/io/language_option.hpp"
#include "cli/io/output.hpp"
#include "commands/path_options.hpp"
#include "formats/record.hpp"
#include "print/days.hpp"
#include "print/paper.hpp"
#include "print/symbols.hpp"
#include "print/walkthrough.hpp"
#include "rating/level.hpp"
#include "rating/shortcuts.hpp"

namespace ninefold::cli {
namespace {

using print::Answers;

struct PrintSettings {
  print::Design design;
  print::BookOptions book;
  print::Size paper = print::kA4;
  double dots_per_inch = 150;
  std::string answer_colour;
  std::string player;
  std::string source;
  bool answers = false;
  bool steps = false;
  bool bare = false;
  double bare_side = 3.5 * print::kInch;
  commands::PathOptions path;
  bool no_levels = false;
  bool any = false;
  int blank_grids = 0;
  std::optional<Shape> blank_shape;
  std::shared_ptr<print::Translation> language = std::make_shared<print::Translation>();
  /// Which of the lines "rules", "name" and "date" a sheet has.
  std::vector<std::string> lines;
  std::vector<std::string> symbol_names;
  std::vector<print::Glyph> glyphs;
  print::Calendar calendar;
};

struct Entry {
  Record record;
  print::Walk walk;
};

std::string heading_of(const std::string& title, const std::string& player,
                       const std::string& source, const Language& language) {
  std::vector<std::string> parts = {
      title, player.empty() ? "" : language.say("Player: {name}", {{"name", player}}),
      source.empty() ? "" : language.say("Source: {name}", {{"name", source}})};
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, " · "));
}

class PuzzleGatherer : public Gatherer<Entry> {
 public:
  PuzzleGatherer(Options& options, const PrintSettings& settings)
      : Gatherer(options), settings_(settings) {}

 private:
  std::optional<Entry> prepare(Work& work, const Record& record) const override {
    if (rejects_clash(work, record)) return std::nullopt;
    const Puzzle& puzzle = record.position.puzzle;
    print::Item item = {
        .position = record.position, .credit = credit_of(record), .drawings = record.drawings};
    if (!settings_.glyphs.empty()) print::require_symbols_for(puzzle, settings_.glyphs.size());
    if (!puzzle.is_classic()) item.rules = printed_rules(item, *settings_.language);
    // What was not read as a rule is still there for the player, in the setter's own words.
    if (const auto prose = record.about.find("rules");
        prose != record.about.end() && !record.unread.empty())
      for (const std::string_view line : formats::words(prose->second, "\r\n"))
        item.rules.push_back({formats::printable(line)});
    const bool is_blank =
        puzzle.is_classic() && formats::is_unused(puzzle.givens) && puzzle.candidates.empty();
    if (is_blank && settings_.any && !needs_solution()) return Entry{record, {item, {}}};
    item.name = settings_.language->say(print::kPuzzleName,
                                        {{"number", std::to_string(work.ordinal() + 1)}});

    Solutions found = solve_briefly(puzzle);
    if (found.count > 1 && settings_.any && !needs_solution()) {
      work.tell(record, "warning: this puzzle has several solutions");
      return Entry{record, {item, {}}};
    }
    if (found.count > 1) {
      fail(work, {record, Status::multiple_solutions, "multiple solutions; " + advice(is_blank)});
      return std::nullopt;
    }
    std::optional<Grid> solution = only_solution(work, record, std::move(found));
    if (!solution) return std::nullopt;
    item.solution = std::move(*solution);
    if (!settings_.no_levels) item.level = level_of(work, record);
    if (!settings_.steps) return Entry{record, {item, {}}};

    ExplainOptions wishes = {.fallback = context().fallback, .stop = context().stop};
    settings_.path.apply_to(wishes);
    Explanation path = explain(record.position, wishes);
    if (path.outcome == Explanation::Outcome::mistaken)
      throw Error("the player's work has a mistake; `ninefold hint` says where");
    if (path.outcome != Explanation::Outcome::stopped)
      return Entry{record, {item, std::move(path), settings_.path.unfold}};
    fail(work, {record, Status::timed_out, "timed out"});
    return std::nullopt;
  }

  std::string level_of(Work& work, const Record& record) const {
    const std::optional<int> stars =
        rating::stars_for(record.position.puzzle, Deadline(context().stop));
    if (!stars && !interrupted())
      work.tell(record, "warning: it could not be rated in time, so it has no level");
    return stars ? settings_.language->say(rating::level_name(*stars)) : "";
  }

  /// For a puzzle with several solutions.
  std::string advice(bool is_blank) const {
    if (is_blank) return "--blank N prints empty grids";
    return std::string("`ninefold check` says what may be miscopied") +
           (needs_solution() ? "" : ", and --any prints it as it is");
  }

  bool needs_solution() const { return settings_.steps || settings_.book.answers != Answers::none; }

  /// What the options put in the page's head is not repeated.
  std::string credit_of(const Record& record) const {
    std::string title = formats::about(record, "title");
    if (const std::string author = formats::about(record, "author"); !author.empty())
      title =
          settings_.language->say(title.empty() ? N_("By {author}") : N_("{title}, by {author}"),
                                  {{"title", title}, {"author", author}});
    return heading_of(title, settings_.player.empty() ? formats::about(record, "player") : "",
                      settings_.source.empty() ? formats::about(record, "source") : "",
                      *settings_.language);
  }

  const PrintSettings& settings_;
};

/// The item in these symbols, and with the rules of a classic puzzle if the sheet is to have them.
print::Item dressed(print::Item item, std::span<const std::string> symbols,
                    const PrintSettings& settings) {
  item.symbols = symbols;
  if (item.position.puzzle.is_classic() && formats::has(settings.lines, "rules"))
    item.rules.insert(item.rules.begin(), printed_rules(item, *settings.language)[0]);
  return item;
}

print::Book draw(print::Canvas& canvas, const std::vector<Entry>& entries,
                 const PrintSettings& settings) {
  std::vector<print::Walk> walks;
  std::vector<print::Item> items;
  const std::vector<std::string> symbols = define_all(canvas, settings.glyphs);
  for (const Entry& entry : entries) {
    if (settings.steps) walks.push_back(entry.walk);
    items.push_back(dressed(entry.walk.item, symbols, settings));
  }
  if (settings.calendar.has_a_start())
    for (auto item = items.begin();
         std::string & date : settings.calendar.dates(items.size(), *settings.language))
      item++->name = std::move(date);
  if (settings.steps)
    return draw_walkthroughs(canvas, walks, settings.design, settings.book.answer_colour);
  return draw_book(canvas, items, settings.design, settings.book);
}

/// A file for each puzzle, and with --answers one for each answer.
void save_bare(const std::vector<Entry>& entries, const PrintSettings& settings,
               const Options& options) {
  const auto drawn = [&](Answers answers) {
    print::BookOptions book = settings.book;
    book.answers = answers;
    print::Printed all;
    for (const Entry& entry : entries) {
      if (interrupted()) throw Error("interrupted");
      const auto canvas =
          open_canvas(print::medium_of(options.output), {settings.bare_side, settings.bare_side},
                      settings.dots_per_inch);
      const std::vector<std::string> symbols = define_all(*canvas, settings.glyphs);
      draw_bare(*canvas, dressed(entry.walk.item, symbols, settings), book);
      all.files.push_back(std::move(canvas->finish().files[0]));
    }
    return all;
  };
  save(drawn(Answers::none), options.output,
       settings.answers ? drawn(Answers::inside) : print::Printed());
}

print::Book draw_and_save(print::Canvas& canvas, const std::vector<Entry>& entries,
                          const PrintSettings& settings, const Options& options) {
  if (settings.bare) {
    save_bare(entries, settings, options);
    print::Book book;
    for (int file = 1; file <= std::ssize(entries); ++file)
      book.places.push_back({file, settings.answers ? file : 0});
    return book;
  }
  print::Book book = draw(canvas, entries, settings);
  if (canvas.medium() == print::Medium::pdf && book.page_count >= print::kShortestBoundBook &&
      settings.book.front_matter && !settings.design.is_loose)
    for (const std::string& rule : broken_rules(settings.paper, book.page_count)) canvas.warn(rule);
  if (const std::string lack = settings.language->shortfall(); !lack.empty()) canvas.warn(lack);
  save(canvas.finish(), options.output);
  return book;
}

void complete_design(PrintSettings& settings, const Stop& stop) {
  print::Design& design = settings.design;
  design.language = settings.language.get();
  design.subtitle = heading_of("", settings.player, settings.source, *settings.language);
  design.stop = stop;
  if (formats::has(settings.lines, "name"))
    design.write_ins.push_back(settings.language->say("Name"));
  if (formats::has(settings.lines, "date"))
    design.write_ins.push_back(settings.language->say("Date"));
  if (settings.calendar.has_a_start()) settings.book.answers = Answers::next;
  design.is_loose = settings.calendar.has_a_start() || !design.write_ins.empty();
}

ExitStatus run_print(PrintSettings settings, Options& options) {
  if (options.output.empty()) throw Error("print needs -o with a .pdf, .svg or .png file");
  const auto canvas =
      open_canvas(print::medium_of(options.output), settings.paper, settings.dots_per_inch);
  if (settings.answers && settings.book.answers == Answers::none)
    settings.book.answers = Answers::back;
  if (settings.answer_colour.empty()) settings.answer_colour = settings.steps ? "#1a56a8" : "black";
  settings.book.answer_colour = canvas->parse_colour(settings.answer_colour);
  canvas->use_language(settings.language->tag());
  complete_design(settings, options.stop);
  settings.glyphs = print::glyphs_named(settings.symbol_names,
                                        [](const std::string& name) { return read_whole(name); });
  settings.no_levels |= settings.bare;

  std::vector<Entry> entries;
  if (settings.blank_grids > 0) {
    if (!options.inputs.empty()) throw Error("--blank takes no input");
    const Position blank = {
        Puzzle::blank(options.read.box.value_or(settings.blank_shape.value_or(Shape())))};
    if (!settings.glyphs.empty()) print::require_symbols_for(blank.puzzle, settings.glyphs.size());
    entries.assign(settings.blank_grids, {{.position = blank}, {{blank}, {}}});
    settings.book.front_matter = false;
  } else {
    PuzzleGatherer gatherer(options, settings);
    if (const ExitStatus status = gatherer.gather(options); status != kSuccess) {
      fmt::print(stderr, "ninefold: {} was not written\n", options.output);
      return status;
    }
    entries = gatherer.items();
  }

  const print::Book book = draw_and_save(*canvas, entries, settings, options);
  Output report("");
  for (std::size_t i = 0; options.json && i < entries.size(); ++i)
    report.write(json::printed({entries[i].record, Status::printed}, book.places[i].page,
                               book.places[i].answer_page));
  return kSuccess;
}

void declare_page(Arguments& arguments, PrintSettings& settings) {
  const auto text = [&](const char* name, const char* help, std::string& target) {
    arguments.value(name, "TEXT", help, [&target](const std::string& given) {
      target = formats::trim(formats::printable(given));
    });
  };
  arguments.value("--paper", "SIZE", "a4 (default), letter, a5, ..., or such as 6x9in, 148x210mm",
                  [&](const std::string& name) { settings.paper = print::parse_paper(name); });
  text("--title", "At the head of each page", settings.design.title);
  text("--player", "Below the title", settings.player);
  text("--source", "Below the title", settings.source);
  declare_language(arguments, *settings.language);
  arguments.flag("--large-print", "No text smaller than 16 pt", settings.design.large_print);
  arguments.flag("--no-levels", "Do not rate the puzzles", settings.no_levels);
  arguments.value("--page", "N", "Draw only this page", [&](const std::string& number) {
    settings.design.only_page = to_number(number, 1, 1'000'000);
  });
  arguments.number("--dpi", "N", "Of a PNG", settings.dots_per_inch, 20.0, 1200.0);
}

}  // namespace

Run declare_print(Arguments& arguments) {
  const auto owner = std::make_shared<PrintSettings>();
  PrintSettings& settings = *owner;
  arguments.reads_puzzles();
  const Option& per_page = arguments.number(
      "--per-page", "N", "Such as 1, 2, 4 or 6; default: what is comfortable, up to 4",
      settings.book.per_page, 1, 24);
  const Option& answers =
      arguments.flag("--answers", "Add the answers at the back", settings.answers);
  const Option& answers_at = arguments.value(
      "--answers-at", "PLACE", "back, beside (on the puzzle's page) or inside (in its grid)",
      [&](const std::string& place) {
        const std::map<std::string, Answers> places = {
            {"back", Answers::back}, {"beside", Answers::beside}, {"inside", Answers::inside}};
        if (!places.contains(place)) throw Error("it must be back, beside or inside");
        settings.book.answers = places.at(place);
      });
  arguments.value("--answer-colour,--answer-color", "COLOUR",
                  "For digits that are not given: blue, #1a5fb4",
                  [&](const std::string& name) { settings.answer_colour = name; });
  const Option& marks =
      arguments.flag("--question-marks", "Show blanks as ?", settings.book.question_marks);
  arguments.flag("--candidates", "Show each blank's candidates", settings.book.candidates)
      .excludes(marks);
  arguments.flag("--any", "Also print a puzzle that has several solutions", settings.any);
  const Option& steps = arguments.flag("--steps", "An illustrated walkthrough", settings.steps)
                            .excludes(per_page)
                            .excludes(marks);
  for (Option* const option : settings.path.declare(arguments)) option->needs(steps);
  const Option& blank = arguments
                            .number("--blank", "N", "Print N empty grids, and read no input",
                                    settings.blank_grids, 1, 10'000)
                            .excludes(steps)
                            .excludes(answers)
                            .excludes(answers_at);
  arguments
      .value("--size", "N", "Of the empty grids; default: 9",
             [&](const std::string& size) {
               settings.blank_shape = Shape::of_size(to_number(size, 4, 36));
             })
      .needs(blank);
  const Option& bare =
      arguments.flag("--bare", "The grid alone, cropped, a file for each", settings.bare)
          .excludes(steps)
          .excludes(per_page)
          .excludes(answers_at);
  arguments
      .value("--width", "LENGTH", "Of a bare grid, such as 75mm; default: 3.5in",
             [&](const std::string& length) { settings.bare_side = print::parse_length(length); })
      .needs(bare);
  arguments
      .names("--symbols", "NAMES",
             "In place of digits: shapes, or a picture for each: cat.png,dog.png,...",
             settings.symbol_names)
      .excludes(steps);
  arguments
      .names("--lines", "NAMES", "Lines for a class's sheets: any of rules,name,date",
             settings.lines,
             [&] {
               const std::vector<std::string_view> known = {"rules", "name", "date"};
               for (std::string& line : settings.lines) {
                 line = formats::lower_case(line);
                 if (!formats::has(known, line)) throw formats::not_one_of(line, known);
               }
             })
      .excludes(steps)
      .excludes(bare);
  Option& daily =
      arguments.value("--daily", "DATE",
                      "A dated page for each puzzle from this day on, such as 2027-01-31, with the "
                      "answer before it",
                      [&](const std::string& date) { settings.calendar.start_on(date); });
  for (const Option* const other : {&steps, &bare, &blank, &per_page, &answers, &answers_at})
    daily.excludes(*other);
  arguments
      .value("--weekdays", "DAYS", "On which the paper appears, such as mon..sat or wed,sun",
             [&](const std::string& days) { settings.calendar.keep_to(days); })
      .needs(daily);
  declare_page(arguments, settings);
  return [owner](Options& options) { return run_print(*owner, options); };
}

}  // namespace ninefold::cli
