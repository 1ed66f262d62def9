// The one guard against a run that replaces its own input. Every input is noted here when it is
// opened, and every output before it is written; whichever comes second is refused. Files are told
// by device and inode, so that no link or other spelling of a name gets past.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace ninefold::cli {

/// A filter turns records into results one by one, and its output may replace those records, as in
/// `convert f -o f`. That needs both the input and the output to be used as a filter's.
enum class Use : std::uint8_t { filter, other };

/// Throws if the open file is an output of this run.
void guard_input(int descriptor, const std::string& name, Use use);
/// Throws if the path leads to an input of this run. Output does this itself; a command calls it
/// earlier so that the refusal comes before its long work.
void guard_output(const std::filesystem::path& path, Use use = Use::other);

bool is_input(const std::filesystem::path& path);

}  // namespace ninefold::cli
