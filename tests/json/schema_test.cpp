// What the core and the command line print is what docs/schema.json says.
#include <gmock/gmock.h>

#include <cstdio>
#include <fstream>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "json/call.hpp"
#include "ninefold/json.hpp"
#include "support/puzzles.hpp"

namespace ninefold::test {
namespace {

using Document = nlohmann::json;

/// The published schema leaves room for later keys. Here a key that it does not name is a fault.
void forbid_other_keys(Document& node, const Document& heading) {
  if (!node.is_structured()) return;
  if (node.contains("properties")) {
    if (node.erase("allOf") > 0) {
      for (const auto& [key, value] : heading["properties"].items())
        node["properties"].emplace(key, value);
      std::set<std::string> required = node["required"];
      for (const Document& key : heading["required"]) required.insert(key);
      node["required"] = required;
    }
    node["additionalProperties"] = false;
  }
  for (Document& child : node) forbid_other_keys(child, heading);
}

Document strict_schema() {
  Document schema = Document::parse(std::ifstream(NINEFOLD_TESTS "/../docs/schema.json"));
  const Document heading = schema["definitions"]["Heading"];
  forbid_other_keys(schema, heading);
  return schema;
}

/// `part` is a JSON pointer into the schema; empty for a command's output.
bool conforms(const Document& value, const std::string& part = "") {
  Document source = strict_schema();
  if (!part.empty()) source["anyOf"] = Document::array({source.at(Document::json_pointer(part))});
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(source), schema);
  return valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(value),
                                        nullptr);
}

class Call : public testing::Test {
 protected:
  Document ask(const std::string& name, Document request, const std::string& bytes = "") {
    const std::string part = "/definitions/Calls/properties/" + name + "/properties/";
    EXPECT_TRUE(conforms(request, part + "request")) << name;
    request["name"] = name;
    const Document answer = Document::parse(json::call(request.dump(), bytes));
    EXPECT_TRUE(conforms(answer.value("result", Document()), part + "result")) << name << answer;
    asked_.insert(name);
    return answer.value("result", Document());
  }
  Document game_of(const std::string& text) {
    return ask("read", Document::object(), text)["records"][0]["game"];
  }
  const std::set<std::string>& asked() const { return asked_; }

 private:
  std::set<std::string> asked_;
};

TEST_F(Call, AnswersEachRequestAsTheSchemaSays) {
  const Document game = game_of(kClassic);
  EXPECT_EQ(ask("catalogue", Document::object())["techniques"].size(), techniques().size());
  EXPECT_EQ(ask("blank", {{"size", 6}})["givens"].size(), 36);
  EXPECT_EQ(ask("generate",
                {{"size", 9}, {"level", "easy"}, {"symmetric", true}, {"seed", "1"}})["givens"]
                .size(),
            81);
  EXPECT_EQ(ask("facts", {{"game", game}})["candidates"][2], Document({1, 2, 4}));
  EXPECT_EQ(ask("unused", {{"game", game}, {"cell", 2}}), Document({1, 2, 4}));
  EXPECT_EQ(ask("solve", {{"game", game}, {"limit", 5}})["grids"].size(), 1);

  const Document practice = ask("practise", {{"technique", "x-wing"}, {"seed", "1"}});
  const Document step =
      ask("hint", {{"game", practice}, {"technique", "x-wing"}})["explanation"]["steps"][0];
  EXPECT_EQ(step["technique"], "x-wing");
  const Document path = ask("path", {{"game", game}, {"breadth", true}});
  EXPECT_EQ(path["explanation"]["status"], "solved");
  EXPECT_EQ(path["labels"].size(), path["explanation"]["steps"].size());

  Document grid = {{"box", {3, 3}}, {"alphabet", "123456789"}};
  const std::size_t lines = ask("grid", grid)["lines"].size();
  EXPECT_EQ(lines, 17);
  grid["step"] = step;
  EXPECT_GT(ask("picture", grid)["figures"].size(), lines + 4);

  const Document killer = game_of(".Cage~5~R1C1~R1C2.~R1C9_1");
  EXPECT_EQ(
      ask("combinations", {{"game", killer}, {"rule", 0}}),
      Document::parse(R"([{"digits": [1, 4], "fits": false}, {"digits": [2, 3], "fits": true}])"));
  const Document total = ask("practise", {{"technique", "rule-of-45"}, {"seed", "1"}});
  grid["step"] =
      ask("hint", {{"game", total}, {"technique", "rule-of-45"}})["explanation"]["steps"][0];
  grid["rules"] = total["rules"];
  EXPECT_TRUE(grid["step"].contains("total"));
  EXPECT_GT(ask("picture", grid)["figures"].size(), lines + 2 * total["rules"].size());

  const Document corners = Document::parse(
      R"([{"x": 5, "y": 5}, {"x": 95, "y": 5}, {"x": 95, "y": 95}, {"x": 5, "y": 95}])");
  const Document reading = ask("photo", {{"width", 100}, {"height", 100}, {"corners", corners}},
                               std::string(40'000, '\xff'));
  EXPECT_EQ(reading["game"]["givens"], Grid(81));
  EXPECT_FALSE(reading["unsure"].empty());

  const Document draft = {{"game", game_of(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R1C1_1")}};
  EXPECT_EQ(ask("tools", {{"size", 6}}).size(), Rule::kKindCount);
  EXPECT_EQ(ask("candidates", draft)[4], Document({3, 4}));
  EXPECT_EQ(ask("count", draft)["solutions"], 12);
  EXPECT_EQ(ask("spares", draft)["clues"], Document::array({0}));
  EXPECT_FALSE(ask("additions", draft).empty());
  const Document broken = {
      {"game", game_of(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R3C1_1~R2C3_2")}};
  EXPECT_EQ(ask("blame", broken)["clues"], Document::array({8}));
  EXPECT_TRUE(ask("review", broken).contains("contradiction"));
  // The page's worker hands `check`, `rate`, `svg` and `write` to the table of commands.
  EXPECT_EQ(asked().size() + 4, strict_schema()["definitions"]["Calls"]["properties"].size());
}

TEST(CallErrors, ComeBackAsAnswers) {
  for (const char* request :
       {"", "[]", R"({"name":"dance"})", R"({"name":"hint"})", R"({"name":"blank","size":7})",
        R"({"name":"grid","box":[3]})",
        R"({"name":"picture","box":[3,3],"alphabet":"123456789","step":{"place":["1r10c1"]}})"})
    EXPECT_TRUE(Document::parse(json::call(request, "")).contains("error")) << request;
}

TEST(Schema, RefusesUnknownKeysAndWrongTypes) {
  const Document good = {
      {"puzzle", kClassic}, {"status", "solved"}, {"line", 1}, {"solution", kClassicSolution}};
  EXPECT_TRUE(conforms(good));
  for (const Document& change :
       {Document{{"colour", 1}}, Document{{"line", "1"}}, Document{{"status", nullptr}}}) {
    Document bad = good;
    bad.merge_patch(change);
    EXPECT_FALSE(conforms(bad)) << bad;
  }
}

#ifdef NINEFOLD_PROGRAM_FOLDER
std::string output_of(const std::string& command) {
  const std::string script = "PATH='" NINEFOLD_PROGRAM_FOLDER "':$PATH; cd '" NINEFOLD_TESTS
                             "/release'; "
                             "WORK=$(mktemp -d); PACK=$WORK/pack; (" +
                             command + ") 2>/dev/null; rm -r \"$WORK\"";
  // NOLINTNEXTLINE(bugprone-command-processor): the commands are the tests' own
  const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(script.c_str(), "r"), pclose);
  std::string text;
  for (int c = 0; pipe && (c = std::fgetc(pipe.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

TEST(Schema, DescribesEveryCommand) {
  std::ifstream pins(NINEFOLD_TESTS "/release/keys.txt");
  int commands = 0;
  for (std::string pin; std::getline(pins, pin);) {
    if (!pin.starts_with("$ ")) continue;
    ++commands;
    std::istringstream output(output_of(pin.substr(2)));
    EXPECT_FALSE(output.str().empty()) << pin;
    for (std::string line; std::getline(output, line);)
      EXPECT_TRUE(conforms(Document::parse(line))) << line;
  }
  EXPECT_GT(commands, 15);
}

TEST(Schema, DescribesTheHuntersCommands) {
  for (const char* command : {"neighbours", "minimise --all", "rate --scale braid,backdoor",
                              "rate --summary --scale braid,backdoor"})
    EXPECT_TRUE(conforms(
        Document::parse(output_of("ninefold " + std::string(command) + " --json " + kClassic))))
        << command;
}
#endif

TEST(StepJson, KeepsAllOfAnExplanation) {
  const Explanation explained = explain({puzzle_of(kLoki)});
  const std::string text = to_json(explained);
  EXPECT_TRUE(conforms(Document::parse(text), "/definitions/Explanation"));
  const Explanation read_back = explanation_from_json(text);
  EXPECT_EQ(to_json(read_back), text);
  EXPECT_EQ(read_back.steps.size(), explained.steps.size());
}

TEST(StepJson, KeepsAnyTextAsText) {
  Step step;
  step.place = {{.cell = 255, .value = 16}};
  step.text = "\"é\\\t\n\x01";
  const Step read_back = step_from_json(to_json(step, {4, 4}), {4, 4});
  EXPECT_EQ(read_back.text, step.text);
  EXPECT_EQ(read_back.place, step.place);
  EXPECT_THROW(step_from_json(to_json(step, {4, 4})), Error);
}

}  // namespace
}  // namespace ninefold::test
