// What the readers of setters' drawings share, and our own spelling of them.
#pragma once

#include "formats/variants/documents.hpp"

namespace ninefold::formats {

constexpr Drawing::Colour kBlackInk = 0x000000ff;

/// A length or place from a number, or from its text. One that is out of all reason is cut down.
double real_of(const Json& value, double absent = 0);
/// A colour as CSS writes it. `absent` is for a missing one, and one with an unknown name is grey.
Drawing::Colour colour_of(const Json& value, Drawing::Colour absent = 0);
Drawing::Point centre_of(int cell, int size);
/// Keeps a drawing, unless nothing of it could be seen. Throws past the limits.
void add_drawing(Record& record, Drawing drawing);
void add_cell_colour(Record& record, int cell, Drawing::Colour colour);
/// Keeps a cage that is no rule. One that is labelled FOW or FOGLIGHT lights the fog instead, and
/// one labelled as a setting is nothing to see. Returns whether it was a drawing.
bool add_drawn_cage(Record& record, std::span<const int> cells, std::string_view label,
                    Drawing::Colour colour);

/// Puts the puzzle in fog, and lights these cells; with `and_around`, the eight around each too.
void light(Record& record, std::span<const int> cells, bool and_around = false);
/// The cells that these moves lead to from one, within the grid.
std::vector<int> cells_around(int cell, int size, bool (*is_move)(int down, int across));
/// SudokuPad's `triggereffect`, by which right digits in some cells light others.
void read_fog_triggers(const Json& triggers, Record& record);

/// Keeps the `lines`, `arrows`, `overlays` or `underlays` of SudokuPad's own JSON.
void read_sudokupad_drawings(std::string_view key, const Json& items, Record& record);
/// Keeps a constraint of Sudoku Maker as its lines, cages, cells and symbols.
void read_sudoku_maker_drawings(const Json& constraint, Record& record);

Json drawings_to_json(std::span<const Drawing> drawings);
Json fog_to_json(const Fog& fog);
/// Reads the keys `drawings` and `fog` of a saved game.
void read_drawings_and_fog(const Json& game, Record& record);

}  // namespace ninefold::formats
