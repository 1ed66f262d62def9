#include "print/language/translation.hpp"

#include <fmt/format.h>

#include "formats/characters.hpp"
#include "formats/stream/encoding.hpp"
#include "grid/words.hpp"
#include "ninefold/puzzle.hpp"
#include "print/module.hpp"

namespace ninefold::print {
namespace {

PoFile read_po(std::string_view text, const std::string& name) {
  PoFile file;
  entry_of<decltype(ninefold_read_po)>("canvas", "ninefold_read_po")(text, name, &file);
  return file;
}

std::optional<PoFile> own_po(const std::string& name) {
  const char* const text = entry_of<decltype(ninefold_own_po)>("canvas", "ninefold_own_po")(name);
  return text == nullptr ? std::nullopt : std::optional(read_po(text, name));
}

/// "de-at" for "de_AT".
std::string tag_of(std::string_view language) {
  std::string tag = formats::lower_case(formats::trim(language));
  std::replace(tag.begin(), tag.end(), '_', '-');
  return tag;
}

PoFile publishers_po(const std::string& name, std::string_view bytes) {
  constexpr std::size_t kLargestPo = std::size_t{1} << 20;
  if (bytes.size() > kLargestPo) throw Error(name + ": it is larger than 1 MiB");
  PoFile file = read_po(formats::decode_whole(bytes), name);
  const std::string charset =
      formats::lower_case(formats::after(file.content_type, "charset=").value_or("utf-8"));
  if (!formats::has(
          formats::words("utf-8 utf8 utf-16 ascii charset iso-8859-1 cp1252 windows-1252"),
          charset))
    throw Error(
        fmt::format("{}: its charset is {}; save it as UTF-8", name, formats::quote(charset)));
  if (!formats::any(file.entries, [](const PoFile::Entry& one) { return !one.forms.empty(); }))
    throw Error(name + ": it translates nothing");
  return file;
}

/// Whether a phrase is more than its blanks and some signs.
bool has_words(std::string_view phrase) {
  const auto nothing = [](std::string_view) { return std::optional<std::string>(""); };
  return formats::any(fill_blanks(phrase, nothing), formats::is_letter);
}

}  // namespace

void Translation::choose(const std::string& name, const Load& load) {
  std::optional<PoFile> file;
  if (name.find_first_of("./") != std::string::npos) file = publishers_po(name, load(name));
  tag_ = tag_of(file ? file->language : name);
  const std::string ours = tag_.substr(0, tag_.find('-')) + ".po";
  if (const std::optional<PoFile> base = own_po(ours)) {
    add(*base, ours);
  } else if (!file && !is_english()) {
    throw Error(formats::quote(name) +
                " is not a language here; write en, de, es, fr or it, or name a PO file");
  }
  if (file) add(*file, name);
}

void Translation::add(const PoFile& file, const std::string& name) {
  try {
    const PluralRule rule(file.plural_forms);
    for (const PoFile::Entry& entry : file.entries) {
      if (entry.forms.empty()) continue;
      const std::string subject = "the translation of " + formats::quote(entry.english);
      if (!entry.english_plural.empty() && entry.forms.size() != rule.form_count())
        throw Error(fmt::format("{} has {}, but the header Plural-Forms asks for {}", subject,
                                counted(entry.forms.size(), "form"), rule.form_count()));
      for (const std::string& form : entry.forms)
        if (const std::string blank = stray_blank(form, entry.english + entry.english_plural);
            !blank.empty())
          throw Error(fmt::format("{} has the unknown blank {}", subject, formats::quote(blank)));
      phrases_.insert_or_assign(entry.english,
                                Phrase{texts_of(entry.forms, formats::printable), rule});
    }
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  }
}

void Translation::replace(std::string_view english, std::string own) {
  phrases_.insert_or_assign(std::string(english), Phrase{{std::move(own)}, PluralRule()});
}

std::string_view Translation::wording(std::string_view english) const {
  return wording(english, english, 1);
}

std::string_view Translation::wording(std::string_view one, std::string_view many,
                                      std::size_t count) const {
  if (const auto found = phrases_.find(one); found != phrases_.end()) {
    const auto& [forms, rule] = found->second;
    return forms[forms.size() == 1 ? 0 : rule.form_for(count)];
  }
  if (!is_english() && has_words(one)) {
    const std::scoped_lock guard(lock_);
    lacking_.emplace(one);
  }
  return Language::wording(one, many, count);
}

std::string Translation::shortfall() const {
  constexpr std::size_t kMostNamed = 5;
  const std::scoped_lock guard(lock_);
  if (lacking_.empty()) return "";
  std::vector<std::string> named = texts_of(lacking_, formats::quote);
  named.resize(std::min(named.size(), kMostNamed));
  return fmt::format("the translation lacks {}, printed in English: {}{}",
                     counted(lacking_.size(), "phrase"), fmt::join(named, ", "),
                     lacking_.size() > kMostNamed ? ", ..." : "");
}

std::vector<std::string> all_phrases() {
  return texts_of(own_po("ninefold.pot").value_or(PoFile()).entries,
                  [](const PoFile::Entry& entry) { return entry.english; });
}

std::string stray_blank(std::string_view wording, std::string_view usual) {
  const std::string known = formats::lower_case(usual);
  for (std::size_t at = wording.find('{'); at != wording.npos; at = wording.find('{', at + 1)) {
    std::string blank(wording.substr(at, wording.find('}', at) - at + 1));
    const std::string as_written = blank;
    if (blank.size() > 1) blank[1] = formats::to_lower(blank[1]);
    if (!blank.ends_with('}') || !formats::contains(known, blank)) return as_written;
  }
  return "";
}

}  // namespace ninefold::print
