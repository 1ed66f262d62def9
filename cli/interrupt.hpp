// Ctrl-C: work stops, finished results are written, and an unfinished output file is removed.
#pragma once

#include <atomic>

namespace ninefold::cli {

void handle_signals();

/// Turns true when a signal asks the program to end, or nobody wants its results.
const std::atomic<bool>& interrupted();
void abandon_work();

/// The file to remove if the program has to end abruptly; null for none. It is not copied.
void remove_on_abort(const char* path);

/// Ends the program by the signal that interrupted it, if any, so that a calling script stops too.
void exit_if_signalled();

}  // namespace ninefold::cli
