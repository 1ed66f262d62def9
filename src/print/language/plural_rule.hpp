// Which of a language's plural forms a count takes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ninefold::print {

/// The header Plural-Forms of a PO file: "nplurals=2; plural=(n != 1);". Gettext evaluates that
/// only for the locale of the process, on which a book must not depend.
class PluralRule {
 public:
  /// An empty header gives the rule of English. Throws if it is malformed.
  explicit PluralRule(std::string_view header = "");

  std::size_t form_count() const { return form_count_; }
  std::size_t form_for(std::uint64_t count) const;

 private:
  std::size_t form_count_ = 2;
  std::string expression_ = "n!=1";
};

}  // namespace ninefold::print
