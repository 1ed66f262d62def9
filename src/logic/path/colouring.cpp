// Cells that must be equal. The cells of one house get a letter each, and the ordinary techniques
// carry those through the grid as if they were digits. For that they may use only the rules that
// treat all digits alike, so the letters are the same in every position of a puzzle.
#include <algorithm>

#include "grid/puzzle.hpp"
#include "grid/words.hpp"
#include "logic/path/path.hpp"
#include "logic/variants/outcome.hpp"
#include "rules/kind.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

struct Colouring {
  House palette;
  std::vector<Step> steps;
  /// The letters that each cell may have.
  CandidateGrid letters;
  std::string text;
};

namespace {

/// Every house is tried with the basics, and those that get furthest with the rest.
constexpr std::string_view kLastBasicInColour = "leftovers";
constexpr std::string_view kLastInColour = "als-xz";
constexpr std::size_t kPalettesTriedInFull = 4;
constexpr int kFewestCellsColoured = 3;

/// The rule, if it treats all digits alike; else the cells that it makes differ, or one cell.
Rule for_colours(const Rule& rule, const Puzzle& puzzle) {
  const rules::Parts parts = rules::compile_alone(rule, puzzle);
  const auto makes_equal = [&](const rules::Tie& tie) {
    for (int value = 1; value <= parts.size; ++value)
      if (tie.allowed[value - 1] != rules::bit_of(value)) return false;
    return true;
  };
  if (parts.limits.empty() && parts.sums.empty() && parts.filters.empty() &&
      std::all_of(parts.ties.begin(), parts.ties.end(), makes_equal))
    return rule;
  return {Rule::Kind::extra_region,
          parts.groups.size() == 1 ? parts.groups[0].cells : std::vector{0}};
}

class ColourSearch {
 public:
  explicit ColourSearch(const Layout& layout)
      : layout_(layout), blank_(Puzzle::blank(layout.puzzle().shape)) {
    blank_.alphabet = std::string("ABCDEFGHIJKLMNOP").substr(0, layout.size());
    for (const Rule& rule : layout.puzzle().rules)
      blank_.rules.push_back(for_colours(rule, layout.puzzle()));
  }

  std::shared_ptr<const Colouring> run(const Sink& sink) const {
    std::vector<std::pair<int, House>> tried;
    for (const House house : layout_.houses())
      if (const int count = reach(house, kLastBasicInColour); count >= kFewestCellsColoured)
        tried.emplace_back(count, house);
    const auto is_further = [](const auto& a, const auto& b) { return a.first > b.first; };
    std::stable_sort(tried.begin(), tried.end(), is_further);
    tried.resize(std::min(tried.size(), kPalettesTriedInFull));
    for (auto& [count, house] : tried) {
      if (sink.out_of_time() || tried[0].first + layout_.size() == layout_.size() * layout_.size())
        break;
      count = reach(house, kLastInColour);
    }
    std::stable_sort(tried.begin(), tried.end(), is_further);
    return std::make_shared<const Colouring>(tried.empty() ? Colouring() : told(tried[0].second));
  }

 private:
  Position start_from(House palette) const {
    Position position = {blank_};
    for (int colour = 0; const Cell cell : layout_.cells(palette))
      position.puzzle.givens[cell.index] = ++colour;
    return position;
  }

  int reach(House palette, std::string_view hardest) const {
    const Findings found =
        find(start_from(palette), {.words = false, .hardest = hardest}, Goal::path, Deadline({}));
    int count = 0;
    for (const Step& step : found.steps) count += static_cast<int>(step.place.size());
    return count;
  }

  Colouring told(House palette) const {
    const Position start = start_from(palette);
    Colouring colouring = {
        palette,
        find(start, {.needed = true, .hardest = kLastInColour}, Goal::path, Deadline({})).steps,
        {},
        {}};
    Board board(start);
    const Wording& letters = board.layout().wording();
    std::string& text = colouring.text;
    text = fmt::format(
        "Some cells must hold the same digit, whichever that is. To find them, give the cells of "
        "{} the letters A to {}, in reading order, and carry those on like digits.",
        layout_.wording().name(palette), blank_.alphabet.back());
    for (Step& step : colouring.steps) {
      text += "\n  " + std::exchange(step.text, "");
      step.highlights = {};
      board.apply(step);
    }
    // The rules that were cut down to their differing cells have their own names back.
    for (int i = 0; i < std::ssize(blank_.rules); ++i) {
      const std::string stand_in = letters.rule(i);
      if (blank_.rules[i] == layout_.puzzle().rules[i] || blank_.rules[i].cells.size() == 1)
        continue;
      for (std::size_t at = 0; (at = text.find(stand_in, at)) != std::string::npos; ++at)
        text.replace(at, stand_in.size(), layout_.wording().rule(i));
    }
    for (const Cell cell : layout_.cells())
      colouring.letters.push_back(board.open().has(cell) ? board.candidates(cell).bits()
                                                         : variants::mask_of(board.digit_in(cell)));
    return colouring;
  }

  const Layout& layout_;
  Puzzle blank_;
};

/// What each letter can stand for, and the cells that say so.
struct Meanings {
  std::array<rules::Mask, Rule::kMaxSize> digits;
  std::array<rules::Cells, Rule::kMaxSize> witnesses = {};
};

Meanings meanings_in(const variants::Scene& scene, const Colouring& colouring) {
  Meanings meanings;
  meanings.digits.fill(rules::up_to(scene.book.size()));
  // The cells with the fewest candidates say the most.
  for (int count = 1; count < scene.book.size(); ++count)
    for (const Cell cell : scene.geometry().cells()) {
      const auto letters = static_cast<rules::Mask>(colouring.letters[cell.index]);
      if (std::popcount(letters) != 1 || std::popcount(scene.at(cell)) != count) continue;
      const int letter = std::countr_zero(letters);
      if ((meanings.digits[letter] & ~scene.at(cell)) != 0) meanings.witnesses[letter].add(cell);
      meanings.digits[letter] &= scene.at(cell);
    }
  return meanings;
}

}  // namespace

Flow find_equal_cells(const Board& board, Sink& sink) {
  std::shared_ptr<const Colouring>& known = board.layout().colouring;
  if (!known) known = ColourSearch(board.layout()).run(sink);
  if (known->steps.empty()) return Flow::go_on;
  const variants::Scene scene = scene_of(board);
  const Meanings meanings = meanings_in(scene, *known);
  const int rule = scene.book.group(known->palette).rule;
  variants::Finding finding(scene, sink.technique(),
                            rule == rules::kClassicRule ? Citation() : Citation{{rule}});
  int settled = 0;
  for (const Cell cell : scene.open) {
    rules::Mask kept = 0;
    for (const Digit letter : DigitSet::from_bits(known->letters[cell.index]))
      kept |= meanings.digits[letter.index];
    finding.strike(cell, ~kept);
    settled += std::popcount<rules::Mask>(scene.at(cell) & kept) == 1 ? 1 : 0;
  }
  // The colouring is long to tell, so it must give a digit.
  if (!finding.has_effect() || settled == 0) return Flow::go_on;
  for (const rules::Cells& cells : meanings.witnesses)
    if (!cells.empty()) finding.rests_on(cells);
  Step step = finding.because([&] {
    std::vector<std::string> parts;
    for (int letter = 0; letter < scene.book.size(); ++letter)
      if (!meanings.witnesses[letter].empty())
        parts.push_back(fmt::format("{} is {} ({})", static_cast<char>('A' + letter),
                                    scene.name(meanings.digits[letter], "or"),
                                    scene.name(meanings.witnesses[letter])));
    return fmt::format("{}\nCells with one letter hold one digit: {}.{}", known->text,
                       listing(parts), finding.conclusion());
  });
  step.palette = Truth{Truth::Kind(scene.geometry().type(known->palette)),
                       scene.geometry().number(known->palette)};
  if (scene.needs_words) step.colouring = known->steps;
  return sink(std::move(step));
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
