// What a contest hands out, and what its markers keep.
#pragma once

#include "contest/manifest.hpp"
#include "print/canvas.hpp"

namespace ninefold::contest {

/// A PDF with a championship grid on each page. Seats count from 0.
print::Printed draw_booklet(const Manifest& manifest, std::size_t seat, print::Size paper);

/// Every seat's answers, as a PDF and as a table.
print::Printed draw_answer_key(const Manifest& manifest, print::Size paper);
std::string answer_table(const Manifest& manifest);

}  // namespace ninefold::contest
