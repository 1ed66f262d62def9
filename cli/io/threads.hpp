// Honouring --threads.
#pragma once

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include "cli/options.hpp"

namespace ninefold::cli {

/// Runs `work` with that many threads, and tells it how many jobs to keep under way.
/// With one thread, jobs run strictly one after another.
template <class Work>
void with_threads(const Options& options, Work work) {
  constexpr std::size_t kJobsPerThread = 4;
  const int threads = options.is_serial      ? 1
                      : options.threads != 0 ? options.threads
                                             : tbb::info::default_concurrency();
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] { work(threads == 1 ? 1 : threads * kJobsPerThread); });
}

}  // namespace ninefold::cli
