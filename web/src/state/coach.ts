// Hints, the list of steps, and the rating.
import { batch, signal } from "@preact/signals";
import type { Core } from "../core/client";
import type { Rating, Request } from "../core/protocol";
import { named, type NamedStep, type Steps } from "../game/steps";
import { wrongInFog } from "../game/fog";
import { cellOf, fromSaved, nameOf, toPuzzle, toSaved } from "../game/game";
import { clearEntries, restoreCandidates, takeSteps } from "../game/moves";
import { listing } from "../game/words";
import { diagnose, judge } from "./diagnosis";
import { status } from "./notices";
import { describe, exercise, game, hidden, note, noteHelp, play, position } from "./session";
import { puzzleKey, seenGame } from "./session";
import { settings } from "./settings";

export interface Hint extends Steps {
  step?: NamedStep;
  grade: number;
  /** Whether the steps follow one another to a digit, rather than being choices. */
  isWay?: boolean;
}

export const hint = signal<Hint | null>(null);
export const allSteps = signal<Steps | null>(null);
export const rating = signal<Rating | null>(null);
/** The path from the clues, with the breadth at each step. */
export const profile = signal<NamedStep[] | null>(null);

position.subscribe(() => (hint.value = allSteps.value = null));
puzzleKey.subscribe(() => (rating.value = profile.value = null));

type Question = Omit<Request<"hint"> & Request<"path">, "game">;

/** Under fog, the clues in sight leave several solutions, and so show no mistake by themselves. */
async function askForSteps(core: Core, name: "hint" | "path", question: Question): Promise<Steps> {
  const isFoggy = hidden.peek().length > 0;
  const noUniqueness = isFoggy || !settings.peek().uniqueness;
  const asked = position.peek();
  const found = named(await core.ask(name, { ...question, game: asked, noUniqueness }));
  if (!isFoggy) return found;
  const mistakes = wrongInFog(fromSaved(asked)).map((cell) => nameOf(game.peek(), cell));
  if (mistakes.length > 0) return { ...found, status: "mistake", mistakes, steps: [] };
  return found.status === "multiple solutions" ? { ...found, status: "stuck" } : found;
}

/** Shows mistakes or a diagnosis in place of steps. Returns whether there is none. */
export async function isSound(core: Core, found: Steps): Promise<boolean> {
  if (found.status === "mistake") {
    hint.value = { ...found, grade: 3 };
    noteHelp("mistake shown");
  } else if (found.status === "no solution") await diagnose(core);
  else return true;
  return false;
}

/** The steps of a way that come before the one shown. */
export const earlierSteps = ({ steps, step, isWay }: Hint): NamedStep[] =>
  isWay && step ? steps.slice(0, steps.indexOf(step)) : [];

export const laterStep = (shown: Hint): NamedStep | undefined =>
  shown.isWay ? shown.steps[earlierSteps(shown).length + 1] : undefined;

/** Plays steps that the coach found. Removals are lasting only with the candidates in sight. */
export function applySteps(steps: NamedStep[], needsCandidates: boolean): void {
  batch(() => {
    if (needsCandidates) describe({ autoCandidates: true });
    play(takeSteps(game.peek(), steps), "coach");
  });
}

export function showHint(shown: Hint): void {
  if (shown.step) {
    const { technique, place, eliminate } = shown.step;
    const step = (place.length > 0 ? place : eliminate).slice(0, 3).join(" ");
    note({ kind: "hint", technique, step, isShown: shown.grade === 3 });
  }
  hint.value = shown;
}

/** Each call tells more, and the last takes the steps. */
export function nextHint(): void {
  const shown = hint.peek();
  if (shown?.step) {
    const later = laterStep(shown);
    if (shown.grade < 3) showHint({ ...shown, grade: shown.grade + 1 });
    else if (later) showHint({ ...shown, step: later });
    else applySteps([...earlierSteps(shown), shown.step], shown.step.place.length === 0);
    return;
  }
  const find = async (core: Core): Promise<void> => {
    const technique = exercise.peek()?.technique;
    let found = technique ? await askForSteps(core, "hint", { technique }) : undefined;
    const isWay = !found || found.status === "stuck";
    if (!found || isWay) found = await askForSteps(core, "hint", { needed: true });
    if (!(await isSound(core, found))) return;
    // A step that leads to no digit would come again at each press.
    const isInVain = isWay && !found.steps.at(-1)?.place.length;
    showHint({ ...found, step: isInVain ? undefined : found.steps[0], grade: 1, isWay });
    if (found.status === "multiple solutions" && isInVain) await diagnose(core);
  };
  judge("Looking for a step", find, true);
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

export const namesOf = (cells: number[]): string =>
  listing(cells.map((cell) => nameOf(game.peek(), cell)));

export function removeMistakes(found: Steps): void {
  const { wrong, lacking } = mistakesIn(found);
  const remove = async (core: Core): Promise<void> => {
    let next = clearEntries(game.peek(), wrong);
    const seen = toSaved(clearEntries(seenGame.peek(), wrong));
    for (const cell of lacking)
      next = restoreCandidates(next, cell, await core.ask("unused", { game: seen, cell }));
    noteHelp("mistake taken back");
    play(next, "coach");
    if (lacking.length > 0) status.value = `All candidates are back in ${namesOf(lacking)}`;
  };
  judge("Taking it back", remove, true);
}

export function fillSingles(): void {
  const fill = async (core: Core): Promise<void> => {
    const found = await askForSteps(core, "path", { technique: "singles" });
    if (!(await isSound(core, found))) return;
    const filled = found.steps.flatMap((step) => step.place).length;
    if (filled > 0) noteHelp("singles filled");
    applySteps(found.steps, false);
    status.value = `Singles filled: ${filled}`;
  };
  judge("Filling singles", fill, true);
}

export function listSteps(): void {
  const list = async (core: Core): Promise<void> => {
    const found = await askForSteps(core, "hint", { all: true });
    if (!(await isSound(core, found))) return;
    allSteps.value = found;
    if (found.steps.length > 0) noteHelp("steps listed");
  };
  judge("Listing all steps", list, true);
}

export function ratePuzzle(): void {
  const puzzle = { game: toPuzzle(game.peek()) };
  judge("Rating", async (core) => {
    rating.value = await core.ask("rate", puzzle);
    const { steps } = named(await core.ask("path", { ...puzzle, breadth: true }));
    profile.value = steps.filter((step) => step.breadth !== undefined);
  });
}
