// What the board shows: the game, its answers, or a moment of a watched solve.
import { computed } from "@preact/signals";
import type { Diagnosis, Marks, Step } from "../core/protocol";
import { asWritten, candidatesOf, cellOf, drawnCellsOf, filledOf, without } from "../game/game";
import type { Game, Shape } from "../game/game";
import { answer, showsAnswers } from "./answers";
import { earlierSteps, hint, type Hint } from "./coach";
import { answerKey, verdict } from "./course";
import { diagnosis, suspectsIn } from "./diagnosis";
import {
  facts,
  focusDigit,
  game,
  hidden,
  isWhollyRead,
  seenGame,
  showsCandidates,
} from "./session";
import { settings } from "./settings";
import { path, positions, shownAt, showsCandidateGrid } from "./watch";

export interface Scene {
  shape: Shape;
  givens: number[];
  /** Givens too. */
  digits: number[];
  isAnswer?: boolean;
  candidates?: Marks;
  work?: Pick<Game, "corner" | "centre" | "colours" | "markColours">;
  step?: Step;
  /** The cells where a hint or a diagnosis says to look. */
  region?: number[];
  /** What is wrong with a cell. */
  flags?: Map<number, string>;
  /** The cells in fog. */
  hidden?: number[];
}

export const bareScene = (of: Game, digits = of.givens): Scene => ({
  shape: of,
  givens: of.givens,
  digits,
});

export const answerScene = (of: Game, grid: number[]): Scene => ({
  ...bareScene(of, grid),
  isAnswer: true,
});

export const pathScene = (index: number): Scene => ({
  ...bareScene(game.value),
  ...positions.value[index],
  step: path.value?.steps[index],
});

function cellsInDoubt({
  clashes = [],
  blame = [],
  blamed_rules = [],
  broken_rules = [],
}: Diagnosis): number[] {
  const now = game.value;
  const rules = [...blamed_rules, ...broken_rules].flatMap((index) => now.rules[index] ?? []);
  return [
    ...[...clashes.flat(), ...blame].map((name) => cellOf(now, name)),
    ...rules.flatMap((rule) => drawnCellsOf(now, rule)),
  ];
}

function flags(): Map<number, string> {
  const found = new Map<number, string>();
  if (settings.value.conflicts && isWhollyRead.value)
    for (const cell of facts.value?.conflicts ?? []) found.set(cell, "conflict");
  for (const cell of diagnosis.value ? cellsInDoubt(diagnosis.value) : [])
    found.set(cell, "in doubt");
  for (const name of hint.value?.mistakes ?? []) found.set(cellOf(game.value, name), "mistake");
  return found;
}

function region(): number[] | undefined {
  if (hint.value?.grade === 2) return hint.value.step?.region;
  return diagnosis.value ? suspectsIn(diagnosis.value) : undefined;
}

/** The step of a hint, or the one that a right answer in an exercise follows from. */
function stepToDraw(): Hint | undefined {
  if (hint.value) return hint.value.grade === 3 ? hint.value : undefined;
  const step = verdict.value?.step;
  return step && answerKey.value ? { ...answerKey.value, step, grade: 3 } : undefined;
}

/** None for a single that the digits on the board explain. */
function candidatesAt(shown: Hint, step: Step): Marks | undefined {
  const earlier = earlierSteps(shown);
  const isPlainSingle = earlier.length === 0 && step.truths.length === 1 && step.place.length > 0;
  if (isPlainSingle && !showsCandidates.value && !facts.value?.narrowed) return undefined;
  const gone = candidatesOf(
    game.value,
    earlier.flatMap(({ eliminate }) => eliminate),
  );
  return shown.position.candidates.map((values, cell) =>
    without(
      values,
      gone.filter(([at]) => at === cell).map(([, value]) => value),
    ),
  );
}

function candidates(): Marks | undefined {
  const digit = focusDigit.value;
  if (!showsCandidates.value) return undefined;
  return facts.value?.candidates.map((values) => values.filter((v) => !digit || v === digit));
}

export const scene = computed((): Scene => {
  const now = game.value;
  if (shownAt.value !== null) {
    const moment = pathScene(shownAt.value);
    if (showsCandidateGrid.value) return moment;
    return { ...moment, candidates: undefined };
  }
  if (showsAnswers.value && answer.value) return answerScene(now, answer.value);
  const seen = bareScene(seenGame.value, filledOf(seenGame.value));
  const played = { ...seen, shape: now, flags: flags(), hidden: hidden.value };
  const shown = stepToDraw();
  if (shown?.step) {
    // A digit that was entered as the answer would cover the step that it follows from.
    const struck = hint.value ? [] : shown.step.eliminate.map((name) => cellOf(now, name));
    const digits = played.digits.map((digit, cell) => (struck.includes(cell) ? 0 : digit));
    return { ...played, digits, candidates: candidatesAt(shown, shown.step), step: shown.step };
  }
  return { ...played, region: region(), candidates: candidates(), work: asWritten(now) };
});
