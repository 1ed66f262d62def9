#include "book/plan.hpp"

#include <limits>

#include "book/cover/cover_plan.hpp"
#include "book/table.hpp"
#include "book/wording.hpp"
#include "generate/checked_order.hpp"
#include "generate/criteria.hpp"
#include "grid/words.hpp"
#include "logic/path/logic.hpp"
#include "print/paper.hpp"
#include "print/symbols.hpp"

namespace ninefold::book {
namespace {

constexpr int kPlanVersion = 1;
constexpr int kMostPuzzles = 20'000;
constexpr int kMostPerPage = 12;

std::string required_line(const Table& table, std::string_view key) {
  std::string text = table.text(key);
  if (text.empty()) table.refuse(key, "is missing");
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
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

std::string order_text(const Order& order, const Table& table) {
  std::string text = fmt::format("size={} symmetry={}", order.shape.size(), order.symmetries[0]);
  if (!order.rules.empty())
    text += fmt::format(" rules={}", fmt::join(generator::Recipe(order).ingredients(), ","));
  if (!order.level.empty()) {
    const rating::Level level = rating::parse_level(order.level);
    text += fmt::format(" stars={}..{}", level.fewest, level.most);
    if (level.slices > 1) text += fmt::format(" slice={}/{}", level.slice + 1, level.slices);
  }
  if (order.clues) text += fmt::format(" clues={}..{}", order.clues->lowest, order.clues->highest);
  Order unused;
  std::map<std::string, std::string> others;
  for (const options::OptionSet all = criteria_of(unused);
       const options::Option& criterion : all.all())
    if (table.has(criterion.key) && criterion.type != options::Option::Type::level)
      others[criterion.key] = as_typed(table, criterion);
  for (const auto& [key, value] : others) text += fmt::format(" {}={}", key, value);
  return text;
}

Section read_section(const Table& table, int per_page, const Load& load) {
  std::vector<std::string_view> keys = {"title", "intro",    "count",      "per_page",
                                        "file",  "alphabet", "rules_text", "symbols"};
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
  Section section = {
      .line = table.line(),
      .title = required_line(table, "title"),
      .intro = table.text("intro"),
      .count = table.number("count", 1, kMostPuzzles, 0),
      .per_page = table.number("per_page", 1, kMostPerPage, per_page),
      .file = table.setting("file"),
      .order = table.has("file") ? Order{.alphabet = table.text("alphabet")} : read_order(table),
      .rules_text = table.text("rules_text")};
  if (!table.has("file")) section.order_text = order_text(section.order, table);
  blaming(table.line("symbols"), [&] {
    section.symbols =
        print::glyphs_named(texts_of(table.list("symbols"), std::mem_fn(&Setting::text)), load);
    if (!section.symbols.empty() && !table.has("file")) {
      if (!section.order.rules.empty())
        throw Error("a variant's rules speak of digits, so it cannot have symbols in their place");
      print::require_symbols_for(Puzzle::blank(section.order.shape), section.symbols.size());
    }
  });
  return section;
}

TextPage read_text_page(const Table& table, const Load& load) {
  table.allow_only({"title", "body", "file", "place"});
  if (table.has("body") == table.has("file"))
    throw PlanError(table.line(), "a text needs either a `body` or a `file`");
  const auto from_file = [&] { return printable_lines(decoded_text(load(table.text("file")))); };
  return {required_line(table, "title"),
          table.has("body") ? table.text("body") : blaming(table.line("file"), from_file),
          table.choice("place", {"front", "back"}) == 1};
}

void read_pages(const Table& table, Plan& plan) {
  table.allow_only({"trim", "paper", "large_print", "font", "per_page"});
  if (table.has("trim"))
    plan.trim = blaming(table.line("trim"), [&] { return print::parse_paper(table.text("trim")); });
  plan.cream_paper = table.choice("paper", {"white", "cream"}) == 1;
  plan.large_print = table.flag("large_print");
  plan.font = table.setting("font");
}

void read_extras(const Table& table, Plan& plan) {
  table.allow_only({"hints", "lessons", "qr_host"});
  plan.hints = table.flag("hints");
  for (const Setting& id : table.list("lessons")) {
    if (logic::technique_named(id.text) == nullptr)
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

}  // namespace

Plan read_plan(std::string_view bytes, const Load& load_text, const Load& load_picture) {
  const toml::table parsed = parse_toml(bytes);
  const Table file(parsed);
  if (!file.has("version")) file.refuse("version", "is missing; start the file with version = 1");
  if (file.number("version", 1, std::numeric_limits<int>::max(), 0) > kPlanVersion)
    file.refuse("version", "is that of a newer Ninefold");
  file.allow_only({"version", "seed", "title", "subtitle", "author", "copyright", "exclude",
                   "language", "pages", "extras", "cover", "text", "section", "words",
                   "techniques"});
  Plan plan = {.title = required_line(file, "title"),
               .subtitle = file.text("subtitle"),
               .author = file.text("author"),
               .copyright = file.text("copyright"),
               .exclude = file.list("exclude")};
  // Books without a seed should not all get the same puzzles.
  plan.seed = file.number<std::int64_t>("seed", 0, INT64_MAX,
                                        digest_of(plan.title + plan.subtitle + plan.author));
  read_pages(file.table("pages"), plan);
  read_extras(file.table("extras"), plan);
  plan.cover = read_cover(file.table("cover"), plan.trim);
  read_wording(file, load_text, plan);
  for (const Table& table : file.tables("text"))
    plan.texts.push_back(read_text_page(table, load_text));
  const int per_page = file.table("pages").number("per_page", 1, kMostPerPage, 0);
  int total = 0;
  for (const Table& table : file.tables("section")) {
    total += plan.sections.emplace_back(read_section(table, per_page, load_picture)).count;
    if (total > kMostPuzzles)
      table.refuse("count", fmt::format("brings the book to more than {} puzzles", kMostPuzzles));
  }
  if (plan.sections.empty()) throw PlanError(0, "the book has no [[section]] of puzzles");
  return plan;
}

}  // namespace ninefold::book
