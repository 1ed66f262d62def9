// Hints, the list of steps, and the diagnosis of a miscopied puzzle.
import { batch, signal } from "@preact/signals";
import type { Core } from "../core/client";
import type { Diagnosis, Mend, Rating } from "../core/protocol";
import { named, type NamedStep, type Steps } from "../game/steps";
import { candidateOf, cellOf, toPuzzle, toSaved } from "../game/game";
import { clearEntries, restoreCandidates, setGivens, takeSteps } from "../game/moves";
import { runJob } from "./jobs";
import { status } from "./notices";
import { diary, game, isTyping, play, puzzleKey } from "./session";
import { change, settings } from "./settings";

export interface Hint extends Steps {
  step?: NamedStep;
  grade: number;
  /** Whether the steps follow one another to a digit, rather than being choices. */
  isWay?: boolean;
}

export const hint = signal<Hint | null>(null);
export const allSteps = signal<Steps | null>(null);
export const diagnosis = signal<Diagnosis | null>(null);
export const rating = signal<Rating | null>(null);
/** The path from the clues, with the breadth at each step. */
export const profile = signal<NamedStep[] | null>(null);

game.subscribe(() => (hint.value = allSteps.value = null));
puzzleKey.subscribe(() => (diagnosis.value = rating.value = profile.value = null));

const position = () => ({
  game: toSaved(game.peek()),
  noUniqueness: !settings.peek().uniqueness,
});

async function diagnose(core: Core): Promise<void> {
  diagnosis.value = await core.ask("check", { game: toPuzzle(game.peek()) });
}

/** Solving first spares a sound puzzle the long search for clues that it could do without. */
export function checkPuzzle(): void {
  runJob("Checking the puzzle", async (core) => {
    const { grids, more } = await core.ask("solve", { game: toPuzzle(game.peek()), limit: 1 });
    if (grids.length === 0 || more) return diagnose(core);
    if (isTyping.peek()) status.value = "The puzzle has one solution";
    isTyping.value = false;
  });
}

export function mend({ remove, add }: Mend): void {
  let next = game.peek();
  if (remove) next = setGivens(next, [cellOf(next, remove)], 0);
  if (add) next = setGivens(next, [cellOf(next, add)], candidateOf(next, add)[1]);
  play(next);
  checkPuzzle();
}

/** Shows mistakes or a diagnosis in place of steps. Returns whether there is none. */
export async function isSound(core: Core, found: Steps): Promise<boolean> {
  if (found.status === "mistake") hint.value = { ...found, grade: 3 };
  else if (found.status === "no solution") await diagnose(core);
  else return true;
  return false;
}

/** The steps of a way that come before the one shown. */
export const earlierSteps = ({ steps, step, isWay }: Hint): NamedStep[] =>
  isWay && step ? steps.slice(0, steps.indexOf(step)) : [];

export const laterStep = (shown: Hint): NamedStep | undefined =>
  shown.isWay ? shown.steps[earlierSteps(shown).length + 1] : undefined;

function takeHint(shown: Hint, step: NamedStep): void {
  const now = game.peek();
  // Someone who keeps no candidates gets just the digit, as on paper.
  const keepsCandidates = settings.peek().candidates || now.centre.some((marks) => marks.length);
  batch(() => {
    if (step.place.length === 0 && !diary.peek().exercise) change({ candidates: true });
    play(takeSteps(now, [...(keepsCandidates ? earlierSteps(shown) : []), step]));
  });
}

export function showHint(shown: Hint): void {
  const { hints, exercise } = diary.peek();
  const isNew = shown.step && shown.step !== hint.peek()?.step;
  diary.value = {
    ...diary.peek(),
    hints: isNew && shown.step ? [...hints, shown.step.technique] : hints,
    exercise: exercise && shown.grade === 3 ? { ...exercise, isSettled: true } : exercise,
  };
  hint.value = shown;
}

/** Each call tells more, and the last takes the steps. */
export function nextHint(): void {
  const shown = hint.peek();
  if (shown?.step) {
    const later = laterStep(shown);
    if (shown.grade < 3) showHint({ ...shown, grade: shown.grade + 1 });
    else if (later) showHint({ ...shown, step: later });
    else takeHint(shown, shown.step);
    return;
  }
  const find = async (core: Core): Promise<void> => {
    const technique = diary.peek().exercise?.technique;
    let found = technique ? named(await core.ask("hint", { ...position(), technique })) : undefined;
    const isWay = !found || found.status === "stuck";
    if (!found || isWay) found = named(await core.ask("hint", { ...position(), needed: true }));
    if (!(await isSound(core, found))) return;
    // A step that leads to no digit would come again at each press.
    const isInVain = isWay && !found.steps.at(-1)?.place.length;
    showHint({ ...found, step: isInVain ? undefined : found.steps[0], grade: 1, isWay });
    if (found.status === "multiple solutions" && isInVain) await diagnose(core);
  };
  runJob("Looking for a step", find, true);
}

/** The cells with a wrong entry, and those whose candidates lack the true digit. */
export function mistakesIn({ mistakes }: Steps): { wrong: number[]; lacking: number[] } {
  const now = game.peek();
  const cells = mistakes.map((name) => cellOf(now, name));
  return {
    wrong: cells.filter((cell) => now.entries[cell]),
    lacking: cells.filter((cell) => !now.entries[cell]),
  };
}

export function removeMistakes(found: Steps): void {
  const { wrong, lacking } = mistakesIn(found);
  const mendMarks = async (core: Core): Promise<void> => {
    const { grids } = await core.ask("solve", { game: toPuzzle(game.peek()), limit: 1 });
    play(restoreCandidates(clearEntries(game.peek(), wrong), lacking, grids[0] ?? []));
  };
  if (lacking.length > 0) runJob("Taking it back", mendMarks, true);
  else play(clearEntries(game.peek(), wrong));
}

export function fillSingles(): void {
  const fill = async (core: Core): Promise<void> => {
    const found = named(await core.ask("path", { ...position(), technique: "singles" }));
    if (!(await isSound(core, found))) return;
    play(takeSteps(game.peek(), found.steps));
    status.value = `Singles filled: ${found.steps.flatMap((step) => step.place).length}`;
  };
  runJob("Filling singles", fill, true);
}

export function listSteps(): void {
  const list = async (core: Core): Promise<void> => {
    const found = named(await core.ask("hint", { ...position(), all: true }));
    if (await isSound(core, found)) allSteps.value = found;
  };
  runJob("Listing all steps", list, true);
}

export function ratePuzzle(): void {
  const puzzle = { game: toPuzzle(game.peek()) };
  runJob("Rating", async (core) => {
    rating.value = await core.ask("rate", puzzle);
    const { steps } = named(await core.ask("path", { ...puzzle, breadth: true }));
    profile.value = steps.filter((step) => step.breadth !== undefined);
  });
}
