#include "cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

namespace ninefold::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> stop_requested;
std::atomic<int> stop_signal;
std::atomic<const char*> unfinished_file;

void set_action(int signal, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  sigaction(signal, &action, nullptr);
}

void on_stop_signal(int signal) {
  exit_if_signalled();  // at the second signal
  stop_signal = signal;
  stop_requested = true;
  alarm(1);  // in case the orderly end is stuck, as on a pipe that nobody reads
}

}  // namespace

void handle_signals() {
  set_action(SIGINT, on_stop_signal);
  set_action(SIGTERM, on_stop_signal);
  set_action(SIGALRM, on_stop_signal);
  // Both then show as a failed write.
  set_action(SIGPIPE, SIG_IGN);
  set_action(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& interrupted() { return stop_requested; }

void abandon_work() { stop_requested = true; }

void remove_on_abort(const char* path) { unfinished_file = path; }

void exit_if_signalled() {
  if (stop_signal == 0) return;
  if (const char* const path = unfinished_file) unlink(path);
  constexpr std::string_view kMessage = "ninefold: interrupted\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, kMessage.data(), kMessage.size());
  set_action(stop_signal, SIG_DFL);
  raise(stop_signal);
  _exit(128 + stop_signal);
}

}  // namespace ninefold::cli
