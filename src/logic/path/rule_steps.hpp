// A basic step of a variant says where to look. What is found there depends on the steps before it.
#pragma once

#include <optional>

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Whether the step is such a one, so that another board may give it other targets and words.
bool can_be_found_again(const Board& board, const Step& step);
bool is_a_single(const Step& step);
/// Whether none of its targets is left.
bool is_spent(const Board& board, const Step& step);
/// The step of that technique which does the most of its work; none if none does any.
std::optional<Step> found_again(const Board& board, const Step& step);

/// A step that says what a cell is also places that digit, in place of the single that follows it.
void fold_singles(Board board, std::vector<Step>& steps);
/// A step about a rule opens with lines of facts, such as what the rule means. Each joins the rest
/// of its text; or goes, if the steps follow one another and an earlier one has told it.
void state_facts(std::span<Step> steps, bool are_a_sequence);

}  // namespace ninefold::logic::NINEFOLD_WIDTH
