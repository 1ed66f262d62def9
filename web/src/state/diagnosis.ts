// Whether the puzzle is sound, what may have been miscopied, and the mends for it.
import { signal } from "@preact/signals";
import type { Core } from "../core/client";
import type { Box, Diagnosis, Mend } from "../core/protocol";
import { candidateOf, cellOf, toPuzzle, type Game } from "../game/game";
import { amend, setGivens } from "../game/moves";
import { report, runJob } from "./jobs";
import { status } from "./notices";
import {
  canTravel,
  describe,
  game,
  history,
  isTyping,
  isWhollyRead,
  play,
  puzzleKey,
  travel,
} from "./session";

export const diagnosis = signal<Diagnosis | null>(null);
puzzleKey.subscribe(() => (diagnosis.value = null));

const MOST_SUSPECTS = 6;

/** With several solutions, the cells of the likeliest mends. Naming them gives no digit away. */
export function suspectsIn({ status, mends }: Diagnosis): number[] {
  if (status !== "multiple solutions") return [];
  const cells = mends.map(({ add, remove }) => cellOf(game.peek(), add ?? remove ?? ""));
  return [...new Set(cells)].slice(0, MOST_SUSPECTS);
}

/** Runs a job that reasons from the rules, and so must not run if some of them were not read. */
export function judge(
  label: string,
  work: (core: Core) => Promise<void>,
  isAboutPosition = false,
): void {
  if (isWhollyRead.peek()) runJob(label, work, isAboutPosition);
  else report("not all of this puzzle's rules were read, so an answer could be wrong");
}

export async function diagnose(core: Core): Promise<void> {
  diagnosis.value = await core.ask("check", { game: toPuzzle(game.peek()) });
}

/** Solving first spares a sound puzzle the long search for clues that it could do without. */
export function checkPuzzle(): void {
  if (!isWhollyRead.peek()) {
    isTyping.value = false;
    return;
  }
  runJob("Checking the puzzle", async (core) => {
    const { grids, more } = await core.ask("solve", { game: toPuzzle(game.peek()), limit: 1 });
    if (grids.length === 0 || more) return diagnose(core);
    if (isTyping.peek()) status.value = "The puzzle has one solution";
    isTyping.value = false;
  });
}

export function ignoreUnreadRules(): void {
  describe({ kept: { ...game.peek().kept, unread: undefined } });
  checkPuzzle();
}

function applyMend(next: Game): void {
  play(next, "mend");
  checkPuzzle();
}

export function mend({ remove, add }: Mend): void {
  let next = game.peek();
  if (remove) next = setGivens(next, [cellOf(next, remove)], 0);
  if (add) next = setGivens(next, [cellOf(next, add)], candidateOf(next, add)[1]);
  applyMend(next);
}

export const mendBoxes = (box: Box): void => applyMend(amend(game.peek(), { box }));

/** Undoing a mend brings the diagnosis back, so that another can be chosen. */
function travelAndCheck(into: "past" | "future"): void {
  const isMend = canTravel(into) && history.peek()[into].at(-1)?.cause === "mend";
  travel(into);
  if (isMend) checkPuzzle();
}
export const undo = (): void => travelAndCheck("past");
export const redo = (): void => travelAndCheck("future");
