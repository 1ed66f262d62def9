// `book`.
#include <fmt/core.h>

#include "book/pages.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/file_set.hpp"
#include "cli/io/input.hpp"
#include "cli/io/interrupt.hpp"
#include "grid/words.hpp"
#include "json/results.hpp"

namespace ninefold::cli {
namespace {

constexpr const char* kInteriorFile = "interior.pdf";
constexpr const char* kCoverFile = "cover.pdf";
constexpr const char* kListFile = "puzzles.txt";

/// The puzzles, each with its rules, for a later volume to exclude.
std::string list_of(const book::Stock& stock) {
  std::string list;
  for (const std::vector<book::Stocked>& section : stock)
    for (const book::Stocked& one : section) list += to_line(one.puzzle) + '\n';
  return list;
}

void report_places(const book::Stock& stock, const print::Book& book) {
  Output report("");
  auto place = book.places.begin();
  for (const std::vector<book::Stocked>& section : stock) {
    for (const book::Stocked& one : section) {
      report.write(json::printed({{.position = {one.puzzle}}, Status::printed}, place->page,
                                 place->answer_page));
      ++place;
    }
  }
}

ExitStatus make_book(std::string_view bytes, const Options& options) {
  const std::filesystem::path home = std::filesystem::path(options.inputs[0]).parent_path();
  const auto load_up_to = [&](std::size_t largest) -> book::Load {
    return [&home, largest](const std::string& name) {
      return read_whole((home.empty() ? "." : home) / name, largest);
    };
  };
  const book::Plan plan = book::read_plan(bytes, load_up_to(kLargestTypedFile));
  const book::Load load = load_up_to(kLargestPuzzleFile);
  const book::Stock stock = gather_stock(plan, load, options.stop);
  const book::Interior interior = draw_interior(plan, stock, options.stop);
  const int pages = interior.book.page_count;
  const print::Printed cover = draw_cover(plan, stock, pages, load);

  const std::filesystem::path folder = make_folder(options.output);
  FileSet files;
  files.add(folder / kInteriorFile, interior.printed.files[0]);
  files.add(folder / kCoverFile, cover.files[0]);
  files.add(folder / kListFile, list_of(stock));
  files.commit();

  if (options.json) report_places(stock, interior.book);
  fmt::print(stderr, "ninefold: {} holds {} on {} pages, and a cover with a spine of {:.3f} in\n",
             options.output, counted(interior.book.places.size(), "puzzle"), pages,
             spine_width(plan, pages) / print::kInch);
  for (const std::string& rule : interior.printed.warnings)
    fmt::print(stderr, "ninefold: preflight: interior.pdf: {}\n", rule);
  for (const std::string& rule : cover.warnings)
    fmt::print(stderr, "ninefold: preflight: cover.pdf: {}\n", rule);
  return interior.printed.warnings.empty() && cover.warnings.empty() ? kSuccess : kRecordFailed;
}

ExitStatus run_book(const Options& options) {
  if (options.inputs.size() != 1 || options.output.empty())
    throw Error("write: book BOOK.toml -o FOLDER");
  for (const char* const name : {kInteriorFile, kCoverFile, kListFile})
    guard_output(std::filesystem::path(options.output) / name);
  try {
    return make_book(read_whole(options.inputs[0], kLargestTypedFile), options);
  } catch (const book::PlanError& error) {
    if (interrupted()) throw Error("interrupted");
    throw Error(fmt::format("{}{}: {}", options.inputs[0],
                            error.line() == 0 ? "" : fmt::format(":{}", error.line()),
                            error.what()));
  }
}

}  // namespace

Run declare_book(Arguments& arguments) {
  arguments.reads_input("The book's file; -o names the folder for interior.pdf and cover.pdf");
  return run_book;
}

}  // namespace ninefold::cli
