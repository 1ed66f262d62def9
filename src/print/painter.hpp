// Paints pictures on a canvas.
#pragma once

#include "picture/rule_figures.hpp"
#include "picture/step_figures.hpp"
#include "print/canvas.hpp"

namespace ninefold::print {

using picture::GridLayout, picture::Lettering;

/// Paints figures with pens that grow with the grid. `entries` is the colour of the digits that are
/// not given.
void paint(Canvas& canvas, const picture::Figures& figures, const GridLayout& grid, Colour entries);
void paint(Canvas& canvas, const picture::Figures& figures, picture::Scale scale, Colour entries);

/// Paints a grid's lines and digits. A full grid is drawn without a variant's marks.
void paint_grid(Canvas& canvas, const Puzzle& puzzle, const Grid& filled, Box square,
                Colour entries, Lettering lettering = {});

/// Paints a step with the candidates, and outside the square the numbers of the rows and columns.
void paint_step(Canvas& canvas, const Position& before, const Step& step, Box square,
                double ruler_size, Colour entries);

/// The side of a cell in the samples of rules, in points.
constexpr double kSampleCell = 11;

/// Rules one below another, each beside its sample. Returns their height; `draws` false only
/// measures.
double draw_rule_lines(Canvas& canvas, std::span<const picture::RuleLine> lines, Box box,
                       const Font& font, bool draws);

/// The key to a step, from the top of the box. Returns its height; `draws` false only measures.
double draw_key(Canvas& canvas, const std::vector<picture::KeyEntry>& key, Box box,
                const Font& font, bool draws);

}  // namespace ninefold::print
