// Rules in print: their phrases for translators, and their packed form for a QR code.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "formats/links/links.hpp"
#include "ninefold/text.hpp"
#include "rules/kind.hpp"
#include "support/variants.hpp"

namespace ninefold::test {
namespace {

class CheckedAgainstTheTemplate : public Language {
 public:
  CheckedAgainstTheTemplate() {
    std::ostringstream text;
    text << std::ifstream(NINEFOLD_TESTS "/../po/ninefold.pot").rdbuf();
    template_ = text.str();
    std::erase(template_, '\\');
  }

  using Language::wording;
  std::string_view wording(std::string_view english) const override {
    const bool is_only_a_blank =
        english.starts_with('{') && english.find('}') + 1 == english.size();
    EXPECT_TRUE(is_only_a_blank ||
                template_.find("msgid \"" + std::string(english) + "\"\n") != std::string::npos)
        << english;
    return english;
  }

 private:
  std::string template_;
};

template <class Check>
void for_random_variants(const Check& check) {
  Random random(5);
  Puzzle classic = Puzzle::blank(Shape());
  const Grid grid = random_solution(classic, random);
  for (const Rule::Kind kind : all_rule_kinds())
    for (int round = 0; round < 4; ++round) {
      Puzzle puzzle = classic;
      puzzle.givens[round] = grid[round];
      puzzle.rules = {random_rule(kind, grid, puzzle, random),
                      random_rule(Rule::Kind::killer, grid, puzzle, random)};
      check(puzzle);
    }
}

TEST(RulePhrases, AreAllInTheTemplate) {
  const CheckedAgainstTheTemplate language;
  for_random_variants([&](const Puzzle& puzzle) {
    rules::rule_sentences(puzzle, language);
    rules::name_of(puzzle.rules[0], Geometry(puzzle.shape), language);
  });
}

TEST(PackedPuzzle, HoldsEveryKindOfRuleAndIsNeverReadInPart) {
  for_random_variants([](const Puzzle& puzzle) {
    const std::string code = formats::packed_text(puzzle);
    EXPECT_EQ(parse("https://example.org/#puzzle=" + code).puzzle, puzzle);
    EXPECT_THROW(parse(code.substr(0, code.size() - 1)), Error);
    EXPECT_THROW(parse(code + "A"), Error);
  });
}

TEST(PackedPuzzle, OfVersionOneStillOpens) {
  EXPECT_EQ(to_line(parse("NF1_ZAAAMAAAJOpC1kjWPLU8zkix1WEp6kVCgBxo9ZDFtqLQjw").puzzle),
            ".Shape~6x6.Cage~7~R1C1~R1C2~R2C1.Thermo~R6C6~R5C5~R5C4.Quad~R3C3~1~4.~R4C1_5");
}

}  // namespace
}  // namespace ninefold::test
