// A function of the packages, with a run of its command and the options that it has.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "commands/frame/table.hpp"
#include "formats/documents/json_values.hpp"

namespace ninefold::commands {

struct Signature {
  /// Throws if no row has such a function.
  Signature(std::string_view name, Context& context);

  /// The options of the command that this function offers.
  std::vector<const Option*> offered() const;
  /// Sets them from an object of a package's values. Throws with the key and the cause.
  void set(const formats::Json& values) const;

  const CommandRow* row = nullptr;
  const Function* function = nullptr;
  std::unique_ptr<Command> command;
  OptionSet options;
};

}  // namespace ninefold::commands
