#include "book/wording.hpp"

#include "book/words.hpp"
#include "logic/path/logic.hpp"
#include "print/language/retelling.hpp"

namespace ninefold::book {
namespace {

void replace_phrase(const Table& table, std::string_view key, const Word& word, Plan& plan) {
  const std::string own = table.text(key);
  if (const std::string blank =
          print::stray_blank(own, std::string(word.english).append(word.more_blanks));
      !blank.empty())
    table.refuse(key, fmt::format("has no blank {}; its usual wording is \"{}\"",
                                  formats::quote(blank), word.english));
  plan.language->replace(word.english, own);
}

void read_words(const Table& table, bool has_language, Plan& plan) {
  std::vector<std::string_view> names = {"key"};
  for (const Word& word : kWords) {
    names.push_back(word.name);
    if (table.has(word.name)) {
      replace_phrase(table, word.name, word, plan);
    } else if (!has_language && !word.follows.empty() && table.has(word.follows)) {
      plan.language->replace(word.english, "");
    }
  }
  // The other phrases have no names, and go by their English.
  std::vector<std::string> unnamed = table.keys();
  std::erase_if(unnamed, [&](const std::string& key) { return formats::has(names, key); });
  const std::vector<std::string> phrases = unnamed.empty() ? unnamed : print::all_phrases();
  for (const std::string& key : unnamed) {
    if (!formats::has(phrases, key)) table.refuse_unknown(key, names);
    replace_phrase(table, key, {"", key, "", "{count}"}, plan);
  }
  const Table labels = table.table("key");
  labels.allow_only({print::key_labels().begin(), print::key_labels().end()});
  for (const std::string& label : labels.keys()) plan.language->replace(label, labels.text(label));
  // The badge is to the cover what `puzzles` is to a section.
  if (!has_language && table.has("puzzles") && !plan.cover.badge) plan.cover.badge = "";
}

void read_teachings(const Table& tables, Plan& plan) {
  for (const std::string& id : tables.keys()) {
    if (logic::technique_named(id) == nullptr)
      tables.refuse(id, "is not a technique" + nearest_techniques(id));
    const Table table = tables.table(id);
    table.allow_only({"name", "idea", "spotting", "reason", "example"});
    for (const std::string& key : table.keys()) plan.own_teaching[{id, key}] = table.text(key);
  }
}

}  // namespace

void read_wording(const Table& file, const Load& load, Plan& plan) {
  if (file.has("language"))
    blaming(file.line("language"), [&] { plan.language->choose(file.text("language"), load); });
  read_words(file.table("words"), file.has("language"), plan);
  read_teachings(file.table("techniques"), plan);
}

std::string nearest_techniques(const std::string& name) {
  return suggestion(name, texts_of(techniques(), std::mem_fn(&Technique::id)),
                    "; `ninefold techniques` lists them");
}

std::string Plan::word(std::string_view name, Blanks blanks) const {
  for (const Word& known : kWords)
    if (known.name == name) return language->say(known.english, blanks);
  throw std::logic_error("a book has no phrase called " + std::string(name));
}

std::string Plan::teach(const Technique& technique, const std::string& key) const {
  if (const auto own = own_teaching.find({technique.id, key}); own != own_teaching.end())
    return own->second;
  const Technique::Lesson& lesson = technique.lesson;
  const std::map<std::string_view, const std::string&> parts = {{"name", technique.name},
                                                                {"idea", lesson.idea},
                                                                {"spotting", lesson.spotting},
                                                                {"reason", lesson.reason}};
  return language->say(parts.at(key));
}

}  // namespace ninefold::book
