#include "search/lanes.hpp"

namespace ninefold::lanes {

// lanes/engine.cpp, compiled once for each width.
namespace width128 {
void run(const Job& job);
}
namespace width256 {
void run(const Job& job);
}
namespace width512 {
void run(const Job& job);
}

std::vector<Build> available_builds() {
  std::vector<Build> builds;
#ifdef __x86_64__
  // VBMI2 is not used, but the CPUs before it slow their clocks for wide vectors.
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("bmi"))
    builds.push_back({"avx512", width512::run, 64});
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
    builds.push_back({"avx2", width256::run});
  if (__builtin_cpu_supports("sse4.1")) builds.push_back({"sse4.1", width128::run});
#else
  builds.push_back({"128-bit", width128::run});
#endif
  return builds;
}

}  // namespace ninefold::lanes
