// The files that a printer takes.
#pragma once

#include "book/stock.hpp"
#include "print/book.hpp"

namespace ninefold::book {

struct Interior {
  print::Printed printed;
  /// Its places are those of all puzzles, section after section.
  print::Book book;
};

/// The warnings of both are the broken rules of print on demand.
Interior draw_interior(const Plan& plan, const Stock& stock, const Stop& stop);
print::Printed draw_cover(const Plan& plan, const Stock& stock, int page_count, const Load& load);
/// The cover's sheet with its guides, for an author who brings a cover of their own.
print::Printed draw_cover_template(const Plan& plan, int page_count);

double spine_width(const Plan& plan, int page_count);

/// A PDF in the book's typeface. Throws if that is not installed.
std::unique_ptr<print::Canvas> open_pdf(const Plan& plan, print::Size paper);

}  // namespace ninefold::book
