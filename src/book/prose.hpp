// The pages that are read rather than solved. Each kind of chapter has a file that writes it.
#pragma once

#include "book/stock.hpp"
#include "print/book.hpp"
#include "print/flow.hpp"

namespace ninefold::book {

/// A chapter in the making.
struct Prose {
  print::Canvas& canvas;
  const print::Design& design;
  const Plan& plan;
  print::Flow flow;
  /// The number that its first page has in the book.
  int first_page;

  print::Font text_font() const { return design.font(10.5); }
  int page() const { return first_page + flow.page_number() - 1; }

  /// Starts a new page with the chapter's heading.
  void open(const std::string& heading);
  void add_subheading(const std::string& heading);
  void add_paragraphs(const std::string& text);
};

/// An empty line parts them. Within one, a line goes on from the last unless it starts with "- ".
std::vector<std::string> paragraphs_of(const std::string& text);

/// The page of each lesson, by its technique's id.
using LessonPages = std::map<std::string, int>;

/// `items` are all the book's puzzles, section after section.
void add_how_to_play(Prose& prose, const Stock& stock, std::span<const print::Item> items);
LessonPages add_lessons(Prose& prose);
void add_hints(Prose& prose, const Stock& stock, std::span<const print::Item> items,
               const LessonPages& lessons);

}  // namespace ninefold::book
