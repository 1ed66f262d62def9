#include "book/plan.hpp"

#include <limits>

#include "book/table.hpp"
#include "book/words.hpp"
#include "formats/stream/encoding.hpp"
#include "generate/checked_order.hpp"
#include "generate/criteria.hpp"
#include "grid/random.hpp"
#include "print/paper.hpp"

namespace ninefold::book {
namespace {

constexpr int kPlanVersion = 1;
constexpr std::size_t kLargestText = 1'000'000;
// Each dot in a key nests a table, which the parser frees by recursion.
constexpr int kMostDotsInALine = 500;
constexpr int kMostPuzzles = 20'000;
constexpr int kMostPerPage = 12;

std::string decoded_text(std::string_view bytes) {
  if (bytes.size() > kLargestText) throw Error("the file is larger than 1 MB");
  return formats::decode_whole(bytes);
}

toml::table parse_toml(std::string_view bytes) {
  const std::string text = blaming(0, [&] { return decoded_text(bytes); });
  int number = 1;
  for (const std::string_view line : formats::split(text, "\n")) {
    if (std::count(line.begin(), line.end(), '.') > kMostDotsInALine)
      throw PlanError(number,
                      fmt::format("a line may have at most {} full stops", kMostDotsInALine));
    ++number;
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw PlanError(static_cast<int>(error.source().begin.line),
                    formats::printable(error.description()));
  }
}

std::string required_line(const Table& table, std::string_view key) {
  std::string text = table.text(key);
  if (text.empty()) table.refuse(key, "is missing");
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

/// Books without a seed should not all get the same puzzles.
std::int64_t seed_from(const std::string& text) {
  std::uint64_t seed = 0;
  for (const unsigned char c : text) seed = Random(seed + c).next();
  return static_cast<std::int64_t>(seed >> 1);
}

/// The end of a message about a name that is no technique.
std::string nearest_techniques(const std::string& name) {
  std::vector<std::string> ids;
  for (const Technique& known : techniques()) ids.push_back(known.id);
  return suggestion(name, ids, "; `ninefold techniques` lists them");
}

options::OptionSet criteria_of(Order& order) {
  options::OptionSet set;
  generator::declare_criteria(set, order, "");
  return set;
}

/// The value of a criterion as the command line takes it; empty if the table lacks it.
std::string as_typed(const Table& table, const options::Option& criterion) {
  using Type = options::Option::Type;
  if (criterion.type == Type::level) return table.level(criterion.key);
  if (criterion.type == Type::text) return table.text(criterion.key);
  const std::optional<Range> range = table.range(criterion.key);
  const auto end = [](double value) { return std::clamp(value, 0.0, options::kLargestAmount); };
  return range ? fmt::format("{}..{}", end(range->lowest), end(range->highest)) : "";
}

Order read_order(const Table& table) {
  std::vector<std::string> rules;
  for (const Setting& setting : table.list("rules"))
    for (const std::string_view name : formats::words(setting.text, ", ")) rules.emplace_back(name);
  blaming(table.line("rules"), [&] { return generator::CheckedOrder({.rules = rules}); });
  const Shape shape = blaming(table.line("size"), [&] {
    return generator::shape_for(table.number("size", 4, 36, 9), rules);
  });
  Order order = {.shape = shape, .rules = rules};
  // A part that is wrong by itself is told with its own line.
  const auto take = [&](std::string_view key, const std::function<void(Order&)>& set) {
    Order part = {.shape = shape, .rules = rules};
    blaming(table.line(key), [&] {
      set(part);
      set(order);
      return generator::CheckedOrder(part);
    });
  };
  for (const options::OptionSet all = criteria_of(order);
       const options::Option& criterion : all.all())
    if (const std::string text = as_typed(table, criterion); !text.empty())
      take(criterion.key, [&](Order& target) {
        for (const options::OptionSet set = criteria_of(target);
             const options::Option& own : set.all())
          if (own.key == criterion.key) own.take(text);
      });
  take("clues", [clues = table.range("clues")](Order& target) { target.clues = clues; });
  take("symmetry",
       [name = table.text("symmetry", "rotate180")](Order& target) { target.symmetries = {name}; });
  take("alphabet",
       [symbols = table.text("alphabet")](Order& target) { target.alphabet = symbols; });
  blaming(table.line(), [&] { return generator::CheckedOrder(order); });
  return order;
}

Section read_section(const Table& table, int per_page) {
  std::vector<std::string_view> keys = {"title", "intro",    "count",     "per_page",
                                        "file",  "alphabet", "rules_text"};
  Order unused;
  const options::OptionSet criteria = criteria_of(unused);
  if (!table.has("file")) {
    for (const options::Option& criterion : criteria.all()) keys.emplace_back(criterion.key);
    keys.insert(keys.end(), {"clues", "symmetry", "size", "rules"});
  }
  table.allow_only(keys);
  if (table.text("file").empty() && !table.has("count"))
    throw PlanError(table.line(),
                    "a section needs a `count` of puzzles to make, or a `file` of them");
  return {
      .line = table.line(),
      .title = required_line(table, "title"),
      .intro = table.text("intro"),
      .count = table.number("count", 1, kMostPuzzles, 0),
      .per_page = table.number("per_page", 1, kMostPerPage, per_page),
      .file = table.setting("file"),
      .order = table.has("file") ? Order{.alphabet = table.text("alphabet")} : read_order(table),
      .rules_text = table.text("rules_text")};
}

TextPage read_text_page(const Table& table, const Load& load) {
  table.allow_only({"title", "body", "file", "place"});
  if (table.has("body") == table.has("file"))
    throw PlanError(table.line(), "a text needs either a `body` or a `file`");
  const auto from_file = [&] { return printable_lines(decoded_text(load(table.text("file")))); };
  return {required_line(table, "title"),
          table.has("body") ? table.text("body") : blaming(table.line("file"), from_file),
          table.is_either("place", "front", "back")};
}

void read_pages(const Table& table, Plan& plan) {
  table.allow_only({"trim", "paper", "large_print", "font", "per_page"});
  if (table.has("trim"))
    plan.trim = blaming(table.line("trim"), [&] { return print::parse_paper(table.text("trim")); });
  plan.cream_paper = table.is_either("paper", "white", "cream");
  plan.large_print = table.flag("large_print");
  plan.font = table.setting("font");
}

void read_extras(const Table& table, Plan& plan) {
  table.allow_only({"hints", "lessons", "qr_host"});
  plan.hints = table.flag("hints");
  for (const Setting& id : table.list("lessons")) {
    if (!plan.teachings.contains(id.text))
      throw PlanError(
          id.line, formats::quote(id.text) + " is not a technique" + nearest_techniques(id.text));
    plan.lessons.push_back(id.text);
  }
  plan.qr_host = table.setting("qr_host");
  const std::string& host = plan.qr_host.text;
  if (table.has("qr_host") && (!(host.starts_with("https://") || host.starts_with("http://")) ||
                               host.find_first_of("# \n") != std::string::npos))
    table.refuse("qr_host",
                 "must be the address of the page, such as \"https://example.org/ninefold.html\"");
}

Cover read_cover(const Table& table) {
  table.allow_only({"colour", "text_colour", "picture", "blurb"});
  const Cover usual;
  return {table.setting("colour", usual.colour), table.setting("text_colour", usual.text_colour),
          table.setting("picture"), table.text("blurb")};
}

void read_words(const Table& table, Plan& plan) {
  std::vector<std::string_view> names = {"key"};
  for (const auto& [name, usual] : kWords) {
    names.push_back(name);
    const std::string& text = plan.words[std::string(name)] = table.text(name, std::string(usual));
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1))
      if (const std::string blank = text.substr(at, text.find('}', at) - at + 1);
          !formats::contains(usual, blank))
        table.refuse(name, fmt::format("has no blank {}; its usual wording is \"{}\"",
                                       formats::quote(blank), usual));
  }
  table.allow_only(names);
  const Table key = table.table("key");
  for (const std::string& label : key.keys()) plan.key_labels[label] = key.text(label);
}

void read_teachings(const Table& tables, Plan& plan) {
  for (const Technique& known : techniques()) {
    const Table table = tables.table(known.id);
    table.allow_only({"name", "idea", "spotting", "reason", "example"});
    Teaching& teaching = plan.teachings[known.id] = {known, table.text("example")};
    teaching.technique.name = table.text("name", known.name);
    teaching.technique.lesson = {table.text("idea", known.lesson.idea),
                                 table.text("spotting", known.lesson.spotting),
                                 table.text("reason", known.lesson.reason)};
  }
  for (const std::string& id : tables.keys())
    if (!plan.teachings.contains(id))
      tables.refuse(id, "is not a technique" + nearest_techniques(id));
}

}  // namespace

Plan read_plan(std::string_view bytes, const Load& load) {
  const toml::table parsed = parse_toml(bytes);
  const Table file(parsed);
  if (!file.has("version")) file.refuse("version", "is missing; start the file with version = 1");
  if (file.number("version", 1, std::numeric_limits<int>::max(), 0) > kPlanVersion)
    file.refuse("version", "is that of a newer Ninefold");
  file.allow_only({"version", "seed", "title", "subtitle", "author", "copyright", "exclude",
                   "pages", "extras", "cover", "text", "section", "words", "techniques"});
  Plan plan = {.title = required_line(file, "title"),
               .subtitle = file.text("subtitle"),
               .author = file.text("author"),
               .copyright = file.text("copyright"),
               .exclude = file.list("exclude"),
               .cover = read_cover(file.table("cover"))};
  plan.seed = file.number<std::int64_t>("seed", 0, INT64_MAX,
                                        seed_from(plan.title + plan.subtitle + plan.author));
  read_teachings(file.table("techniques"), plan);
  read_pages(file.table("pages"), plan);
  read_extras(file.table("extras"), plan);
  read_words(file.table("words"), plan);
  for (const Table& table : file.tables("text")) plan.texts.push_back(read_text_page(table, load));
  const int per_page = file.table("pages").number("per_page", 1, kMostPerPage, 0);
  int total = 0;
  for (const Table& table : file.tables("section")) {
    total += plan.sections.emplace_back(read_section(table, per_page)).count;
    if (total > kMostPuzzles)
      table.refuse("count", fmt::format("brings the book to more than {} puzzles", kMostPuzzles));
  }
  if (plan.sections.empty()) throw PlanError(0, "the book has no [[section]] of puzzles");
  return plan;
}

}  // namespace ninefold::book
