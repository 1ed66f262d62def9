// What the board shows: the game, its answers, or a moment of a watched solve.
import { computed } from "@preact/signals";
import type { Diagnosis, Marks, Step } from "../core/protocol";
import { asWritten, candidatesOf, cellOf, drawnCellsOf, filledOf, without } from "../game/game";
import type { Game, Shape } from "../game/game";
import { movedCell } from "../game/placing";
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
import { findings, humanPath, offeredCells, shownStep, showsTrueCandidates } from "./studio";
import { verdict as solutionsOfDraft } from "./studio";
import { isSetting, symmetry } from "./tools";
import { path, positions, shownAt, showsCandidateGrid } from "./watch";

export interface Scene {
  shape: Shape;
  givens: number[];
  /** Givens too. */
  digits: number[];
  isAnswer?: boolean;
  candidates?: Marks;
  /** Further candidates, which only a search has ruled out. */
  searched?: Marks;
  /** The cells of a line that is being drawn. */
  sketch?: number[];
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

/** The cells that a symmetric pattern of givens still lacks. */
function unmatchedCells(now: Game): number[] {
  const motion = symmetry.value;
  const images = now.givens.flatMap((given, cell) =>
    given && motion ? movedCell(now, cell, motion) : [],
  );
  return images.filter((cell) => !now.givens[cell]);
}

function draftScene(now: Game): Scene {
  const moment = humanPath.value?.moments[shownStep.value ?? -1];
  if (moment) return { ...bareScene(now), ...moment };
  const { candidates: possible, blame } = findings.value;
  const rules = blame?.rules.flatMap((index) => now.rules[index] ?? []) ?? [];
  const blamed = [...(blame?.clues ?? []), ...rules.flatMap((rule) => drawnCellsOf(now, rule))];
  const bare = {
    ...bareScene(now),
    flags: new Map([...flags(), ...blamed.map((cell) => [cell, "in doubt"] as const)]),
    region: offeredCells.value.length > 0 ? offeredCells.value : unmatchedCells(now),
  };
  if (!possible || !showsTrueCandidates.value || solutionsOfDraft.value === "none") return bare;
  const { digits, candidates: byLogic } = humanPath.value?.end ?? {};
  return {
    ...bare,
    candidates: possible.map((values) => (values.length < now.size ? values : [])),
    searched: byLogic?.map((values, cell) =>
      digits?.[cell] ? [] : without(values, possible[cell]),
    ),
  };
}

export const scene = computed((): Scene => {
  const now = game.value;
  if (shownAt.value !== null) {
    const moment = pathScene(shownAt.value);
    if (showsCandidateGrid.value) return moment;
    return { ...moment, candidates: undefined };
  }
  if (showsAnswers.value && answer.value) return answerScene(now, answer.value);
  if (isSetting.value) return draftScene(now);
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
