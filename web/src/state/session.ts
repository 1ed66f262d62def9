// The game on the board, its history and its clock.
import { batch, computed, effect, signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Facts, SavedGame } from "../core/protocol";
import { diaryOf, movesBetween, type Diary } from "../game/diary";
import { fromSaved, range, toPuzzle, toSaved, type Game } from "../game/game";
import { job, jobCore, report } from "./jobs";
import { status } from "./notices";

/** A review needs only the first mistake, and storage is small. */
const MOST_MOVES_NOTED = 1000;

const BLANK: SavedGame = {
  format: "ninefold-game",
  version: 2,
  box: [3, 3],
  alphabet: "123456789",
  givens: range(81).map(() => 0),
};

export const game = signal(fromSaved(BLANK));
/** False until the first puzzle is there. */
export const isReady = signal(false);
/** Whether digits go in as clues. */
export const isTyping = signal(false);
export const seconds = signal(0);
export const isPaused = signal(false);
export const past = signal<Game[]>([]);
export const future = signal<Game[]>([]);
export const diary = signal(diaryOf());
export const facts = signal<Facts | null>(null);
export const selection = signal<number[]>([]);
export const cursor = signal(0);
/** The one digit whose candidates are shown, or 0. */
export const focusDigit = signal(0);

/** Changes with the clues, but not with the player's work. */
export const puzzleKey = computed(() => JSON.stringify(toPuzzle(game.value)));
export const saved = (): SavedGame => toSaved(game.peek(), seconds.peek());

export interface Outset {
  typing: boolean;
  paused?: boolean;
  diary?: Partial<Diary>;
}

export function begin(next: SavedGame, { typing, paused, diary: noted }: Outset): void {
  batch(() => {
    game.value = fromSaved(next);
    seconds.value = next.seconds ?? 0;
    isTyping.value = typing;
    isPaused.value = paused === true;
    diary.value = diaryOf(noted);
    past.value = future.value = [];
    facts.value = null;
    selection.value = typing ? [0] : [];
    cursor.value = focusDigit.value = 0;
    status.value = "";
    isReady.value = true;
  });
}

export function play(next: Game): void {
  if (JSON.stringify(next) === JSON.stringify(game.peek())) return;
  batch(() => {
    past.value = [...past.peek(), game.peek()];
    future.value = [];
    const moves = [...diary.peek().moves, ...movesBetween(game.peek(), next, seconds.peek())];
    diary.value = {
      ...diary.peek(),
      moves: isTyping.peek() ? [] : moves.slice(0, MOST_MOVES_NOTED),
    };
    game.value = next;
    isPaused.value = false;
    status.value = "";
  });
}

/** Undo and redo change clues only while clues are being typed. */
export function canTravel(history: typeof past): boolean {
  const next = history.value.at(-1);
  const cluesOf = ({ givens, rules }: Game): string => JSON.stringify([givens, rules]);
  return next !== undefined && (isTyping.value || cluesOf(next) === cluesOf(game.value));
}

function travel(from: typeof past, to: typeof past): void {
  const now = game.peek();
  const next = from.peek().at(-1);
  if (!next || !canTravel(from)) return;
  // What was typed into a form is no move.
  const { player, source, title } = now.about;
  const typed = Object.entries({ player, source, title }).filter(([, text]) => text !== undefined);
  const clue = next.givens.findIndex((value, cell) => value !== now.givens[cell]);
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), now];
    game.value = {
      ...next,
      about: { ...next.about, ...(Object.fromEntries(typed) as Game["about"]) },
    };
    if (clue >= 0) select(Math.min(clue + (from === future ? 1 : 0), now.givens.length - 1));
  });
}
export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Back to the clues, or to where an exercise began. Undo brings the work back. */
export function restart(): void {
  const now = game.peek();
  const { exercise } = diary.peek();
  batch(() => {
    play({ ...fromSaved(exercise?.start ?? toPuzzle(now)), about: now.about, kept: now.kept });
    seconds.value = 0;
    diary.value = diaryOf({ exercise });
  });
}

export function select(cell: number, extend = false): void {
  cursor.value = cell;
  selection.value = extend ? [...new Set([...selection.peek(), cell])] : [cell];
}

effect(() => {
  const asked = game.value;
  if (job.peek()?.isAboutPosition) jobCore.cancel();
  quickCore.ask("facts", { game: toSaved(asked) }).then((found) => {
    if (game.peek() === asked) facts.value = found;
  }, report);
});

puzzleKey.subscribe(() => jobCore.cancel());

setInterval(() => {
  const isStopped = isPaused.peek() || isTyping.peek() || facts.peek()?.solved;
  if (isReady.peek() && !isStopped && !document.hidden) seconds.value++;
}, 1000);
