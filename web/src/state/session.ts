// The game on the board, its history and its clock.
import { batch, computed, effect, signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Facts, SavedGame } from "../core/protocol";
import type { Exercise } from "../game/exercise";
import { hiddenCells, inSight } from "../game/fog";
import {
  asWritten,
  fromSaved,
  hasProgress,
  range,
  toPuzzle,
  toSaved,
  VERSION,
  type Game,
} from "../game/game";
import { NO_HISTORY, noted, played, travelled } from "../game/history";
import type { Cause, Happening, Help, History, Sitting } from "../game/history";
import { changesClues } from "../game/patch";
import { job, jobCore, report } from "./jobs";
import { dismissAllAboutTheGame, status } from "./notices";
import { settings } from "./settings";
import { kindOfRule } from "./variants";

const BLANK: SavedGame = {
  format: "ninefold-game",
  version: VERSION,
  box: [3, 3],
  alphabet: "123456789",
  givens: range(81).map(() => 0),
};

const sitting = signal<Sitting>({ game: fromSaved(BLANK), seconds: 0, history: NO_HISTORY });
export const game = computed(() => sitting.value.game);
export const seconds = computed(() => sitting.value.seconds);
export const history = computed(() => sitting.value.history);

/** How many games have come to the board. What belongs to one game is reset when this changes. */
export const arrivals = signal(0);
export const isReady = computed(() => arrivals.value > 0);
/** Whether digits go in as clues. */
export const isTyping = signal(false);
/** Whether the puzzle is analysed while it is edited, which would spoil one that is to be solved. */
export const isStudio = signal(false);
export const isPaused = signal(false);
export const exercise = signal<Exercise | undefined>(undefined);
export const facts = signal<Facts | null>(null);
export const selection = signal<number[]>([]);
export const cursor = signal(0);
/** The one digit whose candidates are shown, or 0. */
export const focusDigit = signal(0);

export const showsCandidates = computed(
  () => !isTyping.value && (game.value.autoCandidates || focusDigit.value > 0),
);
/** The cells in fog. */
export const hidden = computed(() => (isTyping.value ? [] : hiddenCells(game.value)));
/** The game without the givens and rules that are in fog. */
export const seenGame = computed(() =>
  inSight(game.value, hidden.value, (rule) => kindOfRule(rule)?.shows_in_fog === true),
);
/** The position that the player can see, which is all that a hint may start from. */
export const position = computed(() =>
  toSaved(showsCandidates.value ? seenGame.value : asWritten(seenGame.value)),
);
/** Whether all the puzzle's rules were read, so that a verdict on it can be trusted. */
export const isWhollyRead = computed(() => !game.value.kept.unread?.length);
/** Changes with the clues, but not with the player's work. */
export const puzzleKey = computed(() => JSON.stringify(toPuzzle(game.value)));
export const saved = (): SavedGame => toSaved(game.peek(), seconds.peek());

export interface Outset {
  typing: boolean;
  studio?: boolean;
  paused?: boolean;
  history?: History;
  exercise?: Exercise;
}

export function begin(next: SavedGame, outset: Outset): void {
  const start = {
    game: fromSaved(next, settings.peek().candidates),
    seconds: next.seconds ?? 0,
    history: outset.history ?? NO_HISTORY,
  };
  const hasUnknownPast = !outset.history && !outset.exercise && hasProgress(start.game);
  batch(() => {
    sitting.value = hasUnknownPast ? noted(start, [{ kind: "arrival" }]) : start;
    isTyping.value = outset.typing;
    isStudio.value = outset.studio === true;
    isPaused.value = outset.paused === true;
    exercise.value = outset.exercise;
    facts.value = null;
    selection.value = outset.typing ? [0] : [];
    cursor.value = focusDigit.value = 0;
    dismissAllAboutTheGame();
    arrivals.value++;
  });
}

export function play(next: Game, cause: Cause = "player"): void {
  batch(() => {
    sitting.value = played(sitting.peek(), next, cause);
    status.value = "";
  });
}

/** Changes what is no move, such as the game's name. Undo leaves it alone. */
export function describe(changes: Partial<Pick<Game, "about" | "autoCandidates" | "kept">>): void {
  sitting.value = { ...sitting.peek(), game: { ...game.peek(), ...changes } };
}

/** The studio shows the solution, which a player's review must count as help. */
export function setStudio(isOn: boolean): void {
  if (isOn && hasProgress(game.peek())) noteHelp("answers shown");
  isStudio.value = isOn;
}

export function note(happening: Happening): void {
  sitting.value = noted(sitting.peek(), [happening]);
}

/** Whatever is looked up after the end has not helped to get there. */
export function noteHelp(help: Help): void {
  if (!facts.peek()?.solved) note({ kind: "help", help });
}

export function setClock(to: number): void {
  sitting.value = { ...sitting.peek(), seconds: to };
}

/** Clues that were typed can be undone only while typing, so that Undo cannot eat the puzzle. */
export function canTravel(into: "past" | "future"): boolean {
  const edit = history.value[into].at(-1);
  return (
    edit !== undefined && (isTyping.value || edit.cause === "mend" || !changesClues(edit.patch))
  );
}

export function travel(into: "past" | "future"): void {
  if (!canTravel(into)) return;
  const { givens } = game.peek();
  batch(() => {
    sitting.value = travelled(sitting.peek(), into);
    status.value = "";
    const clue = game.peek().givens.findIndex((value, cell) => value !== givens[cell]);
    if (clue >= 0) select(Math.min(clue + (into === "future" ? 1 : 0), givens.length - 1));
  });
}

/** Back to the clues, or to where an exercise began. */
export function restart(): void {
  const now = game.peek();
  const question = "Clear your work and start the clock again? Undo brings both back.";
  if (hasProgress(now) && !confirm(question)) return;
  const { about, kept, autoCandidates } = now;
  const start = fromSaved(exercise.peek()?.start ?? toPuzzle(now));
  play({ ...start, about, kept, autoCandidates }, "restart");
}

export function select(cell: number, extend = false): void {
  cursor.value = cell;
  selection.value = extend ? [...new Set([...selection.peek(), cell])] : [cell];
}

effect(() => {
  const asked = position.value;
  if (job.peek()?.isAboutPosition) jobCore.cancel();
  quickCore.ask("facts", { game: asked }).then((found) => {
    if (position.peek() === asked) facts.value = found;
  }, report);
});

puzzleKey.subscribe(() => jobCore.cancel());

setInterval(() => {
  const isStopped = isPaused.peek() || isTyping.peek() || facts.peek()?.solved;
  if (isReady.peek() && !isStopped && !document.hidden) setClock(seconds.peek() + 1);
}, 1000);
