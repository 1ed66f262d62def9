// Pages of puzzles and of answers, which refer to one another.
#pragma once

#include "print/book.hpp"
#include "print/slots.hpp"

namespace ninefold::print {

/// A GridPages must outlive the pages that it adds, since they call back into it to be drawn.
class GridPages {
 public:
  GridPages(Canvas& canvas, std::span<const Item> items, const Design& design,
            const BookOptions& options)
      : canvas_(canvas), items_(items), design_(design), options_(options), places_(items.size()) {}

  const std::vector<Book::Place>& places() const { return places_; }

  /// Adds the pages of the items from `first` up to `end`. With `per_page` 0 it chooses how many
  /// share a page. Throws if they do not fit.
  void add_puzzles(std::vector<Page>& pages, Size body, int first, int end, int per_page,
                   const std::string& section = "");
  /// Adds the answers of all items. `heading` stands above the first.
  void add_answers(std::vector<Page>& pages, Size body, const std::string& section,
                   const std::string& heading = "");
  /// Adds a page for each item, with the answer of the one before it, and a page for the last
  /// answer.
  void add_days(std::vector<Page>& pages, Size body);

  void draw_puzzle(const Item& item, Box square) const;

 private:
  using Items = std::span<const Item>;

  int grids_per_item() const { return options_.answers == Answers::beside ? 2 : 1; }
  Font name_font() const { return design_.font(11, true); }
  Font detail_font() const { return design_.font(8.5, false, design_.labels); }
  std::string say(std::string_view phrase, Blanks blanks = {}) const {
    return design_.language->say(phrase, blanks);
  }
  picture::Lettering lettering_of(const Item& item) const {
    return {item.symbols, design_.smallest_text()};
  }
  double qr_side(const Item& item) const;
  double text_height(Items items) const;
  double rules_height(Items items, double width) const;
  double answer_caption() const { return detail_font().line_height() + 3; }

  bool shows_candidates(const Item& item) const;
  bool is_legible(Items items, double side, double digits, bool with_candidates) const;
  void warn_if_illegible(Items items, const Slots& slots, bool with_candidates) const;
  void warn_of_small_digits(std::string_view other_remedy) const;
  Slots puzzle_slots(Items items, Size body, int per_page) const;
  Slots answer_slots(Size body) const;

  void draw_caption(const std::string& left, const Font& left_font, const std::string& right,
                    Box line) const;
  /// `height` is for the labels, which stand above the `rules_height`.
  void draw_labels(int index, Box square, double height, double rules_height) const;
  void draw_row_marks(const Item& item, Box square) const;
  void shade_marked_rows(const Item& item, Box square) const;
  void draw_answer(int index, Box square) const;

  Canvas& canvas_;
  Items items_;
  const Design& design_;
  const BookOptions& options_;
  std::vector<Book::Place> places_;
};

}  // namespace ninefold::print
