// Running a plan on a board.
#pragma once

#include "logic/path/plan.hpp"

namespace ninefold::logic::NINEFOLD_WIDTH {

/// Appends the easiest step, if there is one, and returns whether there was.
bool find_next_step(const Board& board, std::span<const Pass> passes, const Deadline& deadline,
                    std::vector<Step>& steps);

std::vector<Step> find_all_steps(const Board& board, std::span<const Pass> passes,
                                 const Deadline& deadline);

/// Takes the easiest step until there is none.
void follow(Board& board, std::span<const Pass> passes, const Deadline& deadline,
            std::vector<Step>& steps, const Until& until = {});

}  // namespace ninefold::logic::NINEFOLD_WIDTH
