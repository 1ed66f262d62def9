// Draws the rules that have a place in the grid.
#pragma once

#include "generate/variants/areas.hpp"
#include "generate/variants/recipe.hpp"

namespace ninefold::generator {

/// Draws a jigsaw's regions, compact and connected. With a solution, each region holds all of its
/// digits. The result is empty if many regions are still boxes.
std::vector<Rule> draw_regions(Shape shape, const Grid& solution, const Areas& areas,
                               Random& random);

/// Adds the lines, dots, signs and outside clues of the recipe to an empty grid, in a symmetric
/// layout. `solution` is one of the puzzle's, both before and after.
void draw_marks(const Recipe& recipe, Puzzle& puzzle, Grid& solution, Random& random);

}  // namespace ninefold::generator
