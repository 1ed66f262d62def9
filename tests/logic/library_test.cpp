// HoDoKu's regression library: a position, a technique, and what that must conclude there.
#include <set>

#include "formats/characters.hpp"
#include "support/steps.hpp"

namespace ninefold::test {
namespace {

std::vector<std::string> techniques_for(std::string_view code) {
  std::vector<std::string> ids;
  for (const Technique& technique : techniques())
    if (std::count(technique.hodoku.begin(), technique.hodoku.end(), code) != 0)
      ids.push_back(technique.id);
  return ids;
}

TEST(LibraryCorpus, FindsWhatEachCaseLists) {
  NEEDS_SHARED();
  const std::string library = shared_file("corpus/techniques/reglib-1.3.txt");
  int cases = 0;
  std::vector<std::string> misses;
  for (const std::string_view line : formats::words(library, "\r\n")) {
    if (!line.starts_with(':')) continue;
    ++cases;
    const std::vector<std::string_view> fields = formats::split(line, ":");
    const std::vector<std::string> ids = techniques_for(formats::split(fields[1], "-")[0]);
    ASSERT_FALSE(ids.empty()) << fields[1];
    const Explanation all = hint(parse(line), {.techniques = ids, .all = true});

    std::set<std::string> found;
    for (const Step& step : all.steps) {
      ASSERT_EQ(verify(all.start, {&step, 1}).cause, "") << line << "\n" << step.text;
      for (const std::string& conclusion : conclusions(step)) found.insert(conclusion);
    }
    bool passed = true;
    for (const int field : {5, 6})
      for (const std::string_view triple : formats::words(fields[field]))
        passed &=
            found.contains({field == 5 ? '-' : '+', triple[0], 'r', triple[1], 'c', triple[2]});
    if (fields[1].ends_with("-x")) {
      EXPECT_THAT(found, testing::IsEmpty()) << line;
    } else if (!passed) {
      misses.emplace_back(fields[1]);
    }
  }
  EXPECT_EQ(cases, 1112);
  // The one known miss is described in docs/explaining.md.
  EXPECT_THAT(misses, testing::IsSubsetOf({"0709-2"}));
}

}  // namespace
}  // namespace ninefold::test
