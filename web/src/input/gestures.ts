// What a tap or a drag does to the sketch, by the layout of the tool in hand. Keys make both too.
import type { Rule, Tool } from "../core/protocol";
import { hasSets, isLine, stepBetween, wayTo } from "../game/placing";
import { cellsUnder } from "../game/rulebook";
import { cursor, game, selection } from "../state/session";
import { needsTyping, toolOf } from "../state/tools";
import { addSketch, movePicked } from "./editing";
import { clearSketch, earlierSets, inHand, pick, picked, SELECT, sketchTool } from "./sketch";

/** The cells that make a whole rule, where that is known beforehand. */
function cellsNeeded({ layout }: Tool): number | undefined {
  const counts = { cell: 1, neighbours: 1, corner: 1, edge: 2, region: game.peek().size };
  return (counts as Partial<Record<string, number>>)[layout];
}

const rulesAt = (cell: number): Rule[] =>
  game.peek().rules.filter((rule) => cellsUnder(game.peek(), toolOf, rule).includes(cell));

/** Each tap takes the next of the cell's rules, from the one that was drawn last. */
function pickAt(cell: number): void {
  const rules = rulesAt(cell).toReversed();
  const next = rules[(rules.findIndex((rule) => rule === picked.peek()) + 1) % rules.length];
  if (next) pick(next);
  else clearSketch();
}

export function tap(cell: number): void {
  cursor.value = cell;
  const [tool, cells] = [sketchTool.peek(), selection.peek()];
  if (inHand.peek() === SELECT || !tool) return pickAt(cell);
  // A cell may have several marks on its edges and corners, and several clues outside.
  const ownsItsCells = !["edge", "corner", "outside", "diagonal"].includes(tool.layout);
  const isToggled = cellsNeeded(tool) === 1 && !needsTyping(tool);
  const isFresh = cells.length === 0 && earlierSets.peek().length === 0;
  const old = rulesAt(cell).findLast(({ kind }) => kind === tool.kind);
  if (old && isFresh && ownsItsCells && !isToggled) return pick(old);
  selection.value = cells.includes(cell) ? cells.filter((one) => one !== cell) : [...cells, cell];
  if (!picked.peek() && !needsTyping(tool) && selection.peek().length === cellsNeeded(tool))
    addSketch();
}

/** A drag from a cell of the picked rule moves that rule or draws on, and any other starts anew. */
export function startDrag(cell: number): void {
  cursor.value = cell;
  const isOnPicked = picked.peek() && rulesAt(cell).some((rule) => rule === picked.peek());
  if (inHand.peek() === SELECT) return isOnPicked ? undefined : pickAt(cell);
  if (picked.peek() && !isOnPicked) clearSketch();
  if (!selection.peek().includes(cell)) selection.value = [...selection.peek(), cell];
}

/** A line may cross itself, and gets shorter when it is dragged back. */
export function dragTo(target: number): void {
  const layout = sketchTool.peek()?.layout;
  const way = wayTo(game.peek(), cursor.peek(), target);
  cursor.value = target;
  if (inHand.peek() === SELECT || !layout) return;
  for (const cell of way) {
    const cells = selection.peek();
    if (isLine(layout) && cells.at(-2) === cell) selection.value = cells.slice(0, -1);
    else if (isLine(layout) || !cells.includes(cell)) selection.value = [...cells, cell];
  }
}

export function endDrag(start: number): void {
  const [tool, count] = [sketchTool.peek(), selection.peek().length];
  if (!tool) return;
  if (inHand.peek() === SELECT) return movePicked(stepBetween(game.peek(), start, cursor.peek()));
  const isWhole =
    count >= (cellsNeeded(tool) ?? 2) && !hasSets(tool.layout) && tool.layout !== "nest";
  if (isWhole && (picked.peek() || !needsTyping(tool))) addSketch();
}

/** Enter takes the cursor's cell if none was chosen. */
export function confirmSketch(): void {
  const isEmpty = selection.peek().length === 0 && earlierSets.peek().length === 0;
  if (isEmpty && !sketchTool.peek()) return pickAt(cursor.peek());
  if (isEmpty) selection.value = [cursor.peek()];
  addSketch();
}
