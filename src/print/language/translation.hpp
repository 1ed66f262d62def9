// A language from a PO file: one of ours, or a publisher's.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "grid/language.hpp"
#include "print/language/plural_rule.hpp"
#include "print/language/po_file.hpp"

namespace ninefold::print {

class Translation : public Language {
 public:
  /// The bytes of a file. Throws.
  using Load = std::function<std::string(const std::string& name)>;

  /// Until this is called, it is English. `name` is a language that we have, such as "de", or a PO
  /// file. A file whose header names one of our languages needs only the phrases that it corrects.
  /// Throws with the cause.
  void choose(const std::string& name, const Load& load);
  /// Puts an author's wording in place of a phrase.
  void replace(std::string_view english, std::string own);

  std::string tag() const override { return tag_; }
  std::string_view wording(std::string_view english) const override;
  std::string_view wording(std::string_view one, std::string_view many,
                           std::size_t count) const override;

  /// Names the phrases that were wanted and came out in English; empty if none did.
  std::string shortfall() const;

 private:
  struct Phrase {
    std::vector<std::string> forms;
    PluralRule rule;
  };

  void add(const PoFile& file, const std::string& name);

  std::string tag_ = "en";
  std::map<std::string, Phrase, std::less<>> phrases_;
  mutable std::mutex lock_;
  mutable std::set<std::string, std::less<>> lacking_;
};

/// Every phrase that can be translated, in English.
std::vector<std::string> all_phrases();

/// The first blank of a wording that is not among those of `usual`; empty if there is none.
std::string stray_blank(std::string_view wording, std::string_view usual);

}  // namespace ninefold::print
