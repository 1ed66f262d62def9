// A book's language, and the phrases that its author has replaced.
#pragma once

#include "book/table.hpp"

namespace ninefold::book {

/// Reads `language`, [words] and [techniques] from the whole file.
void read_wording(const Table& file, const Load& load, Plan& plan);

/// The end of a message about a name that is no technique.
std::string nearest_techniques(const std::string& name);

}  // namespace ninefold::book
