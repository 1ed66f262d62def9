// What a digit or the eraser does, by the tool in hand.
import { batch, signal } from "@preact/signals";
import { asWritten, symbolOf, type Game } from "../game/game";
import * as moves from "../game/moves";
import { showsAnswers } from "../state/answers";
import { asksForRemovals } from "../state/course";
import { status } from "../state/notices";
import { arrivals, cursor, facts, focusDigit, game, isPaused, isTyping } from "../state/session";
import { play, seenGame, select, selection, showsCandidates } from "../state/session";
import { showsWheel } from "../state/view";
import { shownAt } from "../state/watch";
import { eraseRule } from "./editing";
import { isMarking, padField, typeSymbol } from "./sketch";

export const TOOLS = ["Digit", "Corner", "Centre", "Colour"] as const;
export type Tool = (typeof TOOLS)[number];
export const COLOURS = 9;

export const tool = signal<Tool>("Digit");
/** Whether a tap adds to the selection, where there is no Shift key. The next entry ends it. */
export const selectsSeveral = signal(false);

arrivals.subscribe(() => {
  tool.value = "Digit";
  selectsSeveral.value = showsWheel.value = false;
});
// An exercise comes with the tool that it takes.
asksForRemovals.subscribe((isAsked) => isAsked && (tool.value = "Centre"));

export const toolInHand = (): Tool => (isTyping.value ? "Digit" : tool.value);

export const showsOwnGame = (): boolean =>
  shownAt.peek() === null && !showsAnswers.peek() && !isPaused.peek();

function cellsToChange(): number[] {
  selectsSeveral.value = false;
  if (!showsOwnGame()) status.value = "Go back to Play to change the grid";
  else if (selection.peek().length === 0) status.value = "Select a cell first";
  else return selection.peek();
  return [];
}

/** A clue, or 0 for none. It moves on to the next cell. */
export function typeClue(value: number): void {
  if (selection.peek().length === 0) select(cursor.peek());
  play(moves.setGivens(game.peek(), cellsToChange(), value));
  select(Math.min(cursor.peek() + 1, game.peek().givens.length - 1));
}

export function input(value: number, using = tool.peek()): void {
  if (isMarking.peek())
    return typeSymbol(padField.peek() === "digits" ? symbolOf(game.peek(), value) : String(value));
  if (isTyping.peek()) return typeClue(value);
  const cells = cellsToChange();
  if (cells.length === 0) return;
  // A given that the fog hides must not refuse a digit, which would give it away.
  const { givens, rules } = game.peek();
  const now = seenGame.peek();
  const make = (next: Game): void => play({ ...next, givens, rules });
  if (using === "Digit") make(moves.enter(now, cells, value));
  else if (using === "Corner") make(moves.mark(now, cells, "corner", value));
  else if (using === "Centre" && showsCandidates.peek())
    make(moves.strike(now, cells, value, facts.peek()?.candidates ?? []));
  else if (using === "Centre") make(moves.mark(now, cells, "centre", value));
  else if (value > COLOURS) return;
  else if (focusDigit.peek()) make(moves.paintMarks(now, cells, focusDigit.peek(), value));
  else make(moves.paint(now, cells, value));
}

export function erase(): void {
  if (isMarking.peek()) return eraseRule();
  const cells = cellsToChange();
  if (cells.length === 0) return;
  if (isTyping.peek()) play(moves.setGivens(game.peek(), cells, 0));
  else play((tool.peek() === "Colour" ? moves.clearColours : moves.erase)(game.peek(), cells));
}

/** Whether every selected cell has the value, as what the tool in hand would enter. */
export function isInSelection(value: number): boolean {
  const now = seenGame.value;
  const centre = (showsCandidates.value ? facts.value?.candidates : asWritten(now).centre) ?? [];
  const valuesIn = {
    Digit: (cell: number) => [now.givens[cell] || now.entries[cell]],
    Corner: (cell: number) => now.corner[cell],
    Centre: (cell: number) => (now.givens[cell] || now.entries[cell] ? [] : centre[cell]),
    Colour: (cell: number) => [now.colours[cell]],
  }[toolInHand()];
  return (
    selection.value.length > 0 && selection.value.every((cell) => valuesIn(cell)?.includes(value))
  );
}

/** The wheel is a pad at the cursor: it enters with the tool in hand, in all the selected cells. */
export function openWheel(): void {
  if (!showsOwnGame() || isMarking.peek()) return;
  if (selection.peek().length === 0) select(cursor.peek());
  const isOpen = (cell: number): boolean => !seenGame.peek().givens[cell];
  if (isTyping.peek() || tool.peek() === "Colour" || selection.peek().some(isOpen))
    showsWheel.value = true;
}

/** A value from the wheel, or 0 for its question mark. Unlike a key, it never takes a digit out. */
export function inputFromWheel(value: number): void {
  batch(() => {
    showsWheel.value = false;
    if (isTyping.peek()) play(moves.setGivens(game.peek(), cellsToChange(), value));
    else if (value === 0) erase();
    else if (tool.peek() !== "Digit" || !isInSelection(value)) input(value);
  });
}
