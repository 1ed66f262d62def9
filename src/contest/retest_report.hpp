// A retest in words, as JSON and as a plot. It is worded as evidence, never as an accusation.
#pragma once

#include "contest/retest.hpp"
#include "print/canvas.hpp"

namespace ninefold::contest {

std::string retest_text(const Retest& result);
std::string retest_json(const Retest& result);
print::Printed draw_retest(const Retest& result, print::Medium medium);

/// One sentence.
std::string finding_of(const Retest& result);

}  // namespace ninefold::contest
