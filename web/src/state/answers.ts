// Solve, and the solutions that it found.
import { computed, signal } from "@preact/signals";
import type { Core } from "../core/client";
import { toPuzzle } from "../game/game";
import { judge } from "./diagnosis";
import { status } from "./notices";
import { game, noteHelp, puzzleKey } from "./session";
import { settings } from "./settings";

export const solutions = signal<{ grids: number[][]; more: boolean } | null>(null);
export const solutionIndex = signal(0);
export const showsAnswers = signal(false);
export const answer = computed(() => solutions.value?.grids[solutionIndex.value]);

puzzleKey.subscribe(() => {
  solutions.value = null;
  solutionIndex.value = 0;
  showsAnswers.value = false;
});

showsAnswers.subscribe((areShown) => areShown && noteHelp("answers shown"));

async function findSolutions(core: Core): Promise<void> {
  const limit = settings.peek().solutionLimit;
  const found = await core.ask("solve", { game: toPuzzle(game.peek()), limit });
  solutionIndex.value = 0;
  solutions.value = found;
}

export function solve(): void {
  judge("Solving", async (core) => {
    await findSolutions(core);
    showsAnswers.value = answer.peek() !== undefined;
    status.value = answer.peek() ? "Solved" : "Not possible";
  });
}

/** Solves first if need be, without showing the answers. */
export function withAnswer(use: (grid: number[]) => void): void {
  judge("Solving", async (core) => {
    if (!solutions.peek()) await findSolutions(core);
    const grid = answer.peek();
    if (!grid) throw new Error("not possible: this puzzle has no solution");
    noteHelp("answers shown");
    use(grid);
  });
}
