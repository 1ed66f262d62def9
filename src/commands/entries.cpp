#include "commands/entries.hpp"

#include "formats/characters.hpp"
#include "formats/record.hpp"
#include "formats/text/answers.hpp"
#include "grid/geometry.hpp"
#include "grid/puzzle.hpp"

namespace ninefold::commands {

Option& declare_work(OptionSet& options, const Context& context, const std::string& spelling,
                     std::string help, std::optional<std::string>& target) {
  return options.add(spelling, Option::Type::work, "TEXT|FILE", std::move(help),
                     [&](const std::string& given) {
                       target = context.is_package ? given : context.text_or_file(given);
                     });
}

Option& declare_entries(OptionSet& options, const Context& context,
                        std::optional<std::string>& target) {
  return declare_work(options, context, "--entries",
                      "What the player has entered: a grid, or such as r1c3=4, r2c2=7", target);
}

namespace {

/// The entries are a grid, or a list such as "r1c3=4, r2c2=7".
Grid read_entries(std::string_view text, const Puzzle& puzzle) {
  if (!formats::contains(text, '=')) return formats::read_answer_grid(text, puzzle);
  Grid entries(puzzle.givens.size());
  for (const auto [candidate, places] : formats::read_moves(text, puzzle)) {
    std::uint8_t& entry = entries[candidate.cell];
    if (!places || (entry != 0 && entry != candidate.value))
      throw Error(Geometry(puzzle.shape).name(Cell(candidate.cell)) + " must be given one digit");
    entry = static_cast<std::uint8_t>(candidate.value);
  }
  return entries;
}

}  // namespace

Record with_entries(Record record, const std::optional<std::string>& text) {
  if (!text) return record;
  const Puzzle& puzzle = record.position.puzzle;
  Grid& entries = record.position.entries;
  try {
    entries = read_entries(*text, puzzle);
  } catch (const Error& error) {
    throw Error(std::string("the entries cannot be read: ") + error.what());
  }
  formats::require_givens_kept(record.position);
  for (int cell = 0; cell < puzzle.shape.cell_count(); ++cell)
    if (puzzle.givens[cell] != 0) entries[cell] = 0;
  return record;
}

}  // namespace ninefold::commands
