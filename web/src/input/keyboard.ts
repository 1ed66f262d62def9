// Keys are read by their place, since Shift changes what a digit's key says.
import { nextHint } from "../state/coach";
import { redo, undo } from "../state/diagnosis";
import { cursor, game, isPaused, isTyping, select, selection } from "../state/session";
import { needsTyping } from "../state/tools";
import { dialog } from "../state/view";
import { movePicked, reversePicked } from "./editing";
import { erase, input, showsOwnGame, tool, TOOLS, typeClue, type Tool } from "./entry";
import { saveGame } from "./files";
import { confirmSketch, dragTo, startDrag, tap } from "./gestures";
import {
  clearSketch,
  isMarking,
  nextSet,
  padField,
  picked,
  sketchTool,
  typeSymbol,
} from "./sketch";

export const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  KeyW: [-1, 0],
  KeyS: [1, 0],
  KeyA: [0, -1],
  KeyD: [0, 1],
};
const TOOL_KEYS: Record<string, Tool> = {
  KeyZ: "Digit",
  KeyX: "Corner",
  KeyC: "Centre",
  KeyV: "Colour",
};

/** Whether the event belongs to a field or a dialog, and not to the board. */
export const isTaken = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest("textarea, select, dialog, input:not([type=checkbox], [type=radio])") !== null;

function focusBoard(): void {
  document.querySelector<HTMLElement>(`[data-cell="${cursor.peek()}"]`)?.focus();
}

function move([down, right]: [number, number], extend: boolean): void {
  const { size } = game.peek();
  const row = (Math.floor(cursor.peek() / size) + down + size) % size;
  const cell = row * size + ((cursor.peek() + right + size) % size);
  if (!isMarking.peek()) return select(cell, extend);
  if (!extend) cursor.value = cell;
  else if (
    row - Math.floor(cursor.peek() / size) === down &&
    cell - cursor.peek() === down * size + right
  ) {
    startDrag(cursor.peek());
    dragTo(cell);
  }
}

const figureOf = ({ code }: KeyboardEvent): string | undefined =>
  /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];

/** The value that the key stands for in this puzzle, or 0. */
export function valueOf(event: KeyboardEvent): number {
  const { code, key, altKey, ctrlKey, metaKey } = event;
  const digit = figureOf(event);
  // With Alt, a Mac's key says another character.
  const letter = altKey ? /^Key(.)$/.exec(code)?.[1] : /^[a-z]$/i.exec(key)?.[0].toUpperCase();
  const symbol = digit ?? (ctrlKey || metaKey ? undefined : letter);
  return symbol ? (game.peek().alphabet || "123456789").indexOf(symbol) + 1 : 0;
}

function shortcut(event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (key === "z") (event.shiftKey ? redo : undo)();
  else if (key === "y") redo();
  else if (key === "s") saveGame(false);
  else if (key === "o") dialog.value = "Open";
  else return false;
  return true;
}

/** The keys that mean something else while a rule is drawn. */
function draw(event: KeyboardEvent, control: boolean, isOnControl: boolean): boolean {
  const figure = figureOf(event);
  const direction = event.code.startsWith("Arrow") && MOVES[event.code];
  // A clue that is typed before any cell is chosen is for the cursor's cell, or for its rule.
  const tool = sketchTool.peek();
  if ((figure || valueOf(event)) && tool && needsTyping(tool) && selection.peek().length === 0)
    tap(cursor.peek());
  // A total has all ten figures, whatever the grid's digits are.
  if (figure && padField.peek() === "value") typeSymbol(figure);
  else if (valueOf(event)) return padField.peek() !== "digits";
  else if (control && direction && picked.peek()) movePicked(direction);
  else if (control) return false;
  else if (event.key === "Enter" && !isOnControl) confirmSketch();
  else if (event.key === " " && !isOnControl) tap(cursor.peek());
  else if (event.code === "KeyR") reversePicked();
  else if (event.code === "KeyN") nextSet();
  else return false;
  return true;
}

function handle(event: KeyboardEvent, isOnControl: boolean): boolean {
  // The browser keeps Ctrl with a letter for itself, so Alt does the same.
  const control = event.ctrlKey || event.metaKey || event.altKey;
  // Windows hides a Shift that is held with the keypad, and names the key by its other use.
  const isShiftedKeypad =
    event.code.startsWith("Numpad") && event.getModifierState("NumLock") && event.key.length > 1;
  const shift = event.shiftKey || isShiftedKeypad;
  const value = valueOf(event);
  const direction = control && event.code.startsWith("Key") ? undefined : MOVES[event.code];
  const chosen = TOOL_KEYS[event.code];
  const figure = figureOf(event);
  const isBlank = figure === "0" || event.key === ".";
  if (isMarking.peek() && draw(event, control, isOnControl)) return true;
  if (value) input(value, control ? (shift ? "Colour" : "Centre") : shift ? "Corner" : undefined);
  else if (direction) move(direction, control || shift);
  else if (control) return shortcut(event);
  else if (isTyping.peek() && !isMarking.peek() && (isBlank || (event.key === " " && !isOnControl)))
    typeClue(0);
  else if (event.key === " " && !isOnControl)
    tool.value = TOOLS[(TOOLS.indexOf(tool.peek()) + 1) % TOOLS.length] as Tool;
  else if (event.key === "Delete" || event.key === "Backspace" || isBlank) {
    const isEmptyClue = isTyping.peek() && !isMarking.peek() && !game.peek().givens[cursor.peek()];
    if (event.key === "Backspace" && isEmptyClue) select(Math.max(cursor.peek() - 1, 0));
    erase();
  } else if (event.key === "Escape") clearSketch();
  else if (chosen) tool.value = chosen;
  else if (event.code === "KeyH" && showsOwnGame() && !isTyping.peek()) nextHint();
  else if (event.key === "?") dialog.value = "Help";
  else return false;
  return true;
}

export function onKey(event: KeyboardEvent): void {
  if (
    event.defaultPrevented ||
    isTaken(event) ||
    isPaused.peek() ||
    (event.altKey && !valueOf(event))
  )
    return;
  const before = cursor.peek();
  const isOnControl = document.activeElement?.matches("button, input, summary") ?? false;
  if (!handle(event, isOnControl)) return;
  event.preventDefault();
  if (cursor.peek() !== before) focusBoard();
}
