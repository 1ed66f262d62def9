#include <cstdio>
#include <exception>

#include "cli/io/interrupt.hpp"
#include "cli/options.hpp"

int main(int argc, char** argv) {
  using namespace ninefold::cli;
  try {
    Options options;
    const auto parsed = parse_call(argc, argv, options);
    if (const auto* const status = std::get_if<ExitStatus>(&parsed)) return *status;
    handle_signals();
    const ExitStatus status = std::get<Run>(parsed)(options);
    exit_if_signalled();
    return status;
  } catch (const std::exception&) {
    exit_if_signalled();
    std::fprintf(stderr, "ninefold: %s\n", current_cause());
    return kRunFailed;
  }
}
