// What an author's file says of a book. docs/books.md describes the file.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "ninefold/explain.hpp"
#include "ninefold/generate.hpp"
#include "print/canvas.hpp"
#include "print/language/translation.hpp"

namespace ninefold::book {

/// A mistake, with its line in the book's file.
class PlanError : public Error {
 public:
  PlanError(int line, const std::string& cause) : Error(cause), line_(line) {}
  int line() const { return line_; }

 private:
  int line_;
};

/// Any Error from the work becomes a mistake of that line.
template <class Work>
auto blaming(int line, const Work& work) {
  try {
    return work();
  } catch (const PlanError&) {
    throw;
  } catch (const Error& error) {
    throw PlanError(line, error.what());
  }
}

/// A value that can be checked only when it is used.
struct Setting {
  std::string text = {};
  int line = 0;
};

/// The bytes of a file that the book names. Throws.
using Load = std::function<std::string(const std::string& name)>;

struct Section {
  int line = 0;
  std::string title = {};
  std::string intro = {};
  /// From a file, 0 takes all.
  int count = 0;
  int per_page = 0;
  /// Where there is a file, only the order's alphabet counts.
  Setting file = {};
  Order order = {};
  /// The order as a text that no release may word differently, since a rerun compares it with the
  /// one on record. It leaves out the count and the alphabet, and is empty for a file.
  std::string order_text = {};
  /// Shapes or pictures in place of the digits.
  std::vector<print::Glyph> symbols = {};
  /// Stands above each variant, in place of its rules.
  std::string rules_text = {};
};

struct TextPage {
  std::string title;
  std::string body;
  bool at_the_back = false;
};

/// What an author says of one piece of a cover's type. The design decides the rest.
struct CoverType {
  bool is_shown = true;
  /// In points, from the top left corner of the trimmed page.
  std::optional<double> top = {};
  std::optional<double> left = {};
  std::optional<double> width = {};
  std::optional<double> size = {};
  std::optional<print::Align> align = {};
  Setting font = {};
  Setting colour = {};
  Setting background = {};
};

struct Cover {
  enum class Area : std::uint8_t { panel, front, wrap };

  /// An index of cover_designs().
  std::size_t design = 0;
  /// Where these are empty, the design has its own.
  Setting colour = {};
  Setting text_colour = {};
  Setting accent = {};
  Setting picture = {};
  Area picture_area = Area::panel;
  std::string blurb = {};
  /// By default, the number of puzzles.
  std::optional<std::string> badge = {};
  bool has_barcode_space = true;
  /// By their names: title, subtitle, author, badge, spine and back.
  std::map<std::string, CoverType, std::less<>> type = {};
};

struct Plan {
  std::uint64_t seed = 0;
  std::string title = {};
  std::string subtitle = {};
  std::string author = {};
  std::string copyright = {};
  std::vector<Setting> exclude = {};

  print::Size trim = {6 * print::kInch, 9 * print::kInch};
  bool cream_paper = false;
  bool large_print = false;
  Setting font = {};

  bool hints = false;
  std::vector<std::string> lessons = {};
  Setting qr_host = {};

  Cover cover = {};
  std::vector<TextPage> texts = {};
  std::vector<Section> sections = {};

  /// The book's language, with the author's own wordings.
  std::shared_ptr<print::Translation> language = std::make_shared<print::Translation>();
  /// The author's words for techniques, by a technique's id and the key, such as "idea".
  std::map<std::pair<std::string, std::string>, std::string> own_teaching = {};

  /// One of kWords, by its name.
  std::string word(std::string_view name, Blanks blanks = {}) const;
  /// A technique's "name", "idea", "spotting" or "reason".
  std::string teach(const Technique& technique, const std::string& key) const;
};

/// Throws PlanError.
Plan read_plan(std::string_view bytes, const Load& load_text, const Load& load_picture);

}  // namespace ninefold::book
