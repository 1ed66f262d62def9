// `canon`.
#include "commands/form_command.hpp"
#include "commands/frame/table.hpp"
#include "formats/puzzle_line.hpp"
#include "json/isomorphs.hpp"

namespace ninefold::commands {
namespace {

class CanonCommand : public FormCommand {
 public:
  using FormCommand::FormCommand;

  void declare(OptionSet& options) override { declare_keep_notes(options, keeps_notes_); }

 private:
  void report_briefly(Work& work, std::size_t index, const Minlex& form) const override {
    formats::append_line(form.cells, work.report.results);
    end_line(keeps_notes_ ? work.batch.note(index) : "", work.report.results);
  }

  void report(Work& work, const Record& record, const Form& form) const override {
    std::string& results = work.report.results;
    if (context().json) {
      results += json::canonical_form({record, Status::canonical}, form.puzzle, form.automorphisms);
    } else {
      end_line(keeps_notes_ ? record.note : "", results.append(to_line(form.puzzle)));
    }
  }

  bool keeps_notes_ = false;
};

constexpr std::array kCanonFunctions = {
    Function{
        "canonical", "puzzle", Function::Gives::puzzle, "",
        "The form that all isomorphs share. It is for variants, and classic puzzles up to 9×9.",
        "--keep-notes"},
    Function{"canonical_many", "puzzles", Function::Gives::each, "", "That form of each puzzle."}};

}  // namespace

extern const CommandRow kCanon = {"canon", "Print the form that all isomorphs of a puzzle share",
                                  "ninefold canon examples/famous.txt", make<CanonCommand>,
                                  kCanonFunctions};

}  // namespace ninefold::commands
