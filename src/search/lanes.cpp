#include "search/lanes.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

// The sources in lanes/ and slices/ are compiled once for each instruction set.
#define NINEFOLD_DECLARE_BUILDS(name)                                          \
  namespace ninefold::lanes::name {                                            \
  void run(const Job& job);                                                    \
  void sweep(const variant::SweepPlan& plan, variant::Front& front);           \
  }                                                                            \
  namespace ninefold::slices::name {                                           \
  void run(const lanes::Job& job);                                             \
  void try_each(const CandidateGrid9& grid, std::span<const Candidate> trials, \
                std::span<std::uint8_t> survives);                             \
  }
NINEFOLD_DECLARE_BUILDS(baseline)
NINEFOLD_DECLARE_BUILDS(sse41)
NINEFOLD_DECLARE_BUILDS(avx2)
NINEFOLD_DECLARE_BUILDS(avx512)

namespace ninefold::lanes {
namespace {

/// NINEFOLD_INSTRUCTIONS leaves out the sets above the one that it names, for benchmarks and tests.
const std::vector<Build>& builds_in_use() {
  static const std::vector<Build> builds = [] {
    std::vector<Build> all = available_builds();
    const char* const wanted = std::getenv("NINEFOLD_INSTRUCTIONS");
    const auto first = std::find_if(all.begin(), all.end(), [&](const Build& build) {
      return wanted == nullptr || std::string_view(wanted) == build.instructions;
    });
    if (first != all.end()) all.erase(all.begin(), first);
    return all;
  }();
  return builds;
}

const Build& build_for(const Job& job) {
  // Many solutions fill the lanes as many puzzles do.
  constexpr std::uint64_t kSolutionsForAPuzzle = 32;
  const std::vector<Build>& builds = builds_in_use();
  return *std::find_if(builds.begin(), builds.end() - 1, [&](const Build& build) {
    if (job.repeatable && build.is_sliced) return false;
    return job.count >= build.fewest_puzzles ||
           (!job.repeatable && !build.is_sliced &&
            job.limit / kSolutionsForAPuzzle >= build.fewest_puzzles);
  });
}

/// Does the job again for the puzzles that reached the limit of a trial.
void count_on(const Job& job, std::uint64_t trial_limit) {
  constexpr std::uint64_t kSolutionsThatFillSlices = 2048;
  std::vector<std::size_t> places;
  std::vector<Grid9> givens;
  std::vector<CandidateGrid9> candidates;
  for (std::size_t i = 0; i < job.count; ++i) {
    if (job.results[i].count < trial_limit) continue;
    places.push_back(i);
    if (job.givens != nullptr) {
      givens.push_back(job.givens[i]);
    } else {
      candidates.push_back(job.candidates[i]);
    }
  }
  if (places.empty()) return;
  std::vector<Result9> results(places.size());
  Job rest = job;
  rest.givens = job.givens != nullptr ? givens.data() : nullptr;
  rest.candidates = candidates.data();
  rest.results = results.data();
  rest.count = places.size();
  if (places.size() * trial_limit >= kSolutionsThatFillSlices) {
    const std::vector<Build>& builds = builds_in_use();
    std::find_if(builds.begin(), builds.end(), std::mem_fn(&Build::is_sliced))->run(rest);
  } else {
    run(rest);
  }
  for (std::size_t i = 0; i < places.size(); ++i) job.results[places[i]] = results[i];
}

}  // namespace

std::vector<Build> available_builds() {
  std::vector<Build> builds;
  const auto add = [&](const char* name, auto sliced, std::size_t fewest_sliced, auto laned,
                       std::size_t fewest, Passes passes) {
    builds.push_back({name, sliced, passes, fewest_sliced, true});
    builds.push_back({name, laned, passes, fewest});
  };
#ifdef __x86_64__
  // VBMI2 is not used, but the CPUs before it slow their clocks for wide vectors.
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("bmi"))
    add("avx512", slices::avx512::run, 1024, avx512::run, 64,
        {avx2::sweep, slices::avx2::try_each});
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
    add("avx2", slices::avx2::run, 512, avx2::run, 1, {avx2::sweep, slices::avx2::try_each});
  if (__builtin_cpu_supports("sse4.1"))
    add("sse4.1", slices::sse41::run, 256, sse41::run, 1, {sse41::sweep, slices::sse41::try_each});
#endif
  add("baseline", slices::baseline::run, 256, baseline::run, 1,
      {baseline::sweep, slices::baseline::try_each});
  return builds;
}

/// A short batch can still be a large count, which only a trial on the lanes can tell.
void run(const Job& job) {
  constexpr std::uint64_t kSolutionsOfATrial = 8192;
  constexpr std::uint64_t kTrialsInALargeCount = 8;
  const Build& build = build_for(job);
  if (build.is_sliced || job.repeatable || job.on_solution != nullptr || job.struck != nullptr ||
      job.count == 0 || job.limit < kTrialsInALargeCount * kSolutionsOfATrial / job.count)
    return build.run(job);
  Job trial = job;
  trial.limit = kSolutionsOfATrial / job.count;
  build.run(trial);
  count_on(job, trial.limit);
}

void sweep(const variant::SweepPlan& plan, variant::Front& front) {
  builds_in_use().front().passes.sweep(plan, front);
}

void try_each(const CandidateGrid9& grid, std::span<const Candidate> trials,
              std::span<std::uint8_t> survives) {
  builds_in_use().front().passes.try_each(grid, trials, survives);
}

}  // namespace ninefold::lanes
